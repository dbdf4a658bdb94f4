//! One draw: a walk back through a sweep, which takes each edge as often as layouts do.

use rand::RngExt;

use crate::solver::budget::Budget;
use crate::solver::odds::{
    BigFloat, CELLS_FOR_F64, CHOOSE, Edge, Interior, Paths, SolveError, Sweep, Weight, indices,
};
use crate::solver::state::{CellState, Grid, Knowledge};

pub(super) type DrawRng = rand::rngs::Xoshiro256PlusPlus;

/// What a draw has to do about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Safe,
    Mine,
    /// The walk decides it.
    Frontier,
    /// It shares the mines that the frontier leaves.
    Interior,
}

/// The counts of a sweep's paths, in the cheapest type that can hold them.
#[derive(Debug)]
enum PathCounts {
    Small(Paths<f64>),
    Large(Paths<BigFloat>),
}

/// The ways to lay the mines of a board, or of a window on one.
#[derive(Debug)]
pub(super) struct CountedLayouts {
    grid: Grid,
    /// For each cell of the grid, in reading order.
    roles: Vec<Role>,
    sweep: Sweep,
    paths: PathCounts,
    /// The layouts with each count of mines on the frontier, from its fewest to its most.
    by_frontier_mines: Vec<BigFloat>,
    interior_cells: usize,
    /// The mines of the frontier and the interior together.
    mines_left: usize,
}

impl CountedLayouts {
    pub(super) fn of(known: &mut Knowledge, budget: &mut Budget<'_>) -> Result<Self, SolveError> {
        known.apply_singles()?;
        if !(0..=known.unknown as i64).contains(&known.mines_left) {
            return Err(SolveError::WrongTotal);
        }
        let sweep = Sweep::new(known, &known.active_numbers(), budget)?;
        let paths = match known.unknown <= CELLS_FOR_F64 {
            true => PathCounts::Small(Paths::new(&sweep, budget)?),
            false => PathCounts::Large(Paths::new(&sweep, budget)?),
        };
        let endings = Interior::of(known, &sweep).endings::<BigFloat>(sweep.end());
        let end = sweep.nodes.len() - 1;
        let by_frontier_mines = (sweep.end().fewest..)
            .zip(endings)
            .map(|(mines, ending)| paths.reaching(&sweep, end, mines) * ending)
            .collect();
        let counted = Self {
            grid: known.grid.clone(),
            roles: roles(known, &sweep),
            interior_cells: known.unknown - sweep.frontier.cells,
            mines_left: known.mines_left as usize,
            sweep,
            paths,
            by_frontier_mines,
        };
        if counted.count().is_zero() { Err(SolveError::WrongTotal) } else { Ok(counted) }
    }

    pub(super) fn count(&self) -> BigFloat {
        self.by_frontier_mines.iter().fold(0.0.into(), |sum, &layouts| sum + layouts)
    }

    /// Whether each cell of the grid is a mine, in reading order.
    pub(super) fn draw(&self, rng: &mut DrawRng) -> Vec<bool> {
        let sweep = &self.sweep;
        // The mines that the layers not yet walked must hold.
        let mut mines = sweep.end().fewest + weighted(&self.by_frontier_mines, rng) as u32;
        let mut interior =
            Scatter { cells: self.interior_cells, mines: self.mines_left - mines as usize };
        let is_mine = |&role: &Role| match role {
            Role::Interior => interior.is_next_a_mine(rng),
            _ => role == Role::Mine,
        };
        let mut laid: Vec<bool> = self.roles.iter().map(is_mine).collect();

        let mut node = sweep.nodes.len() - 1;
        let (mut edges, mut weights) = (Vec::<&Edge>::new(), Vec::new());
        for layer in sweep.layers.iter().rev() {
            let cells = &sweep.frontier.groups[layer.group].cells;
            let leads_here =
                |edge: &&Edge| edge.to as usize == node && u32::from(edge.mines) <= mines;
            edges.clear();
            edges.extend(sweep.edges_of(layer).iter().filter(leads_here));
            weights.clear();
            weights.extend(edges.iter().map(|edge| {
                let before =
                    self.paths.reaching(sweep, edge.from as usize, mines - u32::from(edge.mines));
                before * CHOOSE[cells.len()][usize::from(edge.mines)].into()
            }));
            let edge = edges[weighted(&weights, rng)];
            let mut group = Scatter { cells: cells.len(), mines: edge.mines.into() };
            for cell in indices(cells) {
                laid[self.grid.place(cell)] = group.is_next_a_mine(rng);
            }
            node = edge.from as usize;
            mines -= u32::from(edge.mines);
        }
        laid
    }
}

impl PathCounts {
    /// The ways to reach `node` with just so many `mines`.
    fn reaching(&self, sweep: &Sweep, node: usize, mines: u32) -> BigFloat {
        match self {
            Self::Small(paths) => paths.reaching(sweep, node, mines).to_big(),
            Self::Large(paths) => paths.reaching(sweep, node, mines),
        }
    }
}

fn roles(known: &Knowledge, sweep: &Sweep) -> Vec<Role> {
    let grid = &known.grid;
    let mut roles = Vec::with_capacity(grid.rows.len() * grid.cols.len());
    for row in grid.rows.clone() {
        roles.extend(known.cells[grid.row(row)].iter().map(|info| match info.state {
            CellState::Unknown => Role::Interior,
            CellState::Mine => Role::Mine,
            _ => Role::Safe,
        }));
    }
    for cell in sweep.frontier.groups.iter().flat_map(|group| indices(&group.cells)) {
        roles[grid.place(cell)] = Role::Frontier;
    }
    roles
}

/// Spreads mines evenly over cells that are met one at a time. Both counts are of those to come.
struct Scatter {
    cells: usize,
    mines: usize,
}

impl Scatter {
    fn is_next_a_mine(&mut self, rng: &mut DrawRng) -> bool {
        let is_mine = rng.random_range(0..self.cells) < self.mines;
        self.cells -= 1;
        self.mines -= usize::from(is_mine);
        is_mine
    }
}

/// The index of one of `weights`, as likely as its share of them all. Some weight is not zero.
pub(super) fn weighted(weights: &[BigFloat], rng: &mut DrawRng) -> usize {
    let whole = weights.iter().fold(BigFloat::from(0.0), |sum, &weight| sum + weight);
    let mut left = rng.random::<f64>();
    let mut chosen = 0;
    // Rounding may leave a little over, and that must not fall to a weight of zero.
    for (index, weight) in weights.iter().enumerate().filter(|(_, weight)| !weight.is_zero()) {
        chosen = index;
        left -= weight.share_of(whole);
        if left < 0.0 {
            break;
        }
    }
    chosen
}
