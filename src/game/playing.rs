//! Making moves, taking them back, and finding the board as it was after any of them.

use super::{BoardState, DealPlan, Game, Move, MoveKind, Played};
use crate::core::{Layout, Minefield, Spec, View};

/// A move that opens this many cells is too slow to repeat, so the field after it is kept.
const CHECKPOINT_CELLS: usize = 4096;

/// A checkpoint can be as large as the board, so few are kept.
const MOST_CHECKPOINTS: usize = 4;

impl BoardState {
    /// Makes a move in place. The rules take a field by value, so it is swapped for a small
    /// placeholder meanwhile: cloning it would copy a pointer for every row, on every move.
    fn apply(&mut self, step: Move) {
        let placeholder = Self::undealt(DealPlan::ordinary(Spec::BEGINNER, 0));
        *self = match (std::mem::replace(self, placeholder), step.kind) {
            (Self::Dealt(field), _) => Self::Dealt(step.made_on(field)),
            (Self::Undealt { plan, marks }, MoveKind::Mark(mark)) => {
                Self::Undealt { plan, marks: marks.marked(step.at, mark) }
            }
            (undealt, _) => undealt,
        };
    }
}

impl Game {
    /// Lays the dealt mines under the marks made so far.
    pub(crate) fn accept(&mut self, layout: Layout) {
        self.origin = self.planned_origin();
        self.board = BoardState::Dealt(self.replay(Minefield::new(layout), 0..self.moves.len()));
    }

    /// Makes and records a move, also one that changes nothing: efficiency counts those.
    pub(crate) fn play(&mut self, step: Move) {
        self.make_move(step, false);
    }

    pub(super) fn make_move(&mut self, step: Move, automatic: bool) {
        if self.is_over() || !self.size().contains(step.at) || self.plan_needed_for(step).is_some()
        {
            return;
        }
        // Any move that changes the board changes one of these.
        let visible = |view: &View| (view.covered(), view.mines_left(), view.cell(step.at));
        let before = visible(self.view());
        let mines_left_before = self.view().mines_left();
        let covered_before = self.view().covered();
        self.board.apply(step);
        let opened = covered_before - self.view().covered();
        let changed = visible(self.view()) != before;
        self.started |= !self.view().is_untouched();
        let clicks = step.kind.clicks(mines_left_before.abs_diff(self.view().mines_left()) as u8);
        self.moves.push(Played { step, ms: self.elapsed_ms, opened, changed, clicks, automatic });
        if opened >= CHECKPOINT_CELLS {
            self.checkpoints.extend(self.field().cloned().map(|field| (self.moves.len(), field)));
            if self.checkpoints.len() > MOST_CHECKPOINTS {
                // The first is the opening, which is likely the largest.
                self.checkpoints.remove(1);
            }
        }
    }

    /// The field as it was after the first `count` moves, once the board is dealt.
    pub(crate) fn field_after(&self, count: usize) -> Option<Minefield> {
        let (from, field) = match self.checkpoints.iter().rfind(|checkpoint| checkpoint.0 <= count)
        {
            Some(checkpoint) => checkpoint.clone(),
            None => (0, Minefield::new(self.layout()?.clone())),
        };
        Some(self.replay(field, from..count))
    }

    fn replay(&self, field: Minefield, moves: std::ops::Range<usize>) -> Minefield {
        self.moves[moves].iter().fold(field, |field, played| played.step.made_on(field))
    }

    /// Takes back the last press that changed anything, and gives it. The clock does not go back.
    pub(super) fn undo(&mut self) -> Option<Move> {
        let count = self.moves.iter().rposition(|played| played.changed && !played.automatic)?;
        let undone = self.moves[count].step;
        self.rewind(count);
        Some(undone)
    }

    /// Drops all but the first `count` moves. The mines stay where they are.
    pub(super) fn rewind(&mut self, count: usize) {
        // If the first pick goes, the board still remembers where it is safe to begin.
        self.origin.start = self.start();

        self.moves.truncate(count);
        self.tracker.kept = self.tracker.kept.min(count);
        self.checkpoints.retain(|checkpoint| checkpoint.0 <= count);
        if let Some(field) = self.field_after(count) {
            self.board = BoardState::Dealt(field);
        } else if let Some(plan) = self.plan() {
            self.board = BoardState::undealt(plan);
            for played in &self.moves {
                self.board.apply(played.step);
            }
        }
    }
}
