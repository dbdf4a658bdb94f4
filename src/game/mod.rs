//! One game in time: a layout and its timed moves. Everything else derives from those.

pub(crate) mod autoplay;
mod board_kind;
mod buttons;
mod click_counts;
mod dates;
mod deal_plan;
mod detailed_scores;
pub(crate) mod edited;
mod explanation;
mod grades;
#[cfg(test)]
mod guess_tests;
mod guesses;
pub(crate) mod history;
mod measure;
mod move_options;
mod moves;
mod no_record;
pub(crate) mod play_on;
mod quick;
mod race;
mod review;
mod rival;
mod scores;
mod session;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

pub(crate) use board_kind::BoardKind;
pub(crate) use buttons::Buttons;
pub(crate) use click_counts::ClickCounts;
pub(crate) use dates::{date_digits, date_from_digits};
pub(crate) use deal_plan::{DealFailure, DealPlan, Dealing, Origin};
pub(crate) use detailed_scores::DetailedScores;
pub(crate) use explanation::{explain_move, numbers_used};
pub(crate) use grades::{EVIL_LOGIC, EVIL_NAME, GRADE_NAMES};
use guesses::GuessRule;
pub(crate) use guesses::{Guesses, Redraws};
pub(crate) use history::{NextGoal, Record, Standing, Stats, WinNews};
pub(crate) use measure::{Measure, NumberFormat};
pub(crate) use move_options::{MoveOptions, PickOnFlag};
pub(crate) use moves::{Button, Move, MoveKind, Played, StoredMove};
pub(crate) use no_record::NoRecord;
pub(crate) use quick::ready_move;
pub(crate) use race::{Race, Split};
pub(crate) use review::{MoveReview, review_moves};
pub(crate) use rival::{Pace, Rival};
pub(crate) use scores::Scores;
pub(crate) use session::{Help, Intent, MoveResult, Session, Warning};
use std::sync::Arc;
pub(crate) use stored::{GameChanges, GameExtras, GameState, LossCause, Outcome, Summary};
pub(crate) use verdict::{Blame, GuessChoice, Verdict};

use jiff::civil::Date;

use crate::core::{Cell, Layout, Minefield, Pos, Size, Spec, Status, View};
use crate::deal;
use stored::ChangeTracker;

/// A move that opens this many cells is too slow to repeat, so the field after it is kept.
const CHECKPOINT_CELLS: usize = 4096;
/// A checkpoint can be as large as the board, so few are kept.
const MOST_CHECKPOINTS: usize = 4;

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

    /// Makes a move in place. The rules take a field by value, so it is swapped for a small
    /// placeholder meanwhile: cloning it would copy a pointer for every row, on every move.
    fn apply(&mut self, step: Move) {
        let placeholder = Self::undealt(DealPlan::ordinary(Spec::BEGINNER, 0));
        *self = match (std::mem::replace(self, placeholder), step.kind) {
            (Self::Dealt(field), _) => Self::Dealt(step.made_on(field)),
            (Self::Undealt { plan, marks }, MoveKind::Mark(mark)) => {
                Self::Undealt { plan, marks: marks.marked(step.at, mark) }
            }
            (undealt, _) => undealt,
        };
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
    tracker: ChangeTracker,
    pub(crate) origin: Origin,
    /// The game that this one is a race against.
    pub(crate) rival: Option<Arc<Rival>>,
    /// `None` where guesses are left to luck.
    guess_rule: Option<GuessRule>,
    /// Whether its board was dealt at its first pick, in this run of the program.
    is_dealt_here: bool,
    /// Whether it was given up for a new game in its first seconds.
    restarted: bool,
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
        let (layout, start) = deal::daily(spec, date_digits(day))?;
        Some(Self::on(
            layout,
            Origin {
                start: Some(start),
                dealing: Dealing::NoGuess,
                daily: Some(day),
                ..Origin::default()
            },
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
            rival: None,
            guess_rule: None,
            is_dealt_here: false,
            restarted: false,
            tracker: ChangeTracker::default(),
            origin,
        }
    }

    /// A new game on this board, if it has been dealt.
    pub(crate) fn again(&self) -> Option<Self> {
        let origin = Origin { start: self.start(), ..self.origin.for_another_try() };
        let game = Self::on(self.layout()?.clone(), origin);
        Some(Self { rival: self.rival.clone(), ..game })
    }

    /// A race against this game, which `player` played, unless it never opened a cell.
    pub(crate) fn to_race(&self, player: Option<String>) -> Option<Self> {
        let mut game = self.again()?;
        game.origin.daily = None;
        Some(Self { rival: Some(Arc::new(Rival::of(self, player)?)), ..game })
    }

    pub(crate) fn race(&self) -> Option<Race<'_>> {
        self.rival.as_deref().map(|rival| Race::new(self, rival))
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
            Some(plan) => Origin {
                dealing: plan.dealing,
                guesses: plan.guesses,
                ranked: plan.ranked,
                ..self.origin
            },
            None => self.origin,
        }
    }

    pub(crate) fn is_no_guess(&self) -> bool {
        self.planned_origin().dealing.is_no_guess()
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

    pub(crate) fn is_restarted(&self) -> bool {
        self.restarted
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

    /// Lays the dealt mines under the marks made so far.
    pub(crate) fn accept(&mut self, layout: Layout) {
        self.origin = self.planned_origin();
        self.is_dealt_here = true;
        let seed = self.plan().map_or(0, |plan| plan.seed);
        self.guess_rule =
            GuessRule::new(self.origin.guesses, Redraws { seed, ..Redraws::default() });
        self.board = BoardState::Dealt(self.replay(Minefield::new(layout), 0..self.moves.len()));
    }

    /// Makes and records a move, also one that changes nothing: efficiency counts those.
    pub(crate) fn play(&mut self, step: Move) {
        self.make_move(step, false);
    }

    /// Makes a move that only brings the board to a given position. It is not judged, and no undo takes it back.
    fn set_up(&mut self, step: Move) {
        self.make_move(step, true);
    }

    fn make_move(&mut self, step: Move, automatic: bool) {
        if self.is_over() || !self.size().contains(step.at) || self.plan_needed_for(step).is_some()
        {
            return;
        }
        // Any move that changes the board changes one of these.
        let visible = |view: &View| (view.covered(), view.mines_left(), view.cell(step.at));
        let before = visible(self.view());
        let mines_left_before = self.view().mines_left();
        let covered_before = self.view().covered();
        self.obey_guess_rule(step);
        self.board.apply(step);

        let opened = covered_before - self.view().covered();
        if let (Some(rule), BoardState::Dealt(field), 1..) =
            (&mut self.guess_rule, &self.board, opened)
        {
            rule.see_move(field, step);
        }
        let changed = visible(self.view()) != before;
        self.started |= !self.view().is_untouched();
        let clicks = step.kind.clicks(mines_left_before.abs_diff(self.view().mines_left()) as u8);
        self.moves.push(Played { step, ms: self.elapsed_ms, opened, changed, clicks, automatic });
        if opened >= CHECKPOINT_CELLS {
            self.checkpoints.extend(self.field().cloned().map(|field| (self.moves.len(), field)));
            if self.checkpoints.len() > MOST_CHECKPOINTS {
                // The first is the opening, which is likely the largest.
                self.checkpoints.remove(1);
            }
        }
    }

    /// Moves the hidden mines, if `step` would otherwise turn out against the rule for guesses.
    fn obey_guess_rule(&mut self, step: Move) {
        let (Some(rule), BoardState::Dealt(field)) = (&mut self.guess_rule, &mut self.board) else {
            return;
        };
        let Some(layout) = rule.layout_for(field, step) else { return };
        for field in self.checkpoints.iter_mut().map(|checkpoint| &mut checkpoint.1).chain([field])
        {
            *field = field.clone().over(layout.clone());
        }
    }

    /// How many guesses would have opened a mine, once the game is over and that may be told.
    pub(crate) fn forgiven(&self) -> Option<u32> {
        self.guess_rule.as_ref().filter(|_| self.is_over()).map(|rule| rule.redraws.forgiven)
    }

    /// How many safe cells are open.
    pub(crate) fn opened(&self) -> usize {
        let mines_opened = self.fatal_index().map_or(0, |index| {
            let at = self.moves[index].step.at;
            self.size()
                .neighbours(at)
                .chain([at])
                .filter(|&pos| self.view().cell(pos) == Cell::Mine)
                .count()
        });
        self.size().cells() - self.view().covered() - mines_opened
    }

    /// The field as it was after the first `count` moves, once the board is dealt.
    pub(crate) fn field_after(&self, count: usize) -> Option<Minefield> {
        let (from, field) = match self.checkpoints.iter().rfind(|checkpoint| checkpoint.0 <= count)
        {
            Some(checkpoint) => checkpoint.clone(),
            None => (0, Minefield::new(self.layout()?.clone())),
        };
        Some(self.replay(field, from..count))
    }

    fn replay(&self, field: Minefield, moves: std::ops::Range<usize>) -> Minefield {
        self.moves[moves].iter().fold(field, |field, played| played.step.made_on(field))
    }

    /// Takes back the last press that changed anything, and gives it. The clock does not go back.
    pub(super) fn undo(&mut self) -> Option<Move> {
        let count = self.moves.iter().rposition(|played| played.changed && !played.automatic)?;
        let (before, undone) = (self.view().clone(), self.moves[count..].to_vec());
        self.rewind(count);
        if let (Some(rule), BoardState::Dealt(field)) = (&mut self.guess_rule, &self.board) {
            rule.see_undo(&before, field.view(), undone.iter().map(|played| played.step));
        }
        Some(undone[0].step)
    }

    /// Drops all but the first `count` moves. The mines stay where they are.
    pub(super) fn rewind(&mut self, count: usize) {
        // If the first pick goes, the board still remembers where it is safe to begin.
        self.origin.start = self.start();

        self.moves.truncate(count);
        self.tracker.kept = self.tracker.kept.min(count);
        self.checkpoints.retain(|checkpoint| checkpoint.0 <= count);
        if let Some(field) = self.field_after(count) {
            self.board = BoardState::Dealt(field);
        } else if let Some(plan) = self.plan() {
            self.board = BoardState::undealt(plan);
            for played in &self.moves {
                self.board.apply(played.step);
            }
        }
    }

    pub(crate) fn is_quick(&self) -> bool {
        self.quick
    }

    /// Plays one press: a chord flags instead if that is what its number is ready for, and
    /// each number that a new flag satisfies is chorded.
    pub(super) fn play_quickly(&mut self, mut step: Move) {
        let size = self.size();
        if !size.contains(step.at) {
            return;
        }
        if step.kind == MoveKind::Chord {
            step = ready_move(self.view(), step.at).unwrap_or(step);
        }
        let mut new_flags: Vec<Pos> = match step.kind {
            MoveKind::Mark(_) => vec![step.at],
            MoveKind::FlagAround => self.view().unflagged_around(step.at).collect(),
            _ => Vec::new(),
        };
        self.play(step);
        self.quick |= self.started;
        new_flags.retain(|&pos| self.view().cell(pos) == Cell::FLAG);

        let mut numbers = Vec::new();
        for flag in new_flags {
            numbers.extend(size.neighbours(flag).filter(|&pos| self.view().can_chord(pos)));
        }
        for number in numbers {
            // An earlier chord may have opened all that this one would.
            if self.view().has_work(number) {
                self.make_move(MoveKind::Chord.on(number), true);
            }
        }
    }

    /// The player's last move, and then the chords that quick play added to it.
    pub(crate) fn last_press(&self) -> &[Played] {
        let first = self.moves.iter().rposition(|played| !played.automatic).unwrap_or(0);
        &self.moves[first..]
    }

    /// The wrong flag that made quick play open a mine, if that is how the game was lost.
    pub(crate) fn fatal_flag(&self) -> Option<Pos> {
        let (field, last) = (self.field()?, self.moves.last()?);
        if !last.automatic || !matches!(field.status(), Status::Lost(_)) {
            return None;
        }
        let is_wrong =
            |&pos: &Pos| field.view().cell(pos) == Cell::FLAG && !field.layout().is_mine(pos);
        self.size().neighbours(last.step.at).find(is_wrong)
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.status() {
            Status::Playing => Outcome::Unfinished,
            Status::Won => Outcome::Won,
            Status::Lost(_) => Outcome::Lost,
        }
    }

    /// A game from what was stored of it. Its moves count as stored already.
    pub(crate) fn restore(
        layout: Layout,
        state: GameState,
        moves: impl IntoIterator<Item = StoredMove>,
        GameExtras { redraws, rival }: GameExtras,
    ) -> Self {
        let mut game = Self::on(layout, state.origin);
        for stored in moves {
            game.advance_to(stored.ms);
            game.make_move(stored.step, stored.automatic);
        }
        // The last layout fits all the moves, so the rule applies only from here on.
        game.guess_rule = redraws.and_then(|redraws| GuessRule::new(state.origin.guesses, redraws));
        game.rival = rival;
        game.started = true;
        game.assisted = state.assisted;
        game.exposed = state.exposed;
        game.quick = state.quick;
        game.elapsed_ms = state.time_ms;
        game.tracker =
            ChangeTracker { state: None, moves: game.moves.len(), kept: game.moves.len() };
        game
    }

    /// Plays a recorded move at its own time.
    pub(crate) fn play_at(&mut self, step: Move, ms: u64) {
        self.advance_to(ms);
        self.play(step);
    }

    fn advance_to(&mut self, ms: u64) {
        self.advance(ms.saturating_sub(self.elapsed_ms));
    }

    /// What is new since the last call. There is nothing to keep before the first pick.
    pub(crate) fn take_changes(&mut self, cursor: Pos) -> Option<GameChanges> {
        if !self.started {
            return None;
        }
        let layout = self.layout()?.clone();
        let state = GameState {
            origin: self.origin,
            assisted: self.assisted,
            exposed: self.exposed,
            quick: self.quick,
            restarted: self.restarted,
            outcome: self.outcome(),
            time_ms: self.elapsed_ms,
            cursor,
        };
        let count = self.moves.len();
        let before = std::mem::replace(
            &mut self.tracker,
            ChangeTracker { state: Some(state), moves: count, kept: count },
        );
        let has_moved = (before.kept, before.moves) != (count, count);
        (has_moved || (before.state != Some(state) && !self.is_over())).then(|| GameChanges {
            layout,
            state,
            kept: before.kept,
            added: self.moves[before.kept..].to_vec(),
            extras: GameExtras {
                redraws: self.guess_rule.as_ref().map(|rule| rule.redraws.clone()),
                rival: self.rival.clone(),
            },
        })
    }

    /// A separate game that goes on from before the move at `index`.
    pub(super) fn branched_at(&self, index: usize) -> Self {
        let mut game = Self {
            tracker: ChangeTracker::default(),
            guess_rule: None,
            rival: None,
            ..self.clone()
        };
        game.elapsed_ms = self.moves.get(index).map_or(self.elapsed_ms, |played| played.ms);
        game.rewind(index);
        game.origin = Origin { daily: None, ..game.origin.for_another_try() };
        game.started = !game.view().is_untouched();
        game
    }

    pub(crate) fn no_record(&self) -> Option<NoRecord> {
        NoRecord::of(self.assisted, self.exposed, self.origin)
    }

    /// How many moves it took to set up the position that the game began at.
    pub(crate) fn set_up_moves(&self) -> usize {
        self.moves.iter().take_while(|played| played.is_set_up()).count()
    }

    pub(crate) fn clicks(&self) -> usize {
        self.clicks_after(self.moves.len())
    }

    /// The player's clicks in the first `count` moves.
    pub(super) fn clicks_after(&self, count: usize) -> usize {
        let own_moves = self.moves.iter().take(count).skip(self.set_up_moves());
        own_moves.map(|played| usize::from(played.clicks)).sum()
    }

    /// The index of the move that lost the game.
    pub(crate) fn fatal_index(&self) -> Option<usize> {
        self.moves.len().checked_sub(1).filter(|_| matches!(self.status(), Status::Lost(_)))
    }

    /// The move that lost the game, and what could be seen before it.
    pub(crate) fn fatal_move(&self) -> Option<(View, Move)> {
        let index = self.fatal_index()?;
        Some((self.field_after(index)?.view().clone(), self.moves[index].step))
    }
}
