//! What the app asks of the store, and what it does with the replies.

use super::{App, Effect, History, Screen, Tone};
use crate::config::Action;
use crate::game::{Game, GameChanges, Record, Summary};
use crate::message::{Message, msg};
use crate::store::{Saved, StoredCopy};
use crate::text::phrases;

/// How long a warning stays up, however many keys are pressed.
const WARNING_MS: u64 = 6000;

#[derive(Debug)]
pub(crate) enum Request {
    /// Progress now belongs to a new game, or to this stored one.
    Begin(Option<StoredCopy>),
    Save(GameChanges),
    /// Whether there is a game to continue.
    Offer,
    Resume,
    Load(i64, Purpose),
    Delete(i64),
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Continue,
    Review,
    Again,
}

#[derive(Debug)]
pub(crate) enum Reply {
    Offer(Summary),
    Loaded(Box<Saved>, Purpose),
    History(History),
    Record(Record),
    /// What was asked for could not be done.
    Failed(Message),
    /// Something is wrong that nobody asked about.
    Warning(Message),
}

impl App {
    /// Hands over what is new in the game, if anything is.
    pub(crate) fn save(&mut self) {
        let progress = self.play.game.take_changes(self.play.viewport.cursor);
        self.effects.extend(progress.map(|progress| Effect::Store(Request::Save(progress))));
    }

    /// Asks the store, once it has the game as it stands.
    pub(crate) fn request(&mut self, request: Request) {
        self.save();
        self.effects.push(Effect::Store(request));
    }

    /// Leaves the game on the board, which stays continuable, for `game`.
    pub(super) fn start(&mut self, game: Game) {
        self.switch_to(game, None);
    }

    /// Goes on with a stored game.
    pub(crate) fn resume(&mut self, Saved { game, cursor, stored, .. }: Saved) {
        self.switch_to(game, Some(stored));
        self.play.viewport.go(cursor);
    }

    fn switch_to(&mut self, game: Game, stored: Option<StoredCopy>) {
        self.request(Request::Begin(stored));
        self.play = super::Play::new(game);
        self.screens.clear();
        (self.press, self.only_watches) = (None, false);
    }

    pub(crate) fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Offer(game) => {
                let (board, time) =
                    (phrases::dimensions(game.spec), phrases::clock(game.state.time_ms));
                self.play.offer = Some(msg!(
                    "store.offer",
                    key = self.key_label(Action::Continue),
                    board = board,
                    time = time
                ));
            }
            Reply::Loaded(saved, Purpose::Continue) => self.resume(*saved),
            Reply::Loaded(saved, Purpose::Review) => self.open_review(saved.game),
            Reply::Loaded(saved, Purpose::Again) => {
                saved.game.again().into_iter().for_each(|game| self.start(game))
            }
            Reply::History(history) => self.show_history(history),
            Reply::Record(record) => {
                self.play.record = Some(record).filter(|_| self.play.game.is_won())
            }
            Reply::Failed(fault) => {
                if let Some(Screen::Games(_) | Screen::Stats { .. }) =
                    self.screen().filter(|_| self.history.is_none())
                {
                    self.back();
                }
                self.tell(Tone::Warning, fault);
            }
            Reply::Warning(warning) => {
                self.tell(Tone::Warning, warning);
                self.notice_held_until = self.now_ms + WARNING_MS;
            }
        }
    }
}
