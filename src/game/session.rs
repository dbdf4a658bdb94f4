//! A game as a player meets it: dealing, second presses, help and the ending.
//!
//! The full screen and plain mode both drive a [`Session`], and only word and draw what it returns.

use super::{
    DealFailure, DealPlan, Dealing, Game, GameChanges, Move, MoveKind, MoveOptions, NoRecord,
    PickOnFlag, Record, Scores,
};
use crate::core::{Cell, Layout, Pos};
use crate::solver::JobControl;

/// A game that is left for a new one within this time, and these moves, was only a look at its opening.
const RESTART_MS: u64 = 5000;
const RESTART_MOVES: usize = 25;

/// What marks a game as assisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Tip,
    Odds,
    Undo,
    /// Seeing the game reviewed before its end.
    Review,
}

/// Something that a slip of the finger should not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Pick(Pos, MoveOptions),
    Help(Help),
    /// Starting this board over.
    Again,
    Pause,
}

/// What going ahead would cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    CellIsFlagged,
    BecomesAssisted(Help),
    WinIsTakenBack,
    StartsOver,
    IsNoLongerRanked,
}

/// What came of [`Session::make`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveResult {
    /// The game is over already.
    Ignored,
    /// It would risk the day's one try away from the marked start. The same pick again goes ahead.
    OffStart,
    /// The board must be searched for, which can take long. Give the result to [`Session::dealt`].
    NeedsDeal(DealPlan),
    /// See [`Session::deal_failure`]. The next pick deals its fallback.
    NoBoardFound,
    Played {
        /// What this pick dealt in place of the board that was asked for.
        fell_back: Option<Dealing>,
    },
}

#[derive(Debug)]
pub(crate) struct Session {
    game: Game,
    /// Worked out once, when the game ends.
    scores: Option<Scores>,
    /// What the player has just been warned about.
    warned_of: Option<Intent>,
    /// The last first pick that was refused for being off the daily board's start.
    refused_start: Option<Pos>,
    deal_failure: Option<DealFailure>,
}

impl Session {
    pub(crate) fn new(game: Game) -> Self {
        Self { game, scores: None, warned_of: None, refused_start: None, deal_failure: None }
    }

    /// A new, assisted game that goes on from before the move of `game` at `index`.
    pub(crate) fn taking_over(game: &Game, index: usize) -> Self {
        let mut session = Self::new(game.clone());
        session.take_help(Help::Undo);
        Self::new(session.game.branched_at(index))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The scores, once the game is over.
    pub(crate) fn scores(&self) -> Option<Scores> {
        self.scores
    }

    /// Why the last first pick dealt no board.
    pub(crate) fn deal_failure(&self) -> Option<&DealFailure> {
        self.deal_failure.as_ref()
    }

    pub(crate) fn advance(&mut self, ms: u64) {
        self.game.advance(ms);
    }

    /// What the store has not been given yet.
    pub(crate) fn take_changes(&mut self, cursor: Pos) -> Option<GameChanges> {
        self.game.take_changes(cursor)
    }

    /// Changes how the board will be dealt, if it has not been yet.
    pub(crate) fn replan(&mut self, change: impl FnOnce(DealPlan) -> DealPlan) {
        self.game.replan(change);
        self.deal_failure = None;
    }

    /// Lets `intent` go ahead if it costs nothing, or if it was just warned about.
    pub(crate) fn confirm(&mut self, intent: Intent) -> Result<(), Warning> {
        let was_warned = self.warned_of.take() == Some(intent);
        match self.warning_for(intent) {
            Some(warning) if !was_warned => {
                self.warned_of = Some(intent);
                Err(warning)
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn warned_of(&self) -> Option<Intent> {
        self.warned_of
    }

    /// Forgets the last warning, as the player did something else. Tells whether there was one.
    pub(crate) fn forget_warning(&mut self) -> bool {
        self.warned_of.take().is_some()
    }

    /// A game that is left is kept, so all that can be lost is the game itself, or its record.
    fn warning_for(&self, intent: Intent) -> Option<Warning> {
        let game = &self.game;
        match intent {
            Intent::Pick(at, options) => {
                let asks = options.pick_on_flag == PickOnFlag::Confirm && !game.is_over();
                (asks && game.view().cell(at) == Cell::FLAG).then_some(Warning::CellIsFlagged)
            }
            _ if game.no_record().is_some() => None,
            Intent::Help(Help::Undo) if game.is_won() => Some(Warning::WinIsTakenBack),
            _ if !game.is_under_way() => None,
            Intent::Help(help) => Some(Warning::BecomesAssisted(help)),
            Intent::Again => Some(Warning::StartsOver),
            Intent::Pause => game.origin.ranked.then_some(Warning::IsNoLongerRanked),
        }
    }

    /// Makes a move, dealing first if it is the first pick.
    pub(crate) fn make(&mut self, step: Move, options: MoveOptions) -> MoveResult {
        if self.game.is_over() {
            return MoveResult::Ignored;
        }
        if self.is_off_start(step) && self.refused_start.replace(step.at) != Some(step.at) {
            return MoveResult::OffStart;
        }
        let Some(mut plan) = self.game.plan_needed_for(step) else {
            return self.play(step, options, None);
        };
        if let Some(failure) = &self.deal_failure {
            plan.dealing = failure.fallback();
            self.game.replan(|_| plan);
        }
        if plan.dealing.is_no_guess() {
            return MoveResult::NeedsDeal(plan);
        }
        self.dealt(plan.deal(step.at, &JobControl::default()), step, options)
    }

    /// Takes the board that was dealt for `step`, and makes that move on it.
    pub(crate) fn dealt(
        &mut self,
        layout: Result<Layout, DealFailure>,
        step: Move,
        options: MoveOptions,
    ) -> MoveResult {
        match layout {
            Ok(layout) => {
                let fell_back = self.deal_failure.take().map(|failure| failure.fallback());
                self.game.accept(layout);
                self.play(step, options, fell_back)
            }
            Err(failure) => {
                self.deal_failure = Some(failure);
                MoveResult::NoBoardFound
            }
        }
    }

    fn is_off_start(&self, step: Move) -> bool {
        let origin = self.game.origin;
        let is_first_pick = step.kind == MoveKind::Pick && self.game.view().is_untouched();
        is_first_pick && origin.daily.is_some() && origin.start != Some(step.at)
    }

    fn play(&mut self, step: Move, options: MoveOptions, fell_back: Option<Dealing>) -> MoveResult {
        if options.quick {
            self.game.play_quickly(step);
        } else {
            self.game.play(step);
        }
        self.scores = self.game.is_over().then(|| Scores::of(&self.game));
        MoveResult::Played { fell_back }
    }

    /// Counts the game as quick without a move: being led to a ready number is quick play too.
    pub(crate) fn mark_quick(&mut self) {
        self.game.quick |= self.game.is_under_way();
    }

    /// Marks the game as assisted, if this help could change its result. Only the store marks one
    /// too, for what is done to it from elsewhere.
    pub(crate) fn take_help(&mut self, help: Help) {
        self.game.assisted |= match help {
            Help::Undo => self.game.has_started(),
            Help::Tip | Help::Odds | Help::Review => self.game.is_under_way(),
        };
    }

    /// Takes in what the store says of a win, and tells whether it can set a record. The store may
    /// know of a mark that this game lacks: an earlier try at the daily, or another window.
    pub(crate) fn apply_store_verdict(&mut self, record: Option<Record>) -> bool {
        match record {
            Some(Record::Withheld(NoRecord::Assisted)) => self.game.assisted = true,
            Some(Record::Withheld(NoRecord::KnownBoard)) => self.game.origin.known = true,
            Some(Record::Withheld(NoRecord::Exposed)) => self.game.exposed = true,
            _ => return true,
        }
        false
    }

    /// Takes back the last press that changed anything, and gives it.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let undone = self.game.undo()?;
        self.take_help(Help::Undo);
        self.scores = None;
        Some(undone)
    }

    /// A new try at this board, if there is one to try: before the first pick there is not, so
    /// that a slip does not spend the daily board.
    pub(crate) fn again(&mut self) -> Option<Game> {
        if !self.game.has_started() {
            return None;
        }
        let game = self.game.again()?;
        // The new try may show the mines of the one that is left unfinished.
        self.game.exposed |= !self.game.is_over() && self.game.no_record().is_none();
        Some(game)
    }

    /// Takes note that the clock stands still, and tells whether that has made a ranked game an
    /// ordinary one. The ranked programs have no pause.
    pub(crate) fn hold_clock(&mut self) -> bool {
        self.game.is_under_way() && std::mem::take(&mut self.game.origin.ranked)
    }

    /// Takes note that the player leaves for a new game.
    pub(crate) fn leave_for_new(&mut self) {
        let game = &mut self.game;
        let has_just_begun = game.elapsed_ms() < RESTART_MS && game.moves().len() <= RESTART_MOVES;
        // Any other board was chosen, or come back to, so the player may want it again.
        game.restarted = game.is_under_way() && has_just_begun && game.is_dealt_here;
    }
}
