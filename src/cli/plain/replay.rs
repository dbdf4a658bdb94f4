//! A game told a move at a time.

use super::console::{Console, Done};
use super::report;
use crate::cli::{CommandContext, Failure, progress_bar};
use crate::game::{DealPlan, Game, MoveReview, autoplay, review_moves};
use crate::message::{Message, msg};
use crate::text::advice::Wording;
use crate::text::{advice, logic, phrases, verdicts};

/// `--plain replay`.
pub(in crate::cli) fn replay(game: &Game, context: &CommandContext) -> Done {
    let mut console = Console::new(context.text());
    narrate(&mut console, game)?;
    console.flush()
}

/// `--plain autoplay --watch`.
pub(in crate::cli) fn watch(plan: DealPlan, context: &CommandContext) -> Done {
    replay(&played_by_solver(plan)?, context)
}

pub(super) fn played_by_solver(plan: DealPlan) -> Result<Game, Message> {
    progress_bar::during(|control| autoplay::demonstration(plan, control))
        .map_err(|failure| logic::refusal(&failure))
}

/// Gives each move with its verdict, and then how the game ended.
pub(super) fn narrate(console: &mut Console, game: &Game) -> Done {
    game.field().ok_or_else(|| msg!("format.no_pick"))?;
    let reviews = progress_bar::during(|control| review_moves(game, control));
    console.say(&phrases::dimensions(game.spec()))?;
    if tell_moves(console, game, &reviews)? {
        console.say(&advice::ending(game, &reviews))?;
    }
    Ok(())
}

/// Gives each move, its verdict if it has one, and the cells that it changed. A person is waited
/// for between moves, and may stop. Returns whether the end was reached.
pub(super) fn tell_moves(
    console: &mut Console,
    game: &Game,
    reviews: &[MoveReview],
) -> Result<bool, Failure> {
    let mut shown = game.again().ok_or_else(|| msg!("format.no_pick"))?;
    for (index, played) in game.moves().iter().enumerate() {
        let before = shown.view().clone();
        shown.play(played.step);
        if !played.changed {
            continue;
        }
        if console.is_typed && console.ask(&msg!("plain.step"), |_| {})?.as_deref() != Some("") {
            return Ok(false);
        }
        console.say(&verdicts::on_move(
            played,
            reviews.get(index).copied().unwrap_or_default(),
            Wording::Plain,
        ))?;
        console.say_all(report::changes(&before, shown.view()))?;
    }
    Ok(true)
}
