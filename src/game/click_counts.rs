//! A game's clicks, by button and by whether they did any good, as the community counts them.

use std::collections::BTreeSet;

use super::{Button, Game, MoveKind};
use crate::core::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClickCounts {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) chord: usize,
    /// Picks that opened a safe cell, chords that opened anything, and each mine's first flag.
    pub(crate) effective: usize,
    /// No mine was ever flagged. A flag on a safe cell helps no chord, so it does not count.
    pub(crate) no_flag: bool,
}

impl ClickCounts {
    pub(crate) fn of(game: &Game) -> Self {
        let is_mine = |pos| game.layout().is_some_and(|layout| layout.is_mine(pos));
        let mut counts = Self::default();
        let mut flagged_mines = BTreeSet::new();
        for played in &game.moves()[game.set_up_moves()..] {
            let at = played.step.at;
            let clicks = usize::from(played.clicks);
            match played.step.kind {
                MoveKind::Pick | MoveKind::Idle(Button::Left) => {
                    counts.left += 1;
                    // Any further click took a flag off the cell.
                    counts.right += clicks - 1;
                }
                MoveKind::Chord | MoveKind::Idle(Button::Both) => counts.chord += clicks,
                MoveKind::Mark(_) | MoveKind::FlagAround | MoveKind::Idle(Button::Right) => {
                    counts.right += clicks;
                }
            }
            match played.step.kind {
                _ if !played.changed => {}
                MoveKind::Pick if !is_mine(at) => counts.effective += 1,
                MoveKind::Chord => counts.effective += 1,
                MoveKind::Mark(Mark::Flag) if is_mine(at) => {
                    flagged_mines.insert(at);
                }
                MoveKind::FlagAround => {
                    flagged_mines.extend(game.size().neighbours(at).filter(|&near| is_mine(near)));
                }
                _ => {}
            }
        }
        counts.effective += flagged_mines.len();
        counts.no_flag = flagged_mines.is_empty();
        counts
    }
}
