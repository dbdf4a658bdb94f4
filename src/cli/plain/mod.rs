//! Plain mode: the game a line at a time, for screen readers, dumb terminals and scripts.

mod assist;
mod command;
mod console;
mod questions;
mod report;

use std::collections::VecDeque;

use super::args::PlayArgs;
use super::{Context, Failure, output};
use crate::config::{Glyphs, Settings};
use crate::game::{DealPlan, Game, Move, Record};
use crate::message::{Message, msg};
use crate::store::{Saved, Store};
use crate::terminal;
use crate::text::advice::{self, Page};
use crate::text::phrases;
use crate::text::records;
use command::Command;
use console::Console;

/// Plays `given`, or else a board from the flags or from the player's answers.
pub(super) fn run(
    args: &PlayArgs,
    context: &Context,
    mut settings: Settings,
    given: Option<Game>,
    saved: Option<Saved>,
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

    Table {
        console,
        store,
        settings,
        game,
        glyphs: Glyphs::classic(),
        prints_board: true,
        tip: VecDeque::new(),
        offered_ordinary: false,
    }
    .play()
}

fn keep(game: &mut Game, store: &mut Store) -> Option<Record> {
    store.note(game.take_changes(game.focus())?);
    store.flush(terminal::now_ms())
}

struct Table {
    console: Console,
    store: Store,
    settings: Settings,
    game: Game,

    glyphs: Glyphs,
    prints_board: bool,
    /// The pages of a tip that are still to be read.
    tip: VecDeque<Page>,
    /// Whether the player has been told that no board without guesses was found.
    offered_ordinary: bool,
}

impl Table {
    fn play(&mut self) -> Result<(), Failure> {
        self.console.say(&msg!("plain.intro", board = phrases::dimensions(self.game.spec())))?;
        if !self.game.is_under_way() {
            self.console.say(&phrases::welcome(&self.game))?;
        }
        self.print_board()?;
        while !self.game.is_over() || self.takes_back_loss()? {
            self.save()?;
            let tick = |ms: u64| {
                self.game.advance(ms);
                keep(&mut self.game, &mut self.store);
            };
            let Some(line) = self.console.ask(&msg!("plain.prompt"), tick)? else { break };
            match self.console.vocabulary.parse(&line, self.game.size()) {
                Ok(None) => {}
                Ok(Some(Command::Quit)) => {
                    if self.game.is_under_way() && self.store.has_saved() {
                        self.console.say(&msg!("plain.saved"))?;
                    }
                    break;
                }
                Ok(Some(command)) => self.obey(command)?,
                Err(fault) => self.console.say(&fault)?,
            }
        }
        self.console.flush()
    }

    /// Writes the game, and passes on what the store has to say.
    fn save(&mut self) -> Result<(), Failure> {
        let record = keep(&mut self.game, &mut self.store).map(records::record);
        self.store
            .take_warnings()
            .into_iter()
            .chain(record)
            .try_for_each(|news| self.console.say(&news))
    }

    fn obey(&mut self, command: Command) -> Result<(), Failure> {
        let (move_options, view) = (self.settings.move_options, self.game.view());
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
                self.console.print(&report::board(&self.game, &self.glyphs))
            }
            Command::Tip => self.tip(),
            Command::Odds(at) => self.odds(at),
            Command::Undo => self.undo(),
            Command::Help => self.console.say(&msg!("plain.help")),
            Command::Quit => Ok(()),
        }
    }

    fn make(&mut self, step: Move) -> Result<(), Failure> {
        if self.offered_ordinary {
            self.game.revise(|plan| DealPlan { no_guess: false, ..plan });
        }
        match self.game.plan_needed_for(step).map(|plan| output::deal(plan, step.at, true)) {
            None => {}
            Some(Ok(layout)) => self.game.accept(layout),
            Some(Err(_)) => {
                self.offered_ordinary = true;
                return self.console.say(&msg!("deal.offer"));
            }
        }
        self.tip.clear();
        let mines_left = self.game.view().mines_left();
        self.game.play(step);
        // The move is on disk before it is answered.
        self.save()?;
        match phrases::outcome(&self.game) {
            None => {
                self.console.say(&report::last_move(&self.game, step, mines_left))?;
                self.print_board()
            }
            Some(outcome) => {
                self.print_board()?;
                self.console.say(&phrases::scores(self.game.scores()))?;
                let verdict = self.game.fatal_verdict();
                self.console.say(
                    &verdict.and_then(advice::why_lost).into_iter().fold(outcome, Message::then),
                )
            }
        }
    }

    fn print_board(&mut self) -> Result<(), Failure> {
        if self.prints_board {
            self.console.print(&report::board(&self.game, &self.glyphs))
        } else {
            Ok(())
        }
    }
}
