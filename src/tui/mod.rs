//! The full screen: what it remembers, how it is drawn, its keys, and the terminal under it.

pub(crate) mod app;
mod frontend;
mod input;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
mod ui;
