//! What a pick or a chord was worth, judged on what could be seen when it was made.

use super::{Game, LossCause, Move, MoveKind};
use crate::core::{Pos, View};
use crate::solver::{self, Analysis, JobControl, Rung};

/// A forced guess is rash if its risk is above this, and [`RASH_MARGIN`] above the lowest on offer.
/// It is over a half because the best guess can be a coin toss.
const RASH_RISK: f64 = 0.55;
const RASH_MARGIN: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// Nothing was open yet.
    First,
    Safe,
    /// Nothing was safe; or, if the odds were not `exact`, nothing safe was found.
    Forced {
        risk: f64,
        lowest: f64,
        exact: bool,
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
    /// A reasonable guess, when no cell was safe; or, if the odds were not `exact`, none was found.
    ForcedGuess {
        risk: f64,
        lowest: f64,
        exact: bool,
    },
    /// No cell was safe, but the guess was far riskier than it had to be.
    RashGuess {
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
            Self::FirstPick | Self::ForcedGuess { .. } | Self::RashGuess { .. } => LossCause::Luck,
            Self::NeedlessGuess { .. } | Self::ProvenMine { .. } => LossCause::Mistake,
        }
    }
}

impl Verdict {
    /// The verdict on `step`, if it opens anything on `view`. A first pick is judged by the
    /// `start` from which logic clears the board, if one is marked.
    pub(crate) fn on(
        view: &View,
        step: Move,
        start: Option<Pos>,
        control: &JobControl,
    ) -> Option<Self> {
        Some(Self::with_odds(view, step, start, control)?.0)
    }

    /// Like [`Verdict::on`], but also returns the odds, if the verdict needed them.
    pub(super) fn with_odds(
        view: &View,
        step: Move,
        start: Option<Pos>,
        control: &JobControl,
    ) -> Option<(Self, Option<Analysis>)> {
        let cells: Vec<Pos> = match step.kind {
            MoveKind::Pick if view.is_untouched() => {
                let risk = view.spec().mines() as f64 / (view.covered() - 1) as f64;
                let verdict = match start {
                    Some(safe) if safe != step.at => Self::Needless { risk, safe },
                    _ => Self::First,
                };
                return Some((verdict, None));
            }
            MoveKind::Pick if view.cell(step.at).is_covered() => vec![step.at],
            MoveKind::Chord if view.can_chord(step.at) => view.unflagged_around(step.at).collect(),
            _ => return None,
        };
        if cells.is_empty() {
            return None;
        }
        // The count rung is left to the odds below, since it costs as much as they do.
        if solver::rung_proving_safe(view, &cells, step.at, Rung::Chain, control).is_some() {
            return Some((Self::Safe, None));
        }
        let analysis = Analysis::near(view, step.at, control).ok()?;
        let safe = || analysis.nearest_with(0.0, step.at).map(|found| found.0);
        let verdict = match analysis.risk_of(&cells, control) {
            0.0 => Self::Safe,
            1.0 => Self::Mine { safe: safe() },
            risk => match safe() {
                Some(safe) => Self::Needless { risk, safe },
                None => {
                    Self::Forced { risk, lowest: analysis.lowest(), exact: analysis.is_exact() }
                }
            },
        };
        Some((verdict, Some(analysis)))
    }

    /// What is to blame if the move loses the game. A safe move cannot.
    pub(crate) fn blame(self) -> Option<Blame> {
        Some(match self {
            Self::Safe => return None,
            Self::First => Blame::FirstPick,
            Self::Forced { risk, lowest, exact: true }
                if risk > RASH_RISK && risk > lowest + RASH_MARGIN =>
            {
                Blame::RashGuess { risk, lowest }
            }
            Self::Forced { risk, lowest, exact } => Blame::ForcedGuess { risk, lowest, exact },
            Self::Needless { risk, safe } => Blame::NeedlessGuess { risk, safe },
            Self::Mine { safe } => Blame::ProvenMine { safe },
        })
    }

    /// Whether a loss on this move would be put down to a mistake.
    pub(crate) fn is_mistake(self) -> bool {
        self.blame().map(Blame::cause) == Some(LossCause::Mistake)
    }

    /// A cell that was safe, after a mistake.
    pub(crate) fn missed(self) -> Option<Pos> {
        match self {
            Self::Needless { safe, .. } => Some(safe),
            Self::Mine { safe } => safe,
            _ => None,
        }
    }
}

impl Game {
    /// The marked cell from which logic alone clears the board, on a no-guess board.
    pub(crate) fn promised_start(&self) -> Option<Pos> {
        self.origin.start.filter(|_| self.origin.no_guess)
    }

    /// The verdict on the move that lost the game.
    pub(crate) fn fatal_verdict(&self) -> Option<Verdict> {
        let (view, step) = self.fatal_move()?;
        Verdict::on(&view, step, self.promised_start(), &JobControl::default())
    }

    pub(crate) fn loss_cause(&self) -> Option<LossCause> {
        Some(self.fatal_verdict()?.blame()?.cause())
    }

    /// The move that lost the game, and what could be seen before it.
    pub(crate) fn fatal_move(&self) -> Option<(View, Move)> {
        if !self.is_over() || self.is_won() {
            return None;
        }
        let last = self.moves.last()?;
        Some((self.field_after(self.moves.len() - 1)?.view().clone(), last.step))
    }
}
