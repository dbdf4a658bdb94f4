//! A game named on the command line.

use std::path::Path;

use super::{Context, Failure};
use crate::formats::Replay;
use crate::message::{Message, msg};

/// The stored game with that id.
pub(super) fn replay(name: &Path, context: &Context) -> Result<Replay, Failure> {
    let id = name
        .to_str()
        .and_then(|name| name.parse().ok())
        .ok_or_else(|| Message::in_file(msg!("file.not_found"), name))?;
    Ok(Replay { game: context.with_store(|store| store.reveal(id))?.game, player: None })
}
