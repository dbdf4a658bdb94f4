//! Plain mode: the game a line at a time, for screen readers, dumb terminals and scripts.

mod analysis;
mod board;
mod command;
mod console;
mod game;
mod help;
mod history;
mod practice;
mod questions;
mod replay;
mod report;
mod settings;
mod sitting;

pub(super) use game::{Beginning, run};
pub(super) use replay::{replay, watch};
