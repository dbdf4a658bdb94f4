//! The commands that read the board out.

use super::{Done, PlainGame, command, report};
use crate::core::Pos;
use crate::message::{msg, quote};
use crate::text::{phrases, records};

impl PlainGame {
    pub(super) fn look(&mut self, at: Pos) -> Done {
        let game = self.session.game();
        self.console.say_all(report::look(game.size(), at, |pos| report::known_cell(game, pos)))
    }

    pub(super) fn read_row(&mut self, number: &str) -> Done {
        let (game, number) = (self.session.game(), command::number(number)?);
        self.console
            .say(&report::whole_row(game.size(), number, |pos| report::known_cell(game, pos))?)
    }

    pub(super) fn read_column(&mut self, number: &str) -> Done {
        let (game, number) = (self.session.game(), command::number(number)?);
        self.console
            .say(&report::whole_column(game.size(), number, |pos| report::known_cell(game, pos))?)
    }

    /// Reads the unfinished number nearest to the last move, of those not yet read.
    pub(super) fn next_number(&mut self) -> Done {
        self.refuse_if_over()?;
        if self.game().view().is_untouched() {
            return self.console.say(&phrases::welcome(self.game()));
        }
        let (view, focus) = (self.session.game().view(), self.game().focus());
        let mut numbers: Vec<Pos> =
            view.size().positions().filter(|&at| view.has_work(at)).collect();
        numbers.sort_by_key(|&at| focus.distance(at));
        let nearest = *numbers.first().ok_or_else(|| msg!("play.no_number"))?;
        let read = &mut self.position.numbers_read;
        let unread = numbers.into_iter().find(|at| !read.contains(at));
        if unread.is_none() {
            read.clear();
            self.console.say(&msg!("plain.next_again"))?;
        }
        let at = unread.unwrap_or(nearest);
        read.insert(at);
        self.console.say(&report::unfinished_number(view, at))
    }

    pub(super) fn status(&mut self) -> Done {
        let game = self.session.game();
        let time = phrases::clock(game.elapsed_ms());
        self.console.say(&msg!("plain.status", board = records::kind(game.kind()), time = time))?;
        if let Some(result) = &self.position.result {
            return self.console.say(result);
        }
        let safe_cells = game.view().covered() - game.spec().mines();
        let to_open = msg!("plain.to_open", count = safe_cells);
        self.console.say(&report::with_mines_left(to_open, game.view()))?;
        self.console.say_all(game.no_record().map(records::no_record))
    }

    /// Prints the board, or with `off` stops printing it for this run.
    pub(super) fn board(&mut self, switch: &str) -> Done {
        if !switch.is_empty() {
            self.settings.plain_board = command::on_or_off(self.console.text, switch)
                .ok_or_else(|| msg!("plain.unknown", line = quote(&self.previous_line)))?;
            if !self.settings.plain_board {
                return self.console.say(&msg!("plain.board_off"));
            }
        }
        self.console.print(&report::board(self.game(), &self.glyphs))
    }

    pub(super) fn print_board(&mut self) -> Done {
        if self.settings.plain_board { self.board("") } else { Ok(()) }
    }
}
