//! The unknown cells that touch no number.

use super::sweep::{Node, Sweep};
use super::weight::Weight;
use crate::solver::state::Knowledge;

/// The unknown cells that are not on a sweep's frontier.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Interior {
    /// `cells` is how many they are. `mines` is how many they and the frontier hold together.
    Counted { cells: usize, mines: i64 },
    /// The total cannot be used, so each cell is a mine with this chance, above 0 and below 1.
    Density(f64),
}

impl Interior {
    pub(crate) fn of(known: &Knowledge, sweep: &Sweep) -> Self {
        Self::Counted { cells: known.unknown - sweep.frontier.cells, mines: known.mines_left }
    }

    /// Whether the interior has both a mine and a safe cell, however many mines the frontier holds
    /// within the bounds of `end`. If so, the mine total proves nothing.
    pub(super) fn allows_every_count(self, end: Node) -> bool {
        match self {
            Self::Counted { cells, mines } => {
                i64::from(end.most) < mines && mines - i64::from(end.fewest) < cells as i64
            }
            Self::Density(_) => true,
        }
    }

    /// The ways to fill the interior, for each count of mines that the frontier can hold.
    pub(crate) fn endings<W: Weight>(self, end: Node) -> Vec<W> {
        let mut endings = vec![W::from(0.0); (end.most - end.fewest) as usize + 1];
        let (fewest, most) = (i64::from(end.fewest), i64::from(end.most));
        match self {
            Self::Density(density) => {
                let mut weight = W::from(1.0);
                for ending in &mut endings {
                    *ending = weight;
                    weight = weight * W::from(density / (1.0 - density));
                }
            }
            Self::Counted { cells, mines } => {
                let cells = cells as i64;
                let mut ways = W::from(1.0);
                for inside in 0..=cells.min(mines - fewest) {
                    if mines - inside <= most {
                        endings[(mines - inside - fewest) as usize] = ways;
                    }
                    ways = ways * W::from((cells - inside) as f64 / (inside + 1) as f64);
                }
            }
        }
        endings
    }
}
