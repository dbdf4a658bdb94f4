pub(crate) mod arguments;
mod budgets;
mod conflicts;
mod draws;
mod guesses;
mod ladder;
mod odds;
mod patterns;
mod tips;
mod wins;

use std::collections::BTreeMap;

use crate::core::{Cell, Minefield, Pos, Spec, Status, View};
use crate::deal::{self, FirstPick, SeededRng};

/// Every set of `mines` covered cells that meets the numbers at `numbers`.
pub(crate) fn layouts(
    view: &View,
    numbers: &[Pos],
    cells: &[Pos],
    mines: Option<usize>,
) -> Vec<Vec<Pos>> {
    fn extend(
        view: &View,
        numbers: &[Pos],
        rest: &[Pos],
        mines: Option<usize>,
        laid: &mut Vec<Pos>,
        found: &mut Vec<Vec<Pos>>,
    ) {
        let can_be_met = |&at: &Pos| {
            let touching =
                |cells: &[Pos]| cells.iter().filter(|cell| cell.distance(at) == 1).count();
            matches!(view.cell(at), Cell::Open(number) if (touching(laid)..=touching(laid) + touching(rest)).contains(&number.into()))
        };
        if !numbers.iter().all(can_be_met)
            || mines.is_some_and(|mines| !(laid.len()..=laid.len() + rest.len()).contains(&mines))
        {
            return;
        }
        let Some((&cell, rest)) = rest.split_first() else { return found.push(laid.clone()) };
        extend(view, numbers, rest, mines, laid, found);
        laid.push(cell);
        extend(view, numbers, rest, mines, laid, found);
        laid.pop();
    }
    let mut found = Vec::new();
    extend(view, numbers, cells, mines, &mut Vec::new(), &mut found);
    found
}

pub(crate) fn all_layouts(view: &View) -> Vec<Vec<Pos>> {
    let (covered, numbers): (Vec<Pos>, Vec<Pos>) =
        view.size().positions().partition(|&pos| view.cell(pos).is_covered());
    layouts(view, &numbers, &covered, Some(view.spec().mines()))
}

/// Each covered cell's chance, from a list of every layout.
pub(crate) fn brute_force(view: &View) -> Option<BTreeMap<Pos, f64>> {
    let all = Some(all_layouts(view)).filter(|all| !all.is_empty())?;
    let share =
        |pos| all.iter().filter(|mines| mines.contains(&pos)).count() as f64 / all.len() as f64;
    Some(
        view.size()
            .positions()
            .filter(|&pos| view.cell(pos).is_covered())
            .map(|pos| (pos, share(pos)))
            .collect(),
    )
}

/// A game under way, after some lucky picks and some flags that may be wrong.
pub(crate) fn scattered(spec: Spec, seed: u64, picks: usize) -> Minefield {
    let (size, mut rng) = (spec.size(), SeededRng::new(!seed));
    let mut field = Minefield::new(deal::random(spec, seed, size.centre(), FirstPick::Any));
    for _ in 0..picks {
        let pos = size.pos(rng.below(size.cells()));
        let next = if rng.below(8) == 0 || field.layout().is_mine(pos) {
            field.clone().toggle_flag(pos)
        } else {
            field.clone().pick(pos)
        };
        field = if next.status() == Status::Playing { next } else { field };
    }
    field
}
