//! The words that a new player may not know, for the help screen and the manual page.

use crate::message::{Label, label};

/// Each term and its meaning. The scores come first, as every game ends on them.
pub(crate) const TERMS: &[(Label, Label)] = &[
    (label!("stats.bbbv"), label!("meaning.bbbv")),
    (label!("stats.speed"), label!("meaning.speed")),
    (label!("stats.efficiency"), label!("meaning.efficiency")),
    (label!("term.opening"), label!("meaning.opening")),
    (label!("term.chord"), label!("meaning.chord")),
    (label!("term.unfinished"), label!("meaning.unfinished")),
    (label!("term.odds"), label!("meaning.odds")),
    (label!("term.forced"), label!("meaning.forced")),
    (label!("term.no_guess"), label!("meaning.no_guess")),
    (label!("term.assisted"), label!("meaning.assisted")),
    (label!("term.known"), label!("meaning.known")),
];
