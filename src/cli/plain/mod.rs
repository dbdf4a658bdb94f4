//! Plain mode: the game a line at a time, for screen readers, dumb terminals and scripts.

mod assist;
mod command;
mod console;
mod questions;
mod report;

use super::args::PlayArgs;
use super::{Context, Failure, output};
use crate::config::{Glyphs, Settings};
use crate::game::{Game, Move, MoveResult, Record, Session};
use crate::message::msg;
use crate::store::{LoadedGame, Store};
use crate::terminal;
use crate::text::session::{self as wording, TipPages};
use crate::text::{phrases, records};
use command::Command;
use console::Console;

/// Plays `given`, or else a board from the flags or from the player's answers.
pub(super) fn run(
    args: &PlayArgs,
    context: &Context,
    mut settings: Settings,
    given: Option<Game>,
    saved: Option<LoadedGame>,
) -> Result<(), Failure> {
    args.board.seed()?;
    let mut console = Console::new(context.text());
    let mut store = context.store();
    let (resumed, stored) = saved.map(|saved| (saved.game, saved.stored)).unzip();
    store.begin(stored);
    let given = given.or(resumed);
    if given.is_none() && !args.board.names_a_size() {
        let Some(spec) = questions::ask_board(&mut console, settings.board)? else { return Ok(()) };
        settings.board = spec;
    }
    let game = given.map_or_else(|| args.board.game(&settings), Ok)?;

    let session = Session::new(game);
    let mut plain = PlainGame {
        console,
        store,
        settings,
        session,
        glyphs: Glyphs::classic(),
        prints_board: true,
        tip: None,
    };
    let outcome = plain.play();
    // Whatever ended the game, a closed pipe too, its last changes are kept.
    write_changes(&mut plain.session, &mut plain.store);
    plain.console.flush().ok();
    context.tell_of_closing(plain.store.close(terminal::now_ms()))?;
    outcome
}

/// Writes what is new in the game, and gives any record that it has just set.
fn write_changes(session: &mut Session, store: &mut Store) -> Option<Record> {
    store.queue_changes(session.take_changes(session.game().focus())?);
    store.flush(terminal::now_ms())
}

struct PlainGame {
    console: Console,
    store: Store,
    settings: Settings,
    session: Session,
    glyphs: Glyphs,
    prints_board: bool,
    tip: Option<TipPages>,
}

impl PlainGame {
    fn game(&self) -> &Game {
        self.session.game()
    }

    fn play(&mut self) -> Result<(), Failure> {
        self.console.say(&msg!("plain.intro", board = phrases::dimensions(self.game().spec())))?;
        if !self.game().is_under_way() {
            self.console.say(&phrases::welcome(self.game()))?;
        }
        self.print_board()?;
        while !self.game().is_over() || self.takes_back_loss()? {
            self.save()?;
            let tick = |ms: u64| {
                self.session.advance(ms);
                write_changes(&mut self.session, &mut self.store);
            };
            let Some(line) = self.console.ask(&msg!("plain.prompt"), tick)? else { break };
            match self.console.vocabulary.parse(&line, self.game().size()) {
                Ok(None) => {}
                Ok(Some(Command::Quit)) => {
                    if self.game().is_under_way() && self.store.has_saved() {
                        self.console.say(&msg!("plain.saved"))?;
                    }
                    break;
                }
                Ok(Some(command)) => self.carry_out(command)?,
                Err(fault) => self.console.say(&fault)?,
            }
        }
        self.console.flush()
    }

    /// Writes the game, and passes on what the store has to say.
    fn save(&mut self) -> Result<(), Failure> {
        let record = write_changes(&mut self.session, &mut self.store).map(records::record);
        for news in self.store.take_warnings().into_iter().chain(record) {
            self.console.say(&news)?;
        }
        Ok(())
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Failure> {
        let (move_options, view) = (self.settings.move_options, self.game().view());
        match command {
            Command::Pick(at) => self.make(move_options.pick(view, at, true)),
            Command::Flag(at) => self.make(move_options.flag(view, at)),
            Command::Look(at) => {
                report::look(view, at).iter().try_for_each(|line| self.console.say(line))
            }
            Command::Board(Some(false)) => {
                self.prints_board = false;
                self.console.say(&msg!("plain.board_off"))
            }
            Command::Board(switch) => {
                self.prints_board |= switch.is_some();
                self.console.print(&report::board(self.game(), &self.glyphs))
            }
            Command::Tip => self.tip(),
            Command::Odds(at) => self.odds(at),
            Command::Undo => self.undo(),
            Command::Help => self.console.say(&msg!("plain.help")),
            Command::Quit => Ok(()),
        }
    }

    fn make(&mut self, step: Move) -> Result<(), Failure> {
        let mines_left = self.game().view().mines_left();
        let mut result = self.session.make(step, self.settings.move_options);
        if let MoveResult::NeedsDeal(plan) = result {
            result = self.session.dealt(
                output::deal(plan, step.at, true),
                step,
                self.settings.move_options,
            );
        }
        if let Some(message) = wording::about_move(result) {
            self.console.say(&message)?;
        }
        if !matches!(result, MoveResult::Played { .. }) {
            return Ok(());
        }
        if self.game().last_move_changed() {
            self.tip = None;
        }
        // The move is on disk before it is answered.
        self.save()?;
        let (Some(scores), Some(mut ending)) =
            (self.session.scores(), phrases::outcome(self.game()))
        else {
            self.console.say(&report::last_move(self.game(), step, mines_left))?;
            return self.print_board();
        };
        self.print_board()?;
        self.console.say(&phrases::scores(scores))?;
        if let Some(why) = wording::about_ending(self.game(), self.game().fatal_verdict()) {
            ending = ending.then(why);
        }
        self.console.say(&ending)
    }

    fn print_board(&mut self) -> Result<(), Failure> {
        if self.prints_board {
            self.console.print(&report::board(self.game(), &self.glyphs))
        } else {
            Ok(())
        }
    }
}
