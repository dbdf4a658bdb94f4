//! `import`: a player's history from other programs.

mod claims;
mod failed_file;
mod importer;
mod question;
mod raw_replay;
mod removal;
mod walk;

use std::cmp::Reverse;
use std::io::Write;

use serde::Serialize;

use super::args::ImportArgs;
use super::{CommandContext, Failure, output};
use crate::message::{Language, Message, msg, quote};
use crate::store::{NamedPlayer, Store};
use crate::text::Catalogue;
use failed_file::{FailedFile, FailedJson};
use importer::Totals;

#[derive(Serialize)]
struct ImportJson<'a> {
    imported: usize,
    duplicates: usize,
    failed: Vec<FailedJson>,
    players: Vec<PlayerJson<'a>>,
    /// Why the import ended early, if it did.
    stopped: Option<String>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    games: usize,
    yours: bool,
}

pub(super) fn run(args: &ImportArgs, context: &CommandContext) -> Result<(), Failure> {
    if args.player.iter().chain(&args.not_player).any(|text| text.trim().is_empty()) {
        return Err(Failure::usage(msg!("import.blank_text")));
    }
    context.with_store(|store| match args.remove {
        true => removal::run(args, store, context),
        false => import(args, store, context),
    })
}

fn import(args: &ImportArgs, store: &mut Store, context: &CommandContext) -> Result<(), Failure> {
    let is_first_import = store.imports().imported_count()? == 0;
    let mut totals = Totals::default();
    let mut stopped = importer::import(&args.paths, store, &mut totals).err();
    for failed in &totals.failed {
        context.warn(&failed.message());
    }
    let mut players = players_met(args, &totals, store)?;
    if stopped.is_none() {
        stopped = update_claims(args, &mut players, is_first_import, store, context).err();
    }
    report(args, &totals, &players, stopped.as_ref(), context)?;

    if let Some(cause) = stopped {
        return Err(msg!("import.stopped", cause = cause).into());
    }
    for text in claims::unmatched(args, &players) {
        let unmatched = msg!("import.no_such_name", text = quote(text));
        // With files, the same flags may serve every import, whichever names it happens to meet.
        if args.paths.is_empty() {
            return Err(unmatched.into());
        }
        context.warn(&unmatched);
    }
    match totals.failed.len() {
        0 => Ok(()),
        count => Err(msg!("import.failed", count = count).into()),
    }
}

/// The names in the files, or with no files every stored name. The one with most games is first.
fn players_met(
    args: &ImportArgs,
    totals: &Totals,
    store: &mut Store,
) -> Result<Vec<NamedPlayer>, Message> {
    let mut players = store.players().all()?;
    if !args.paths.is_empty() {
        // A name that is only on copies of games stored under another has nothing to claim.
        players.retain_mut(|player| {
            player.games = totals.games_by_name.get(&player.name).copied().unwrap_or(0);
            player.games > 0
        });
    }
    players.sort_by_key(|player| Reverse(player.games));
    Ok(players)
}

/// Decides whose each name is, and stores that. If it cannot be stored, `players` stay as they were.
fn update_claims(
    args: &ImportArgs,
    players: &mut Vec<NamedPlayer>,
    is_first_import: bool,
    store: &mut Store,
    context: &CommandContext,
) -> Result<(), Message> {
    let mut decided = players.clone();
    if claims::are_in_flags(args) {
        claims::apply_flags(args, &mut decided);
    } else if !args.list {
        claims::settle(&mut decided, is_first_import, context);
    }
    let changed = decided.iter().zip(&*players).filter(|(after, before)| after != before);
    store.players().set_claims(&Vec::from_iter(changed.map(|(after, _)| after)))?;
    *players = decided;
    Ok(())
}

fn report(
    args: &ImportArgs,
    totals: &Totals,
    players: &[NamedPlayer],
    stopped: Option<&Message>,
    context: &CommandContext,
) -> Result<(), Failure> {
    let &Totals { imported, duplicates, ref failed, .. } = totals;
    let mut lines = Vec::new();
    let count = msg!("import.imported", count = imported);
    if args.paths.is_empty() {
        lines.extend(players.is_empty().then(|| msg!("import.no_names")));
    } else if duplicates > 0 {
        lines.push(count.then(msg!("import.duplicates", count = duplicates)));
    } else if imported == 0 && failed.is_empty() && stopped.is_none() {
        lines.push(msg!("import.none_found"));
    } else {
        lines.push(count);
    }
    lines.extend(claims::in_words(players));
    let players = players.iter().map(|player| PlayerJson {
        name: &player.name,
        games: player.games,
        yours: player.claim.is_yours,
    });
    let json = ImportJson {
        imported,
        duplicates,
        failed: failed.iter().map(FailedFile::json).collect(),
        players: players.collect(),
        stopped: stopped.map(|cause| Catalogue::new(Language::English).say(cause)),
    };
    print(args, &json, &lines, context)
}

fn print(
    args: &ImportArgs,
    json: &impl Serialize,
    lines: &[Message],
    context: &CommandContext,
) -> Result<(), Failure> {
    let mut out = output::stdout();
    if args.json {
        output::json(&mut out, json)?;
    } else {
        for line in lines {
            writeln!(out, "{}", context.say(line))?;
        }
    }
    Ok(out.flush()?)
}
