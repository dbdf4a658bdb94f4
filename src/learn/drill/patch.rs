//! Drills of clearing a patch of safe cells in the fewest clicks.

use std::ops::RangeInclusive;

use super::cells::CellMask;
use super::definition::Drill;
use super::draft::Draft;
use super::patch_play::PatchPlay;
use super::sides::Sides;
use crate::core::Size;
use crate::deal::SeededRng;

pub(super) const PATCH_CELLS: RangeInclusive<usize> = 4..=9;
/// The best play saves this many clicks or more, against opening the cells one by one.
const LEAST_SAVING: usize = 2;
const MOST_DEALS: usize = 1_000_000;

/// A drill of the fewest clicks, always the same for a seed.
pub(crate) fn make_patch(seed: u64) -> Option<Drill> {
    let (size, rng) = (Size::new(9, 7).ok()?, &mut SeededRng::new(seed));
    (0..MOST_DEALS).find_map(|_| deal(size, rng))
}

/// Plays a random board from an opening, and leaves the safe cells around one place for the player.
fn deal(size: Size, rng: &mut SeededRng) -> Option<Drill> {
    let board = CellMask::all(size);
    let mines = board.random_mines(rng);
    let blanks = board - mines.grown();
    let open = CellMask::one(blanks.any(rng)?);
    let place = CellMask::one(board.any(rng)?).grown().grown();
    let mut draft =
        Draft { size, cut: Sides::default(), board, mines, open, flags: CellMask::NONE };
    let proved = loop {
        let proved = draft.proved_by_singles_in_turn(draft.open, board - draft.open);
        // No blank stays covered, as the player could not know how much it opens.
        let to_open = proved - mines - (place - blanks - draft.blanks().grown());
        if to_open.is_empty() {
            break proved;
        }
        draft.open |= to_open;
    };
    let (patch, known_mines) = (proved - mines, proved & mines);
    let near_mines = known_mines & patch.grown().grown();
    draft.flags = (known_mines - near_mines) | near_mines.random_mines(rng);
    let is_one_patch = PATCH_CELLS.contains(&patch.len()) && patch.grown().is_connected();
    judge(is_one_patch.then_some(&draft)?, patch, known_mines - draft.flags)
}

/// The drill, if it takes some of the `unflagged` mines and not all, and no luck can beat it.
fn judge(draft: &Draft, patch: CellMask, unflagged: CellMask) -> Option<Drill> {
    let view = draft.view()?;
    let hidden = Vec::from_iter(patch.positions().map(|at| (at, draft.number(at))));
    let play = PatchPlay::shortest(&view, patch, &[]);
    let is_good = play.clicks() + LEAST_SAVING <= patch.len()
        && (1..unflagged.len()).contains(&play.flags.len())
        && PatchPlay::shortest(&view, patch, &hidden).clicks() == play.clicks();
    is_good.then(|| Drill::of_patch(view, hidden))
}
