//! Clicks that brought the win no nearer.

use std::collections::HashMap;

use crate::core::Cell;
use crate::game::{Game, MoveKind};

/// The index of each move that changed nothing.
pub(super) fn idle_clicks(game: &Game) -> Vec<usize> {
    let moves = game.moves().iter().enumerate();
    moves.filter(|(_, played)| !played.changed).map(|(index, _)| index).collect()
}

/// How many flags were put on, and the index of the move of each that no chord then used.
pub(super) fn flags(game: &Game) -> (usize, Vec<usize>) {
    let Some(mut field) = game.field_after(0) else { return (0, Vec::new()) };
    let mut placed = 0;
    let mut unused = Vec::new();
    let mut waiting = HashMap::new();
    for (index, played) in game.moves().iter().enumerate().filter(|(_, played)| played.changed) {
        let around = || game.size().neighbours(played.step.at).chain([played.step.at]);
        let unflagged: Vec<_> =
            around().filter(|&pos| field.view().cell(pos).is_unflagged()).collect();
        field = played.step.made_on(field);
        for pos in around().filter(|&pos| field.view().cell(pos) == Cell::FLAG) {
            if played.step.kind == MoveKind::Chord {
                waiting.remove(&pos);
            } else if unflagged.contains(&pos) && !played.automatic {
                placed += 1;
                // A flag that was here before has been taken off unused.
                unused.extend(waiting.insert(pos, index));
            }
        }
    }
    unused.extend(waiting.into_values());
    unused.sort_unstable();
    (placed, unused)
}
