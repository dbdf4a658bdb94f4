//! The real binary, in a pipe and in a pseudo-terminal.

mod analysis;
mod bad_input;
mod clicks;
mod commands;
mod drill_json;
mod files;
#[cfg(unix)]
mod front_ends;
#[cfg(unix)]
mod full_screen;
mod guesses;
mod home;
mod import;
#[cfg(unix)]
mod input;
mod kills;
mod logic;
#[cfg(unix)]
mod mouse;
mod patterns;
#[cfg(unix)]
mod pictures;
mod plain;
mod plain_by_ear;
mod practice;
mod progress;
#[cfg(unix)]
mod pty;
#[path = "../frozen/public_items_1_0.rs"]
mod public_items_1_0;
mod races;
mod releases;
mod reports;
mod saving;
#[cfg(unix)]
mod saving_trouble;
mod scores;
mod shared_data;
#[cfg(unix)]
mod stand_in;
#[cfg(unix)]
mod terminals;
mod verdicts;
