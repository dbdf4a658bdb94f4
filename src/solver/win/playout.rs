//! Plays drawn layouts to their end, from each of a few first cells. The player learns a cell's
//! number only by opening it.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::tally::{PlayedOut, PlayoutTally};
use crate::core::{Layout, Pos, View};
use crate::solver::budget::{Budget, Exhausted, JobControl};
use crate::solver::draw::Layouts;
use crate::solver::guess::quick_guess;
use crate::solver::odds::{Analysis, find_safe};
use crate::solver::state::{CellState, Knowledge, Rung};

/// The most that all the games on one layout may cost. Past it, there is no estimate.
const LAYOUT_BUDGET: u64 = 200_000_000;
/// The first batch is small, so that an answer shows at once. Each doubles the games, up to the largest.
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 64;

#[derive(Debug)]
pub(super) struct Playouts {
    start: Knowledge,
    layouts: Layouts,
    first_cells: Vec<Pos>,
}

impl Playouts {
    pub(super) fn new(
        view: &View,
        analysis: &Analysis,
        first_cells: Vec<Pos>,
        control: &JobControl,
    ) -> Option<Self> {
        let layouts = Layouts::within(view, &[], &[], &mut Budget::for_position(control)).ok()?;
        Some(Self { start: analysis.known.clone(), layouts, first_cells })
    }

    /// Adds a batch to `tally`. A layout's seed is its place in the tally.
    pub(super) fn play_more(
        &self,
        tally: &mut PlayoutTally,
        control: &JobControl,
    ) -> Result<(), Exhausted> {
        let done = tally.layouts();
        let seeds = done..done + done.clamp(FIRST_BATCH, LARGEST_BATCH);
        let played =
            seeds.into_par_iter().with_max_len(1).map(|seed| self.play(seed as u64, control));
        for (results, work) in played.collect::<Result<Vec<_>, _>>()? {
            tally.add(results, work);
        }
        Ok(())
    }

    /// The result from each first cell on one layout, and the work that they took.
    fn play(&self, seed: u64, control: &JobControl) -> Result<(Vec<PlayedOut>, u64), Exhausted> {
        let mut games = GamesOnLayout {
            layout: self.layouts.draw(seed),
            results: FxHashMap::default(),
            budget: Budget::new(LAYOUT_BUDGET, control),
        };
        let results = self.first_cells.iter().map(|&first| games.play(self.start.clone(), first));
        Ok((results.collect::<Result<_, _>>()?, LAYOUT_BUDGET - games.budget.left()))
    }
}

struct GamesOnLayout<'a> {
    layout: Layout,
    /// How earlier games ended, by which cells were open each time that they needed the odds. Games
    /// from different first cells soon meet, and need not be played twice.
    results: FxHashMap<Vec<bool>, PlayedOut>,
    budget: Budget<'a>,
}

impl GamesOnLayout<'_> {
    fn play(&mut self, mut known: Knowledge, first: Pos) -> Result<PlayedOut, Exhausted> {
        if self.layout.is_mine(first) {
            return Ok(PlayedOut::LostAtOnce);
        }
        known.settle(known.grid.index(first), CellState::Safe);
        let mut passed = Vec::new();
        let result = loop {
            self.open_easy_cells(&mut known);
            if known.unknown as i64 == known.mines_left {
                break PlayedOut::Won;
            }
            self.budget.spend(known.cells.len())?;
            let open =
                Vec::from_iter(known.cells.iter().map(|info| info.state == CellState::Number));
            if let Some(&result) = self.results.get(&open) {
                break result;
            }
            passed.push(open);
            if !self.survives_next_move(&mut known)? {
                break PlayedOut::LostLater;
            }
        };
        self.results.extend(passed.into_iter().map(|open| (open, result)));
        Ok(result)
    }

    /// Opens all that one or two numbers prove, for as long as they prove anything.
    fn open_easy_cells(&mut self, known: &mut Knowledge) {
        while let Ok(Some(_)) = find_safe(known, Rung::Pair, &mut self.budget) {
            while let Some(cell) = known.next_safe() {
                known.open(cell, self.layout.number(known.grid.pos(cell)).unwrap_or(0));
            }
        }
        known.forget_finished();
    }

    /// Settles what the odds prove, and guesses if that leaves nothing to open.
    fn survives_next_move(&mut self, known: &mut Knowledge) -> Result<bool, Exhausted> {
        let total = self.layout.spec().mines();
        let odds = Analysis::of(known.clone(), total, Budget::COUNT, &mut self.budget)
            .map_err(|_| Exhausted)?;
        known.settle_all(odds.cells_with(1.0).map(|cell| (cell, CellState::Mine)));
        known.settle_all(odds.cells_with(0.0).map(|cell| (cell, CellState::Safe)));
        if known.waiting_safe().is_empty() {
            let guess = quick_guess(&odds, &mut self.budget).ok_or(Exhausted)?;
            // A guess that was cut short must not count as the player's.
            self.budget.spend(0)?;
            if self.layout.is_mine(known.grid.pos(guess)) {
                return Ok(false);
            }
            known.settle(guess, CellState::Safe);
        }
        Ok(true)
    }
}
