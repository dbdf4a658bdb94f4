//! A game told a move at a time.

use super::console::Console;
use super::{Done, report};
use crate::cli::{Context, output};
use crate::game::{DealPlan, Game, autoplay};
use crate::message::{Message, msg};
use crate::text::{advice, logic, phrases, verdicts};

/// `--plain replay`.
pub(in crate::cli) fn replay(game: &Game, context: &Context) -> Done {
    let mut console = Console::new(context.text());
    narrate(&mut console, game)?;
    console.flush()
}

/// `--plain autoplay --watch`.
pub(in crate::cli) fn watch(plan: DealPlan, context: &Context) -> Done {
    replay(&played_by_solver(plan)?, context)
}

pub(super) fn played_by_solver(plan: DealPlan) -> Result<Game, Message> {
    output::with_progress(|control| autoplay::demonstration(plan, control))
        .map_err(|failure| logic::refusal(&failure))
}

/// Gives each move's verdict and the cells that it changed. A person is waited for between moves.
pub(super) fn narrate(console: &mut Console, game: &Game) -> Done {
    let mut shown = game.again().ok_or_else(|| msg!("format.no_pick"))?;
    let reviews = output::with_progress(|control| game.review(control));
    console.say(&phrases::dimensions(game.spec()))?;
    for (played, &review) in game.moves().iter().zip(&reviews) {
        let before = shown.view().clone();
        shown.play(played.step);
        if !played.changed {
            continue;
        }
        if console.is_typed && console.ask(&msg!("plain.step"), |_| {})?.as_deref() != Some("") {
            return Ok(());
        }
        console.say(&verdicts::on_move(played, review))?;
        console.say_all(report::changes(&before, shown.view()))?;
    }
    console.say(&advice::ending(game, &reviews))
}
