//! What tells one game from another, whichever format it has been through.

use sha1::{Digest, Sha1};

use crate::core::Layout;
use crate::game::{Game, MoveKind};

/// The start of a SHA-1 hash, which is the same on every system and in every release.
pub(super) type Fingerprint = [u8; 16];

/// A hash of a board's size and mines.
pub(super) fn of_board(cols: u16, rows: u16, bitmap: &[u8]) -> Fingerprint {
    hash(&[&cols.to_be_bytes(), &rows.to_be_bytes(), bitmap])
}

pub(super) fn of_layout(layout: &Layout) -> Fingerprint {
    of_board(layout.size().cols(), layout.size().rows(), &layout.to_bitmap())
}

/// A hash of a board and the [`opening_moves`] on it. It is stored, so it must never change.
pub(super) fn of_game(layout: &Layout, game: &Game) -> Fingerprint {
    hash(&[&of_layout(layout), &opening_moves(game)])
}

/// The place and time of each move that opened a cell. Marks and idle clicks are left out, as a
/// conversion may change them. Times count from the first of these moves.
pub(super) fn opening_moves(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut first_ms = None;
    for played in game.moves() {
        if played.changed && matches!(played.step.kind, MoveKind::Pick | MoveKind::Chord) {
            let ms = played.ms.saturating_sub(*first_ms.get_or_insert(played.ms));
            bytes.extend(played.step.at.row.to_be_bytes());
            bytes.extend(played.step.at.col.to_be_bytes());
            bytes.extend(ms.to_be_bytes());
        }
    }
    bytes
}

fn hash(parts: &[&[u8]]) -> Fingerprint {
    let mut hasher = Sha1::new();
    for part in parts {
        hasher.update(part);
    }
    let digest = hasher.finalize();
    std::array::from_fn(|index| digest[index])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Mark, Pos};
    use crate::game::Origin;

    #[test]
    fn a_fingerprint_keeps_its_value_and_ignores_flags() {
        let layout: Layout = ".*..".parse().unwrap();
        let mut game = Game::on(layout.clone(), Origin::default());
        game.play_at(MoveKind::Pick.on(Pos::new(0, 0)), 0);
        game.play_at(MoveKind::Mark(Mark::Flag).on(Pos::new(0, 1)), 700);
        game.play_at(MoveKind::Pick.on(Pos::new(0, 3)), 1500);
        assert_eq!(
            u128::from_be_bytes(of_game(&layout, &game)),
            0xc9334d5f0d4028e4ce5dec8fef485bfc
        );
    }
}
