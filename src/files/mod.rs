//! The files that players write or bring: settings, boards, positions and replays.

pub(crate) mod config;
pub(crate) mod formats;
pub(crate) mod user_files;
