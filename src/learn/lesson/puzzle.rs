//! A tiny board that accepts only the moves that logic supports.

use crate::core::{Cell, Layout, Mark, Minefield, Pos, Status, View};
use crate::game::{Move, MoveKind};
use crate::solver::{
    self, Budget, CellState, GuessJudge, JobControl, LogicFinder, Rung, Strictness, Tip,
};

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Open every safe cell.
    Clear,
    /// Flag every mine.
    Flag,
    /// Open every safe cell. Picks are turned away until one chord is made.
    Chord,
    /// Open the safe cells, if there are any, and then the best guess.
    Guess,
}

/// What came of a move. Only `Made` changes the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleReply {
    Made,
    /// The move does nothing here.
    Nothing,
    /// The puzzle asks for a chord first.
    UseChord,
    Refused {
        at: Pos,
        why: Mistake,
    },
}

/// Why a move is refused. It tells nothing that the view does not prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    IsMine,
    IsSafe,
    NotProved,
    /// No cell is safe, but another is a better guess.
    WorseGuess,
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// The mines and the open cells. The marks are kept in `view` alone: a field takes none once it
    /// is won, and mines may still be left to flag by then.
    field: Minefield,
    view: View,
    goal: Goal,
    shows_total: bool,
    has_chorded: bool,
    has_guessed: bool,
    /// The cells that its text points at, until the first move.
    pub(crate) lit: Vec<Pos>,
    pub(crate) shown_mines: Vec<Pos>,
}

impl Puzzle {
    pub(super) fn new(field: Minefield, flags: &[Pos], goal: Goal, shows_total: bool) -> Self {
        let view = flags.iter().fold(field.view().clone(), |view, &at| view.marked(at, Mark::Flag));
        Self {
            field,
            view,
            goal,
            shows_total,
            has_chorded: false,
            has_guessed: false,
            lit: Vec::new(),
            shown_mines: Vec::new(),
        }
    }

    #[cfg(test)]
    pub(super) fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether no cell is safe, so that the next move must be a guess.
    pub(crate) fn needs_guess(&self) -> bool {
        solver::analyse(&self.view).is_ok_and(|analysis| analysis.safe().next().is_none())
    }

    /// Whether the player is told the mine total. If not, moves are judged without it.
    pub(crate) fn shows_total(&self) -> bool {
        self.shows_total
    }

    pub(crate) fn is_solved(&self) -> bool {
        match self.goal {
            Goal::Clear | Goal::Chord => self.field.status() == Status::Won,
            // Only proved mines are ever flagged.
            Goal::Flag => self.view.mines_left() == 0,
            Goal::Guess => self.has_guessed,
        }
    }

    /// The easiest way on. Where the goal is to flag, a mine goes before a safe cell that is no easier.
    pub(crate) fn hint(&self, near: Pos) -> Option<Tip> {
        if self.is_solved() {
            return None;
        }
        let control = JobControl::default();
        let mut mines = if self.goal == Goal::Flag { self.mines_to_flag() } else { Vec::new() };
        mines.sort_by_key(|mine| mine.distance(near));
        let of_mines = mines.into_iter().filter_map(|at| solver::explain(&self.view, at, &control));
        of_mines.chain(solver::tip(&self.view, near, &control)).min_by_key(Tip::difficulty)
    }

    /// Why a move `at` a cell was refused: the proof of that cell if it has one, or else a hint.
    pub(crate) fn answer_to(&self, at: Pos, why: Mistake) -> Option<Tip> {
        match why {
            Mistake::IsMine | Mistake::IsSafe => {
                solver::explain(&self.view, at, &JobControl::default())
            }
            Mistake::NotProved | Mistake::WorseGuess => self.hint(at),
        }
    }

    fn mines_to_flag(&self) -> Vec<Pos> {
        let cells = self.view.size().positions().filter(|&at| self.view.cell(at).is_unflagged());
        cells.filter(|&at| self.proves(at, CellState::Mine)).collect()
    }

    /// Makes `step` if the view proves it right. So a lucky guess is refused too.
    pub(crate) fn play(&mut self, step: Move) -> PuzzleReply {
        let at = step.at;
        let Some(cell) = self.view.get(at).filter(|_| !self.is_solved()) else {
            return PuzzleReply::Nothing;
        };
        match step.kind {
            MoveKind::Pick if cell.is_covered() => self.pick(at),
            MoveKind::Chord if self.view.has_work(at) && self.view.can_chord(at) => self.chord(at),
            MoveKind::Mark(mark) if cell.is_covered() && cell != Cell::Covered(mark) => {
                self.mark(at, mark)
            }
            MoveKind::FlagAround
                if self.view.has_work(at) && self.view.is_met_by(at, Cell::is_covered) =>
            {
                self.flag_around(at)
            }
            _ => PuzzleReply::Nothing,
        }
    }

    fn pick(&mut self, at: Pos) -> PuzzleReply {
        if self.proves(at, CellState::Mine) {
            return PuzzleReply::Refused { at, why: Mistake::IsMine };
        }
        if !self.proves(at, CellState::Safe) {
            return self.guess(at);
        }
        if self.goal == Goal::Chord && !self.has_chorded {
            return PuzzleReply::UseChord;
        }
        self.show(self.field.clone().pick(at));
        PuzzleReply::Made
    }

    /// The number's flags are all proved, so its other cells are safe.
    fn chord(&mut self, at: Pos) -> PuzzleReply {
        self.show(self.view.unflagged_around(at).fold(self.field.clone(), Minefield::pick));
        self.has_chorded = true;
        PuzzleReply::Made
    }

    fn mark(&mut self, at: Pos, mark: Mark) -> PuzzleReply {
        if mark == Mark::Flag && !self.proves(at, CellState::Mine) {
            let is_safe = self.proves(at, CellState::Safe);
            let why = if is_safe { Mistake::IsSafe } else { Mistake::NotProved };
            return PuzzleReply::Refused { at, why };
        }
        self.view = self.view.clone().marked(at, mark);
        PuzzleReply::Made
    }

    fn flag_around(&mut self, at: Pos) -> PuzzleReply {
        let cells = self.view.size().neighbours(at);
        self.view = cells.fold(self.view.clone(), |view, cell| view.marked(cell, Mark::Flag));
        PuzzleReply::Made
    }

    /// Opens a cell that is not proved, if a guess is due and this one is as good as the best.
    fn guess(&mut self, at: Pos) -> PuzzleReply {
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let odds = solver::analyse(&self.view).ok().filter(|_| self.goal == Goal::Guess);
        let Some(mut judge) = odds.as_ref().and_then(|odds| GuessJudge::new(odds, budget)) else {
            return PuzzleReply::Refused { at, why: Mistake::NotProved };
        };
        if !judge.passes(&[at], Strictness::AsSafe, budget) {
            return PuzzleReply::Refused { at, why: Mistake::WorseGuess };
        }
        // A good guess must not look like a mistake, so it never hits a mine.
        if let Some(field) = with_safe_cell(&self.field, at) {
            self.show(field.pick(at));
        }
        self.has_guessed = true;
        PuzzleReply::Made
    }

    fn proves(&self, at: Pos, state: CellState) -> bool {
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let logic = LogicFinder::new(&self.view).proving(&self.view, &[at], state, budget);
        logic.is_some_and(|logic| self.shows_total || logic.rung < Rung::Count)
    }

    /// Takes `field` in place of the old one, and keeps the marks on what is still covered.
    fn show(&mut self, field: Minefield) {
        self.view = View::from_fn(self.view.spec(), |at| match field.view().cell(at) {
            Cell::Covered(_) => self.view.cell(at),
            open => open,
        });
        self.field = field;
    }
}

/// A field that looks just like `field` and has no mine `at` a cell, if moving one mine gives that.
fn with_safe_cell(field: &Minefield, at: Pos) -> Option<Minefield> {
    let (layout, view, size) = (field.layout(), field.view(), field.view().size());
    if !layout.is_mine(at) {
        return Some(field.clone());
    }
    size.positions().find_map(|other| {
        let is_mine = |pos| pos != at && (pos == other || layout.is_mine(pos));
        let moved = Minefield::new(Layout::from_fn(size, is_mine).ok()?);
        let open = size.positions().filter(|&pos| !view.cell(pos).is_covered());
        Some(open.fold(moved, Minefield::pick)).filter(|moved| moved.view() == view)
    })
}
