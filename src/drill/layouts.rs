//! The ways to place mines so that some groups of cells each hold what they must.

use std::ops::ControlFlow;

use super::cells::Cells;
use crate::deal::SeededRng;

/// A search gives up after trying this many cells.
const MOST_STEPS: usize = 5_000;

/// These `cells` hold just so many `mines`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) cells: Cells,
    pub(super) mines: usize,
}

/// The mines of one way, drawn at random.
pub(super) fn random(groups: &[Group], rng: &mut SeededRng) -> Option<Cells> {
    let mut search = Search { groups, rng: Some(rng), most: 1, steps: 0, found: Vec::new() };
    let _ = search.extend(Cells::NONE, Cells::NONE);
    search.found.pop()
}

/// The mines of every way, if there are fewer than `most`.
pub(super) fn all(groups: &[Group], most: usize) -> Option<Vec<Cells>> {
    let mut search = Search { groups, rng: None, most, steps: 0, found: Vec::new() };
    search.extend(Cells::NONE, Cells::NONE).is_continue().then_some(search.found)
}

struct Search<'a> {
    groups: &'a [Group],
    rng: Option<&'a mut SeededRng>,
    most: usize,
    steps: usize,
    found: Vec<Cells>,
}

impl Search<'_> {
    /// Finds the ways that have these `mines` among the `decided` cells.
    fn extend(&mut self, decided: Cells, mines: Cells) -> ControlFlow<()> {
        self.steps += 1;
        // The group with the fewest cells left goes next, as it fails soonest.
        let mut next: Option<Group> = None;
        for group in self.groups {
            let cells = group.cells - decided;
            let need = group.mines.checked_sub((group.cells & mines).len());
            let Some(need) = need.filter(|&need| need <= cells.len()) else {
                return ControlFlow::Continue(());
            };
            if !cells.is_empty() && next.is_none_or(|next| cells.len() < next.cells.len()) {
                next = Some(Group { cells, mines: need });
            }
        }
        if next.is_none() {
            self.found.push(mines);
        }
        if self.found.len() == self.most || self.steps > MOST_STEPS {
            return ControlFlow::Break(());
        }
        let Some(next) = next else { return ControlFlow::Continue(()) };
        let cell = next.cells.first();
        let mut choices = [mines, mines | cell];
        if self.rng.as_mut().is_some_and(|rng| rng.below(next.cells.len()) < next.mines) {
            choices.reverse();
        }
        choices.into_iter().try_for_each(|mines| self.extend(decided | cell, mines))
    }
}
