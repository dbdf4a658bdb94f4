//! One game in time: a layout and its timed moves. Everything else derives from those.

pub(crate) mod autoplay;
mod board_kind;
mod buttons;
mod click_counts;
mod deal_plan;
mod detailed_scores;
mod explanation;
mod grades;
mod measure;
mod move_options;
mod moves;
mod playing;
mod quick;
mod record;
mod review;
mod scores;
mod session;
mod standing;
pub(crate) mod stats;
mod stored;
mod streak;
#[cfg(test)]
pub(crate) mod tests;
mod time_to_beat;
mod verdict;

pub(crate) use board_kind::BoardKind;
pub(crate) use buttons::Buttons;
pub(crate) use deal_plan::{DealFailure, DealPlan, Fallback, Origin};
pub(crate) use detailed_scores::DetailedScores;
pub(crate) use explanation::{explain_move, numbers_used};
pub(crate) use grades::{EVIL_LOGIC, EVIL_NAME, GRADE_NAMES};
pub(crate) use measure::{Measure, NumberFormat};
pub(crate) use move_options::{MoveOptions, PickOnFlag};
pub(crate) use moves::{Button, Move, MoveKind, Played};
pub(crate) use quick::ready_move;
pub(crate) use record::{NoRecord, Record};
pub(crate) use review::MoveReview;
pub(crate) use scores::Scores;
pub(crate) use session::{Help, Intent, MoveResult, Session, Warning};
pub(crate) use standing::Standing;
pub(crate) use stats::Stats;
pub(crate) use stored::{GameChanges, GameState, LossCause, Outcome, StoredMove, Summary};
pub(crate) use time_to_beat::TimeToBeat;
pub(crate) use verdict::{Blame, GuessChoice, Verdict};

use jiff::civil::Date;

use crate::core::{Layout, Minefield, Pos, Size, Spec, Status, View};
use crate::deal;

#[derive(Clone, Debug)]
enum BoardState {
    /// Before the first pick there are no mines, only marks.
    Undealt {
        plan: DealPlan,
        marks: View,
    },
    Dealt(Minefield),
}

impl BoardState {
    fn undealt(plan: DealPlan) -> Self {
        Self::Undealt { plan, marks: View::new(plan.spec) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    board: BoardState,
    moves: Vec<Played>,
    /// The field after so many moves.
    checkpoints: Vec<(usize, Minefield)>,
    /// Whether the first pick has been made, and so the clock counts.
    started: bool,
    elapsed_ms: u64,
    tracker: stored::ChangeTracker,
    pub(crate) origin: Origin,
    /// From the shared line that gave the board. It is not stored.
    pub(crate) time_to_beat: Option<TimeToBeat>,
    /// Whether the player had a tip, the odds or an undo, or saw the game reviewed before its end.
    assisted: bool,
    /// Whether its board has been open in a retry, or in another copy of the program, since it began.
    exposed: bool,
    /// Whether quick play has been used in it at all.
    quick: bool,
}

impl Game {
    /// A game whose mines are dealt at its first pick.
    pub(crate) fn undealt(plan: DealPlan, known: bool) -> Self {
        Self::new(BoardState::undealt(plan), Origin { known, ..Origin::default() })
    }

    /// A game on mines that never move.
    pub(crate) fn on(layout: Layout, origin: Origin) -> Self {
        Self::new(BoardState::Dealt(Minefield::new(layout)), origin)
    }

    /// The board of `day`, if `spec` has one.
    pub(crate) fn daily(spec: Spec, day: Date) -> Option<Self> {
        let (layout, start) = deal::daily(spec, day)?;
        Some(Self::on(
            layout,
            Origin { start: Some(start), no_guess: true, daily: Some(day), ..Origin::default() },
        ))
    }

    fn new(board: BoardState, origin: Origin) -> Self {
        Self {
            board,
            moves: Vec::new(),
            checkpoints: Vec::new(),
            assisted: false,
            exposed: false,
            quick: false,
            started: false,
            elapsed_ms: 0,
            time_to_beat: None,
            tracker: stored::ChangeTracker::default(),
            origin,
        }
    }

    /// A new game on this board, if it has been dealt.
    pub(crate) fn again(&self) -> Option<Self> {
        let origin = Origin { start: self.start(), ..self.origin.for_another_try() };
        let game = Self::on(self.layout()?.clone(), origin);
        Some(Self { time_to_beat: self.time_to_beat, ..game })
    }

    pub(crate) fn view(&self) -> &View {
        match &self.board {
            BoardState::Undealt { marks, .. } => marks,
            BoardState::Dealt(field) => field.view(),
        }
    }

    pub(crate) fn field(&self) -> Option<&Minefield> {
        match &self.board {
            BoardState::Undealt { .. } => None,
            BoardState::Dealt(field) => Some(field),
        }
    }

    /// Where the mines are, once they are dealt.
    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.field().map(Minefield::layout)
    }

    pub(crate) fn spec(&self) -> Spec {
        self.view().spec()
    }

    pub(crate) fn size(&self) -> Size {
        self.view().size()
    }

    pub(crate) fn status(&self) -> Status {
        self.field().map_or(Status::Playing, Minefield::status)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub(crate) fn is_won(&self) -> bool {
        self.status() == Status::Won
    }

    /// How the board will be dealt, if it has not been yet.
    pub(crate) fn plan(&self) -> Option<DealPlan> {
        match self.board {
            BoardState::Undealt { plan, .. } => Some(plan),
            BoardState::Dealt(_) => None,
        }
    }

    /// The origin, with what the plan promises if the board is yet to be dealt.
    fn planned_origin(&self) -> Origin {
        match self.plan() {
            Some(plan) => Origin { no_guess: plan.no_guess, logic: plan.logic, ..self.origin },
            None => self.origin,
        }
    }

    pub(crate) fn is_no_guess(&self) -> bool {
        self.planned_origin().no_guess
    }

    /// The board and its start, once a no-guess game is over and its grade may be told.
    pub(crate) fn board_to_grade(&self) -> Option<(Layout, Pos)> {
        if !(self.is_over() && self.is_no_guess()) {
            return None;
        }
        Some((self.layout()?.clone(), self.start()?))
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) fn has_started(&self) -> bool {
        self.started
    }

    /// Whether the game is past its first pick and not over.
    pub(crate) fn is_under_way(&self) -> bool {
        self.started && !self.is_over()
    }

    pub(crate) fn moves(&self) -> &[Played] {
        &self.moves
    }

    pub(crate) fn last_move_changed(&self) -> bool {
        self.moves.last().is_some_and(|played| played.changed)
    }

    /// The games that this one is compared with.
    pub(crate) fn kind(&self) -> BoardKind {
        BoardKind::new(self.spec(), self.planned_origin(), self.quick)
    }

    /// Where the player last moved. Plain mode uses it in place of a cursor.
    pub(crate) fn focus(&self) -> Pos {
        self.last_press().first().map_or(self.size().centre(), |played| played.step.at)
    }

    pub(crate) fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// The cell that the board names, or else the first pick, unless that was a mine.
    pub(crate) fn start(&self) -> Option<Pos> {
        let first_pick = self.moves.iter().find(|played| played.step.kind == MoveKind::Pick);
        let layout = self.layout()?;
        self.origin
            .start
            .or(first_pick.map(|played| played.step.at))
            .filter(|&at| !layout.is_mine(at))
    }

    /// Lets time pass. It counts only while the game is under way.
    pub(crate) fn advance(&mut self, ms: u64) {
        if self.is_under_way() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        }
    }

    /// The plan that must be dealt, and given to [`Game::accept`], before `step` can be played.
    pub(crate) fn plan_needed_for(&self, step: Move) -> Option<DealPlan> {
        self.plan().filter(|_| step.kind == MoveKind::Pick)
    }

    /// Changes how the board will be dealt, if it has not been yet. Its size stays.
    fn replan(&mut self, change: impl FnOnce(DealPlan) -> DealPlan) {
        if let BoardState::Undealt { plan, .. } = &mut self.board {
            *plan = DealPlan { spec: plan.spec, ..change(*plan) };
        }
    }
}
