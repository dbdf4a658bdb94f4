//! Parts of an endgame that tell nothing of each other, and so can be played apart.

use arrayvec::ArrayVec;

use super::layouts::EndgameBoard;
use super::{CellBits, has_fixed_count};

/// Splits `layouts` into two smaller games, if some region shares no number with the other
/// `undecided` cells, now or later, and always holds as many mines. Each layout is then one of the
/// first game together with one of the second. `mines` are the cells that are mines in them all.
pub(super) fn split(
    board: &EndgameBoard,
    layouts: &[CellBits],
    undecided: CellBits,
    mines: CellBits,
) -> Option<[Vec<CellBits>; 2]> {
    let region = regions(board, undecided, mines)
        .into_iter()
        .filter(|&region| region != undecided && has_fixed_count(region, layouts.iter().copied()))
        .min_by_key(|region| region.count_ones())?;
    // In each game, the other game's cells stay as they are in the first layout.
    let agreeing_on = |fixed: CellBits| {
        layouts.iter().copied().filter(|layout| (layout ^ layouts[0]) & fixed == 0).collect()
    };
    Some([agreeing_on(!region), agreeing_on(region)])
}

/// Groups the `undecided` cells so that no number, open or yet to be opened, joins two groups.
fn regions(
    board: &EndgameBoard,
    undecided: CellBits,
    mines: CellBits,
) -> ArrayVec<CellBits, { CellBits::BITS as usize }> {
    let may_open = board.around.iter().enumerate().filter(|&(cell, _)| mines & 1 << cell == 0);
    let links =
        may_open.map(|(cell, around)| around | 1 << cell).chain(board.numbers.iter().copied());
    let mut regions = ArrayVec::new();
    for link in links.map(|link| link & undecided).filter(|&link| link != 0) {
        let mut joined = link;
        regions.retain(|&mut region| {
            let is_apart = region & link == 0;
            if !is_apart {
                joined |= region;
            }
            is_apart
        });
        regions.push(joined);
    }
    regions
}
