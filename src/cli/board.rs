//! From the board flags to a game.

use std::path::PathBuf;

use super::flag::flag;
use super::{Failure, argument};
use crate::core::Spec;
use crate::deal::FirstPick;
use crate::files::config::{Choice, Preset, Settings};
use crate::files::formats::{Board, SharedBoard};
use crate::files::user_files::whole_number;
use crate::game::{Dealing, Game};
use crate::message::msg;
use crate::solver::Rung;
use crate::tui::terminal;

// The flags that describe a board to deal. Clap would show a doc comment as each command's summary.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Board")]
pub(super) struct BoardArgs {
    /// beginner, intermediate, expert (or easy, medium, hard), evil, or a preset from your config
    #[arg(short, long, value_name = "NAME", group = "preset")]
    pub(super) difficulty: Option<String>,
    /// 9x9 with 10 mines
    #[arg(long, group = "preset")]
    pub(super) beginner: bool,
    /// 16x16 with 40 mines
    #[arg(long, group = "preset")]
    pub(super) intermediate: bool,
    /// 30x16 with 99 mines
    #[arg(long, group = "preset")]
    pub(super) expert: bool,
    /// The height, from 1 to 4096
    #[arg(long, value_name = "N", alias = "height", allow_negative_numbers = true)]
    pub(super) rows: Option<String>,
    /// The width, from 1 to 4096
    #[arg(long, value_name = "N", aliases = ["columns", "width"], allow_negative_numbers = true)]
    pub(super) cols: Option<String>,
    /// The mine total; without it, a new size keeps the same share of mines
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) mines: Option<String>,
    /// The same size, options, seed and first cell deal the same board
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<String>,
    /// The first cell: opening (it opens an area), safe, or any (it may be a mine)
    #[arg(long, value_name = "RULE")]
    pub(super) first_pick: Option<String>,
    /// Deal a board that logic alone clears
    #[arg(long)]
    pub(super) no_guess: bool,
    /// Deal a no-guess board whose hardest step needs this: single (one number), pair (two), chain (more) or count (the mine total)
    #[arg(long, value_name = "GRADE")]
    pub(super) logic: Option<String>,
    /// Automatic easy steps: the game makes the steps that one number settles. It has its own records
    #[arg(long)]
    pub(super) quick: bool,
    /// luck; fair (a guess that cannot be avoided is safe); or strict (that, and any other guess loses)
    #[arg(long, value_name = "RULE")]
    pub(super) guesses: Option<String>,
    /// The rules of the ranked programs. Beginner is then 8x8, but for the daily board
    #[arg(long, conflicts_with_all = ["no_guess", "logic", "quick", "guesses", "first_pick"])]
    pub(super) ranked: bool,
}

impl BoardArgs {
    /// `settings`, with these flags laid over its board and rules.
    pub(super) fn applied_to(&self, settings: &Settings) -> Result<Settings, Failure> {
        let mut settings = settings.clone();
        let preset = self.preset(&settings)?;
        let cols = flag("--cols", self.cols.as_ref(), whole_number)?;
        let rows = flag("--rows", self.rows.as_ref(), whole_number)?;
        let mines = flag("--mines", self.mines.as_ref(), whole_number)?;
        let preset = preset.unwrap_or(settings.board.into());
        if self.ranked && preset != preset.spec.into() {
            return Err(Failure::usage(msg!("ranked.preset_has_rules")));
        }
        let names_rules = self.no_guess
            || self.quick
            || [&self.logic, &self.guesses, &self.first_pick].iter().any(|flag| flag.is_some());
        settings.ranked = self.ranked || (settings.ranked && !names_rules);
        settings.board =
            settings.size_for(preset.spec).with(cols, rows, mines).map_err(Failure::usage)?;
        settings.chosen_preset = Some(self.overrule(Preset { spec: settings.board, ..preset }));
        if let Some(rule) = flag("--first-pick", self.first_pick.as_ref(), FirstPick::parse)? {
            settings.first_pick = rule;
        }
        let grade = flag("--logic", self.logic.as_ref(), Rung::parse)?.or(settings.dealing.grade());
        settings.dealing = Dealing::new(self.no_guess || settings.dealing.is_no_guess(), grade);
        settings.move_options.quick |= self.quick;
        settings.guesses =
            flag("--guesses", self.guesses.as_ref(), Choice::parse)?.unwrap_or(settings.guesses);
        Ok(settings)
    }

    /// `preset`, without the rules that these flags win over.
    pub(super) fn overrule(&self, preset: Preset) -> Preset {
        let is_overruled = self.logic.is_some() || (self.no_guess && preset.grade().is_none());
        Preset {
            dealing: preset.dealing.filter(|_| !is_overruled && !self.ranked),
            guesses: preset.guesses.filter(|_| self.guesses.is_none() && !self.ranked),
            ..preset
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

// The flags that name one particular board.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Board")]
pub(super) struct GivenArgs {
    /// Play this board: a code, a link, a Mines game ID, a text or MBF file, or a replay
    #[arg(long, value_name = "FILE|CODE", conflicts_with_all = ["preset", "rows", "cols", "mines", "logic"])]
    pub(super) board: Option<PathBuf>,
    /// Today's board (by UTC), the same for everyone and with no guess; beginner, unless a size is named
    #[arg(long, conflicts_with_all = ["board", "rows", "cols", "mines", "seed", "logic"])]
    pub(super) daily: bool,
}

impl GivenArgs {
    /// A game on the board that these flags name, if they name one.
    pub(super) fn game(
        &self,
        args: &BoardArgs,
        settings: &Settings,
    ) -> Result<Option<Game>, Failure> {
        if !self.daily {
            return Ok(self.shared_board()?.map(|board| settings.with_rules(board.into_game())));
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
