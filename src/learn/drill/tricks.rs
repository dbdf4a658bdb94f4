//! Rules of thumb that a player might use in place of the pattern. A drill must not reward them.

use super::cells::CellMask;
use super::draft::Draft;
use crate::solver::Pattern;

pub(super) const MOST_CHANCE: f64 = 0.5;

/// A way to choose a covered cell without working anything out. All but the first choose among
/// the cells beside a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trick {
    TouchesNoNumber,
    TouchesAnyNumber,
    BesideSmallestNumber,
    BesideLargestNumber,
    /// Beside the number that is smallest once its flags are subtracted.
    BesideLeastNeed,
    BesideMostCovered,
    BesideFewestCovered,
    TouchesFewestNumbers,
    TouchesMostNumbers,
    /// Its numbers add up to the least.
    SmallestSum,
    /// By the mines that each of its numbers needs, for each covered cell.
    LooksSafest,
    LooksRiskiest,
    NearestMiddle,
    AtEdge,
    BesideFlag,
    AwayFromFlags,
}

/// What a number beside an unknown cell shows.
struct ShownNumber {
    value: usize,
    need: usize,
    covered: CellMask,
}

impl Trick {
    const ALL: [Self; 16] = [
        Self::TouchesNoNumber,
        Self::TouchesAnyNumber,
        Self::SmallestSum,
        Self::LooksSafest,
        Self::LooksRiskiest,
        Self::BesideSmallestNumber,
        Self::BesideLargestNumber,
        Self::BesideLeastNeed,
        Self::BesideMostCovered,
        Self::BesideFewestCovered,
        Self::TouchesFewestNumbers,
        Self::TouchesMostNumbers,
        Self::NearestMiddle,
        Self::AtEdge,
        Self::BesideFlag,
        Self::AwayFromFlags,
    ];

    /// The tricks against a drill of `pattern`: all but those that are the pattern itself.
    pub(super) fn against(pattern: Pattern) -> Vec<Self> {
        let own: &[Self] = match pattern {
            Pattern::B1 => &[Self::LooksRiskiest],
            Pattern::B2 => &[Self::BesideLeastNeed, Self::LooksSafest],
            _ => &[],
        };
        Self::ALL.into_iter().filter(|trick| !own.contains(trick)).collect()
    }

    /// The cells that it would choose from.
    fn choices(self, draft: &Draft, numbers: &[ShownNumber]) -> CellMask {
        let beside_numbers = draft.unknown() & draft.open.grown();
        if self == Self::TouchesNoNumber {
            return draft.unknown() - beside_numbers;
        }
        let (mut lowest, mut choices) = (i32::MAX, CellMask::NONE);
        for cell in beside_numbers.each() {
            let rank = self.rank(cell, draft, numbers);
            if rank < lowest {
                (lowest, choices) = (rank, cell);
            } else if rank == lowest {
                choices |= cell;
            }
        }
        choices
    }

    /// The lower, the more the trick likes `cell`.
    fn rank(self, cell: CellMask, draft: &Draft, numbers: &[ShownNumber]) -> i32 {
        /// Any count of covered neighbours divides this.
        const CERTAIN: usize = 840;
        let around = || numbers.iter().filter(|number| number.covered.meets(cell));
        let least = |of: fn(&ShownNumber) -> usize| around().map(of).min().unwrap_or(0) as i32;
        let most = |of: fn(&ShownNumber) -> usize| around().map(of).max().unwrap_or(0) as i32;
        let risk = || most(|number| CERTAIN * number.need / number.covered.len());
        let from_middle =
            |place: u16, side: u16| (2 * i32::from(place) + 1 - i32::from(side)).pow(2);
        match self {
            Self::TouchesNoNumber | Self::TouchesAnyNumber => 0,
            Self::BesideSmallestNumber => least(|number| number.value),
            Self::BesideLargestNumber => -most(|number| number.value),
            Self::BesideLeastNeed => least(|number| number.need),
            Self::BesideMostCovered => -most(|number| number.covered.len()),
            Self::BesideFewestCovered => least(|number| number.covered.len()),
            Self::TouchesFewestNumbers => around().count() as i32,
            Self::TouchesMostNumbers => -(around().count() as i32),
            Self::SmallestSum => around().map(|number| number.value as i32).sum(),
            Self::LooksSafest => risk(),
            Self::LooksRiskiest => -risk(),
            Self::NearestMiddle => cell
                .positions()
                .map(|at| {
                    from_middle(at.row, draft.size.rows()) + from_middle(at.col, draft.size.cols())
                })
                .sum(),
            Self::AtEdge => (cell.grown() & draft.board).len() as i32,
            Self::BesideFlag => -i32::from(cell.grown().meets(draft.flags)),
            Self::AwayFromFlags => i32::from(cell.grown().meets(draft.flags)),
        }
    }
}

/// Whether, for each of `tricks`, at most half of the cells that it would choose are `answers`.
pub(super) fn resists(draft: &Draft, answers: CellMask, tricks: &[Trick]) -> bool {
    chances(draft, answers, tricks).all(|chance| chance <= MOST_CHANCE)
}

/// For each of `tricks`, the share of the cells that it would choose that are `answers`.
pub(super) fn chances(
    draft: &Draft,
    answers: CellMask,
    tricks: &[Trick],
) -> impl Iterator<Item = f64> {
    let unknown = draft.unknown();
    let shown = |number: CellMask| {
        let mines = number.grown() & draft.mines;
        ShownNumber {
            value: mines.len(),
            need: (mines & unknown).len(),
            covered: number.grown() & unknown,
        }
    };
    let numbers = Vec::from_iter((draft.open & unknown.grown()).each().map(shown));
    tricks.iter().map(move |trick| {
        let choices = trick.choices(draft, &numbers);
        (choices & answers).len() as f64 / choices.len().max(1) as f64
    })
}
