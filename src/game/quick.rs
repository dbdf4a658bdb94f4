//! Quick play: the steps that one number settles are made for the player.
//!
//! It reads only the view, so it goes by the player's flags, right or wrong.

use super::{Game, Move, MoveKind, Played};
use crate::core::{Cell, Pos, Status, View};

/// The move that finishes the number at `pos`, if that number alone settles its neighbours.
pub(crate) fn ready_move(view: &View, pos: Pos) -> Option<Move> {
    if !view.has_work(pos) {
        None
    } else if view.can_chord(pos) {
        Some(MoveKind::Chord.on(pos))
    } else {
        view.is_met_by(pos, Cell::is_covered).then(|| MoveKind::FlagAround.on(pos))
    }
}

impl Game {
    pub(crate) fn is_quick(&self) -> bool {
        self.quick
    }

    /// Plays one press: a chord flags instead if that is what its number is ready for, and
    /// each number that a new flag satisfies is chorded.
    pub(super) fn play_quickly(&mut self, mut step: Move) {
        let size = self.size();
        if !size.contains(step.at) {
            return;
        }
        if step.kind == MoveKind::Chord {
            step = ready_move(self.view(), step.at).unwrap_or(step);
        }
        let mut new_flags: Vec<Pos> = match step.kind {
            MoveKind::Mark(_) => vec![step.at],
            MoveKind::FlagAround => self.view().unflagged_around(step.at).collect(),
            _ => Vec::new(),
        };
        self.play(step);
        self.quick |= self.started;
        new_flags.retain(|&pos| self.view().cell(pos) == Cell::FLAG);

        let mut numbers = Vec::new();
        for flag in new_flags {
            numbers.extend(size.neighbours(flag).filter(|&pos| self.view().can_chord(pos)));
        }
        for number in numbers {
            // An earlier chord may have opened all that this one would.
            if self.view().has_work(number) {
                self.make_move(MoveKind::Chord.on(number), true);
            }
        }
    }

    /// The player's last move, and then the chords that quick play added to it.
    pub(crate) fn last_press(&self) -> &[Played] {
        let first = self.moves.iter().rposition(|played| !played.automatic).unwrap_or(0);
        &self.moves[first..]
    }

    /// The wrong flag that made quick play open a mine, if that is how the game was lost.
    pub(crate) fn fatal_flag(&self) -> Option<Pos> {
        let (field, last) = (self.field()?, self.moves.last()?);
        if !last.automatic || !matches!(field.status(), Status::Lost(_)) {
            return None;
        }
        let is_wrong =
            |&pos: &Pos| field.view().cell(pos) == Cell::FLAG && !field.layout().is_mine(pos);
        self.size().neighbours(last.step.at).find(is_wrong)
    }
}
