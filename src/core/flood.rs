//! The flood fill.

use super::{Pos, Size};

/// Offers `start` to `enter`, and then the neighbours of every cell for which it returns `true`.
///
/// `enter` must return `true` at most once a cell.
pub(super) fn flood(size: Size, start: Pos, mut enter: impl FnMut(Pos) -> bool) {
    // A stack of our own: an opening can span the board, and recursion that deep would overflow.
    let mut pending = Vec::new();
    if enter(start) {
        pending.push(start);
    }
    while let Some(pos) = pending.pop() {
        for next in size.neighbours(pos) {
            if enter(next) {
                pending.push(next);
            }
        }
    }
}
