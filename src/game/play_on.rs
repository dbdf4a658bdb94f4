//! Between positions and games.

use super::{Game, Help, MoveKind, Origin, Session};
use crate::core::{Cell, Mark, Pos, View};
use crate::message::{Message, msg};
use crate::solver::{Budget, DrawError, JobControl, Layouts};

/// An assisted game that stands at `view`, on mines that are drawn to fit it.
pub(crate) fn game_at(view: &View, seed: u64, control: &JobControl) -> Result<Game, Message> {
    let layout = layouts(view, control)?.draw(seed);
    let mut game = Game::on(layout, Origin { known: true, ..Origin::default() });
    let cells_that = |is_wanted: fn(Cell) -> bool| {
        view.size().positions().filter(move |&pos| is_wanted(view.cell(pos)))
    };
    // Flags go first, as an opening stops at them. Empty cells go next, as they open many others.
    for pos in cells_that(|cell| matches!(cell, Cell::FLAG | Cell::Mine)) {
        game.set_up(MoveKind::Mark(Mark::Flag).on(pos));
    }
    let numbers = cells_that(|cell| matches!(cell, Cell::Open(1..)));
    for pos in cells_that(|cell| cell == Cell::Open(0)).chain(numbers) {
        if game.view().cell(pos).is_covered() {
            game.set_up(MoveKind::Pick.on(pos));
        }
    }
    if game.is_over() {
        return Err(msg!("analysis.nothing_to_play"));
    }
    let mut session = Session::new(game);
    session.take_help(Help::Odds);
    Ok(session.game().clone())
}

/// The layouts that fit `view`, or why none can be drawn.
fn layouts(view: &View, control: &JobControl) -> Result<Layouts, Message> {
    view.total().ok_or_else(|| msg!("analysis.needs_total"))?;
    Layouts::within(view, &[], &[], &mut Budget::for_position(control)).map_err(|error| match error
    {
        DrawError::Impossible(_) | DrawError::GivenCells => msg!("analysis.no_layout"),
        DrawError::OverBudget => msg!("analysis.cannot_draw"),
    })
}

/// The position to analyse in `game`, and the cell of interest: for a loss, just before the fatal move.
pub(crate) fn position_in(game: &Game, cursor: Pos) -> (View, Pos) {
    game.fatal_move().map_or_else(|| (game.view().clone(), cursor), |(view, step)| (view, step.at))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{game, pick};
    use crate::game::{Scores, review_moves};

    #[test]
    fn the_moves_that_set_up_a_position_are_neither_judged_nor_undone() {
        let mut first = game(&["*...*", ".....", "*...*"]);
        for step in [pick(0, 1), pick(2, 3), pick(1, 0)] {
            first.play(step);
        }
        let control = JobControl::default();
        let game = game_at(first.view(), 1, &control).unwrap();
        assert_eq!(game.view(), first.view());
        assert!(review_moves(&game, &control).iter().all(|review| review.verdict.is_none()));
        assert_eq!(Session::new(game).undo(), None);
    }

    #[test]
    fn only_what_is_played_from_the_position_is_scored() {
        let mut first = game(&["*.*", "...", "*.*"]);
        for step in [pick(0, 1), pick(1, 1), pick(1, 0)] {
            first.play(step);
        }
        let mut game = game_at(first.view(), 1, &JobControl::default()).unwrap();
        assert_eq!(Scores::of(&game), Scores { time_ms: 0, bbbv: 2, cleared: 0, clicks: 0 });
        let mut safe = game.size().positions().filter(|&at| !game.layout().unwrap().is_mine(at));
        let safe = safe.find(|&at| game.view().cell(at).is_covered()).unwrap();
        game.play(MoveKind::Pick.on(safe));
        assert_eq!(Scores::of(&game), Scores { time_ms: 0, bbbv: 2, cleared: 1, clicks: 1 });
    }
}
