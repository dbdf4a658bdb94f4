//! Fair guesses: rules that decide how a guess turns out, by drawing the hidden mines again.
//!
//! A new layout fits all that has been shown, so a game is still one layout and its moves.

use super::Move;
use crate::core::{Cell, Layout, Minefield, Pos, Status, View};
use crate::deal::SeededRng;
use crate::solver::{self, Budget, JobControl, MoveOutcome, MoveRisk, Prover};

/// How much of a guess is left to luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Guesses {
    #[default]
    Luck,
    /// A guess that could not be avoided is safe.
    Fair,
    /// That, and a guess that could be avoided is a mine.
    Strict,
}

/// What a game under such a rule must remember, beside its layout and moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Redraws {
    /// It never changes, so the store knows the game by it.
    pub(crate) seed: u64,
    /// How many layouts have been drawn. Each has a seed of its own.
    pub(crate) draws: u32,
    /// How many guesses would have opened a mine.
    pub(crate) forgiven: u32,
    /// The cells that were picked and then covered again by an undo. What they showed stays true.
    pub(crate) undone: Vec<Pos>,
}

/// Applies `Fair` or `Strict` to the moves of one game.
#[derive(Debug)]
pub(super) struct GuessRule {
    is_strict: bool,
    pub(super) redraws: Redraws,
    /// Carried from move to move, so that a safe move costs next to nothing on any board.
    prover: Option<Prover>,
}

impl Clone for GuessRule {
    fn clone(&self) -> Self {
        // A prover is as large as the board, and most copies of a game are never played on.
        Self { is_strict: self.is_strict, redraws: self.redraws.clone(), prover: None }
    }
}

impl GuessRule {
    /// `None` for `Luck`, under which the mines never move.
    pub(super) fn new(guesses: Guesses, redraws: Redraws) -> Option<Self> {
        let is_strict = guesses == Guesses::Strict;
        (guesses != Guesses::Luck).then_some(Self { is_strict, redraws, prover: None })
    }

    /// The layout that `step` must be made on, if that of `field` would break the rule.
    pub(super) fn layout_for(&mut self, field: &Minefield, step: Move) -> Option<Layout> {
        let mut cells = step.cells_opened(field.view());
        let hits_mine = cells.iter().any(|&at| field.layout().is_mine(at));
        if cells.is_empty() || (field.view().is_untouched() && !hits_mine) {
            return None;
        }
        let control = JobControl::default();
        let outcome = self.outcome(field.view(), step.at, &cells, &control)?;

        let shown = self.ever_shown(field);
        cells.retain(|&at| shown.cell(at).is_covered());
        self.redraws.draws = self.redraws.draws.wrapping_add(1);
        let seed = SeededRng::new(self.redraws.seed.wrapping_add(self.redraws.draws.into())).seed();
        // It is drawn whether it is needed or not, so that the wait gives nothing away.
        let budget = &mut Budget::for_position(&control);
        let layout = solver::redraw(&shown, field.layout(), &cells, outcome, seed, budget)?;
        if hits_mine == (outcome == MoveOutcome::SomeMine) {
            return None;
        }
        self.redraws.forgiven = self.redraws.forgiven.saturating_add(hits_mine.into());
        Some(layout)
    }

    /// What the rule says that opening `cells` must find. It goes by the judge of reviews.
    fn outcome(
        &mut self,
        view: &View,
        at: Pos,
        cells: &[Pos],
        control: &JobControl,
    ) -> Option<MoveOutcome> {
        let prover = self.prover.get_or_insert_with(|| Prover::new(view));
        match MoveRisk::of(prover, view, at, cells, &mut Budget::for_position(control)) {
            Some(MoveRisk::Safe | MoveRisk::Mine { .. }) => None,
            Some(MoveRisk::Avoidable { .. }) => self.is_strict.then_some(MoveOutcome::SomeMine),
            // Where the solver cannot tell, the player gets the benefit of the doubt.
            Some(MoveRisk::SealedToss { .. } | MoveRisk::Forced { .. }) | None => {
                Some(MoveOutcome::AllSafe)
            }
        }
    }

    /// The view, with the numbers that an undo has covered again.
    fn ever_shown(&self, field: &Minefield) -> View {
        let (view, layout) = (field.view(), field.layout());
        if self.redraws.undone.is_empty() {
            return view.clone();
        }
        let open = view.size().positions().filter(|&at| matches!(view.cell(at), Cell::Open(_)));
        let picks =
            open.chain(self.redraws.undone.iter().copied()).filter(|&at| !layout.is_mine(at));
        picks.fold(Minefield::new(layout.clone()), Minefield::pick).view().clone()
    }

    /// Takes note of `field`, on which `step` has just opened something.
    pub(super) fn see_move(&mut self, field: &Minefield, step: Move) {
        match &mut self.prover {
            Some(prover) if field.status() == Status::Playing => {
                prover.see_move(field.view(), step.at)
            }
            _ => self.prover = None,
        }
    }

    /// Takes note that an undo has gone back from `before` to `after`, taking back `moves`.
    pub(super) fn see_undo(
        &mut self,
        before: &View,
        after: &View,
        moves: impl Iterator<Item = Move>,
    ) {
        let near = moves.flat_map(|step| before.size().neighbours(step.at).chain([step.at]));
        let is_undone =
            |&at: &Pos| matches!(before.cell(at), Cell::Open(_)) && after.cell(at).is_covered();
        self.redraws.undone.extend(near.filter(is_undone));
        self.redraws.undone.sort_unstable();
        self.redraws.undone.dedup();
        self.prover = None;
    }
}
