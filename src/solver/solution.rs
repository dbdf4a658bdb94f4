//! All that can be said of one position, within one budget.

use std::collections::BTreeSet;

use super::budget::{Budget, JobControl};
use super::guess::Guess;
use super::odds::{Analysis, Impossible};
use super::proof::{Pattern, Premises, ProofStep, standing};
use super::state::Grid;
use super::tip::safe_move;
use crate::core::View;

#[derive(Debug)]
pub(crate) struct SolvedPosition {
    pub(crate) analysis: Analysis,
    pub(crate) best: Option<Guess>,
    /// The tip's way to a safe cell. It is empty if none is safe.
    pub(crate) steps: Vec<ProofStep>,
    /// The patterns that stand in the position, and those of the steps.
    pub(crate) patterns: BTreeSet<Pattern>,
}

impl SolvedPosition {
    /// On a very large board the odds cover all of it, but the steps and patterns only a window.
    pub(crate) fn of(view: &View, control: &JobControl) -> Result<Self, Impossible> {
        let (size, budget) = (view.size(), &mut Budget::for_position(control));
        let analysis = Analysis::on(view, Grid::whole(size), budget)?;
        let best = Guess::best(&analysis, budget);
        let safe = analysis.nearest_with(0.0, size.centre());
        let focus = safe.map_or(size.centre(), |(safe, _)| safe);
        let grid = Grid::near(size, focus);
        // The other half is kept for the patterns.
        let proof = budget.lend(budget.left() / 2, |budget| {
            if grid == analysis.known.grid {
                return safe_move(view, &analysis, focus, budget);
            }
            safe?;
            safe_move(view, &Analysis::on(view, grid.clone(), budget).ok()?, focus, budget)
        });
        let steps = proof.map(|tip| tip.steps().to_vec()).unwrap_or_default();
        let premises = Premises::new(view, grid, analysis.mines());
        let mut patterns = standing(premises, &analysis, budget);
        patterns.extend(steps.iter().filter_map(|step| step.pattern));
        Ok(Self { analysis, best, steps, patterns })
    }
}
