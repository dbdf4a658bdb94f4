//! What a pick or a chord was worth, judged on what could be seen when it was made.

use super::{Game, LossCause, Move, MoveKind, Origin};
use crate::core::{Pos, View};
use crate::solver::{Budget, Guess, GuessReason, JobControl, Prover};

/// A forced guess is poor if its risk is above this, and [`POOR_MARGIN`] above the lowest on offer.
/// It is over a half because the best guess can be a coin toss.
const POOR_RISK: f64 = 0.55;
const POOR_MARGIN: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// Nothing was open yet.
    First,
    /// A first pick away from the marked `start`, on a board that may need guesses anyway.
    OffStart {
        start: Pos,
    },
    Safe,
    /// Nothing was safe; or, if the odds were not `exact`, nothing safe was found.
    Forced {
        risk: f64,
        lowest: f64,
        exact: bool,
        /// Whether it was the solver's own choice, which need not be the safest.
        is_best: bool,
    },
    /// A guess, while the cell `safe` was on offer.
    Needless {
        risk: f64,
        safe: Pos,
    },
    /// It could be proved to open a mine.
    Mine {
        safe: Option<Pos>,
    },
}

/// What a loss is put down to. The words for a loss, the review and the store all derive from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Blame {
    FirstPick,
    OffStart {
        start: Pos,
    },
    /// No cell was safe, and no guess was better.
    BestGuess {
        risk: f64,
    },
    /// A reasonable guess, when no cell was safe; or, if the odds were not `exact`, none was found.
    ForcedGuess {
        risk: f64,
        lowest: f64,
        exact: bool,
    },
    /// No cell was safe, but the guess was far riskier than it had to be.
    PoorGuess {
        risk: f64,
        lowest: f64,
    },
    NeedlessGuess {
        risk: f64,
        safe: Pos,
    },
    ProvenMine {
        safe: Option<Pos>,
    },
}

impl Blame {
    fn cause(self) -> LossCause {
        match self {
            Self::FirstPick
            | Self::OffStart { .. }
            | Self::BestGuess { .. }
            | Self::ForcedGuess { .. } => LossCause::Luck,
            Self::PoorGuess { .. } | Self::NeedlessGuess { .. } | Self::ProvenMine { .. } => {
                LossCause::Mistake
            }
        }
    }
}

impl Move {
    /// The cells that it would open on `view`, without those that a blank then opens.
    pub(crate) fn cells_opened(self, view: &View) -> Vec<Pos> {
        match self.kind {
            MoveKind::Pick if view.cell(self.at).is_covered() => vec![self.at],
            MoveKind::Chord if view.can_chord(self.at) => view.unflagged_around(self.at).collect(),
            _ => Vec::new(),
        }
    }
}

impl Verdict {
    /// The verdict on `step`, if it opens anything on `view`, in a game of this `origin`.
    pub(crate) fn on(
        view: &View,
        step: Move,
        origin: Origin,
        control: &JobControl,
    ) -> Option<Self> {
        Some(Self::with_better_guess(&mut Prover::new(view), view, step, origin, control)?.0)
    }

    /// Like [`Verdict::on`], with a `prover` that has seen `view`. After a forced guess, it also
    /// returns the solver's own choice, if that was better.
    pub(super) fn with_better_guess(
        prover: &mut Prover,
        view: &View,
        step: Move,
        origin: Origin,
        control: &JobControl,
    ) -> Option<(Self, Option<Guess>)> {
        if step.kind == MoveKind::Pick && view.is_untouched() {
            return Some((Self::on_first_pick(view, step.at, origin), None));
        }
        let cells = step.cells_opened(view);
        if cells.is_empty() {
            return None;
        }
        let budget = &mut Budget::for_position(control);
        if prover.rung_proving_safe(&cells, budget).is_some() {
            return Some((Self::Safe, None));
        }
        let analysis = prover.analyse(view, step.at, budget)?;
        let risk = analysis.risk_of(&cells, budget);
        if risk == 0.0 {
            return Some((Self::Safe, None));
        }
        let exact = analysis.is_exact();
        let safe = match analysis.nearest_with(0.0, step.at) {
            Some((safe, _)) => Some(safe),
            None if exact => None,
            // Estimates may cover only a part of the board.
            None => prover.nearest_safe(step.at, budget),
        };
        if risk == 1.0 {
            return Some((Self::Mine { safe }, None));
        }
        if let Some(safe) = safe {
            let verdict = if cells == [safe] { Self::Safe } else { Self::Needless { risk, safe } };
            return Some((verdict, None));
        }
        let best = analysis.best_guess(budget)?;
        let is_best = cells == [best.at];
        let is_better =
            !is_best && (best.reason != GuessReason::Safest || best.is_safer_than(risk));
        let verdict = Self::Forced { risk, lowest: analysis.lowest(), exact, is_best };
        Some((verdict, is_better.then_some(best)))
    }

    fn on_first_pick(view: &View, at: Pos, origin: Origin) -> Self {
        match origin.start.filter(|&start| start != at) {
            None => Self::First,
            Some(safe) if origin.no_guess => {
                let risk = view.spec().mines() as f64 / (view.covered() - 1) as f64;
                Self::Needless { risk, safe }
            }
            Some(start) => Self::OffStart { start },
        }
    }

    /// What is to blame if the move loses the game. A safe move cannot.
    pub(crate) fn blame(self) -> Option<Blame> {
        Some(match self {
            Self::Safe => return None,
            Self::First => Blame::FirstPick,
            Self::OffStart { start } => Blame::OffStart { start },
            Self::Forced { risk, exact: true, is_best: true, .. } => Blame::BestGuess { risk },
            Self::Forced { risk, lowest, exact: true, .. }
                if risk > POOR_RISK && risk > lowest + POOR_MARGIN =>
            {
                Blame::PoorGuess { risk, lowest }
            }
            Self::Forced { risk, lowest, exact, .. } => Blame::ForcedGuess { risk, lowest, exact },
            Self::Needless { risk, safe } => Blame::NeedlessGuess { risk, safe },
            Self::Mine { safe } => Blame::ProvenMine { safe },
        })
    }

    /// Whether a loss on this move would be put down to a mistake.
    pub(crate) fn is_mistake(self) -> bool {
        self.blame().map(Blame::cause) == Some(LossCause::Mistake)
    }

    /// Whether it is a forced guess that was far riskier than it had to be.
    pub(crate) fn is_poor_guess(self) -> bool {
        matches!(self.blame(), Some(Blame::PoorGuess { .. }))
    }

    /// A cell that was known to be safe, when the move was not.
    pub(crate) fn missed(self) -> Option<Pos> {
        match self {
            Self::Needless { safe, .. } | Self::OffStart { start: safe } => Some(safe),
            Self::Mine { safe } => safe,
            _ => None,
        }
    }
}

impl Game {
    /// The verdict on the move that lost the game.
    pub(crate) fn fatal_verdict(&self) -> Option<Verdict> {
        let (view, step) = self.fatal_move()?;
        Verdict::on(&view, step, self.origin, &JobControl::default())
    }

    pub(crate) fn loss_cause(&self) -> Option<LossCause> {
        Some(self.fatal_verdict()?.blame()?.cause())
    }

    /// The move that lost the game, and what could be seen before it.
    pub(crate) fn fatal_move(&self) -> Option<(View, Move)> {
        let index = self.fatal_index()?;
        Some((self.field_after(index)?.view().clone(), self.moves[index].step))
    }
}
