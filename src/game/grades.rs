//! What the grades of a board are called.

use crate::message::{Label, label};
use crate::solver::Rung;

/// The built-in preset that has a grade.
pub(crate) const EVIL_NAME: &str = "evil";
pub(crate) const EVIL_LOGIC: Rung = Rung::Chain;

/// Each grade as flags, the config and JSON spell it, and as the screen shows it.
/// They are in the order of [`Rung`].
pub(crate) const GRADE_NAMES: &[(&str, Rung, Label)] = &[
    (Rung::Single.name(), Rung::Single, label!("logic.single")),
    (Rung::Pair.name(), Rung::Pair, label!("logic.pair")),
    (Rung::Chain.name(), Rung::Chain, label!("logic.chain")),
    (Rung::Count.name(), Rung::Count, label!("logic.count")),
];
