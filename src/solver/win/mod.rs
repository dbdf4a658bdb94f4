//! The chance to win the game from each cell worth trying: exact where the endgame search finishes,
//! and elsewhere from playing out drawn layouts.

mod playout;
mod tally;

use std::sync::Arc;
pub(crate) use tally::wilson_interval;

use super::budget::{Budget, JobControl};
use super::guess::endgame::Endgame;
use super::guess::{self, Guess, GuessReason};
use super::odds::{Analysis, SAME_RISK};
use crate::core::{Pos, Symmetry, View};
use playout::Playouts;
use tally::PlayoutTally;

/// How many guesses are compared.
pub(crate) const BEST_FEW: usize = 5;
/// The most that the exact chances of the best few may cost, which is under two seconds; and then
/// those of the other cells.
const EXACT_BUDGET: u64 = 450_000_000;
const OTHER_CELLS_BUDGET: u64 = 30_000_000;
/// Playing out stops once every interval reaches no further than this to either side.
const MARGIN: f64 = 0.02;
/// It also stops after this much work, which on a large board leaves the intervals wider.
const PLAYOUTS_BUDGET: u64 = 6_000_000_000;

/// One cell that could be opened next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WinChance {
    pub(crate) at: Pos,
    /// Its chance of a mine.
    pub(crate) risk: f64,
    /// The chance to win the game by opening it.
    pub(crate) chance: f64,
    /// Where that chance lies, 95 times in 100. `None` if it is exact.
    pub(crate) interval: Option<[f64; 2]>,
    /// The chance that it is safe and leads to a safe move, if that was worked out.
    progress: Option<f64>,
}

impl WinChance {
    /// Half the width of the interval.
    fn margin(self) -> Option<f64> {
        self.interval.map(|[low, high]| (high - low) / 2.0)
    }
}

/// Why the first guess of a list wins most often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WhyBest {
    /// The second wins exactly as often.
    Tied,
    /// The games played out do not tell it from another.
    TooClose,
    Safest,
    /// Its risk is a toss that must be taken some time anyway.
    Toss,
    /// It leads to a safe move with the first chance, and the safest worse cell with the second.
    Progress(f64, f64),
    /// None of those explains it: what is left after it is easier.
    LaterGuesses,
}

/// The answer so far. [`ChancesToWin::refine`] narrows it until it is final.
#[derive(Clone, Debug)]
pub(crate) struct ChancesToWin {
    /// In the order in which they are played out.
    cells: Vec<WinChance>,
    /// The best guess, if it is that for being a toss.
    toss: Option<Pos>,
    /// `None` if the chances are exact.
    estimate: Option<(Arc<Playouts>, PlayoutTally)>,
}

impl ChancesToWin {
    /// The exact chances, or a first estimate. If cells are safe, the first of them stands for all.
    /// `None` if there is no total, nothing to open, or too much to count or to play out.
    pub(crate) fn of(view: &View, analysis: &Analysis, control: &JobControl) -> Option<Self> {
        let budget = &mut Budget::for_position(control);
        let best = Guess::best(analysis, budget).filter(|_| analysis.is_exact())?;
        let exact = Self::exact(view, analysis, best, control);
        let cells = match &exact {
            Some(exact) => exact.clone(),
            None if best.risk == 0.0 => vec![(analysis.known.grid.index(best.at), 0.0)],
            None => guess::rivals(analysis, best, BEST_FEW, budget)
                .into_iter()
                .map(|cell| (cell, 0.0))
                .collect(),
        };
        let describe = |&(cell, chance): &(usize, f64)| WinChance {
            at: analysis.known.grid.pos(cell),
            risk: analysis.chances[cell],
            chance,
            interval: None,
            progress: guess::progress(analysis, cell, budget),
        };
        let mut cells: Vec<WinChance> = cells.iter().map(describe).collect();
        // Among equals, the tip's guess stays first.
        cells.sort_by_key(|cell| cell.at != best.at);
        let toss = (best.reason == GuessReason::Toss).then_some(best.at);
        if exact.is_some() {
            return Some(Self { cells, toss, estimate: None });
        }
        let playouts =
            Playouts::new(view, analysis, cells.iter().map(|cell| cell.at).collect(), control)?;
        Self { cells, toss, estimate: Some((Arc::new(playouts), PlayoutTally::default())) }
            .refine(control)
    }

    /// The final answer. It reports its progress to `control`.
    pub(crate) fn in_full(view: &View, analysis: &Analysis, control: &JobControl) -> Option<Self> {
        let mut chances = Self::of(view, analysis, control)?;
        while !chances.is_final() {
            // An interval narrows as the square root of the games.
            let widest =
                chances.cells.iter().filter_map(|cell| cell.margin()).fold(MARGIN, f64::max);
            control.report((100.0 * (MARGIN / widest).powi(2)) as u64, 100);
            chances = chances.refine(control)?;
        }
        Some(chances)
    }

    fn exact(
        view: &View,
        analysis: &Analysis,
        best: Guess,
        control: &JobControl,
    ) -> Option<Vec<(usize, f64)>> {
        let budget = &mut Budget::new(EXACT_BUDGET, control);
        let cell = analysis.known.grid.index(best.at);
        if analysis.has_layouts_within(1_u8) {
            return Some(vec![(cell, 1.0)]);
        }
        let endgame = Endgame::of(analysis, budget)?;
        if best.risk == 0.0 {
            return Some(vec![(cell, endgame.chance(budget).ok()?)]);
        }
        let grid = &analysis.known.grid;
        let on_grid =
            |symmetry: Symmetry| move |cell| grid.index(symmetry.pos(grid.pos(cell), view.size()));
        let symmetries = Vec::from_iter(symmetries(view).into_iter().map(on_grid));
        endgame.chances(BEST_FEW, OTHER_CELLS_BUDGET, &symmetries, budget).ok()
    }

    /// Plays out some more layouts, on every core. The result does not depend on how many there are.
    /// `None` if a game proves too costly, or the job is cancelled.
    pub(crate) fn refine(mut self, control: &JobControl) -> Option<Self> {
        if let Some((playouts, tally)) = &mut self.estimate {
            playouts.play_more(tally, control).ok()?;
            for (nth, cell) in self.cells.iter_mut().enumerate() {
                // The risk is known exactly, so only the games that survive it are counted.
                let (share, interval) = tally.wins_if_safe(nth);
                cell.chance = (1.0 - cell.risk) * share;
                cell.interval = Some(interval.map(|bound| (1.0 - cell.risk) * bound));
            }
        }
        Some(self)
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.estimate.is_none()
    }

    pub(crate) fn is_final(&self) -> bool {
        let is_narrow = |cell: &WinChance| cell.margin().is_none_or(|margin| margin <= MARGIN);
        self.cells.iter().all(is_narrow)
            || self.estimate.as_ref().is_some_and(|(_, tally)| tally.work >= PLAYOUTS_BUDGET)
    }

    /// How many layouts have been played out.
    pub(crate) fn games(&self) -> usize {
        self.estimate.as_ref().map_or(0, |(_, tally)| tally.layouts())
    }

    /// The cells, the likeliest to win first. There is at least one.
    pub(crate) fn ranked(&self) -> Vec<WinChance> {
        let mut cells = self.cells.clone();
        cells.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        cells
    }

    /// Cells that are exactly as good as the best explain nothing, so it is compared with the others.
    pub(crate) fn why_best(&self) -> WhyBest {
        let ranked = self.ranked();
        let (best, tally) = (ranked[0], self.estimate.as_ref().map(|(_, tally)| tally));
        let nth =
            |cell: &WinChance| self.cells.iter().position(|other| other.at == cell.at).unwrap_or(0);
        let (equals, worse): (Vec<&WinChance>, Vec<_>) =
            ranked[1..].iter().partition(|other| match tally {
                Some(tally) => tally.always_agree(nth(&best), nth(other)),
                None => other.chance == best.chance,
            });
        let is_close = |tally: &PlayoutTally| match worse.first() {
            Some(next) => !tally.clearly_beats(nth(&best), nth(next)),
            None => !equals.is_empty(),
        };
        if tally.is_some_and(is_close) {
            return WhyBest::TooClose;
        }
        let safest = worse.iter().min_by(|a, b| a.risk.total_cmp(&b.risk));
        let rival = safest.filter(|other| other.risk <= best.risk + SAME_RISK);
        match (rival, best.progress.zip(rival.and_then(|rival| rival.progress))) {
            (Some(_), _) if self.toss == Some(best.at) => WhyBest::Toss,
            // A smaller difference would not show in whole percentages.
            (_, Some((own, other))) if own > other + 0.01 => WhyBest::Progress(own, other),
            _ if tally.is_none() && !equals.is_empty() => WhyBest::Tied,
            (Some(_), _) => WhyBest::LaterGuesses,
            (None, _) => WhyBest::Safest,
        }
    }
}

/// The ways to turn or mirror the board that leave `view` as it is, flags aside.
fn symmetries(view: &View) -> Vec<Symmetry> {
    let size = view.size();
    let shown = |pos: Pos| Some(view.cell(pos)).filter(|cell| !cell.is_covered());
    let keeps_view = |symmetry: &Symmetry| {
        symmetry.size(size) == size
            && size.positions().all(|pos| shown(pos) == shown(symmetry.pos(pos, size)))
    };
    Symmetry::all().filter(keeps_view).collect()
}
