//! What a pick or a chord was worth, judged on what could be seen when it was made.

use super::{Game, LossCause, Move, MoveKind};
use crate::core::{Pos, View};
use crate::solver::{Analysis, JobControl};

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

    /// The same, and the odds that it rests on. A first pick needs none.
    pub(super) fn with_odds(
        view: &View,
        step: Move,
        start: Option<Pos>,
        control: &JobControl,
    ) -> Option<(Self, Option<Analysis>)> {
        let cells: Vec<Pos> = match step.kind {
            MoveKind::Pick if view.is_untouched() => {
                let risk = view.spec().mines() as f64 / (view.covered() - 1) as f64;
                let missed = start.filter(|&start| start != step.at);
                return Some((
                    missed.map_or(Self::First, |safe| Self::Needless { risk, safe }),
                    None,
                ));
            }
            MoveKind::Pick if view.cell(step.at).is_covered() => vec![step.at],
            MoveKind::Chord if view.can_chord(step.at) => view.unflagged_around(step.at).collect(),
            _ => return None,
        };
        cells.first()?;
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

    pub(crate) fn is_mistake(self) -> bool {
        matches!(self, Self::Needless { .. } | Self::Mine { .. })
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
    pub(crate) fn promised_start(&self) -> Option<Pos> {
        self.origin.start.filter(|_| self.origin.no_guess)
    }

    /// The verdict on the move that lost the game.
    pub(crate) fn fatal_verdict(&self) -> Option<Verdict> {
        self.fatal_move().and_then(|(view, step)| {
            Verdict::on(&view, step, self.promised_start(), &JobControl::default())
        })
    }

    pub(crate) fn loss_cause(&self) -> Option<LossCause> {
        self.fatal_verdict()
            .map(|verdict| if verdict.is_mistake() { LossCause::Mistake } else { LossCause::Luck })
    }

    /// The move that lost the game, and what could be seen before it.
    pub(crate) fn fatal_move(&self) -> Option<(View, Move)> {
        let last = self.moves.last().filter(|_| self.is_over() && !self.is_won())?;
        Some((self.field_after(self.moves.len() - 1)?.view().clone(), last.step))
    }
}
