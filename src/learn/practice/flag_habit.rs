//! Whether a player is used to seeing flags on the mines that they know.

use crate::core::Cell;
use crate::game::Game;

/// Fewer mines than three beginner boards have say too little.
const FEWEST_MINES_MET: usize = 30;
/// To flag little is to flag under one in so many of the mines met.
const MINES_FOR_A_FLAG: usize = 4;

/// Whether, in `games`, few of the mines beside an open cell ended with a flag.
pub(crate) fn flags_little(games: &[Game]) -> bool {
    let (mut met, mut flagged) = (0, 0);
    for field in games.iter().filter_map(Game::field) {
        let view = field.view();
        for mine in field.layout().mines() {
            if view.size().neighbours(mine).any(|at| matches!(view.cell(at), Cell::Open(_))) {
                met += 1;
                flagged += usize::from(view.cell(mine) == Cell::FLAG);
            }
        }
    }
    met >= FEWEST_MINES_MET && MINES_FOR_A_FLAG * flagged < met
}
