//! From the board flags to a game.

use std::fs::File;
use std::path::Path;

use super::Failure;
use super::args::{BoardArgs, GivenArgs, flag};
use crate::config::{Choice, Settings};
use crate::core::Spec;
use crate::deal::FirstPick;
use crate::formats::{self, Board};
use crate::game::Game;
use crate::message::{Message, msg};
use crate::terminal;
use crate::user_files::{self, DATA_LIMIT_MIB, whole_number};

impl BoardArgs {
    /// `settings`, with these flags laid over its board and rules.
    pub(super) fn applied_to(&self, settings: &Settings) -> Result<Settings, Failure> {
        let mut settings = settings.clone();
        let preset = self.preset(&settings)?;
        let cols = flag("--cols", self.cols.as_ref(), whole_number)?;
        let rows = flag("--rows", self.rows.as_ref(), whole_number)?;
        let mines = flag("--mines", self.mines.as_ref(), whole_number)?;
        settings.board =
            preset.unwrap_or(settings.board).with(cols, rows, mines).map_err(Failure::usage)?;
        if let Some(rule) = flag("--first-pick", self.first_pick.as_ref(), FirstPick::parse)? {
            settings.first_pick = rule;
        }
        settings.no_guess |= self.no_guess;
        Ok(settings)
    }

    fn preset(&self, settings: &Settings) -> Result<Option<Spec>, Failure> {
        let mut standard_flags =
            [self.beginner, self.intermediate, self.expert].into_iter().zip(Spec::STANDARD);
        let named = flag("--difficulty", self.difficulty.as_ref(), |name| settings.preset(name))?;
        Ok(named.or(standard_flags.find_map(|(given, spec)| given.then_some(spec))))
    }

    /// Whether the flags say anything of the size, so that plain mode need not ask.
    pub(super) fn names_a_size(&self) -> bool {
        let figures = [&self.difficulty, &self.rows, &self.cols, &self.mines];
        self.beginner
            || self.intermediate
            || self.expert
            || figures.iter().any(|flag| flag.is_some())
    }

    /// The seed that was given, or a new one.
    pub(super) fn seed(&self) -> Result<u64, Failure> {
        Ok(flag("--seed", self.seed.as_ref(), whole_number)?.unwrap_or_else(rand::random))
    }

    /// A game yet to be dealt, of the size in `settings`.
    pub(super) fn game(&self, settings: &Settings) -> Result<Game, Failure> {
        Ok(Game::undealt(settings.plan(settings.board, self.seed()?), self.seed.is_some()))
    }
}

impl GivenArgs {
    /// A game on the board that these flags name, if they name one.
    pub(super) fn game(
        &self,
        args: &BoardArgs,
        settings: &Settings,
    ) -> Result<Option<Game>, Failure> {
        if !self.daily {
            return Ok(self.board()?.map(Board::into_game));
        }
        // The configured size is not used: no setting changes the daily board.
        let game = Game::daily(args.preset(settings)?.unwrap_or(Spec::BEGINNER), terminal::today());
        game.map(Some).ok_or_else(|| Failure::usage(msg!("deal.no_daily")))
    }

    /// The board of `--board`.
    pub(super) fn board(&self) -> Result<Option<Board>, Failure> {
        let Some(path) = &self.board else { return Ok(None) };
        // An existing file wins over a code or game ID with the same name.
        let word = if path.exists() { None } else { path.to_str() };
        Ok(Some(match word.and_then(Board::from_word) {
            Some(board) => {
                board.map_err(|fault| Failure::usage(fault.in_file(Path::new("--board"))))?
            }
            None => Board::read(&formats::extension(path), &read(path)?)
                .map_err(|fault| fault.in_file(path))?,
        }))
    }
}

/// A board, position or replay file; `-` is standard input.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let bytes = match path.to_str() {
        Some("-") => user_files::read(std::io::stdin().lock(), DATA_LIMIT_MIB),
        _ => File::open(path)
            .map_err(Message::from)
            .and_then(|file| user_files::read(file, DATA_LIMIT_MIB)),
    };
    bytes.map_err(|cause| cause.in_file(path))
}
