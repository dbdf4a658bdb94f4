//! The solver as a player. It is given the view, and its picks go through the ordinary rules.

use super::{DealFailure, DealPlan, Game, GuessRule, Move, MoveKind, Redraws};
use crate::core::{Cell, Mark, Minefield, Pos, Status, View};
use crate::deal::FirstPick;
use crate::solver::{self, JobControl};

/// The time between two moves in a game that is played to be watched.
const PACE_MS: u64 = 160;
/// A watched game stops after this many moves, or a huge board would take long to prepare.
const MOST_WATCHED: usize = 20_000;

/// A corner, which is the likeliest cell to be blank. Where an opening is promised anyway, a cell a
/// little way in from the corner, which opens more.
fn first_pick(plan: DealPlan) -> Pos {
    let size = plan.spec.size();
    let is_dense = plan.spec.mines() * 5 >= size.cells();
    let inset = if plan.dealing.is_no_guess() || plan.first_pick == FirstPick::Opening {
        2 + u16::from(is_dense)
    } else {
        0
    };
    Pos::new(inset.min((size.rows() - 1) / 2), inset.min((size.cols() - 1) / 2))
}

/// Plays the board of `plan`, and tells whether that won.
pub(crate) fn wins(plan: DealPlan) -> Result<bool, DealFailure> {
    let mut picks = vec![first_pick(plan)];
    let mut field = Minefield::new(plan.deal(picks[0], &JobControl::default())?);
    let mut rule = GuessRule::new(plan.guesses, Redraws { seed: plan.seed, ..Redraws::default() });
    while !picks.is_empty() {
        field = picks.into_iter().fold(field, |field, at| match &mut rule {
            Some(rule) => pick_under(rule, field, at),
            None => field.pick(at),
        });
        picks = if field.status() == Status::Playing {
            solver::next_picks(field.view())
        } else {
            Vec::new()
        };
    }
    Ok(field.status() == Status::Won)
}

fn pick_under(rule: &mut GuessRule, mut field: Minefield, at: Pos) -> Minefield {
    if field.status() != Status::Playing {
        return field;
    }
    let step = MoveKind::Pick.on(at);
    if let Some(layout) = rule.layout_for(&field, step) {
        field = field.over(layout);
    }
    field = field.pick(at);
    rule.see_move(&field, step);
    field
}

/// The same game as a record, with flags and at a pace that a person can follow.
pub(crate) fn demonstration(plan: DealPlan, control: &JobControl) -> Result<Game, DealFailure> {
    let mut steps = vec![MoveKind::Pick.on(first_pick(plan))];
    let mut game = Game::undealt(plan, true);
    game.accept(plan.deal(steps[0].at, control)?);
    let goes_on = |game: &Game| {
        !game.is_over() && !control.is_cancelled() && game.moves().len() < MOST_WATCHED
    };
    while !steps.is_empty() {
        while goes_on(&game) {
            // Taking the nearest move first looks like a person playing, and changes no outcome.
            let distance = |&index: &usize| steps[index].at.distance(game.focus());
            let Some(nearest) = (0..steps.len()).min_by_key(distance) else { break };
            let step = steps.swap_remove(nearest);
            if game.view().cell(step.at).is_unflagged() {
                game.advance(PACE_MS);
                game.play(step);
            }
        }
        steps = if goes_on(&game) { next_steps(game.view()) } else { Vec::new() };
    }
    Ok(game)
}

/// Flags for the mines that one number gives away, or else the solver's picks.
fn next_steps(view: &View) -> Vec<Move> {
    let numbers = view.size().positions().filter(|&pos| view.is_met_by(pos, Cell::is_covered));
    let mines = numbers.flat_map(|number| view.unflagged_around(number));
    let flags: Vec<Move> = mines.map(|mine| MoveKind::Mark(Mark::Flag).on(mine)).collect();
    if !flags.is_empty() {
        return flags;
    }
    solver::next_picks(view).into_iter().map(|at| MoveKind::Pick.on(at)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Spec;

    #[test]
    fn a_watched_game_ends_as_the_counted_one_does() {
        let plans = (0..60).map(|seed| DealPlan::ordinary(Spec::EXPERT, seed));
        let watch = |plan| demonstration(plan, &JobControl::default()).unwrap();
        let results: Vec<bool> = plans.clone().map(|plan| wins(plan).unwrap()).collect();
        assert_eq!(plans.map(|plan| watch(plan).is_won()).collect::<Vec<_>>(), results);
        assert!(results.contains(&true) && results.contains(&false));
    }
}
