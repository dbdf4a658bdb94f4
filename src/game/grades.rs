//! What the grades of a board are called.

use crate::message::{Label, label};
use crate::solver::Rung;

/// The built-in preset that has a grade.
pub(crate) const EVIL_NAME: &str = "evil";
pub(crate) const EVIL_LOGIC: Rung = Rung::Chain;

/// Each grade as flags, the config and JSON spell it, and as the screen shows it.
/// They are in the order of [`Rung`].
pub(crate) const GRADE_NAMES: &[(&str, Rung, Label)] = &[
    ("single", Rung::Single, label!("logic.single")),
    ("pair", Rung::Pair, label!("logic.pair")),
    ("chain", Rung::Chain, label!("logic.chain")),
    ("count", Rung::Count, label!("logic.count")),
];
