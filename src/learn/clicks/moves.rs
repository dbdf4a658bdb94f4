//! The clicks that clear a board with a given set of chords.

use crate::core::{Cell, Layout, Mark, Minefield, Pos};
use crate::game::{Move, MoveKind};

/// Blanks and chorded numbers open all their neighbours, so one pick starts each area of them.
/// The numbers that they leave covered are picked last.
pub(super) fn with_chords(layout: &Layout, chorded: &[bool]) -> Vec<Move> {
    let size = layout.size();
    let mut player = Player { field: Minefield::new(layout.clone()), moves: Vec::new() };
    let mut is_due: Vec<bool> = (size.positions().zip(chorded))
        .map(|(pos, &is_chorded)| is_chorded || layout.number(pos) == Some(0))
        .collect();
    for start in size.positions() {
        let mut pending = vec![start];
        while let Some(pos) = pending.pop() {
            if std::mem::take(&mut is_due[size.index(pos)]) {
                player = player.pick(pos).chord(pos);
                pending.extend(size.neighbours(pos));
            }
        }
    }
    size.positions().fold(player, Player::pick).moves
}

/// It makes only the clicks that are of use.
struct Player {
    field: Minefield,
    moves: Vec<Move>,
}

impl Player {
    fn make(mut self, step: Move) -> Self {
        self.moves.push(step);
        Self { field: step.made_on(self.field), ..self }
    }

    fn is_safe_and_covered(&self, pos: Pos) -> bool {
        self.field.view().cell(pos).is_covered() && !self.field.layout().is_mine(pos)
    }

    fn pick(self, pos: Pos) -> Self {
        if self.is_safe_and_covered(pos) { self.make(MoveKind::Pick.on(pos)) } else { self }
    }

    fn flag(self, pos: Pos) -> Self {
        let is_wanted =
            self.field.layout().is_mine(pos) && self.field.view().cell(pos) != Cell::FLAG;
        if is_wanted { self.make(MoveKind::Mark(Mark::Flag).on(pos)) } else { self }
    }

    fn chord(self, pos: Pos) -> Self {
        let size = self.field.layout().size();
        if !size.neighbours(pos).any(|near| self.is_safe_and_covered(near)) {
            return self;
        }
        size.neighbours(pos).fold(self, Self::flag).make(MoveKind::Chord.on(pos))
    }
}
