//! All that can be said of one position, within one budget.

use std::collections::BTreeSet;

use super::{
    Analysis, Budget, Grid, Guess, Impossible, JobControl, Pattern, Step, Tip, patterns, tip,
};
use crate::core::View;

#[derive(Debug)]
pub(crate) struct Solution {
    pub(crate) analysis: Analysis,
    pub(crate) best: Option<Guess>,
    /// The tip's way to a safe cell. It is empty if none is safe.
    pub(crate) steps: Vec<Step>,
    /// The patterns that stand in the position, and those of the steps.
    pub(crate) patterns: BTreeSet<Pattern>,
}

impl Solution {
    /// On a very large board the odds cover all of it, but the steps and patterns only a window.
    pub(crate) fn of(view: &View, control: &JobControl) -> Result<Self, Impossible> {
        let (size, budget) = (view.size(), &mut Budget::for_position(control));
        let analysis = Analysis::on(view, Grid::whole(size), budget)?;
        let best = analysis.best_guess(budget);
        let safe = analysis.nearest_with(0.0, size.centre());
        let focus = safe.map_or(size.centre(), |(safe, _)| safe);
        let grid = Grid::near(size, focus);
        // The other half is kept for the patterns.
        let proof = budget.lend(budget.left() / 2, |budget| {
            if grid == analysis.known.grid {
                return tip::proof(view, &analysis, focus, budget);
            }
            safe?;
            tip::proof(view, &Analysis::on(view, grid.clone(), budget).ok()?, focus, budget)
        });
        let steps = match proof {
            Some(Tip::Proof { steps, .. }) => steps,
            _ => Vec::new(),
        };
        let mut patterns = patterns::standing(view, grid, &analysis, budget);
        patterns.extend(steps.iter().filter_map(|step| step.pattern));
        Ok(Self { analysis, best, steps, patterns })
    }
}
