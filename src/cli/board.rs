//! From the board flags to a game.

use super::args::{BoardArgs, GivenArgs, flag};
use super::{Failure, argument};
use crate::config::{Choice, Preset, Settings};
use crate::core::Spec;
use crate::deal::FirstPick;
use crate::formats::{Board, SharedBoard};
use crate::game::Game;
use crate::message::msg;
use crate::solver::Rung;
use crate::terminal;
use crate::user_files::whole_number;

impl BoardArgs {
    /// `settings`, with these flags laid over its board and rules.
    pub(super) fn applied_to(&self, settings: &Settings) -> Result<Settings, Failure> {
        let mut settings = settings.clone();
        let preset = self.preset(&settings)?;
        let cols = flag("--cols", self.cols.as_ref(), whole_number)?;
        let rows = flag("--rows", self.rows.as_ref(), whole_number)?;
        let mines = flag("--mines", self.mines.as_ref(), whole_number)?;
        let preset = preset.unwrap_or(settings.board.into());
        settings.board = preset.spec.with(cols, rows, mines).map_err(Failure::usage)?;
        settings.chosen_preset = Some(self.overrule(Preset { spec: settings.board, ..preset }));
        if let Some(rule) = flag("--first-pick", self.first_pick.as_ref(), FirstPick::parse)? {
            settings.first_pick = rule;
        }
        settings.logic = flag("--logic", self.logic.as_ref(), Rung::parse)?.or(settings.logic);
        settings.no_guess |= self.no_guess || settings.logic.is_some();
        settings.move_options.quick |= self.quick;
        Ok(settings)
    }

    /// `preset`, without the rules that these flags win over.
    pub(super) fn overrule(&self, preset: Preset) -> Preset {
        if self.logic.is_some() {
            preset.spec.into()
        } else if self.no_guess {
            Preset { no_guess: None, ..preset }
        } else {
            preset
        }
    }

    fn preset(&self, settings: &Settings) -> Result<Option<Preset>, Failure> {
        let mut standard_flags =
            [self.beginner, self.intermediate, self.expert].into_iter().zip(Spec::STANDARD);
        let named = flag("--difficulty", self.difficulty.as_ref(), |name| settings.preset(name))?;
        Ok(named.or(standard_flags.find_map(|(given, spec)| given.then_some(spec.into()))))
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
            return Ok(self.shared_board()?.map(SharedBoard::into_game));
        }
        // The configured size is not used: no setting changes the daily board.
        let spec = args.preset(settings)?.map_or(Spec::BEGINNER, |preset| preset.spec);
        let game = Game::daily(spec, terminal::today());
        game.map(Some).ok_or_else(|| Failure::usage(msg!("deal.no_daily")))
    }

    /// The board of `--board`.
    pub(super) fn board(&self) -> Result<Option<Board>, Failure> {
        Ok(self.shared_board()?.map(|shared| shared.board))
    }

    fn shared_board(&self) -> Result<Option<SharedBoard>, Failure> {
        self.board.as_ref().map(|path| argument::board(path, "--board")).transpose()
    }
}
