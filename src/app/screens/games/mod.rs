//! The list of stored games.

mod arrangement;

use std::sync::Arc;

use super::help::HelpPage;
use super::play::Play;
use super::review::Review;
use crate::app::controller::{Controller, Next};
use crate::app::{Context, History, Input, Notice, Purpose, Reply, Request, Tone, list};
use crate::config::{Action, Direction};
use crate::core::Spec;
use crate::game::{Outcome, Summary};
use crate::message::msg;
pub(crate) use arrangement::{Arrangement, GameSource};

/// How many rows the page keys move.
const PAGE: usize = 15;

#[derive(Debug)]
pub(crate) struct GameList {
    /// `None` until the store has sent it.
    pub(crate) history: Option<Arc<History>>,
    pub(crate) arrangement: Arrangement,
    /// For each row, the index of its game in the history.
    pub(crate) rows: Vec<usize>,
    pub(crate) selected: usize,
    /// Whether the player has been asked about deleting the selected game.
    pub(crate) is_deleting: bool,
}

impl GameList {
    pub(super) fn new(cx: &mut Context) -> Self {
        cx.request(Request::History);
        Self {
            history: None,
            arrangement: Arrangement::default(),
            rows: Vec::new(),
            selected: 0,
            is_deleting: false,
        }
    }

    fn games(&self) -> &[Summary] {
        self.history.as_ref().map_or(&[], |history| &history.games)
    }

    fn selected_game(&self) -> Option<&Summary> {
        self.games().get(*self.rows.get(self.selected)?)
    }

    /// The boards that have been played: the player's, the most played first, then other people's.
    fn boards(&self) -> Vec<Spec> {
        let stats = self.history.iter().flat_map(|history| &history.stats);
        let of_others = self.games().iter().filter(|game| game.state.origin.by_other);
        let mut boards = Vec::new();
        for spec in stats.map(|stats| stats.kind.spec).chain(of_others.map(|game| game.spec)) {
            if !boards.contains(&spec) {
                boards.push(spec);
            }
        }
        boards
    }

    /// Changes the order or a filter, if `input` asks for that.
    fn rearrange(&mut self, input: Input) {
        // A sideways slip of the wheel must not change the order.
        let Input::Action(action) = input else { return };
        match action {
            Action::Move(Direction::Left) => self.arrangement.turn_column(false),
            Action::Move(Direction::Right) => self.arrangement.turn_column(true),
            Action::SortBy(column) => self.arrangement.sort_by(column),
            Action::ReverseOrder => self.arrangement.reverse(),
            Action::FilterBoard => self.arrangement.turn_board(&self.boards()),
            Action::FilterResult => self.arrangement.turn_outcome(),
            Action::FilterImported => {
                let has_others = self.games().iter().any(|game| game.state.origin.by_other);
                self.arrangement.turn_source(has_others);
            }
            _ => return,
        }
        self.rows = self.arrangement.apply(self.games());
        self.selected = 0;
    }

    pub(crate) fn selected_is_unfinished(&self) -> bool {
        self.selected_game().is_some_and(|game| {
            game.state.outcome == Outcome::Unfinished && !game.state.origin.imported
        })
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        let game = self.selected_game()?;
        if self.is_deleting {
            return Some(Tone::Warning.say(msg!("games.delete", id = game.id)));
        }
        (self.selected_is_unfinished() && game.counts())
            .then(|| Tone::Quiet.say(msg!("games.peeking")))
    }

    fn move_selection(&mut self, input: Input) {
        let len = self.rows.len();
        self.selected = match input.action() {
            Some(Action::Edge(Direction::Up)) => self.selected.saturating_sub(PAGE),
            Some(Action::Edge(Direction::Down)) => {
                (self.selected + PAGE).min(len.saturating_sub(1))
            }
            _ => list::selection_after(input, self.selected, len),
        };
    }

    fn is_on_board(&self, id: i64) -> bool {
        self.history.as_ref().is_some_and(|history| history.current == Some(id))
    }
}

impl Controller for GameList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let was_deleting = std::mem::take(&mut self.is_deleting);
        self.move_selection(input);
        self.rearrange(input);
        if input.action() == Some(Action::Help) {
            return Next::push(HelpPage::on_terms());
        }
        if input.action() == Some(Action::Back) && !was_deleting {
            return Next::Pop;
        }
        let (Some(action), Some(&Summary { id, .. })) = (input.action(), self.selected_game())
        else {
            return Next::Stay;
        };
        let request = match action {
            // Another key confirms, so that a held one cannot empty the list.
            Action::Choose if was_deleting => Request::Delete(id),
            Action::Choose | Action::Continue if self.selected_is_unfinished() => {
                if self.is_on_board(id) {
                    return Next::PopToFirst;
                }
                Request::Load(id, Purpose::Continue)
            }
            Action::Choose | Action::Review => Request::Load(id, Purpose::Review),
            Action::Again => Request::Load(id, Purpose::Again),
            _ => {
                self.is_deleting = action == Action::Delete;
                return Next::Stay;
            }
        };
        cx.request(request);
        // Loading a finished game changes nothing in the list.
        if was_deleting || self.selected_is_unfinished() {
            cx.request(Request::History);
        }
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) -> Next {
        match reply {
            Reply::History(history) => {
                self.rows = self.arrangement.apply(&history.games);
                self.selected = self.selected.min(self.rows.len().saturating_sub(1));
                self.history = Some(history.clone());
                Next::Stay
            }
            Reply::Loaded(saved, Purpose::Review) => Review::open_stored(saved, cx),
            Reply::Loaded(saved, Purpose::Again) => {
                saved.game.again().map_or(Next::Stay, |game| Next::start(Play::on(game)))
            }
            Reply::Failed(_) if self.history.is_none() => Next::Pop,
            _ => Next::Stay,
        }
    }
}
