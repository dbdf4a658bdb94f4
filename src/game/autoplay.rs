//! The solver as a player. It is given the view, and its picks go through the ordinary rules.

use super::{Game, MoveKind, Recipe};
use crate::core::{Minefield, Pos, Status};
use crate::deal::{FirstPick, NotFound};
use crate::solver::{self, Remote};

/// The time between two picks in a game that is played to be watched.
const PACE_MS: u64 = 200;
/// Nobody watches for longer, and on a huge board the wait would be long.
const MOST_WATCHED: usize = 20_000;

/// A corner is likeliest to be blank. Where an opening is promised, one a little way in is larger.
fn first_pick(recipe: Recipe) -> Pos {
    let size = recipe.spec.size();
    let is_dense = recipe.spec.mines() * 5 >= size.cells();
    let inset = if recipe.no_guess || recipe.first_pick == FirstPick::Opening {
        2 + u16::from(is_dense)
    } else {
        0
    };
    Pos::new(inset.min((size.rows() - 1) / 2), inset.min((size.cols() - 1) / 2))
}

/// Plays the board of `recipe`, and tells whether that won.
pub(crate) fn wins(recipe: Recipe) -> Result<bool, NotFound> {
    let mut picks = vec![first_pick(recipe)];
    let mut field = Minefield::new(recipe.deal(picks[0], &Remote::default())?);
    while !picks.is_empty() {
        field = picks.into_iter().fold(field, Minefield::pick);
        picks = if field.status() == Status::Playing {
            solver::next_picks(field.view())
        } else {
            Vec::new()
        };
    }
    Ok(field.status() == Status::Won)
}

/// The same game as a record, at a pace that a person can follow.
pub(crate) fn demonstration(recipe: Recipe, remote: &Remote) -> Result<Game, NotFound> {
    let mut picks = vec![first_pick(recipe)];
    let mut game = Game::undealt(recipe, true);
    game.accept(recipe.deal(picks[0], remote)?);
    while !picks.is_empty() {
        // Always going to the nearest looks like a hand at work. The order changes no outcome.
        while let Some(nearest) =
            (0..picks.len()).min_by_key(|&index| picks[index].distance(game.focus()))
        {
            let at = picks.swap_remove(nearest);
            if game.view().cell(at).is_covered() {
                game.advance(PACE_MS);
                game.play(MoveKind::Pick.on(at));
            }
        }
        if !game.is_over() && !remote.is_cancelled() && game.moves().len() < MOST_WATCHED {
            picks = solver::next_picks(game.view());
        }
    }
    Ok(game)
}
