//! How promising a position is, judged from its odds alone.
//!
//! The weights were fitted to expert games in which several guesses were each played out on the
//! same board. `docs/internals/solver.md` describes the terms.

use super::CountedPosition;

/// The weight of the second safest cell in the next move's risk. The safest has the remainder: it
/// does not count alone, because opening it may prove nothing.
const SECOND_SAFEST: f64 = 0.3;
const NEXT_RISK_WEIGHT: f64 = 0.7;
/// The weight of the risk of a later guess, which is taken to be that of the third safest cell.
const LATER_RISK_WEIGHT: f64 = 0.45;
/// Each safe cell that may tell something leaves this share of the later risk.
const LEFT_BY_SAFE_CELL: f64 = 0.7;
/// The weight of the doubt that is left, for each unit of risk that a guess has on this board.
const DOUBT_WEIGHT: f64 = 0.2;
/// The weight of the chance that some safe cell clears all its neighbours.
const BLANK_WEIGHT: f64 = 0.02;

pub(super) struct Prospects {
    /// The risk of the next move.
    pub(super) next_risk: f64,
    /// The safe cells that may tell something, each with its [`CountedPosition::blank_chance`].
    pub(super) safe: Vec<(usize, f64)>,
    later_risk: f64,
    /// The variances of all the cells, added up. It falls as chances move towards 0 and 1.
    doubt: f64,
}

/// Scores positions against the one in which the guess is made.
#[derive(Clone, Copy)]
pub(super) struct Scorer {
    doubt: f64,
    lowest_risk: f64,
}

impl Prospects {
    pub(super) fn of(position: &CountedPosition) -> Self {
        let (mut safe, mut all_safe, mut doubt) = (Vec::new(), 0, 0.0);
        // The three lowest risks that are not 0, in order.
        let mut risks = [1.0; 3];
        for (cell, &chance) in position.chances.iter().enumerate() {
            if chance == 0.0 {
                all_safe += 1;
                safe.extend(position.blank_chance(cell).map(|blank| (cell, blank)));
            } else if chance < 1.0 {
                doubt += chance * (1.0 - chance);
                if chance < risks[2] {
                    risks[2] = chance;
                    risks.sort_by(f64::total_cmp);
                }
            }
        }
        let is_won = risks[0] == 1.0;
        let next_risk = match all_safe {
            _ if is_won => 0.0,
            0 => risks[0] + SECOND_SAFEST * (risks[1] - risks[0]),
            1 => SECOND_SAFEST * risks[0],
            _ => 0.0,
        };
        let third = if is_won { 0.0 } else { risks[2].min(0.5) };
        let later_risk = safe.iter().fold(third, |risk, _| risk * LEFT_BY_SAFE_CELL);
        Self { next_risk, safe, later_risk, doubt }
    }
}

impl Scorer {
    pub(super) fn new(start: &CountedPosition) -> Self {
        let lowest_risk = start.chances.iter().copied().fold(1.0, f64::min);
        Self { doubt: Prospects::of(start).doubt, lowest_risk }
    }

    /// A score in proportion to the chance to win. It is near 1 if play can go on freely.
    pub(super) fn score(self, prospects: &Prospects) -> f64 {
        let no_blank: f64 = prospects.safe.iter().map(|(_, blank)| 1.0 - blank).product();
        1.0 - NEXT_RISK_WEIGHT * prospects.next_risk - LATER_RISK_WEIGHT * prospects.later_risk
            + DOUBT_WEIGHT * self.lowest_risk * (self.doubt - prospects.doubt)
            + BLANK_WEIGHT * (1.0 - no_blank)
    }
}
