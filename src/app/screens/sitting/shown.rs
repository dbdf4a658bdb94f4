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

    /// All that is said while `exercise` is asked, where the window has room for it.
    pub(crate) fn question(&self, exercise: &Exercise) -> Vec<Notice> {
        let explains_cut = exercise.cut() != Sides::default() && self.sitting.is_new_to_drills();
        let notices = [
            words::introduction(&self.sitting).map(|text| Tone::Plain.say(text)),
            Some(task(exercise)),
            explains_cut.then(|| Tone::Quiet.say(msg!("practice.goes_on"))),
        ];
        notices.into_iter().flatten().collect()
    }

    pub(crate) fn notices(&self, exercise: &Exercise) -> Vec<Notice> {
        let (sitting, pane) = (&self.sitting, self.pane.as_ref());
        if let Some(typing) = pane.and_then(|pane| pane.typing_notice()) {
            return vec![typing];
        }
        match self.phase {
            Phase::Asking if self.is_cramped => vec![task(exercise)],
            Phase::Asking => self.question(exercise),
            Phase::Solved(..) => vec![Tone::Good.say(words::solved(sitting))],
            Phase::Proof(mistake) => {
                let verdict = mistake.map(|why| Tone::Bad.say(words::mistake(why, sitting)));
                verdict.into_iter().chain(pane.and_then(|pane| pane.tip.notice())).collect()
            }
            Phase::Waiting | Phase::Over(_) => Vec::new(),
        }
    }
}

fn task(exercise: &Exercise) -> Notice {
    Tone::Warning.say(words::task(exercise))
}
