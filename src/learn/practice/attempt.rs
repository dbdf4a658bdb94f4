//! A drill as the player has it, with their own flags, and the judging of a move on it.

use super::judgement::Judgement;
use crate::core::{Cell, Mark, Pos, View};
use crate::game::{Move, MoveKind};
use crate::learn::drill::{Drill, DrillTask};
use crate::learn::lesson::Mistake;

#[derive(Clone, Debug)]
pub(crate) struct DrillAttempt {
    pub(crate) drill: Drill,
    pub(super) view: View,
    /// The clicks that have changed a patch: one for each flag put on or taken off, pick and chord.
    pub(crate) clicks: usize,
}

impl DrillAttempt {
    pub(super) fn new(drill: Drill) -> Self {
        Self { view: drill.view().clone(), drill, clicks: 0 }
    }

    /// The cells of the patch that are still covered. Other drills have none.
    pub(crate) fn patch_left(&self) -> Vec<Pos> {
        let is_left =
            |&at: &Pos| self.drill.number_under(at).is_some() && self.view.cell(at).is_covered();
        self.view.size().positions().filter(is_left).collect()
    }

    /// Takes back the player's own moves, as the proof or the best play knows nothing of them.
    pub(super) fn prepare_answer(&mut self) {
        self.view = self.drill.view().clone();
    }

    pub(super) fn judge(&mut self, step: Move) -> Judgement {
        let marked = cells_marked(&self.view, step);
        let opened = step.cells_opened(&self.view);
        // The flags that come with a drill are part of its question.
        let is_given = |&at: &Pos| self.drill.view().cell(at) == Cell::FLAG;
        if marked.iter().chain(&opened).any(is_given) || marked.len() + opened.len() == 0 {
            return Judgement::Nothing;
        }
        let mark = if let MoveKind::Mark(mark) = step.kind { mark } else { Mark::Flag };
        for &at in &marked {
            self.view = self.view.clone().marked(at, mark);
        }
        match self.drill.task() {
            DrillTask::ClearPatch if opened.is_empty() => {
                self.clicks += marked.len();
                Judgement::Progress
            }
            DrillTask::ClearPatch => self.open_in_patch(&opened, step.at),
            _ if !opened.is_empty() => self.judge_opened(&opened),
            DrillTask::FlagMine => {
                judge_cells(&marked, self.drill.answers(), |_| Mistake::NotProved)
            }
            DrillTask::OpenSafe | DrillTask::BestGuess => Judgement::Noted,
        }
    }

    fn judge_opened(&self, cells: &[Pos]) -> Judgement {
        let drill = &self.drill;
        let allowed = if drill.task() == DrillTask::FlagMine { &[] } else { drill.answers() };
        judge_cells(cells, allowed, |at| match drill.task() {
            _ if drill.mines().contains(&at) => Mistake::IsMine,
            DrillTask::BestGuess => Mistake::WorseGuess,
            _ => Mistake::NotProved,
        })
    }

    /// Opens `cells` with one click `at` a cell.
    fn open_in_patch(&mut self, cells: &[Pos], at: Pos) -> Judgement {
        if cells.iter().any(|&cell| self.drill.number_under(cell).is_none()) {
            return Judgement::OutsidePatch;
        }
        self.view = View::from_fn(self.view.spec(), |pos| match self.drill.number_under(pos) {
            Some(number) if cells.contains(&pos) => Cell::Open(number),
            _ => self.view.cell(pos),
        });
        self.clicks += 1;
        if !self.patch_left().is_empty() {
            Judgement::Progress
        } else if self.clicks <= self.drill.best_play().clicks() {
            Judgement::Solved(at)
        } else {
            Judgement::TooManyClicks
        }
    }
}

/// A move is right only if each of its `cells` is.
fn judge_cells(cells: &[Pos], allowed: &[Pos], why: impl Fn(Pos) -> Mistake) -> Judgement {
    match cells.iter().find(|at| !allowed.contains(at)) {
        Some(&at) => Judgement::Wrong(at, why(at)),
        None => Judgement::Solved(cells[0]),
    }
}

fn cells_marked(view: &View, step: Move) -> Vec<Pos> {
    match step.kind {
        MoveKind::Mark(_) if view.cell(step.at).is_covered() => vec![step.at],
        MoveKind::FlagAround if view.is_met_by(step.at, Cell::is_covered) => {
            view.unflagged_around(step.at).collect()
        }
        _ => Vec::new(),
    }
}
