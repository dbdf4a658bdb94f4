//! The list of games, and the statistics.

use jiff::tz::TimeZone;

use super::{App, Input, Notice, Purpose, Request, Screen, Tone, list};
use crate::config::{Action, Direction, turned};
use crate::game::{Outcome, Stats, Summary};
use crate::message::msg;

/// How many rows the page keys move.
const PAGE: usize = 15;

/// What the store holds.
#[derive(Debug)]
pub(crate) struct History {
    /// The newest first.
    pub(crate) games: Vec<Summary>,
    pub(crate) stats: Vec<Stats>,
    /// The id of the game on the board, if it is stored.
    pub(crate) current: Option<i64>,
    pub(crate) zone: TimeZone,
}

#[derive(Debug, Default)]
pub(crate) struct GameList {
    pub(crate) selected: usize,
    /// Whether the player has been asked about deleting the selected game.
    pub(crate) is_deleting: bool,
}

impl App {
    pub(super) fn open_history(&mut self, screen: Screen) {
        self.history = None;
        self.screens.push(screen);
        self.request(Request::History);
    }

    pub(super) fn show_history(&mut self, history: History) {
        let game = &self.play.game;
        match self.screens.last_mut() {
            Some(Screen::Games(list)) => {
                list.selected = list.selected.min(history.games.len().saturating_sub(1))
            }
            Some(Screen::Stats { selected }) => {
                let like_ours = (game.spec(), game.is_no_guess(), game.origin.daily.is_some());
                let is_ours = |stats: &Stats| {
                    (stats.kind.spec, stats.kind.no_guess, stats.kind.daily) == like_ours
                };
                *selected = history.stats.iter().position(is_ours).unwrap_or(0);
            }
            _ => return,
        }
        self.history = Some(history);
    }

    pub(super) fn on_stats(&mut self, input: Input) {
        let kinds = self.history.as_ref().map_or(0, |history| history.stats.len()).max(1);
        let (Some(Screen::Stats { selected }), Input::Action(action)) =
            (self.screens.last_mut(), input)
        else {
            return;
        };
        match action {
            Action::Move(Direction::Left | Direction::Up) | Action::PreviousNumber => {
                *selected = turned(*selected, kinds, false)
            }
            Action::Move(_) | Action::NextNumber | Action::Pick => {
                *selected = turned(*selected, kinds, true)
            }
            Action::Menu => self.back(),
            _ => {}
        }
    }

    /// The game that is selected in the list.
    pub(crate) fn listed_game(&self) -> Option<Summary> {
        let Some(Screen::Games(list)) = self.screen() else { return None };
        self.history.as_ref()?.games.get(list.selected).copied()
    }

    pub(crate) fn list_notice(&self, list: &GameList) -> Option<Notice> {
        let game = self.listed_game()?;
        match list.is_deleting {
            true => Some(Tone::Warning.say(msg!("games.delete", id = game.id))),
            false => (game.state.outcome == Outcome::Unfinished && game.counts())
                .then(|| Tone::Quiet.say(msg!("games.peeking"))),
        }
    }

    pub(super) fn on_games(&mut self, input: Input) {
        let (game, len) =
            (self.listed_game(), self.history.as_ref().map_or(0, |history| history.games.len()));
        let (Some(Screen::Games(list)), Input::Action(action)) = (self.screens.last_mut(), input)
        else {
            return;
        };
        let was_deleting = std::mem::take(&mut list.is_deleting);
        list.selected = match action {
            Action::Edge(Direction::Up) => list.selected.saturating_sub(PAGE),
            Action::Edge(Direction::Down) => (list.selected + PAGE).min(len.saturating_sub(1)),
            _ => list::moved(list.selected, len, action).unwrap_or(list.selected),
        };
        let is_unfinished = game.is_some_and(|game| game.state.outcome == Outcome::Unfinished);
        match (action, game) {
            // Another key confirms, so that a held one cannot empty the list.
            (Action::Pick, Some(game)) if was_deleting => self.delete(game),
            (Action::Menu, _) if was_deleting => {}
            (Action::Menu, _) => self.back(),
            (Action::Delete, Some(_)) => list.is_deleting = true,
            (Action::Pick | Action::Continue, Some(game)) if is_unfinished => {
                self.open(game, Purpose::Continue)
            }
            (Action::Pick | Action::Review, Some(game)) => self.open(game, Purpose::Review),
            (Action::Again, Some(game)) => self.open(game, Purpose::Again),
            _ => {}
        }
    }

    fn is_on_board(&self, game: Summary) -> bool {
        self.history.as_ref().is_some_and(|history| history.current == Some(game.id))
    }

    fn open(&mut self, game: Summary, purpose: Purpose) {
        if self.is_on_board(game) && purpose == Purpose::Continue {
            return self.screens.clear();
        }
        self.play.game.assisted |= self.is_on_board(game) && !self.play.game.is_over();
        self.request(Request::Load(game.id, purpose));
        self.request(Request::History);
    }

    fn delete(&mut self, game: Summary) {
        if self.is_on_board(game) {
            let screens = std::mem::take(&mut self.screens);
            self.start_new(game.spec);
            self.screens = screens;
        }
        self.request(Request::Delete(game.id));
        self.request(Request::History);
    }
}
