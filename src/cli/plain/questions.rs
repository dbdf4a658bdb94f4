//! Asking for rows, columns and mines.

use super::{Done, PlainGame};
use crate::cli::Failure;
use crate::cli::args::BoardArgs;
use crate::config::Preset;
use crate::core::{Size, SizeError, Spec};
use crate::message::{Message, msg};
use crate::user_files::whole_number;

/// Why the questions stopped before the last one.
enum Stop {
    /// The answer was the name of a board.
    Named(Preset),
    /// The answer was a command, or input ended.
    Other(Option<String>),
    Failed(Failure),
}

impl PlainGame {
    /// Asks until a game has begun or the player has left.
    pub(super) fn ask_for_first_board(&mut self, flags: &BoardArgs) -> Done {
        self.offer_unfinished()?;
        if self.console.is_typed {
            self.console.say(&msg!("plain.first_question"))?;
        }
        while !self.has_begun && !self.is_leaving {
            if let Some(line) = self.pending_line.take() {
                self.obey(&line)?;
            } else if let Some(spec) = self.ask_board(self.settings.board)? {
                self.settings.chosen_preset =
                    self.settings.chosen_preset.map(|preset| flags.overrule(preset));
                self.settings.board = spec;
                self.begin(flags.game(&self.settings)?, None)?;
            }
        }
        Ok(())
    }

    /// The board that the player asks for. A command in place of an answer is carried out next.
    pub(super) fn ask_board(&mut self, usual: Spec) -> Result<Option<Spec>, Failure> {
        match self.ask_figures(usual) {
            Ok(spec) => {
                self.settings.chosen_preset = None;
                Ok(Some(spec))
            }
            Err(Stop::Named(preset)) => {
                self.settings.chosen_preset = Some(preset);
                Ok(Some(preset.spec))
            }
            Err(Stop::Other(line)) => {
                self.pending_line = line;
                Ok(None)
            }
            Err(Stop::Failed(failure)) => Err(failure),
        }
    }

    fn ask_figures(&mut self, usual: Spec) -> Result<Spec, Stop> {
        let size = usual.size();
        let check_rows = |rows| Size::new(1, rows).and(Ok(rows));
        let rows = self.ask_figure(msg!("form.rows"), size.rows().into(), check_rows)?;
        let resized = |cols| usual.with(Some(cols), Some(rows), None);
        let spec = self.ask_figure(msg!("form.cols"), size.cols().into(), resized)?;
        let with_mines = |mines| Spec::new(spec.size(), mines);
        self.ask_figure(msg!("form.mines"), spec.mines() as u64, with_mines)
    }

    /// Asks until `check` takes the answer. An empty line means `usual`.
    fn ask_figure<T>(
        &mut self,
        what: Message,
        usual: u64,
        check: impl Fn(u64) -> Result<T, SizeError>,
    ) -> Result<T, Stop> {
        let question = msg!("plain.question", what = what, usual = usual);
        while let Some(answer) = self.ask(&question).map_err(Stop::Failed)? {
            let number = if answer.is_empty() { Ok(usual) } else { whole_number(&answer) };
            if number.is_err() {
                if let Ok(preset) = self.preset(&answer) {
                    return Err(Stop::Named(preset));
                }
                if self.is_command_but_no_move(&answer) {
                    return Err(Stop::Other(Some(answer)));
                }
            }
            match number.and_then(|number| Ok(check(number)?)) {
                Ok(value) => return Ok(value),
                Err(fault) => {
                    self.console
                        .say(&msg!("plain.try_again", cause = fault))
                        .map_err(Stop::Failed)?;
                }
            }
        }
        Err(Stop::Other(None))
    }
}
