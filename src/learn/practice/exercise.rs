//! The position in front of the player, and the judging of a move on it.

use super::Skill;
use crate::core::{Cell, Mark, Pos, View};
use crate::game::{Move, MoveKind};
use crate::learn::drill::{Drill, DrillTask, Sides};
use crate::learn::lesson::{Mistake, Puzzle, PuzzleReply};
use crate::solver::Tip;

/// What the next exercise is to be. Filling it may take a while, so it can go to another thread.
#[derive(Clone, Debug)]
pub(crate) enum Order {
    Ready(Exercise),
    Make(Skill, u64),
}

impl Order {
    pub(crate) fn fill(self) -> Option<Exercise> {
        match self {
            Self::Ready(exercise) => Some(exercise),
            Self::Make(skill, seed) => skill.make(seed).map(Exercise::of_drill),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Exercise {
    /// A drill, and its view with the flags that the player has added as notes.
    Drill(Box<Drill>, View),
    Puzzle(Box<Puzzle>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The move does nothing here.
    Nothing,
    /// A flag was put on or taken off, in a drill that asks for a cell to open.
    Noted,
    /// A right move in a puzzle that is not solved yet.
    Progress,
    /// The puzzle wants a chord.
    UseChord,
    /// The exercise is solved, by a move on this cell.
    Solved(Pos),
    Wrong(Pos, Mistake),
}

impl Exercise {
    pub(super) fn of_drill(drill: Drill) -> Self {
        let view = drill.view().clone();
        Self::Drill(Box::new(drill), view)
    }

    pub(crate) fn drill(&self) -> Option<&Drill> {
        match self {
            Self::Drill(drill, _) => Some(drill),
            Self::Puzzle(_) => None,
        }
    }

    pub(crate) fn view(&self) -> &View {
        match self {
            Self::Drill(_, view) => view,
            Self::Puzzle(puzzle) => puzzle.view(),
        }
    }

    /// The sides past which the board goes on.
    pub(crate) fn cut(&self) -> Sides {
        self.drill().map(Drill::cut).unwrap_or_default()
    }

    /// The mines without a flag, if the exercise tells the total.
    pub(crate) fn mines_left(&self) -> Option<i64> {
        let shows_total = match self {
            Self::Drill(drill, _) => drill.shows_total(),
            Self::Puzzle(puzzle) => puzzle.shows_total(),
        };
        shows_total.then(|| self.view().mines_left())
    }

    /// The argument for the answer nearest to `near`. After a `mistake` on that cell, it first
    /// proves what the cell is, if it can. It runs the solver.
    pub(crate) fn proof(&self, near: Pos, mistake: Option<Mistake>) -> Option<Tip> {
        match (self, mistake) {
            (Self::Drill(drill, _), Some(Mistake::IsMine)) => drill.proof_after_mine(near),
            (Self::Drill(drill, _), _) => drill.proof(Some(near)),
            (Self::Puzzle(puzzle), Some(why)) => puzzle.answer_to(near, why),
            (Self::Puzzle(puzzle), None) => puzzle.hint(near),
        }
    }

    /// Takes the player's own flags off a drill, as its proof knows nothing of them.
    pub(super) fn clear_notes(&mut self) {
        if let Self::Drill(drill, view) = self {
            *view = drill.view().clone();
        }
    }

    pub(super) fn judge(&mut self, step: Move) -> Judgement {
        match self {
            Self::Drill(drill, view) => judge_in_drill(drill, view, step),
            Self::Puzzle(puzzle) => match puzzle.play(step) {
                PuzzleReply::Made if puzzle.is_solved() => Judgement::Solved(step.at),
                PuzzleReply::Made => {
                    puzzle.lit.clear();
                    Judgement::Progress
                }
                PuzzleReply::Nothing => Judgement::Nothing,
                PuzzleReply::UseChord => Judgement::UseChord,
                PuzzleReply::Refused { at, why } => Judgement::Wrong(at, why),
            },
        }
    }
}

fn judge_in_drill(drill: &Drill, view: &mut View, step: Move) -> Judgement {
    let marked = cells_marked(view, step);
    let opened = step.cells_opened(view);
    // The flags that come with a drill are part of its question.
    if marked.iter().chain(&opened).any(|&at| drill.view().cell(at) == Cell::FLAG) {
        return Judgement::Nothing;
    }
    if !opened.is_empty() {
        let allowed = if drill.task() == DrillTask::FlagMine { &[] } else { drill.answers() };
        return judge_cells(&opened, allowed, |at| match drill.task() {
            _ if drill.mines().contains(&at) => Mistake::IsMine,
            DrillTask::BestGuess => Mistake::WorseGuess,
            DrillTask::OpenSafe | DrillTask::FlagMine => Mistake::NotProved,
        });
    }
    let mark = if let MoveKind::Mark(mark) = step.kind { mark } else { Mark::Flag };
    for &at in &marked {
        *view = view.clone().marked(at, mark);
    }
    match drill.task() {
        _ if marked.is_empty() => Judgement::Nothing,
        DrillTask::FlagMine => judge_cells(&marked, drill.answers(), |_| Mistake::NotProved),
        DrillTask::OpenSafe | DrillTask::BestGuess => Judgement::Noted,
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
