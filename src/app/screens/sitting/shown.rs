//! What the screen of a sitting shows: the board, and the lines under it.

use super::{ActiveSitting, Phase};
use crate::app::{Emphasis, Notice, Scene, Tone};
use crate::drill::{DrillTask, Sides};
use crate::message::msg;
use crate::practice::Exercise;
use crate::text::practice as words;

impl ActiveSitting {
    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        let (exercise, pane) = (self.sitting.exercise()?, self.pane.as_ref()?);
        let mut lit = Vec::new();
        // A proof's first page shows the whole answer, so that a glance is enough to go on.
        let shows_answer = match self.phase {
            Phase::Solved(..) => true,
            Phase::Proof(_) => pane.tip.is_on_first_page(),
            _ => false,
        };
        if let Some(drill) = exercise.drill().filter(|_| shows_answer) {
            if let (DrillTask::BestGuess, Phase::Solved(at, _)) = (drill.task(), &self.phase) {
                lit.push((*at, Emphasis::Focus));
            }
            lit.extend(drill.safe().iter().map(|&pos| (pos, Emphasis::Safe)));
            lit.extend(drill.mines().iter().map(|&pos| (pos, Emphasis::Mine)));
        }
        Some(pane.scene(exercise.view(), None, lit))
    }

    pub(crate) fn has_more_proof(&self) -> bool {
        self.pane.as_ref().is_some_and(|pane| pane.tip.has_more())
    }

    pub(crate) fn notices(&self, exercise: &Exercise) -> Vec<Notice> {
        let (sitting, pane) = (&self.sitting, self.pane.as_ref());
        if let Some(typing) = pane.and_then(|pane| pane.typing_notice()) {
            return vec![typing];
        }
        let notices = match self.phase {
            Phase::Asking => [
                words::introduction(sitting).map(|text| Tone::Plain.say(text)),
                Some(Tone::Warning.say(words::task(exercise))),
            ],
            Phase::Solved(..) => [Some(Tone::Good.say(words::solved(sitting))), None],
            Phase::Proof(mistake) => [
                mistake.map(|why| Tone::Bad.say(words::mistake(why, sitting))),
                pane.and_then(|pane| pane.tip.notice()),
            ],
            Phase::Waiting | Phase::Over(_) => [None, None],
        };
        let is_cut = exercise.cut() != Sides::default();
        let explains_cut = self.phase == Phase::Asking && is_cut && sitting.is_new_to_drills();
        let about_cut = explains_cut.then(|| Tone::Quiet.say(msg!("practice.goes_on")));
        notices.into_iter().chain([about_cut]).flatten().collect()
    }
}
