//! The chance to win from each guess of a small position, with perfect play after it.

use std::collections::HashMap;

use super::cells::CellMask;
use super::layouts::{self, MaskConstraint};
use crate::core::{Cell, View};
use crate::solver::Analysis;

/// Every line of play is searched, so there must be few cells and layouts.
pub(super) const MOST_CELLS: usize = 14;
const MOST_LAYOUTS: u16 = 100;
/// A guess is clearly worse than the best only if it gives up both this much of a chance to win,
/// and this share of the best one's chance, as a poor guess in a game does.
const LEAST_CHANCE_LOST: f64 = 0.05;
const LEAST_SHARE_LOST: f64 = 0.2;

pub(super) struct WinChances {
    layouts: usize,
    /// Each unknown cell, and how many layouts are won from it.
    wins: Vec<(CellMask, usize)>,
}

impl WinChances {
    /// `None` if the position is too large to search. Its flags must be right.
    pub(super) fn of(view: &View, analysis: &Analysis) -> Option<Self> {
        let showing =
            |cell| CellMask::from_iter(view.size().positions().filter(|&at| view.cell(at) == cell));
        let (unknown, flags) = (showing(Cell::BARE), showing(Cell::FLAG));
        if !is_small(unknown, analysis) {
            return None;
        }
        let mut constraints =
            vec![MaskConstraint { cells: unknown, mines: view.mines_left().try_into().ok()? }];
        for at in view.size().positions() {
            if let Cell::Open(number) = view.cell(at) {
                let around = CellMask::one(at).grown();
                let mines = usize::from(number).checked_sub((around & flags).len())?;
                constraints.push(MaskConstraint { cells: around & unknown, mines });
            }
        }
        let layouts = layouts::all(&constraints, unknown);
        let mut search = WinSearch { unknown, known: HashMap::new() };
        let wins = unknown.each().map(|cell| (cell, search.wins_of(outcomes(cell, &layouts))));
        Some(Self { layouts: layouts.len(), wins: wins.collect() })
    }

    /// The cells that win the most.
    pub(super) fn best(&self) -> CellMask {
        self.cells_where(|lost, _| lost == 0.0)
    }

    /// The best cells, and any that are not clearly worse.
    pub(super) fn nearly_best(&self) -> CellMask {
        let least_lost = LEAST_CHANCE_LOST * self.layouts as f64;
        self.cells_where(|lost, most| lost <= least_lost || lost < LEAST_SHARE_LOST * most)
    }

    /// `passes` is told how many fewer layouts a cell wins than the best, and how many the best wins.
    fn cells_where(&self, passes: impl Fn(f64, f64) -> bool) -> CellMask {
        let most = self.wins.iter().map(|cell| cell.1).max().unwrap_or(0);
        let passing = self.wins.iter().filter(|cell| passes((most - cell.1) as f64, most as f64));
        passing.fold(CellMask::NONE, |cells, cell| cells | cell.0)
    }
}

pub(super) fn is_small(unknown: CellMask, analysis: &Analysis) -> bool {
    unknown.len() <= MOST_CELLS && analysis.has_layouts_within(MOST_LAYOUTS)
}

struct WinSearch {
    unknown: CellMask,
    /// How many are won, of each set of layouts that has been searched.
    known: HashMap<Vec<CellMask>, usize>,
}

impl WinSearch {
    fn wins_of(&mut self, outcomes: Vec<Vec<CellMask>>) -> usize {
        outcomes.into_iter().map(|layouts| self.wins(layouts)).sum()
    }

    /// How many of `layouts` the best play wins, if any of them may be the true one.
    fn wins(&mut self, layouts: Vec<CellMask>) -> usize {
        if let Some(&wins) = self.known.get(&layouts) {
            return wins;
        }
        let survivors = |cell: CellMask| layouts.iter().filter(|mines| !mines.meets(cell)).count();
        let mut picks = Vec::from_iter(self.unknown.each().map(|cell| (survivors(cell), cell)));
        picks.sort_by_key(|pick| std::cmp::Reverse(pick.0));
        let mut most = 1;
        for (survivors, cell) in picks {
            if survivors <= most {
                break;
            }
            let (outcomes, is_safe) = (outcomes(cell, &layouts), survivors == layouts.len());
            if is_safe && outcomes.len() == 1 {
                continue;
            }
            most = most.max(self.wins_of(outcomes));
            // Nothing is lost by opening a safe cell first.
            if is_safe {
                break;
            }
        }
        self.known.insert(layouts, most);
        most
    }
}

/// The layouts in which `cell` is safe, grouped by the number that it shows.
fn outcomes(cell: CellMask, layouts: &[CellMask]) -> Vec<Vec<CellMask>> {
    let mut by_number = vec![Vec::new(); 9];
    for &mines in layouts.iter().filter(|mines| !mines.meets(cell)) {
        by_number[(cell.grown() & mines).len()].push(mines);
    }
    by_number.retain(|layouts| !layouts.is_empty());
    by_number
}
