//! The fields that name a kind of board, in `stats --json` and `progress --json`.

use serde::Serialize;

use crate::files::config::Choice;
use crate::game::BoardKind;

/// The grade is not here, as the two commands have it under different names.
#[derive(Serialize)]
pub(super) struct KindJson {
    width: u16,
    height: u16,
    mines: usize,
    no_guess: bool,
    daily: bool,
    quick: bool,
    imported: bool,
    guesses: &'static str,
    ranked: bool,
}

impl From<BoardKind> for KindJson {
    fn from(kind: BoardKind) -> Self {
        let BoardKind { spec, dealing, daily, quick, imported, guesses, ranked, .. } = kind;
        let (width, height) = (spec.size().cols(), spec.size().rows());
        Self {
            width,
            height,
            mines: spec.mines(),
            no_guess: dealing.is_no_guess(),
            daily,
            quick,
            imported,
            guesses: guesses.word(),
            ranked,
        }
    }
}
