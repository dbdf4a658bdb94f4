//! Perfect play, once so few layouts are left that they can be listed.

use rustc_hash::FxHashMap;

use super::budget::Exhausted;
use super::count::{Odds, Paths};
use super::{Analysis, Budget, Knowledge};

/// A layout is a bit for each undecided cell.
type Mines = u128;
/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;

/// The pick that wins the most layouts, and the share of them that it wins.
pub(super) fn best_pick(analysis: &Analysis, mut budget: Budget<'_>) -> Option<(usize, f64)> {
    let (known, chances, odds) = (&analysis.known, &analysis.chances, analysis.odds.as_ref()?);
    let cells: Vec<usize> = known.unknown_cells().filter(|&cell| chances[cell] < 1.0).collect();
    if cells.len() > Mines::BITS as usize {
        return None;
    }
    let bit = |cell: usize| cells.binary_search(&cell).map_or(0, |place| 1 << place);
    let layouts = list_layouts(known, odds, &bit, &mut budget)?;
    // Known mines add the same to a number in every layout, so they can be left out.
    let shown = |&cell: &usize| {
        let (itself, around): (Mines, Mines) =
            (bit(cell), known.unknown_around(cell).map(bit).sum());
        layouts
            .iter()
            .map(
                |&mines| {
                    if mines & itself == 0 { (mines & around).count_ones() as u8 } else { MINE }
                },
            )
            .collect()
    };
    let mut search =
        Search { shows: cells.iter().map(shown).collect(), solved: FxHashMap::default(), budget };
    let (all, open): (Vec<u16>, Vec<u8>) =
        ((0..layouts.len() as u16).collect(), (0..cells.len() as u8).collect());
    let (wins, pick) = search.best(&all, &open).ok()?;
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
    let inner: Vec<Mines> =
        known.unknown_cells().filter(|cell| !frontier.contains(cell)).map(bit).collect();
    // Each is a node, the mines on the way to it, and those after it.
    let mut partial: Vec<(usize, u32, Mines)> = Vec::new();
    let end = sweep.nodes.len() - 1;
    for before in (sweep.end().fewest..=sweep.end().most).filter(|&mines| is_reached(end, mines)) {
        if let Ok(inside) = usize::try_from(known.mines_left - i64::from(before)) {
            choose(&inner, inside, 0, &mut |mines| partial.push((end, before, mines)));
        }
    }
    for layer in sweep.layers.iter().rev() {
        budget.spend(partial.len() * layer.edges.len() / 4).ok()?;
        let cells: Vec<Mines> = sweep.frontier.groups[layer.group].cells.iter().map(bit).collect();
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

/// Gives `found` each way to add `count` of `cells` to `chosen`.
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

struct Search<'a> {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// The wins of each set of layouts that has been searched.
    solved: FxHashMap<Box<[u16]>, usize>,
    budget: Budget<'a>,
}

impl Search<'_> {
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

    /// The same, and the pick that does it. With none, no pick can tell the layouts apart, so
    /// whichever are tried, exactly one layout is won.
    fn best(&mut self, layouts: &[u16], cells: &[u8]) -> Result<(usize, Option<u8>), Exhausted> {
        self.budget.spend((layouts.len() + 8) * cells.len() / 4 + 30)?;
        // A cell that can show only one number is never worth its risk.
        let mut picks: Vec<(usize, u8)> = Vec::with_capacity(cells.len());
        for &cell in cells {
            let shows = &self.shows[usize::from(cell)];
            let (numbers, safe) = layouts
                .iter()
                .map(|&layout| shows[usize::from(layout)])
                .fold((0_u32, 0), |(numbers, safe), shown| {
                    (numbers | 1 << shown, safe + usize::from(shown != MINE))
                });
            if (numbers & !(1 << MINE)).count_ones() > 1 {
                picks.push((safe, cell));
            }
        }
        picks.sort_by_key(|pick| std::cmp::Reverse(pick.0));
        let telling: Vec<u8> = picks.iter().map(|pick| pick.1).collect();

        let (mut best, mut sorted) = ((1, None), Vec::with_capacity(layouts.len()));
        for (safe, cell) in picks {
            if safe <= best.0 {
                break;
            }
            let mut ends = [0; MINE as usize + 1];
            self.sort_by_number(layouts, cell, &mut sorted, &mut ends);
            let mut at_most = safe;
            for group in ends
                .windows(2)
                .map(|pair| &sorted[pair[0]..pair[1]])
                .filter(|group| group.len() > 1)
            {
                at_most -= group.len() - self.wins(group, &telling)?;
                if at_most <= best.0 {
                    break;
                }
            }
            if at_most > best.0 {
                best = (at_most, Some(cell));
            }
            // A safe pick costs nothing, so no other can be better.
            if safe == layouts.len() {
                break;
            }
        }
        Ok(best)
    }

    /// Sorts `layouts` by what `cell` shows. Those with number `n` end up from `ends[n]` to the next.
    fn sort_by_number(
        &self,
        layouts: &[u16],
        cell: u8,
        sorted: &mut Vec<u16>,
        ends: &mut [usize; MINE as usize + 1],
    ) {
        let shown = |layout: u16| usize::from(self.shows[usize::from(cell)][usize::from(layout)]);
        layouts.iter().for_each(|&layout| ends[shown(layout)] += 1);
        (1..ends.len()).for_each(|number| ends[number] += ends[number - 1]);
        sorted.resize(layouts.len(), 0);
        for &layout in layouts.iter().rev() {
            ends[shown(layout)] -= 1;
            sorted[ends[shown(layout)]] = layout;
        }
    }
}
