//! The tip that shows why a drill's answer is right.

use super::{Drill, DrillTask};
use crate::core::{Mark, Pos};
use crate::solver::{self, Guess, GuessReason, JobControl, Rung, Step, Tip, TrustedView};

impl Drill {
    /// The tip for the answer nearest to `near`, of those that the drill's own deduction gives: at
    /// once, or by filling a number with its mines.
    pub(crate) fn proof(&self, near: Option<Pos>) -> Option<Tip> {
        let mut answers = self.answers().to_vec();
        let Some(rung) = self.rung() else {
            answers.sort_by_key(|&at| near.map(|near| at.distance(near)));
            return self.guess_tip(*answers.first()?);
        };
        if !self.key.iter().all(|&number| self.is_whole_number(number)) {
            return None;
        }
        let key = TrustedView::new(&self.view).step(rung, &self.key)?;
        let key = Step { pattern: self.pattern(), ..key };
        answers.sort_by_key(|at| (near.map(|near| at.distance(near)), !key.safe.contains(at)));
        let steps = answers.into_iter().find_map(|answer| self.steps_to(answer, key.clone()))?;
        Some(Tip::Proof { steps, wrong_flag: None })
    }

    /// Whether all the neighbours of `number` can be seen.
    fn is_whole_number(&self, number: Pos) -> bool {
        !self.cut.hide_neighbours_of(number, self.view.size())
    }

    fn steps_to(&self, answer: Pos, mut key: Step) -> Option<Vec<Step>> {
        // A small shape is shown whole, and a longer proof only as far as the answer.
        let is_shape = key.rung <= Rung::Pair
            || (key.rung == Rung::Chain && key.pattern.is_some() && key.numbers.len() == 3);
        if key.safe.contains(&answer) || key.mines.contains(&answer) {
            if !is_shape {
                key.safe.retain(|&pos| pos == answer);
                key.mines.retain(|&pos| pos == answer);
            }
            // The first cell is the one that the tip names.
            key.safe.sort_by_key(|&pos| pos != answer);
            key.mines.sort_by_key(|&pos| pos != answer);
            return Some(vec![key]);
        }
        if self.task() != DrillTask::OpenSafe {
            return None;
        }
        let flagged =
            key.mines.iter().fold(self.view.clone(), |view, &at| view.marked(at, Mark::Flag));
        let mut beside = self.view.size().neighbours(answer);
        let full = beside.find(|&at| {
            self.is_whole_number(at) && flagged.can_chord(at) && !self.view.can_chord(at)
        })?;
        let mut last = TrustedView::new(&flagged).step(Rung::Single, &[full])?;
        last.safe.sort_by_key(|&pos| pos != answer);
        if !is_shape {
            key.safe.clear();
            key.mines.retain(|mine| last.given.contains(mine));
        }
        Some(vec![key, last])
    }

    fn guess_tip(&self, at: Pos) -> Option<Tip> {
        if self.pattern().is_some() {
            let nearest = self.key.iter().copied().min_by_key(|&cell| (cell.distance(at), cell))?;
            return solver::explain_toss(&self.view, nearest, &JobControl::default());
        }
        let analysis = solver::analyse(&self.view).ok()?;
        let lowest = analysis.lowest();
        let (at, _) = analysis.nearest_with(lowest, at)?;
        let guess = Guess { at, risk: lowest, reason: GuessReason::Safest };
        Some(Tip::Guess { guess, lowest, exact: true, toss: None })
    }
}
