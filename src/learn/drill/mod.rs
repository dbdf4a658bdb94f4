//! Drills: small positions with one thing to see, made to order or cut from a player's games.
//!
//! Both start as a [`sketch`] of what must stay. Mines are dealt around it, the position is played
//! until only the wanted logic is left, and [`logic`] or [`guess`] takes it or has it dealt again.
//! `docs/internals/drills.md` has the method.

mod cells;
mod cut;
mod definition;
mod diagram;
mod draft;
mod guess;
mod layouts;
mod logic;
mod make;
mod names;
mod patch;
mod patch_play;
mod shapes;
mod sides;
mod sketch;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod toss;
mod tricks;
mod unflagged;
mod win_chances;
mod window;

pub(crate) use cut::{WeakMove, cut_at, cut_from, cut_loss};
pub(crate) use definition::{Drill, DrillTask};
pub(crate) use names::pattern_named;
pub(crate) use patch::make_patch;
pub(crate) use sides::Sides;
pub(crate) use unflagged::unflagged;

pub(crate) use make::{make, make_guess};
pub(crate) use stored::{from_text, rows, to_text};

pub(crate) use diagram::Diagram;
