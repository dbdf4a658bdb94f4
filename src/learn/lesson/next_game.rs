//! The game that follows a lesson.

use super::course::all;
use crate::core::{Layout, Minefield, Pos, Spec, Status};
use crate::deal::{self, SeededRng};
use crate::game::{DealPlan, Dealing, Game, Origin};
use crate::solver::{self, JobControl, Pattern, Rung};

/// The rarest lesson suits about one board in a hundred.
const MOST_BOARDS: usize = 2000;

/// A beginner board that the lessons up to `index` clear, and that needs what that one teaches.
/// After the last lesson, which is on guessing, it is an ordinary board.
pub(crate) fn game_after(index: usize, seed: u64, control: &JobControl) -> Game {
    let (spec, mut seeds) = (Spec::BEGINNER, SeededRng::new(seed));
    let taught = Vec::from_iter(all()[..=index].iter().flat_map(|lesson| lesson.teaches).copied());
    let new = all()[index].teaches;
    let rung = new.iter().filter_map(|pattern| pattern.rung()).max().unwrap_or(Rung::Single);
    let start = spec.size().centre();
    let suits = |layout: &Layout| {
        patterns_met(layout, start, control).is_some_and(|met| {
            met.iter().all(|pattern| taught.contains(pattern))
                && (rung == Rung::Single || met.iter().any(|pattern| new.contains(pattern)))
        })
    };
    let tries = if index + 1 < all().len() { MOST_BOARDS } else { 0 };
    let mut boards =
        (0..tries).map_while(|_| deal::graded(spec, seeds.seed(), start, rung, control).ok());
    match boards.find(suits) {
        Some(layout) => Game::on(
            layout,
            Origin { start: Some(start), dealing: Dealing::Graded(rung), ..Origin::default() },
        ),
        None => Game::undealt(DealPlan::ordinary(spec, seed), false),
    }
}

/// The patterns of the tips that clear `layout`. `None` if one has no name.
pub(super) fn patterns_met(
    layout: &Layout,
    start: Pos,
    control: &JobControl,
) -> Option<Vec<Pattern>> {
    let (mut field, mut met) = (Minefield::new(layout.clone()).pick(start), Vec::new());
    while field.status() == Status::Playing {
        let tip =
            solver::tip(field.view(), start, control).filter(|tip| !tip.steps().is_empty())?;
        for step in tip.steps() {
            met.push(step.pattern?);
            field = step.safe.iter().copied().fold(field, Minefield::pick);
        }
    }
    Some(met)
}
