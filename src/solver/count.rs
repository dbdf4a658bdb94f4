//! Counts the layouts through each edge of a sweep, which gives every cell's odds.

use std::ops::Range;

use super::sweep::{Edge, Halt, Node, Sweep};
use super::weight::{CELLS_FOR_F64, Weight, Wide};
use super::{Budget, Knowledge, State};

/// The ways to choose some of a group's cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    table[0][0] = 1.0;
    let mut index = 9;
    while index < 81 {
        let (cells, mines) = (index / 9, index % 9);
        table[cells][mines] =
            table[cells - 1][mines] + if mines > 0 { table[cells - 1][mines - 1] } else { 0.0 };
        index += 1;
    }
    table
};

/// What is known of the unknown cells that a sweep leaves out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rest {
    /// There are so many, and with the frontier they hold so many mines.
    Counted { cells: usize, mines: i64 },
    /// Only how likely a cell is to be a mine, from 0 to 1 with both left out.
    Density(f64),
}

/// Chances of a mine. They are exactly 0 or 1 only where that is proved.
#[derive(Debug)]
pub(super) struct Odds {
    pub(super) sweep: Sweep,
    /// For a cell of each group.
    pub(super) groups: Vec<f64>,
    /// For a cell off the frontier.
    pub(super) inner: f64,
    pub(super) layouts: Wide,
}

impl Knowledge {
    /// The unknown cells outside `sweep`.
    pub(super) fn rest(&self, sweep: &Sweep) -> Rest {
        Rest::Counted { cells: self.unknown - sweep.frontier.cells, mines: self.mines_left }
    }

    /// The exact odds that these active numbers and the mine total give.
    pub(super) fn odds_from(
        &self,
        numbers: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<Odds, Halt> {
        let sweep = Sweep::new(self, numbers, budget)?;
        let rest = self.rest(&sweep);
        Odds::new(sweep, rest, budget)
    }

    /// The exact odds, once single numbers have settled what they can.
    pub(super) fn odds(&mut self, budget: &mut Budget<'_>) -> Result<Odds, Halt> {
        self.apply_singles()?;
        self.odds_from(&self.active_numbers(), budget)
    }

    /// Deduces until a cell is safe. If none is afterwards, then no logic can find one.
    pub(crate) fn apply_all(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        self.apply_pairs()?;
        if !self.safe.is_empty() {
            return Ok(());
        }
        let sweep = Sweep::new(self, &self.active_numbers(), budget)?;
        let (rest, end, mines) = (self.rest(&sweep), sweep.end(), self.mines_left);
        let inner = (self.unknown - sweep.frontier.cells) as i64;
        sweep.settled().for_each(|(cell, state)| self.settle(cell, state));
        // The total proves nothing while the inner cells can make up any difference.
        let total_is_slack = i64::from(end.most) < mines && mines - i64::from(end.fewest) < inner;
        if self.safe.is_empty() && self.has_total && !total_is_slack {
            let chances = Odds::new(sweep, rest, budget)?.by_cell(self);
            let safe: Vec<usize> =
                self.unknown_cells().filter(|&cell| chances[cell] == 0.0).collect();
            safe.into_iter().for_each(|cell| self.settle(cell, State::Safe));
        }
        Ok(())
    }
}

impl Odds {
    pub(super) fn new(sweep: Sweep, rest: Rest, budget: &mut Budget<'_>) -> Result<Self, Halt> {
        match rest {
            Rest::Counted { cells, .. } if cells + sweep.frontier.cells <= CELLS_FOR_F64 => {
                Self::count::<f64>(sweep, rest, budget)
            }
            _ => Self::count::<Wide>(sweep, rest, budget),
        }
    }

    fn count<W: Weight>(sweep: Sweep, rest: Rest, budget: &mut Budget<'_>) -> Result<Self, Halt> {
        let paths = Paths::<W>::new(&sweep, budget)?;
        let zero = W::from(0.0);
        let end = sweep.nodes.len() - 1;
        // For each node of a layer and each count of mines so far: the ways to finish the board.
        let mut after = rest.endings::<W>(sweep.end());
        let (mut layouts, mut inner) = (zero, Tally::new());
        for ((used, &before), &ending) in
            (i64::from(sweep.end().fewest)..).zip(&paths.ways[paths.of(end)]).zip(&after)
        {
            layouts = layouts + before * ending;
            if let Rest::Counted { cells, mines } = rest {
                inner.add(before * ending, (mines - used).clamp(0, cells as i64) as usize, cells);
            }
        }
        if layouts.widen().is_zero() {
            return Err(Halt::Total);
        }

        let (mut groups, mut here) = (vec![0.0; sweep.layers.len()], Vec::new());
        for layer in sweep.layers.iter().rev() {
            budget.spend(0)?;
            let cells = sweep.frontier.groups[layer.group].cells.len();
            let (here_base, after_base) =
                (paths.starts[layer.nodes.start], paths.starts[layer.nodes.end]);
            here.clear();
            here.resize(after_base - here_base, zero);
            let mut tally = Tally::new();
            for edge in sweep.edges_of(layer) {
                let (from, ways) =
                    (paths.of(edge.from as usize), W::from(CHOOSE[cells][usize::from(edge.mines)]));
                let mut through = zero;
                let steps = here[from.start - here_base..].iter_mut().zip(&paths.ways[from]);
                for ((finishes, &before), &later) in
                    steps.zip(&after[paths.landing(&sweep, edge) - after_base..])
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
        let inner = if let Rest::Density(density) = rest { density } else { inner.chance() };
        Ok(Self { sweep, groups, inner, layouts: layouts.widen() })
    }

    /// Each frontier cell, and its chance.
    pub(super) fn frontier(&self) -> impl Iterator<Item = (usize, f64)> {
        let groups = self.sweep.frontier.groups.iter().zip(&self.groups);
        groups.flat_map(|(group, &chance)| group.cells.iter().map(move |cell| (cell, chance)))
    }

    /// The chance at each index; not a number where the cell is open.
    pub(super) fn by_cell(&self, known: &Knowledge) -> Vec<f64> {
        let mut chances = known.chances(self.inner);
        self.frontier().for_each(|(cell, chance)| chances[cell] = chance);
        chances
    }
}

impl Knowledge {
    /// The chance at each index, with `unknown` for every unknown cell.
    pub(super) fn chances(&self, unknown: f64) -> Vec<f64> {
        let chance = |state: State| match state {
            State::Unknown => unknown,
            State::Mine => 1.0,
            State::Safe => 0.0,
            State::Number | State::Silent => f64::NAN,
        };
        self.slots.iter().map(|slot| chance(slot.state)).collect()
    }
}

impl Rest {
    /// The weight of the rest of the board, for each count of mines that the frontier can hold.
    fn endings<W: Weight>(self, end: Node) -> Vec<W> {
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
                let (cells, mut ways) = (cells as i64, W::from(1.0));
                for inner in 0..=cells.min(mines - fewest) {
                    if mines - inner <= most {
                        endings[(mines - inner - fewest) as usize] = ways;
                    }
                    ways = ways * W::from((cells - inner) as f64 / (inner + 1) as f64);
                }
            }
        }
        endings
    }
}

/// For each node and each count of mines so far, the ways to get there.
pub(super) struct Paths<W> {
    /// Where each node's counts start in `ways`, and at the end its length.
    starts: Vec<usize>,
    pub(super) ways: Vec<W>,
}

impl<W: Weight> Paths<W> {
    pub(super) fn new(sweep: &Sweep, budget: &mut Budget<'_>) -> Result<Self, Halt> {
        let (mut starts, mut total) = (Vec::with_capacity(sweep.nodes.len() + 1), 0);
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
                let (from, landing) = (paths.of(edge.from as usize), paths.landing(sweep, edge));
                let (earlier, later) = paths.ways.split_at_mut(landing);
                let ways = W::from(CHOOSE[cells][usize::from(edge.mines)]);
                later
                    .iter_mut()
                    .zip(&earlier[from])
                    .for_each(|(to, &from)| *to = *to + from * ways);
            }
        }
        Ok(paths)
    }

    pub(super) fn of(&self, node: usize) -> Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }

    /// Where the first count of the node that `edge` leaves lands in the node that it reaches.
    fn landing(&self, sweep: &Sweep, edge: &Edge) -> usize {
        let (from, to) = (sweep.nodes[edge.from as usize], sweep.nodes[edge.to as usize]);
        self.starts[edge.to as usize] + (from.fewest + u32::from(edge.mines) - to.fewest) as usize
    }
}

/// How often some cells are mines and how often safe. Both are kept, so that either can be zero.
struct Tally<W> {
    mine: W,
    safe: W,
}

impl<W: Weight> Tally<W> {
    fn new() -> Self {
        Self { mine: W::from(0.0), safe: W::from(0.0) }
    }

    fn add(&mut self, layouts: W, mines: usize, cells: usize) {
        self.mine = self.mine + layouts * W::from(mines as f64);
        self.safe = self.safe + layouts * W::from((cells - mines) as f64);
    }

    fn chance(&self) -> f64 {
        let (mine, safe) = (self.mine.widen(), self.safe.widen());
        match (mine.is_zero(), safe.is_zero()) {
            (_, true) => 1.0,
            (true, _) => 0.0,
            _ => uncertain(mine.share_of(mine + safe)),
        }
    }
}

/// `chance`, kept from being rounded into a certainty.
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
