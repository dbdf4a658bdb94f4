//! What a pick or a chord was worth, judged on what could be seen when it was made.

use super::{Game, Guesses, LossCause, Move, MoveKind, Origin};
use crate::core::{Pos, View};
use crate::solver::{
    Analysis, Budget, Guess, GuessJudge, GuessReason, JobControl, MoveRisk, Prover, Strictness,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// Nothing was open yet.
    First,
    /// A first pick away from the marked `start`, on a board that may need guesses anyway.
    OffStart {
        start: Pos,
    },
    Safe,
    /// A sealed toss; or nothing was safe; or, if the odds were not `exact`, nothing safe was found.
    Forced {
        risk: f64,
        lowest: f64,
        exact: bool,
        choice: GuessChoice,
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

/// How well a guess that could not be avoided was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuessChoice {
    /// A 50/50 that no number could ever settle.
    SealedToss,
    /// The solver's own choice, which need not be the safest.
    Best,
    Reasonable,
    Poor,
}

/// What a loss is put down to. The words for a loss, the review and the store all derive from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Blame {
    FirstPick,
    OffStart {
        start: Pos,
    },
    SealedToss,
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
            | Self::SealedToss
            | Self::BestGuess { .. }
            | Self::ForcedGuess { .. } => LossCause::Luck,
            Self::PoorGuess { .. } | Self::NeedlessGuess { .. } | Self::ProvenMine { .. } => {
                LossCause::Mistake
            }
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
        let forced = |risk, odds: &Analysis, choice| Self::Forced {
            risk,
            lowest: odds.lowest(),
            exact: odds.is_exact(),
            choice,
        };
        let verdict = match MoveRisk::of(prover, view, step.at, &cells, budget)? {
            MoveRisk::Safe => Self::Safe,
            MoveRisk::Mine { safe } => Self::Mine { safe },
            MoveRisk::Avoidable { risk, safe } => Self::Needless { risk, safe },
            MoveRisk::SealedToss { risk, odds } => forced(risk, &odds, GuessChoice::SealedToss),
            MoveRisk::Forced { risk, odds } => {
                let (choice, better) = weigh(&odds, &cells, risk, budget)?;
                return Some((forced(risk, &odds, choice), better));
            }
        };
        Some((verdict, None))
    }

    fn on_first_pick(view: &View, at: Pos, origin: Origin) -> Self {
        match origin.start.filter(|&start| start != at) {
            None => Self::First,
            Some(safe) if origin.dealing.is_no_guess() => {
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
            Self::Forced { risk, lowest, exact, choice } => match choice {
                GuessChoice::SealedToss => Blame::SealedToss,
                GuessChoice::Best if exact => Blame::BestGuess { risk },
                GuessChoice::Poor => Blame::PoorGuess { risk, lowest },
                _ => Blame::ForcedGuess { risk, lowest, exact },
            },
            Self::Needless { risk, safe } => Blame::NeedlessGuess { risk, safe },
            Self::Mine { safe } => Blame::ProvenMine { safe },
        })
    }

    /// Whether a loss on this move would be put down to a mistake.
    pub(crate) fn is_mistake(self) -> bool {
        self.loss_cause() == Some(LossCause::Mistake)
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

    /// The verdict on the move that lost `game`.
    pub(crate) fn on_loss(game: &Game) -> Option<Self> {
        let (view, step) = game.fatal_move()?;
        Self::on(&view, step, game.origin, &JobControl::default())
    }

    /// What `game`, which was lost on this move, is put down to. Under a rule for guesses, a mine stays
    /// in the way of a forced guess only if numbers that were undone had given it away.
    pub(crate) fn cause_in(self, game: &Game) -> Option<LossCause> {
        let was_given_away = game.origin.guesses != Guesses::Luck && game.is_assisted();
        self.loss_cause().map(|cause| if was_given_away { LossCause::Mistake } else { cause })
    }

    pub(crate) fn loss_cause(self) -> Option<LossCause> {
        self.blame().map(Blame::cause)
    }
}

/// How well `cells` were chosen as a guess, and the solver's own choice if that was better.
fn weigh(
    odds: &Analysis,
    cells: &[Pos],
    risk: f64,
    budget: &mut Budget<'_>,
) -> Option<(GuessChoice, Option<Guess>)> {
    let mut judge = GuessJudge::new(odds, budget)?;
    let best = judge.best;
    let better = (best.reason != GuessReason::Safest || best.is_safer_than(risk)).then_some(best);
    // Estimates are too rough to blame anyone by.
    Some(if cells == [best.at] {
        (GuessChoice::Best, None)
    } else if !odds.is_exact() || judge.passes(cells, Strictness::NearlyAsSafe, budget) {
        (GuessChoice::Reasonable, better)
    } else {
        (GuessChoice::Poor, better)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Cell, Layout, Mark};
    use crate::files::formats::position;

    fn blame(view: &View, step: Move) -> Option<Blame> {
        Verdict::on(view, step, Origin::default(), &JobControl::default())?.blame()
    }

    fn blame_of_pick(position: &str, row: u16, col: u16) -> Option<Blame> {
        let view = position::read(&position.replace(' ', "\n")).unwrap();
        blame(&view, MoveKind::Pick.on(Pos::new(row, col)))
    }

    /// The view of a board where `*` is a mine, `#` a covered cell and `.` an open one.
    fn drawn(rows: &[&str]) -> View {
        let layout: Layout = rows.join("\n").replace('#', ".").parse().unwrap();
        View::from_fn(layout.spec(), |at| {
            match rows[usize::from(at.row)].as_bytes()[usize::from(at.col)] {
                b'.' => Cell::Open(layout.number(at).unwrap()),
                _ => Cell::BARE,
            }
        })
    }

    #[test]
    fn a_sealed_pair_square_or_chain_is_never_needless() {
        let corner = MoveKind::Pick.on(Pos::new(0, 0));
        let pair = &["*..#", "#...", "**.."][..];
        let square = &["#*..#", "*#...", "..*.."];
        let chain = &["*#.*#.*#", "........", "........", ".......#"];
        for rows in [pair, square, chain] {
            assert_eq!(blame(&drawn(rows), corner), Some(Blame::SealedToss), "{rows:?}");
        }
        let unsealed = drawn(&["*..#", "#...", "#*.."]);
        assert!(matches!(blame(&unsealed, corner), Some(Blame::NeedlessGuess { risk: 0.5, .. })));
    }

    #[test]
    fn a_chord_that_risks_only_a_sealed_toss_is_never_needless() {
        let mut view = drawn(&["*..#", "#...", "**#."]);
        for (row, col) in [(1, 0), (2, 0), (2, 1)] {
            view = view.marked(Pos::new(row, col), Mark::Flag);
        }
        assert_eq!(blame(&view, MoveKind::Chord.on(Pos::new(1, 1))), Some(Blame::SealedToss));
    }

    #[test]
    fn a_guess_is_poor_if_it_gives_up_over_a_fifth_of_the_chance_to_survive() {
        // Beside the 1 the risk is a third, and elsewhere 9, 14 or 19 in 96.
        let is_poor = |mines: u32| {
            let position = format!("10x10x{mines} 1HHHHHHHHH{}", " HHHHHHHHHH".repeat(9));
            matches!(blame_of_pick(&position, 0, 1), Some(Blame::PoorGuess { .. }))
        };
        assert_eq!([10, 15, 20].map(is_poor), [true, true, false]);
    }
}
