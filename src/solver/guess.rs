//! The cell to pick.

use super::Analysis;
use crate::core::Pos;

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Merit {
    Safest,
}

/// The cell to pick next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// Where it is.
    pub at: Pos,
    /// Its chance of a mine: 0 when a safe cell exists.
    pub risk: f64,
    pub(crate) merit: Merit,
}

/// The best cell to pick, unless every covered cell is a mine.
pub fn best_guess(analysis: &Analysis) -> Option<Guess> {
    let risk = Some(analysis.lowest()).filter(|&risk| risk < 1.0)?;
    let cell = analysis.cells_with(risk).next()?;
    Some(Guess { at: analysis.known.grid.pos(cell), risk, merit: Merit::Safest })
}
