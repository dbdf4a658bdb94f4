//! The position that an argument stands for.

use std::path::Path;

use super::argument;
use crate::core::View;
use crate::files::formats::position;
use crate::files::user_files;
use crate::message::{Message, msg};
use crate::solver::Impossible;

pub(super) fn read(argument: &Path) -> Result<View, Message> {
    position::read(&user_files::decode(&argument::read(argument)?))
        .map_err(|fault| fault.in_file(argument::name(argument)))
}

pub(super) fn explain(why: Impossible, view: &View) -> Message {
    let total = view.spec().mines();
    match why {
        Impossible::Numbers(at) => msg!("solve.numbers", place = at),
        Impossible::TooFewMines(fewest) => msg!("solve.too_few", fewest = fewest, total = total),
        Impossible::TooManyMines(most) => msg!("solve.too_many", most = most, total = total),
        Impossible::Total => msg!("solve.total", total = total),
    }
}
