//! Perfect play, once so few layouts are left that they can be listed.

use rustc_hash::FxHashMap;

use super::budget::Exhausted;
use super::count::{Odds, Paths};
use super::frontier::indices;
use super::{Analysis, Budget, Knowledge};

/// A layout is a bit for each undecided cell.
type Mines = u128;
/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;

/// The pick that wins the most layouts, and the share of them that it wins.
pub(super) fn best_pick(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<(usize, f64)> {
    let (known, chances, odds) = (&analysis.known, &analysis.chances, analysis.odds.as_ref()?);
    let cells: Vec<usize> = known.unknown_cells().filter(|&cell| chances[cell] < 1.0).collect();
    if cells.len() > Mines::BITS as usize {
        return None;
    }
    let bit = |cell: usize| cells.binary_search(&cell).map_or(0, |place| 1 << place);
    let layouts = list_layouts(known, odds, &bit, budget)?;
    // Known mines add the same to a number in every layout, so they can be left out.
    let shown = |&cell: &usize| {
        let itself: Mines = bit(cell);
        let around: Mines = known.unknown_around(cell).map(bit).sum();
        let shown_in = |&mines: &Mines| {
            if mines & itself == 0 { (mines & around).count_ones() as u8 } else { MINE }
        };
        layouts.iter().map(shown_in).collect()
    };
    let mut search =
        Search { shows: cells.iter().map(shown).collect(), solved: FxHashMap::default(), budget };
    let all_layouts: Vec<u16> = (0..layouts.len() as u16).collect();
    let all_cells: Vec<u8> = (0..cells.len() as u8).collect();
    let (wins, pick) = search.best(&all_layouts, &all_cells).ok()?;
    Some((cells[usize::from(pick?)], wins as f64 / layouts.len() as f64))
}

/// Every layout, found by walking the sweep backwards along counts that can be reached.
fn list_layouts(
    known: &Knowledge,
    odds: &Odds,
    bit: &dyn Fn(usize) -> Mines,
    budget: &mut Budget<'_>,
) -> Option<Vec<Mines>> {
    let sweep = &odds.sweep;
    let paths = Paths::<f64>::new(sweep, budget).ok()?;
    let is_reached = |node: usize, mines: u32| {
        let nth = mines.checked_sub(sweep.nodes[node].fewest);
        nth.and_then(|nth| paths.ways[paths.of(node)].get(nth as usize))
            .is_some_and(|&ways| ways > 0.0)
    };
    let frontier: Vec<usize> = odds.frontier().map(|cell| cell.0).collect();
    let interior: Vec<Mines> =
        known.unknown_cells().filter(|cell| !frontier.contains(cell)).map(bit).collect();
    // Layouts that are built from the end back to a node. Each entry is that node, how many mines
    // must come before it, and the mines chosen after it.
    let mut partial: Vec<(usize, u32, Mines)> = Vec::new();
    let end = sweep.nodes.len() - 1;
    for before in (sweep.end().fewest..=sweep.end().most).filter(|&mines| is_reached(end, mines)) {
        if let Ok(inside) = usize::try_from(known.mines_left - i64::from(before)) {
            choose(&interior, inside, 0, &mut |mines| partial.push((end, before, mines)));
        }
    }
    for layer in sweep.layers.iter().rev() {
        budget.spend(partial.len() * layer.edges.len() / 4).ok()?;
        let cells: Vec<Mines> =
            indices(&sweep.frontier.groups[layer.group].cells).map(bit).collect();
        for (node, before, after) in std::mem::take(&mut partial) {
            for edge in sweep.edges_of(layer).iter().filter(|edge| edge.to as usize == node) {
                let from = edge.from as usize;
                if let Some(before) =
                    before.checked_sub(edge.mines.into()).filter(|&mines| is_reached(from, mines))
                {
                    choose(&cells, edge.mines.into(), after, &mut |mines| {
                        partial.push((from, before, mines))
                    });
                }
            }
        }
    }
    Some(partial.into_iter().map(|layout| layout.2).collect())
}

/// Calls `found` with each way to add `count` of `cells` to `chosen`.
fn choose(cells: &[Mines], count: usize, chosen: Mines, found: &mut dyn FnMut(Mines)) {
    match cells.split_first() {
        _ if count == 0 => found(chosen),
        _ if count == cells.len() => found(chosen | cells.iter().sum::<Mines>()),
        Some((first, rest)) if count < cells.len() => {
            choose(rest, count - 1, chosen | first, found);
            choose(rest, count, chosen, found);
        }
        _ => {}
    }
}

struct Search<'a, 'job> {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// The wins of each set of layouts that has been searched.
    solved: FxHashMap<Box<[u16]>, usize>,
    budget: &'a mut Budget<'job>,
}

impl Search<'_, '_> {
    /// How many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[u16], cells: &[u8]) -> Result<usize, Exhausted> {
        if layouts.len() == 1 {
            return Ok(1);
        }
        if let Some(&wins) = self.solved.get(layouts) {
            return Ok(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.solved.insert(layouts.into(), wins);
        Ok(wins)
    }

    /// How many of `layouts` perfect play wins, and its first pick among `cells`. There is no pick
    /// if none can tell the layouts apart: then any play wins exactly one of them.
    fn best(&mut self, layouts: &[u16], cells: &[u8]) -> Result<(usize, Option<u8>), Exhausted> {
        self.budget.spend((layouts.len() + 8) * cells.len() / 4 + 30)?;
        // A cell that can show only one number is never worth its risk.
        let mut picks: Vec<(usize, u8)> = Vec::with_capacity(cells.len());
        for &cell in cells {
            let shows = &self.shows[usize::from(cell)];
            // A bit for each value that the cell shows in some layout.
            let mut values = 0_u32;
            let mut safe = 0;
            for &layout in layouts {
                let shown = shows[usize::from(layout)];
                values |= 1 << shown;
                safe += usize::from(shown != MINE);
            }
            let numbers = values & !(1 << MINE);
            if numbers.count_ones() > 1 {
                picks.push((safe, cell));
            }
        }
        picks.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));
        let useful_cells: Vec<u8> = picks.iter().map(|&(_, cell)| cell).collect();

        let mut most_wins = 1;
        let mut best_pick = None;
        let mut sorted = Vec::with_capacity(layouts.len());
        for (safe, cell) in picks {
            if safe <= most_wins {
                break;
            }
            let starts = self.sort_by_number(layouts, cell, &mut sorted);
            let mut at_most = safe;
            for number in 0..usize::from(MINE) {
                let showing_it = &sorted[starts[number]..starts[number + 1]];
                if showing_it.len() > 1 {
                    at_most -= showing_it.len() - self.wins(showing_it, &useful_cells)?;
                    if at_most <= most_wins {
                        break;
                    }
                }
            }
            if at_most > most_wins {
                most_wins = at_most;
                best_pick = Some(cell);
            }
            // A safe pick costs nothing, so no other can be better.
            if safe == layouts.len() {
                break;
            }
        }
        Ok((most_wins, best_pick))
    }

    /// Fills `sorted` with `layouts`, in order of what `cell` shows, by a counting sort.
    /// Returns where the layouts for each value start.
    fn sort_by_number(
        &self,
        layouts: &[u16],
        cell: u8,
        sorted: &mut Vec<u16>,
    ) -> [usize; MINE as usize + 1] {
        let shown = |layout: u16| usize::from(self.shows[usize::from(cell)][usize::from(layout)]);
        let mut bounds = [0; MINE as usize + 1];
        for &layout in layouts {
            bounds[shown(layout)] += 1;
        }
        for value in 1..bounds.len() {
            bounds[value] += bounds[value - 1];
        }
        // Each bound is now the end of its range. Filling the range backwards moves it to the start.
        sorted.resize(layouts.len(), 0);
        for &layout in layouts.iter().rev() {
            bounds[shown(layout)] -= 1;
            sorted[bounds[shown(layout)]] = layout;
        }
        bounds
    }
}
