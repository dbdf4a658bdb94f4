//! Plain mode: the game a line at a time, for screen readers, dumb terminals and scripts.

mod assist;
mod boards;
mod command;
mod console;
mod help;
mod history;
mod moves;
mod practice;
mod questions;
mod reading;
mod replay;
mod report;
mod settings;
mod sitting;

pub(super) use practice::{learn, practise};
pub(super) use replay::{replay, watch};

use std::collections::HashSet;

use super::args::PlayArgs;
use super::{Context, Failure};
use crate::coach::Baseline;
use crate::config::{ConfigPaths, Glyphs, Settings};
use crate::core::Pos;
use crate::game::{Game, Record, Session};
use crate::message::{Language, Message, msg, quote};
use crate::store::{LoadedGame, Store, StoredCopy};
use crate::terminal;
use crate::text::session::TipPages;
use crate::text::{phrases, records, sharing};
use command::{Handler, Topic};
use console::Console;

/// How a command ended. The message of an error is said, and play goes on.
type Done = Result<(), Failure>;

/// Plays `given`, or else a board from the flags or from the player's answers.
pub(super) fn run(
    args: &PlayArgs,
    context: &Context,
    settings: Settings,
    given: Option<Game>,
    saved: Option<LoadedGame>,
) -> Done {
    let undealt = args.board.game(&settings)?;
    let mut plain = PlainGame {
        console: Console::new(context.text()),
        store: context.store(),
        config_paths: context.config_paths.clone(),
        system_language: context.system_language,
        settings,
        session: Session::new(undealt.clone()),
        glyphs: Glyphs::classic(),
        position: PositionFacts::default(),
        has_begun: false,
        has_explained_scores: false,
        is_leaving: false,
        pending_line: None,
        previous_line: String::new(),
        is_repeat: false,
        reviewed: None,
    };
    plain.console.interrupt.catch();
    let begun = match (given, saved) {
        (_, Some(saved)) => plain.begin(saved.game, Some(saved.stored)),
        (Some(game), None) => plain.begin(game, None).and_then(|()| plain.offer_unfinished()),
        _ if args.board.names_a_size() => {
            plain.begin(undealt, None).and_then(|()| plain.offer_unfinished())
        }
        _ => plain.ask_for_first_board(&args.board),
    };
    let outcome = begun.and_then(|()| plain.play());
    // Whatever ended the game, a closed pipe too, its last changes are kept.
    write_changes(&mut plain.session, &mut plain.store);
    plain.console.flush().ok();
    context.tell_of_closing(plain.store.close(terminal::now_ms()))?;
    plain.console.interrupt.pass_on();
    outcome
}

/// Writes what is new in the game, and gives any record that it has just set.
fn write_changes(session: &mut Session, store: &mut Store) -> Option<Record> {
    store.queue_changes(session.take_changes(session.game().focus())?);
    session.learn(store.flush(terminal::now_ms())?)
}

/// Makes a sentence of a cause that is worded for the command line.
fn refused(cause: Message) -> Failure {
    msg!("plain.refused", cause = cause).into()
}

struct PlainGame {
    console: Console,
    store: Store,
    config_paths: ConfigPaths,
    system_language: Language,
    settings: Settings,
    session: Session,
    glyphs: Glyphs,
    position: PositionFacts,
    /// False while the first board is still being asked for.
    has_begun: bool,
    has_explained_scores: bool,
    is_leaving: bool,
    /// A command that came as the answer to a question, and is carried out next.
    pending_line: Option<String>,
    previous_line: String,
    /// Whether the line being carried out is the same as the one before it.
    is_repeat: bool,
    /// The game of the last review, and what its report compared it with.
    reviewed: Option<(Game, Baseline)>,
}

/// What has been said of the board as it stands. Any change to the board drops it.
#[derive(Default)]
struct PositionFacts {
    tip: Option<TipPages>,
    /// The numbers that `next` has read out.
    numbers_read: HashSet<Pos>,
    /// The line that gave the game's result.
    result: Option<Message>,
}

impl PlainGame {
    fn game(&self) -> &Game {
        self.session.game()
    }

    /// Leaves the current game for `game`, which may go on from a `stored` one.
    fn begin(&mut self, game: Game, stored: Option<StoredCopy>) -> Done {
        self.save()?;
        if self.game().is_under_way()
            && self.store.has_saved()
            && let Some(id) = self.store.current_id()
        {
            self.console.say(&msg!("plain.kept", id = id))?;
        }
        self.store.begin(stored);
        self.session = Session::new(game);
        self.position = PositionFacts::default();
        self.has_begun = true;
        self.console.say(&msg!("plain.intro", board = phrases::dimensions(self.game().spec())))?;
        if self.game().is_under_way() {
            self.status()?;
        } else {
            self.console.say(&phrases::welcome(self.game()))?;
            self.console.say_all(sharing::about_time_to_beat(self.game()))?;
            self.console.say_all(self.game().no_record().map(records::no_record))?;
        }
        self.print_board()
    }

    fn play(&mut self) -> Done {
        while !self.is_leaving {
            self.save()?;
            if let Some(line) = self.next_line()? {
                self.obey(&line)?;
            }
        }
        if !self.console.is_typed
            && let Some(result) = &self.position.result
        {
            self.console.end_with(result)?;
        }
        self.console.flush()
    }

    fn next_line(&mut self) -> Result<Option<String>, Failure> {
        if let Some(line) = self.pending_line.take() {
            return Ok(Some(line));
        }
        if !self.game().is_over() {
            return self.ask(&msg!("plain.prompt"));
        }
        if self.console.is_typed {
            return self.ask(&msg!("plain.after_game"));
        }
        // A script may wait for us to exit, or send moves until we do. Only another kind of
        // command, sent at once, shows that it wants to go on.
        let line = self.console.line_if_sent()?.filter(|line| self.is_command_but_no_move(line));
        self.is_leaving = line.is_none();
        Ok(line)
    }

    fn is_command_but_no_move(&self, line: &str) -> bool {
        command::find(self.console.text, line).is_some_and(|found| found.0.topic != Topic::Moves)
    }

    /// Asks while the clock runs. With no answer, the player has left.
    fn ask(&mut self, question: &Message) -> Result<Option<String>, Failure> {
        let answer = self.console.ask(question, |ms| {
            self.session.advance(ms);
            write_changes(&mut self.session, &mut self.store);
        })?;
        self.is_leaving = answer.is_none();
        Ok(answer)
    }

    /// Carries out a line, or says why not.
    fn obey(&mut self, line: &str) -> Done {
        if line.is_empty() {
            return Ok(());
        }
        self.is_repeat = line == self.previous_line;
        self.previous_line = line.to_owned();
        match self.carry_out(line) {
            Err(Failure::Error { message, .. }) => self.console.say(&message),
            outcome => outcome,
        }
    }

    fn carry_out(&mut self, line: &str) -> Done {
        let found = command::find(self.console.text, line);
        match found.map(|(command, rest)| (command.handler, rest)) {
            Some((Handler::Alone(handle), "")) => handle(self),
            Some((Handler::Cell(handle), rest)) => {
                let at = command::place(rest, self.game().size())?;
                handle(self, at)
            }
            Some((Handler::Text(handle), rest)) => handle(self, rest),
            _ => Err(msg!("plain.unknown", line = quote(line)).into()),
        }
    }

    /// Whether the line being carried out repeats the one before. If not, gives `warning`.
    fn is_confirmed(&mut self, warning: Message) -> Result<bool, Failure> {
        if !self.is_repeat {
            self.console.say(&warning.then(msg!("plain.repeat")))?;
        }
        Ok(self.is_repeat)
    }

    /// Writes the game, and passes on what the store has to say.
    fn save(&mut self) -> Done {
        let record = write_changes(&mut self.session, &mut self.store).map(records::record);
        self.console.say_all(self.store.take_warnings().into_iter().chain(record))
    }

    fn pause(&mut self) -> Done {
        let question = msg!("plain.paused", time = phrases::clock(self.game().elapsed_ms()));
        match self.console.ask(&question, |_| {})? {
            Some(line) => {
                self.pending_line = Some(line);
                Ok(())
            }
            None => self.quit(),
        }
    }

    fn quit(&mut self) -> Done {
        self.is_leaving = true;
        if self.game().is_under_way() && self.store.has_saved() {
            self.console.say(&msg!("plain.saved"))?;
        }
        Ok(())
    }
}
