//! The rules, the dealer and the solver of the `pescamines` Minesweeper, for writing bots.
//!
//! [`deal`] lays the mines, [`core`] plays on them, and [`solver`] reasons from what a player sees.
//! `examples/bot.rs` joins the three. With `default-features = false` they build alone, without the
//! game. Here is a whole game:
//!
//! ```
//! use pescamines::core::{Cell, Minefield, Pos, Spec, Status};
//! use pescamines::deal::{self, FirstPick};
//!
//! // Mines are dealt at the first pick, and leave it an opening.
//! let start = Pos::new(4, 4);
//! let layout = deal::random(Spec::BEGINNER, 7, start, FirstPick::Opening);
//! let opened = Minefield::new(layout.clone()).pick(start);
//! assert_eq!(opened.view().get(start), Some(Cell::Open(0)));
//!
//! // A move gives the next field. A clone from before is unaffected.
//! let mine = layout.mines().next().unwrap();
//! assert_eq!(opened.clone().pick(mine).status(), Status::Lost(mine));
//! assert_eq!(opened.clone().toggle_flag(mine).view().mines_left(), 9);
//!
//! // Opening every safe cell wins, flags or no flags.
//! let safe_cells = layout.size().positions().filter(|&pos| !layout.is_mine(pos));
//! assert_eq!(safe_cells.fold(opened, Minefield::pick).status(), Status::Won);
//! ```

// The engine has parts that only the game uses.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod core;
pub mod deal;
pub mod solver;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod derived;
#[cfg(feature = "app")]
mod files;
#[cfg(feature = "app")]
mod game;
#[cfg(feature = "app")]
mod learn;
#[cfg(feature = "app")]
mod message;
#[cfg(feature = "app")]
mod store;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod tui;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::run;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use files::formats::exercise::exercise_parsers;
