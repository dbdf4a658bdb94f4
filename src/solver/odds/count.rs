//! Counts the layouts through each edge of a sweep, which gives every cell's odds.

use std::ops::Range;

use super::frontier::indices;
use super::interior::Interior;
use super::sweep::{Edge, SolveError, Sweep};
use super::weight::{BigFloat, CELLS_FOR_F64, Weight};
use crate::solver::budget::Budget;
use crate::solver::state::Knowledge;

/// `CHOOSE[cells][mines]` is the number of ways to put `mines` in a group of `cells`.
pub(crate) const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut cells = 0;
    while cells < table.len() {
        table[cells][0] = 1.0;
        let mut mines = 1;
        while mines <= cells {
            // The last cell is either safe or a mine.
            table[cells][mines] = table[cells - 1][mines] + table[cells - 1][mines - 1];
            mines += 1;
        }
        cells += 1;
    }
    table
};

/// Chances of a mine. They are exactly 0 or 1 only where that is proved.
#[derive(Debug)]
pub(crate) struct Odds {
    pub(crate) sweep: Sweep,
    /// For a cell of each group.
    pub(crate) groups: Vec<f64>,
    /// For a cell off the frontier.
    pub(crate) interior: f64,
    /// How many layouts fit the position.
    pub(crate) layouts: BigFloat,
}

impl Odds {
    /// The exact odds, once single numbers have settled what they can.
    pub(crate) fn of(known: &mut Knowledge, budget: &mut Budget<'_>) -> Result<Self, SolveError> {
        known.apply_singles()?;
        Self::from_numbers(known, &known.active_numbers(), budget)
    }

    /// The exact odds that these active numbers and the mine total give.
    pub(crate) fn from_numbers(
        known: &Knowledge,
        numbers: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<Self, SolveError> {
        let sweep = Sweep::new(known, numbers, budget)?;
        let interior = Interior::of(known, &sweep);
        Self::new(sweep, interior, budget)
    }

    pub(crate) fn new(
        sweep: Sweep,
        interior: Interior,
        budget: &mut Budget<'_>,
    ) -> Result<Self, SolveError> {
        match interior {
            Interior::Counted { cells, .. } if cells + sweep.frontier.cells <= CELLS_FOR_F64 => {
                Self::count::<f64>(sweep, interior, budget)
            }
            _ => Self::count::<BigFloat>(sweep, interior, budget),
        }
    }

    /// Goes through the layers from last to first. The layouts that use an edge are the ways to
    /// reach it, times the ways to fill its group, times the ways to finish the board after it.
    fn count<W: Weight>(
        sweep: Sweep,
        interior: Interior,
        budget: &mut Budget<'_>,
    ) -> Result<Self, SolveError> {
        let paths = Paths::<W>::new(&sweep, budget)?;
        let zero = W::from(0.0);
        let end = sweep.nodes.len() - 1;
        // For each node of a layer and each count of mines so far: the ways to finish the board.
        let mut after = interior.endings::<W>(sweep.end());
        let mut layouts = zero;
        let mut interior_tally = MineTally::new();
        let ways_to_end = paths.ways[paths.of(end)].iter().zip(&after);
        for (used, (&before, &ending)) in (i64::from(sweep.end().fewest)..).zip(ways_to_end) {
            layouts = layouts + before * ending;
            if let Interior::Counted { cells, mines } = interior {
                interior_tally.add(
                    before * ending,
                    (mines - used).clamp(0, cells as i64) as usize,
                    cells,
                );
            }
        }
        if layouts.to_big().is_zero() {
            return Err(SolveError::WrongTotal);
        }

        let mut groups = vec![0.0; sweep.layers.len()];
        let mut here = Vec::new();
        for layer in sweep.layers.iter().rev() {
            budget.spend(0)?;
            let cells = sweep.frontier.groups[layer.group].cells.len();
            let here_base = paths.starts[layer.nodes.start];
            let after_base = paths.starts[layer.nodes.end];
            here.clear();
            here.resize(after_base - here_base, zero);
            let mut tally = MineTally::new();
            for edge in sweep.edges_of(layer) {
                let from = paths.of(edge.from as usize);
                let ways = W::from(CHOOSE[cells][usize::from(edge.mines)]);
                let mut through = zero;
                let steps = here[from.start - here_base..].iter_mut().zip(&paths.ways[from]);
                for ((finishes, &before), &later) in
                    steps.zip(&after[paths.target_index(&sweep, edge) - after_base..])
                {
                    let onwards = ways * later;
                    *finishes = *finishes + onwards;
                    through = through + before * onwards;
                }
                tally.add(through, edge.mines.into(), cells);
            }
            groups[layer.group] = tally.chance();
            std::mem::swap(&mut here, &mut after);
        }
        let interior_chance = if let Interior::Density(density) = interior {
            density
        } else {
            interior_tally.chance()
        };
        Ok(Self { sweep, groups, interior: interior_chance, layouts: layouts.to_big() })
    }

    /// Each frontier cell, and its chance.
    pub(crate) fn frontier(&self) -> impl Iterator<Item = (usize, f64)> {
        let groups = self.sweep.frontier.groups.iter().zip(&self.groups);
        groups.flat_map(|(group, &chance)| indices(&group.cells).map(move |cell| (cell, chance)))
    }

    /// The chance at each index; NaN where the cell is open.
    pub(crate) fn by_cell(&self, known: &Knowledge) -> Vec<f64> {
        let mut chances = known.chances(self.interior);
        for (cell, chance) in self.frontier() {
            chances[cell] = chance;
        }
        chances
    }
}

/// For each node and each count of mines so far, the ways to get there.
#[derive(Debug)]
pub(crate) struct Paths<W> {
    /// Where each node's counts start in `ways`. One more entry marks the end of the last node's.
    starts: Vec<usize>,
    ways: Vec<W>,
}

impl<W: Weight> Paths<W> {
    pub(crate) fn new(sweep: &Sweep, budget: &mut Budget<'_>) -> Result<Self, SolveError> {
        let mut starts = Vec::with_capacity(sweep.nodes.len() + 1);
        let mut total = 0;
        for node in &sweep.nodes {
            starts.push(total);
            total += (node.most + 1).saturating_sub(node.fewest) as usize;
        }
        starts.push(total);
        budget.spend(total * W::COST)?;
        let mut paths = Self { starts, ways: vec![W::from(0.0); total] };
        paths.ways[0] = W::from(1.0);
        for layer in &sweep.layers {
            budget.spend(0)?;
            let cells = sweep.frontier.groups[layer.group].cells.len();
            for edge in sweep.edges_of(layer) {
                let (from, target_index) =
                    (paths.of(edge.from as usize), paths.target_index(sweep, edge));
                let (earlier, later) = paths.ways.split_at_mut(target_index);
                let ways = W::from(CHOOSE[cells][usize::from(edge.mines)]);
                for (to, &from) in later.iter_mut().zip(&earlier[from]) {
                    *to = *to + from * ways;
                }
            }
        }
        Ok(paths)
    }

    /// The ways to reach `node` with just so many `mines`.
    pub(crate) fn reaching(&self, sweep: &Sweep, node: usize, mines: u32) -> W {
        let nth = mines.checked_sub(sweep.nodes[node].fewest);
        nth.and_then(|nth| self.ways[self.of(node)].get(nth as usize))
            .map_or(W::from(0.0), |&ways| ways)
    }

    /// The counts of `node` in `ways`, from its fewest mines to its most.
    fn of(&self, node: usize) -> Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }

    /// The index in `ways` that a path reaches if it has the fewest mines that the start of `edge`
    /// allows, and then follows `edge`.
    fn target_index(&self, sweep: &Sweep, edge: &Edge) -> usize {
        let (from, to) = (sweep.nodes[edge.from as usize], sweep.nodes[edge.to as usize]);
        self.starts[edge.to as usize] + (from.fewest + u32::from(edge.mines) - to.fewest) as usize
    }
}

/// How often some cells are mines and how often safe. Both are summed, because subtracting one from
/// the total would not give an exact zero.
struct MineTally<W> {
    mine: W,
    safe: W,
}

impl<W: Weight> MineTally<W> {
    fn new() -> Self {
        Self { mine: W::from(0.0), safe: W::from(0.0) }
    }

    fn add(&mut self, layouts: W, mines: usize, cells: usize) {
        self.mine = self.mine + layouts * W::from(mines as f64);
        self.safe = self.safe + layouts * W::from((cells - mines) as f64);
    }

    fn chance(&self) -> f64 {
        let (mine, safe) = (self.mine.to_big(), self.safe.to_big());
        match (mine.is_zero(), safe.is_zero()) {
            (_, true) => 1.0,
            (true, _) => 0.0,
            _ => uncertain(mine.share_of(mine + safe)),
        }
    }
}

/// `chance`, kept from being rounded into a certainty.
pub(crate) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
