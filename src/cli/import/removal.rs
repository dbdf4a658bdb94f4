//! `import --remove`.

use std::time::Duration;

use super::{print, question};
use crate::cli::args::ImportArgs;
use crate::cli::{CommandContext, Failure};
use crate::message::{Message, label, msg};
use crate::store::Store;

/// Between two batches of removals, so that a game that waits to save gets its turn.
const PAUSE: Duration = Duration::from_millis(5);

pub(super) fn run(
    args: &ImportArgs,
    store: &mut Store,
    context: &CommandContext,
) -> Result<(), Failure> {
    let count = store.imports().imported_count()?;
    let is_wanted = count == 0 || args.yes || !question::can_ask() || {
        let answer = question::ask(&[msg!("import.ask_to_remove", count = count)], context);
        question::is_one_of(&answer, label!("import.words_for_yes"), context)
    };
    let removed = if is_wanted { remove_all(store)? } else { 0 };
    let json = serde_json::json!({ "removed": removed });
    print(args, &json, &[msg!("import.removed", count = removed)], context)
}

fn remove_all(store: &mut Store) -> Result<usize, Message> {
    let mut removed = 0;
    loop {
        match store.imports().remove_some_imported()? {
            0 => return Ok(removed),
            count => removed += count,
        }
        std::thread::sleep(PAUSE);
    }
}
