//! The rules, the dealer and the solver of the `pescamines` Minesweeper, for writing bots.
//!
//! [`deal`] lays the mines, [`core`] plays on them, and [`solver`] reasons from what a player sees.
//! `examples/bot.rs` joins the three. Here is a whole game:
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

pub mod core;
pub mod deal;
pub mod solver;

mod app;
mod cli;
mod clicks;
mod coach;
mod config;
mod derived;
mod drill;
mod formats;
mod game;
mod input;
mod lesson;
mod message;
mod practice;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod ui;
mod user_files;

#[doc(hidden)]
pub use cli::run;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use formats::exercise::exercise_parsers;
