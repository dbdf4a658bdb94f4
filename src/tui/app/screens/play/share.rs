//! Showing and copying the line that shares a game.

use jiff::civil::Date;

use crate::files::formats::code;
use crate::game::Game;
use crate::message::msg;
use crate::text::sharing;
use crate::tui::app::{Context, Effect, Tone};

/// A longer line would be cut off under the board.
const LONGEST_SHOWN: usize = 230;

pub(crate) fn share(game: &Game, today: Date, cx: &mut Context) {
    match code::of_finished(game) {
        Ok(code) => {
            let line = sharing::line(game, &code, today);
            let text = cx.text.say(&line);
            // The terminal never says whether copying worked, so the line is shown as well.
            let fits = text.chars().count() <= LONGEST_SHOWN;
            cx.tell(Tone::Plain, if fits { line } else { msg!("code.too_long") });
            cx.push_effect(Effect::Copy(text));
        }
        Err(why) => cx.tell(Tone::Quiet, why),
    }
}
