//! What keys do on the board.

use super::work::Asked;
use super::{App, Effect, Input, Pending, Request, Screen, Tone, travel};
use crate::config::Action;
use crate::core::{Cell, Size};
use crate::formats::{Board, code};
use crate::game::PickOnFlag;
use crate::message::{Message, msg};
use crate::text::phrases;

/// Two numbers of four digits, and a space.
const LONGEST_PLACE: usize = 9;
/// A longer code would be cut off under the board.
const LONGEST_CODE: usize = 100;

impl App {
    pub(super) fn on_board(&mut self, input: Input) {
        match (std::mem::take(&mut self.play.pending), input) {
            (Pending::GoTo(typed), _) => self.type_place(typed, input),
            (Pending::Count(count), Input::Digit(digit)) => {
                self.play.pending =
                    Pending::Count((count * 10 + u16::from(digit)).min(Size::MAX_SIDE));
            }
            (_, Input::Digit(digit @ 1..)) => self.play.pending = Pending::Count(digit.into()),
            // The menu key first takes back what was begun.
            (Pending::Count(_) | Pending::Confirm(_), Input::Action(Action::Menu)) => {}
            (pending, Input::Action(action)) => self.act(action, &pending),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, pending: &Pending) {
        let confirmed = *pending == Pending::Confirm(action);
        let (view, cursor) = (self.play.game.view(), self.play.viewport.cursor);
        if let Some(warning) = self.warning_for(action).filter(|_| !confirmed) {
            let again = msg!("confirm.press_again", key = self.key_label(action));
            self.tell(Tone::Warning, warning.then(again));
            self.play.pending = Pending::Confirm(action);
            return;
        }
        match action {
            Action::Move(_)
            | Action::Jump(_)
            | Action::Edge(_)
            | Action::NextNumber
            | Action::PreviousNumber => {
                let times = if let Pending::Count(count) = pending { *count } else { 1 };
                match travel::destination(view, cursor, action, times) {
                    Some(to) => self.play.viewport.go(to),
                    None => self.tell(Tone::Quiet, msg!("play.no_number")),
                }
            }
            Action::GoTo => self.play.pending = Pending::GoTo(String::new()),
            Action::Pick => self.make(self.settings.move_options.pick(view, cursor, confirmed)),
            Action::Flag => self.make(self.settings.move_options.flag(view, cursor)),
            Action::New => self.start_new(view.spec()),
            Action::Continue => self.request(Request::Resume),
            Action::Review if self.play.game.view().is_untouched() => {
                self.tell(Tone::Quiet, msg!("review.nothing"))
            }
            Action::Review => {
                self.play.game.assisted |= !self.play.game.is_over();
                self.open_review(self.play.game.clone());
            }
            Action::Again => match self.play.game.again() {
                // Nothing has been seen of it yet, and the day's try must not be spent.
                Some(_) if !self.play.game.has_started() => {}
                Some(game) => {
                    // The new try may show the mines of the one that is left unfinished.
                    self.play.game.origin.known |= !self.play.game.is_over();
                    self.start(game);
                }
                None => self.tell(Tone::Quiet, msg!("play.not_dealt")),
            },
            Action::Tip => self.next_tip(),
            Action::Odds => self.toggle_odds(),
            Action::Undo => self.undo(),
            Action::Code => self.share_code(),
            Action::Pause => self.screens.push(Screen::Paused),
            Action::Menu if self.play.is_dealing() => self.play.dealing = Asked::No,
            Action::Menu => self.open_menu(),
            Action::Help => self.open_help(),
            Action::Quit | Action::Delete => {}
        }
    }

    /// What a slip of the finger on `action` would cost now.
    fn warning_for(&self, action: Action) -> Option<Message> {
        let game = &self.play.game;
        let on_flag = game.view().cell(self.play.viewport.cursor) == Cell::FLAG;
        match action {
            Action::Undo if game.is_won() && !game.assisted => Some(msg!("confirm.unwin")),
            _ if game.is_over() => None,
            Action::Pick
                if on_flag && self.settings.move_options.pick_on_flag == PickOnFlag::Confirm =>
            {
                Some(msg!("confirm.flagged"))
            }
            _ if self.would_assist(action) => Some(msg!("confirm.assist")),
            Action::Continue if game.is_under_way() => Some(msg!("confirm.leave")),
            Action::Again if game.is_under_way() => Some(msg!("confirm.again")),
            _ => None,
        }
    }

    fn type_place(&mut self, mut typed: String, input: Input) {
        let has_row_only = !typed.is_empty() && !typed.contains(' ');
        match input {
            Input::Digit(digit) if typed.len() < LONGEST_PLACE => {
                typed.push(char::from(b'0' + digit))
            }
            Input::Separator | Input::Action(Action::NextNumber | Action::Pick) if has_row_only => {
                typed.push(' ');
            }
            Input::Erase => drop(typed.pop()),
            Input::Action(Action::Pick) if !typed.is_empty() => return self.go_to(&typed),
            Input::Action(_) => return,
            _ => {}
        }
        self.play.pending = Pending::GoTo(typed);
    }

    /// Goes to a typed row and column. With no column, the cursor keeps its own.
    fn go_to(&mut self, typed: &str) {
        let mut numbers = typed.split_whitespace().filter_map(|word| word.parse::<u64>().ok());
        let row = numbers.next().unwrap_or(0);
        let col = numbers.next().unwrap_or(u64::from(self.play.viewport.cursor.col) + 1);
        match phrases::place_on(self.play.game.size(), row, col) {
            Ok(to) => self.play.viewport.go(to),
            Err(off_board) => self.tell(Tone::Warning, off_board),
        }
    }

    fn share_code(&mut self) {
        let Some(board) = Board::of(&self.play.game).filter(|_| self.play.game.is_over()) else {
            return self.tell(Tone::Quiet, msg!("code.not_yet"));
        };
        match code::write(&board) {
            Ok(code) => {
                // No answer says that copying worked, so the code is shown as well.
                let shown =
                    (code.len() <= LONGEST_CODE).then(|| msg!("code.copied", code = code.as_str()));
                self.tell(Tone::Plain, shown.unwrap_or_else(|| msg!("code.too_long")));
                self.effects.push(Effect::Copy(code));
            }
            Err(why) => self.tell(Tone::Quiet, why),
        }
    }
}
