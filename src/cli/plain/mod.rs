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
use crate::game::{Game, Move, Recipe, Verdict};
use crate::message::{Message, msg};
use crate::solver::Remote;
use crate::text::advice::{self, Page};
use crate::text::phrases;
use command::Command;
use console::Console;

/// Plays `given`, or else a board from the flags or from the player's answers.
pub(super) fn run(
    args: &PlayArgs,
    context: &Context,
    mut settings: Settings,
    given: Option<Game>,
) -> Result<(), Failure> {
    args.board.seed()?;
    let mut console = Console::new(context.text());
    if given.is_none() && !args.board.names_a_size() {
        let Some(spec) = questions::ask_board(&mut console, settings.board)? else { return Ok(()) };
        settings.board = spec;
    }
    let game = given.map_or_else(|| args.board.game(&settings), Ok)?;

    Table {
        console,
        settings,
        game,
        glyphs: Glyphs::classic(),
        prints_board: true,
        tip: VecDeque::new(),
        offered_ordinary: false,
    }
    .play()
}

struct Table<'a> {
    console: Console<'a>,
    settings: Settings,
    game: Game,

    glyphs: Glyphs,
    prints_board: bool,
    /// The pages of a tip that are still to be read.
    tip: VecDeque<Page>,
    /// Whether the player has been told that no board without guesses was found.
    offered_ordinary: bool,
}

impl Table<'_> {
    fn play(&mut self) -> Result<(), Failure> {
        self.console.say(&msg!("plain.intro", board = phrases::dimensions(self.game.spec())))?;
        if !self.game.is_under_way() {
            self.console.say(&phrases::welcome(&self.game))?;
        }
        self.print_board()?;
        while !self.game.is_over() || self.takes_back_loss()? {
            let Some(line) = self.console.ask(&msg!("plain.prompt"), |ms| self.game.advance(ms))?
            else {
                break;
            };
            match self.console.vocabulary.parse(&line, self.game.size()) {
                Ok(None) => {}
                Ok(Some(Command::Quit)) => break,
                Ok(Some(command)) => self.obey(command)?,
                Err(fault) => self.console.say(&fault)?,
            }
        }
        self.console.flush()
    }

    fn obey(&mut self, command: Command) -> Result<(), Failure> {
        let (habits, view) = (self.settings.habits, self.game.view());
        match command {
            Command::Pick(at) => self.make(habits.pick(view, at, true)),
            Command::Flag(at) => self.make(habits.flag(view, at)),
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
            self.game.revise(|recipe| Recipe { no_guess: false, ..recipe });
        }
        match self.game.recipe_for(step).map(|recipe| output::deal(recipe, step.at, true)) {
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
        match phrases::outcome(&self.game) {
            None => {
                self.console.say(&report::last_move(&self.game, step, mines_left))?;
                self.print_board()
            }
            Some(outcome) => {
                self.print_board()?;
                self.console.say(&phrases::scores(self.game.scores()))?;
                let verdict = self
                    .game
                    .fatal_move()
                    .and_then(|(view, step)| Verdict::on(&view, step, &Remote::default()));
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
