//! The position in front of the player: a drill, or a puzzle of a lesson.

use super::Skill;
use super::attempt::DrillAttempt;
use super::judgement::Judgement;
use crate::core::{Pos, View};
use crate::game::Move;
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
    Drill(Box<DrillAttempt>),
    Puzzle(Box<Puzzle>),
}

impl Exercise {
    pub(super) fn of_drill(drill: Drill) -> Self {
        Self::Drill(Box::new(DrillAttempt::new(drill)))
    }

    pub(crate) fn drill(&self) -> Option<&Drill> {
        match self {
            Self::Drill(attempt) => Some(&attempt.drill),
            Self::Puzzle(_) => None,
        }
    }

    /// The attempt, if this is a patch to clear in the fewest clicks.
    pub(crate) fn patch(&self) -> Option<&DrillAttempt> {
        match self {
            Self::Drill(attempt) if attempt.drill.task() == DrillTask::ClearPatch => Some(attempt),
            _ => None,
        }
    }

    pub(crate) fn view(&self) -> &View {
        match self {
            Self::Drill(attempt) => &attempt.view,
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
            Self::Drill(attempt) => attempt.drill.shows_total(),
            Self::Puzzle(puzzle) => puzzle.shows_total(),
        };
        shows_total.then(|| self.view().mines_left())
    }

    /// The argument for the answer nearest to `near`. After a `mistake` on that cell, it first
    /// proves what the cell is, if it can. It runs the solver.
    pub(crate) fn proof(&self, near: Pos, mistake: Option<Mistake>) -> Option<Tip> {
        match (self, mistake) {
            (Self::Drill(attempt), _) => attempt.proof(near, mistake),
            (Self::Puzzle(puzzle), Some(why)) => puzzle.answer_to(near, why),
            (Self::Puzzle(puzzle), None) => puzzle.hint(near),
        }
    }

    pub(super) fn judge(&mut self, step: Move) -> Judgement {
        match self {
            Self::Drill(attempt) => attempt.judge(step),
            Self::Puzzle(puzzle) => match puzzle.play(step) {
                PuzzleReply::Made if puzzle.is_solved() => Judgement::Solved(step.at),
                PuzzleReply::Made => Judgement::Progress,
                PuzzleReply::Nothing => Judgement::Nothing,
                PuzzleReply::UseChord => Judgement::UseChord,
                PuzzleReply::Refused { at, why } => Judgement::Wrong(at, why),
            },
        }
    }
}
