//! A drill as the player has it, with their own flags, and the judging of a move on it.

use super::judgement::Judgement;
use crate::core::{Cell, Mark, Pos, View};
use crate::game::{Move, MoveKind};
use crate::learn::drill::{self, Drill, DrillTask};
use crate::learn::lesson::Mistake;
use crate::solver::Tip;

#[derive(Clone, Debug)]
pub(crate) struct DrillAttempt {
    pub(crate) drill: Drill,
    /// The position as it was asked, which may lack some of the drill's flags.
    asked: View,
    pub(super) view: View,
    /// The clicks that have changed a patch: one for each flag put on or taken off, pick and chord.
    pub(crate) clicks: usize,
}

impl DrillAttempt {
    pub(super) fn new(drill: Drill) -> Self {
        Self { asked: drill.view().clone(), view: drill.view().clone(), drill, clicks: 0 }
    }

    /// Leaves the known mines for the player to see, where that is fair.
    pub(super) fn take_flags_off(&mut self) {
        if let Some(view) = drill::unflagged(&self.drill) {
            (self.asked, self.view) = (view.clone(), view);
        }
    }

    pub(crate) fn is_unflagged(&self) -> bool {
        self.asked != *self.drill.view()
    }

    fn is_known_mine(&self, at: Pos) -> bool {
        self.drill.view().cell(at) == Cell::FLAG
    }

    /// The known mines that were asked with no flag, and that the answer shows with one.
    pub(crate) fn flags_in_answer(&self) -> Vec<Pos> {
        let is_added =
            |&at: &Pos| self.view.cell(at) == Cell::FLAG && self.asked.cell(at) != Cell::FLAG;
        self.view.size().positions().filter(is_added).collect()
    }

    /// The argument for the answer nearest to `near`, or first for the mine that was opened there.
    pub(super) fn proof(&self, near: Pos, mistake: Option<Mistake>) -> Option<Tip> {
        match mistake {
            Some(Mistake::IsMine) if self.is_known_mine(near) => {
                self.drill.proof_of_known_mine(&self.asked, near)
            }
            Some(Mistake::IsMine) => self.drill.proof_after_mine(near),
            _ => self.drill.proof(Some(near)),
        }
    }

    /// The cells of the patch that are still covered. Other drills have none.
    pub(crate) fn patch_left(&self) -> Vec<Pos> {
        let is_left =
            |&at: &Pos| self.drill.number_under(at).is_some() && self.view.cell(at).is_covered();
        self.view.size().positions().filter(is_left).collect()
    }

    /// Takes back the player's own moves, as the proof or the best play knows nothing of them.
    /// A proof starts from the known mines, unless it is of one of them, the `wrong` cell.
    pub(super) fn prepare_answer(&mut self, wrong: Option<Pos>) {
        let is_of_known_mine = wrong.is_some_and(|at| self.is_known_mine(at));
        self.view = if is_of_known_mine { &self.asked } else { self.drill.view() }.clone();
    }

    pub(super) fn judge(&mut self, step: Move) -> Judgement {
        let marked = cells_marked(&self.view, step);
        let opened = step.cells_opened(&self.view);
        // The flags that come with a drill are part of its question.
        let is_given = |&at: &Pos| self.asked.cell(at) == Cell::FLAG;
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
            DrillTask::FlagMine if mark == Mark::Flag => self.judge_flagged(marked),
            _ => Judgement::Noted,
        }
    }

    fn judge_flagged(&self, mut cells: Vec<Pos>) -> Judgement {
        cells.retain(|&at| !self.is_known_mine(at));
        if cells.is_empty() {
            return Judgement::KnownMine;
        }
        judge_cells(&cells, self.drill.answers(), |_| Mistake::NotProved)
    }

    fn judge_opened(&self, cells: &[Pos]) -> Judgement {
        let drill = &self.drill;
        let allowed = if drill.task() == DrillTask::FlagMine { &[] } else { drill.answers() };
        judge_cells(cells, allowed, |at| match drill.task() {
            _ if drill.mines().contains(&at) || self.is_known_mine(at) => Mistake::IsMine,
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
