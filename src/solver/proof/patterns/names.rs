//! The names that players give to deductions.

use crate::solver::odds::Toss;
use crate::solver::state::Rung;

/// A shape of deduction, or of coin toss, that has a name. `docs/patterns.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pattern {
    B1,
    B2,
    OneOne,
    OneOnePlus,
    OneTwo,
    OneTwoPlus,
    OneTwoC,
    OneTwoCPlus,
    OneTwoOne,
    OneTwoTwoOne,
    OneOneReduced,
    OneTwoReduced,
    OneTwoOneReduced,
    H1,
    H2,
    H3,
    T1,
    T2,
    T3,
    T4,
    T5,
    OneThreeOneCorner,
    TwoTwoTwoCorner,
    BetweenTwo,
    TShape,
    DependencyChain,
    MineCounting,
    Combinations,
    TossPair,
    TossSquare,
    TossChain,
}

/// Each pattern with its name and rung, in the order of the enum.
const TABLE: [(Pattern, &str, Option<Rung>); 31] = [
    (Pattern::B1, "B1", Some(Rung::Single)),
    (Pattern::B2, "B2", Some(Rung::Single)),
    (Pattern::OneOne, "1-1", Some(Rung::Pair)),
    (Pattern::OneOnePlus, "1-1+", Some(Rung::Pair)),
    (Pattern::OneTwo, "1-2", Some(Rung::Pair)),
    (Pattern::OneTwoPlus, "1-2+", Some(Rung::Pair)),
    (Pattern::OneTwoC, "1-2C", Some(Rung::Pair)),
    (Pattern::OneTwoCPlus, "1-2C+", Some(Rung::Pair)),
    (Pattern::OneTwoOne, "1-2-1", Some(Rung::Pair)),
    (Pattern::OneTwoTwoOne, "1-2-2-1", Some(Rung::Pair)),
    (Pattern::OneOneReduced, "1-1R", Some(Rung::Pair)),
    (Pattern::OneTwoReduced, "1-2R", Some(Rung::Pair)),
    (Pattern::OneTwoOneReduced, "1-2-1R", Some(Rung::Pair)),
    (Pattern::H1, "H1", Some(Rung::Pair)),
    (Pattern::H2, "H2", Some(Rung::Pair)),
    (Pattern::H3, "H3", Some(Rung::Pair)),
    (Pattern::T1, "T1", Some(Rung::Pair)),
    (Pattern::T2, "T2", Some(Rung::Pair)),
    (Pattern::T3, "T3", Some(Rung::Pair)),
    (Pattern::T4, "T4", Some(Rung::Pair)),
    (Pattern::T5, "T5", Some(Rung::Pair)),
    (Pattern::OneThreeOneCorner, "1-3-1 corner", Some(Rung::Chain)),
    (Pattern::TwoTwoTwoCorner, "2-2-2 corner", Some(Rung::Chain)),
    (Pattern::BetweenTwo, "1>2<1", Some(Rung::Chain)),
    (Pattern::TShape, "T-pattern", Some(Rung::Chain)),
    (Pattern::DependencyChain, "Dependency chain", Some(Rung::Chain)),
    (Pattern::MineCounting, "Mine counting", Some(Rung::Count)),
    (Pattern::Combinations, "Combinations", Some(Rung::Count)),
    (Pattern::TossPair, "50/50 pair", None),
    (Pattern::TossSquare, "50/50 square", None),
    (Pattern::TossChain, "50/50 chain", None),
];

impl Pattern {
    /// Every pattern, from the lowest rung up.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// The name of a sealed toss.
    pub(crate) fn of_toss(toss: &Toss) -> Self {
        let cells = &toss.cells;
        let all_touch = cells.iter().all(|one| cells.iter().all(|&other| one.distance(other) <= 1));
        match cells.len() {
            2 => Self::TossPair,
            4 if all_touch => Self::TossSquare,
            _ => Self::TossChain,
        }
    }

    /// Its name in JSON, in the store and for `--pattern`. Players are shown that of `text::patterns`.
    pub(crate) fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|pattern| pattern.name() == name)
    }

    /// The rung that proves it. A 50/50 proves nothing, and has none.
    pub(crate) fn rung(self) -> Option<Rung> {
        TABLE[self as usize].2
    }
}
