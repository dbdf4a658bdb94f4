//! A board turned or mirrored.

use crate::core::{Layout, Symmetry};

/// The reflection of `layout` whose cells `symmetry` takes back to their places in `layout`.
pub(super) fn of(layout: &Layout, symmetry: Symmetry) -> Layout {
    Layout::from_mines(symmetry.spec(layout.spec()), &mines(layout, symmetry))
}

/// The symmetry that gives the same reflection for `layout` as for any reflection of it.
pub(super) fn to_standard(layout: &Layout) -> Symmetry {
    let rank = |&way: &Symmetry| (way.size(layout.size()).rows(), mines(layout, way));
    Symmetry::all().min_by_key(rank).unwrap_or_default()
}

/// Whether each cell of the reflection is a mine, in reading order.
fn mines(layout: &Layout, symmetry: Symmetry) -> Vec<bool> {
    let size = symmetry.size(layout.size());
    size.positions().map(|pos| layout.is_mine(symmetry.pos(pos, size))).collect()
}
