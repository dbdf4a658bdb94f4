//! The step that one number settles, which quick play makes for the player.
//!
//! It reads only the view, so it goes by the player's flags, right or wrong.

use super::{Move, MoveKind};
use crate::core::{Cell, Pos, View};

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
