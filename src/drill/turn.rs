//! A drill turned or mirrored.

use super::{Drill, MOST_ROWS, Sides};
use crate::core::{Pos, Size, Symmetry, View};

impl Drill {
    /// The drill turned or mirrored in one of 8 ways, of which only 0 leaves it as it is.
    #[must_use]
    pub(crate) fn turned(&self, symmetry: u8) -> Self {
        let (spec, size) = (self.view.spec(), self.view.size());
        let symmetry = fitting(Symmetry::numbered(symmetry), size);
        let moved = |cells: &[Pos]| Vec::from_iter(cells.iter().map(|&at| symmetry.pos(at, size)));
        let mut best_guesses = moved(&self.best_guesses);
        best_guesses.sort();
        let mut origins: Vec<Pos> = size.positions().collect();
        origins.sort_by_key(|&pos| symmetry.pos(pos, size));
        let spec = symmetry.spec(spec);
        let view = View::from_fn(spec, |pos| self.view.cell(origins[spec.size().index(pos)]));
        Self::new(view, turned_sides(self.cut, symmetry), moved(&self.key), best_guesses)
    }
}

/// `symmetry`, or a mirror if it would give a board of `size` too many rows.
fn fitting(symmetry: Symmetry, size: Size) -> Symmetry {
    if !symmetry.swaps || size.cols() <= MOST_ROWS {
        return symmetry;
    }
    let mirrors_cols = symmetry.mirrors_cols || !symmetry.mirrors_rows;
    Symmetry { swaps: false, mirrors_cols, ..symmetry }
}

fn turned_sides(sides: Sides, symmetry: Symmetry) -> Sides {
    let Sides { mut top, mut bottom, mut left, mut right } = sides;
    if symmetry.swaps {
        (top, bottom, left, right) = (left, right, top, bottom);
    }
    if symmetry.mirrors_rows {
        (top, bottom) = (bottom, top);
    }
    if symmetry.mirrors_cols {
        (left, right) = (right, left);
    }
    Sides { top, bottom, left, right }
}
