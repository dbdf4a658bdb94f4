//! Which of the names on imported games are the player's own.

use super::question;
use crate::cli::CommandContext;
use crate::cli::args::ImportArgs;
use crate::message::{Message, label, msg};
use crate::store::{NameClaim, NamedPlayer};

fn settled(is_yours: bool) -> NameClaim {
    NameClaim { is_yours, is_settled: true }
}

fn name_has(player: &NamedPlayer, text: &str) -> bool {
    player.name.to_lowercase().contains(&text.trim().to_lowercase())
}

/// Whether the flags say anything of whose the games are.
pub(super) fn are_in_flags(args: &ImportArgs) -> bool {
    args.mine || !args.player.is_empty() || !args.not_player.is_empty()
}

/// The texts among the flags that are in none of the names.
pub(super) fn unmatched<'a>(args: &'a ImportArgs, players: &[NamedPlayer]) -> Vec<&'a str> {
    let texts = args.player.iter().chain(&args.not_player).map(String::as_str);
    texts.filter(|text| !players.iter().any(|player| name_has(player, text))).collect()
}

pub(super) fn apply_flags(args: &ImportArgs, players: &mut [NamedPlayer]) {
    let is_assumed = |player: &NamedPlayer| player.claim.is_yours && !player.claim.is_settled;
    // To pick among the names that were only assumed to be yours is to say that the rest are not.
    let picks_among_assumed = players
        .iter()
        .any(|player| is_assumed(player) && args.player.iter().any(|text| name_has(player, text)));
    for player in players {
        let claims = args.player.iter().map(|text| (text, true));
        let denials = args.not_player.iter().map(|text| (text, false));
        // The longest text decides, so that "Ann" and "Anna" can be told apart.
        let matching = claims.chain(denials).filter(|(text, _)| name_has(player, text));
        match matching.max_by_key(|(text, _)| text.len()) {
            Some((_, is_yours)) => player.claim = settled(is_yours),
            None if args.mine => player.claim = settled(true),
            None if picks_among_assumed && is_assumed(player) => player.claim = settled(false),
            None => {}
        }
    }
}

/// Settles what can be settled with no flags: by the only name in a first import, or by asking.
pub(super) fn settle(players: &mut [NamedPlayer], is_first_import: bool, context: &CommandContext) {
    match players {
        [only] if is_first_import => only.claim = settled(true),
        _ if question::can_ask() => ask(players, context),
        _ => {}
    }
}

fn ask(players: &mut [NamedPlayer], context: &CommandContext) {
    let mut open: Vec<_> = players.iter_mut().filter(|player| !player.claim.is_settled).collect();
    if open.is_empty() {
        return;
    }
    let mut lines = vec![msg!("import.which_names")];
    for (number, player) in (1_usize..).zip(&open) {
        lines.push(msg!("import.choice", number = number, player = with_games(player)));
    }
    let chosen = loop {
        lines.push(msg!("import.how_to_answer"));
        let answer = question::ask(&std::mem::take(&mut lines), context);
        if answer.is_empty() {
            return;
        }
        if let Some(chosen) = chosen_numbers(&answer, open.len(), context) {
            break chosen;
        }
    };
    for (number, player) in (1..).zip(&mut open) {
        player.claim = settled(chosen.contains(&number));
    }
}

/// The numbers from 1 to `count` that `answer` names, unless it has anything else.
fn chosen_numbers(answer: &str, count: usize, context: &CommandContext) -> Option<Vec<usize>> {
    if question::is_one_of(answer, label!("import.words_for_all"), context) {
        return Some((1..=count).collect());
    }
    if question::is_one_of(answer, label!("import.words_for_none"), context) {
        return Some(Vec::new());
    }
    let words = answer.split([' ', ',']).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|number| (1..=count).contains(number));
    words.map(number).collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

fn with_games(player: &NamedPlayer) -> Message {
    msg!("import.player", name = player.name.as_str(), count = player.games)
}

/// A line for each name, and how to change what they say.
pub(super) fn in_words(players: &[NamedPlayer]) -> Vec<Message> {
    let line = |player: &NamedPlayer| match player.claim.is_yours {
        true => msg!("import.yours", player = with_games(player)),
        false => msg!("import.not_yours", player = with_games(player)),
    };
    let mut lines: Vec<Message> = players.iter().map(line).collect();
    if players.iter().any(|player| !player.claim.is_yours) {
        lines.push(msg!("import.how_to_claim"));
    } else if !players.is_empty() {
        lines.push(msg!("import.how_to_disown"));
    }
    lines
}
