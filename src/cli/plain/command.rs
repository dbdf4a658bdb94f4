//! The commands: one table for reading them and for listing them in help.

use crate::core::{Pos, Size};
use crate::message::{Label, Language, Message, label, msg};
use crate::text::{Catalogue, phrases};

/// A group of commands in help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CommandGroup {
    Moves,
    Reading,
    Assistance,
    Boards,
    History,
    Practice,
    Other,
}

/// What a command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(super) enum Verb {
    Open, Flag,
    Next, Look, Row, Column, Status, Board,
    Tip, Odds, Undo, Analyse,
    New, Presets, Custom, Keep, Today, Daily, Play, Race, Lead, Share,
    Games, Resume, Again, Review, Replay, Clicks, Delete, Stats, Progress,
    Learn, Practise, Run,
    Watch, Pause, Settings, Help, Quit,
}

pub(super) struct PlainCommand {
    pub(super) group: CommandGroup,
    /// Its spellings, parted by spaces.
    pub(super) words: Label,
    pub(super) help: Label,
    pub(super) verb: Verb,
}

const fn row(group: CommandGroup, words: Label, help: Label, verb: Verb) -> PlainCommand {
    PlainCommand { group, words, help, verb }
}

/// In the order of help. A line with no word is given to the first.
#[rustfmt::skip]
pub(super) const COMMANDS: &[PlainCommand] = {
    use CommandGroup::{Assistance, Boards, History, Moves, Other, Practice, Reading};
    &[
        row(Moves, label!("command.open"), label!("command_help.open"), Verb::Open),
        row(Moves, label!("command.flag"), label!("command_help.flag"), Verb::Flag),
        row(Reading, label!("command.next"), label!("command_help.next"), Verb::Next),
        row(Reading, label!("command.look"), label!("command_help.look"), Verb::Look),
        row(Reading, label!("command.row"), label!("command_help.row"), Verb::Row),
        row(Reading, label!("command.column"), label!("command_help.column"), Verb::Column),
        row(Reading, label!("command.status"), label!("command_help.status"), Verb::Status),
        row(Reading, label!("race.lead_command"), label!("race.lead_help"), Verb::Lead),
        row(Reading, label!("command.board"), label!("command_help.board"), Verb::Board),
        row(Assistance, label!("command.tip"), label!("command_help.tip"), Verb::Tip),
        row(Assistance, label!("command.odds"), label!("command_help.odds"), Verb::Odds),
        row(Assistance, label!("command.undo"), label!("command_help.undo"), Verb::Undo),
        row(Assistance, label!("analysis_command.analyse"), label!("analysis_plain.analyse"), Verb::Analyse),
        row(Boards, label!("command.new"), label!("command_help.new"), Verb::New),
        row(Boards, label!("command.presets"), label!("command_help.presets"), Verb::Presets),
        row(Boards, label!("command.custom"), label!("command_help.custom"), Verb::Custom),
        row(Boards, label!("command.keep"), label!("command_help.keep"), Verb::Keep),
        row(Boards, label!("command.today"), label!("command_help.today"), Verb::Today),
        row(Boards, label!("command.daily"), label!("command_help.daily"), Verb::Daily),
        row(Boards, label!("command.play"), label!("command_help.play"), Verb::Play),
        row(Boards, label!("race.command"), label!("race.command_help"), Verb::Race),
        row(Boards, label!("command.share"), label!("command_help.share"), Verb::Share),
        row(History, label!("command.games"), label!("command_help.games"), Verb::Games),
        row(History, label!("command.resume"), label!("command_help.resume"), Verb::Resume),
        row(History, label!("command.again"), label!("command_help.again"), Verb::Again),
        row(History, label!("command.review"), label!("command_help.review"), Verb::Review),
        row(History, label!("command.replay"), label!("command_help.replay"), Verb::Replay),
        row(History, label!("clicks.command"), label!("clicks.command_help"), Verb::Clicks),
        row(History, label!("command.delete"), label!("command_help.delete"), Verb::Delete),
        row(History, label!("command.stats"), label!("command_help.stats"), Verb::Stats),
        row(History, label!("command.progress"), label!("command_help.progress"), Verb::Progress),
        row(Practice, label!("command.learn"), label!("command_help.learn"), Verb::Learn),
        row(Practice, label!("command.practise"), label!("command_help.practise"), Verb::Practise),
        row(Practice, label!("command.run"), label!("command_help.run"), Verb::Run),
        row(Other, label!("command.watch"), label!("command_help.watch"), Verb::Watch),
        row(Other, label!("command.pause"), label!("command_help.pause"), Verb::Pause),
        row(Other, label!("command.settings"), label!("command_help.settings"), Verb::Settings),
        row(Other, label!("command.help"), label!("command_help.help"), Verb::Help),
        row(Other, label!("command.quit"), label!("command_help.quit"), Verb::Quit),
    ]
};

impl CommandGroup {
    pub(super) fn heading(self) -> Label {
        match self {
            Self::Moves => label!("command_topic.moves"),
            Self::Reading => label!("command_topic.reading"),
            Self::Assistance => label!("command_topic.assistance"),
            Self::Boards => label!("command_topic.boards"),
            Self::History => label!("command_topic.history"),
            Self::Practice => label!("command_topic.practice"),
            Self::Other => label!("command_topic.other"),
        }
    }
}

/// The player's language, and then English, so that scripts always work.
fn languages(text: Catalogue) -> [Catalogue; 2] {
    [text, Catalogue::new(Language::English)]
}

fn spells(text: Catalogue, spellings: Label, word: &str) -> bool {
    let word = word.to_lowercase();
    text.word(spellings).split(' ').any(|spelling| spelling == word)
}

/// The command that `line` begins with, and the rest of the line.
pub(super) fn find(text: Catalogue, line: &str) -> Option<(&'static PlainCommand, &str)> {
    let word_end = line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len());
    let (word, rest) = line.split_at(word_end);
    if word.is_empty() {
        return Some((&COMMANDS[0], rest));
    }
    let command = languages(text)
        .into_iter()
        .find_map(|text| COMMANDS.iter().find(|command| spells(text, command.words, word)))?;
    Some((command, rest.trim()))
}

pub(super) fn is_command_but_no_move(text: Catalogue, line: &str) -> bool {
    find(text, line).is_some_and(|found| found.0.group != CommandGroup::Moves)
}

/// Whether `word` is one of these `spellings`, in the player's language or in English.
pub(super) fn is_word(text: Catalogue, spellings: Label, word: &str) -> bool {
    languages(text).into_iter().any(|text| spells(text, spellings, word))
}

/// Whether `word` says on or off, if it says either.
pub(super) fn on_or_off(text: Catalogue, word: &str) -> Option<bool> {
    if is_word(text, label!("command.on"), word) {
        Some(true)
    } else {
        is_word(text, label!("command.off"), word).then_some(false)
    }
}

pub(super) fn numbers(text: &str) -> Option<Vec<u64>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')');
    text.split(is_gap).filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}

pub(super) fn place(text: &str, size: Size) -> Result<Pos, Message> {
    match numbers(text).as_deref() {
        Some(&[row, col]) => phrases::place_on(size, row, col),
        _ => Err(msg!("plain.needs_place")),
    }
}

pub(super) fn number<T: TryFrom<u64>>(text: &str) -> Result<T, Message> {
    match numbers(text).as_deref() {
        Some(&[number]) => number.try_into().map_err(|_| msg!("plain.needs_number")),
        _ => Err(msg!("plain.needs_number")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Spec;

    #[test]
    fn moves_are_understood_as_people_type_them() {
        let parse = |line| {
            let (command, rest) = find(Catalogue::new(Language::Catalan), line)?;
            Some((command.words, place(rest, Spec::BEGINNER.size()).ok()?))
        };
        for line in ["p 3 4", "P 3 4", "3,4", "3 , 4", "p3\t4", "PICAR (3, 4)", "open  3   4"] {
            assert_eq!(parse(line), Some((label!("command.open"), Pos::new(2, 3))), "{line}");
        }
        assert_eq!(parse("bandera 1 9"), Some((label!("command.flag"), Pos::new(0, 8))));
        for line in
            ["p", "3", "3 4 5", "0 1", "10 1", "-3 4", "3.5 4", "x 3 4", "p 99999999999999999999 1"]
        {
            assert_eq!(parse(line), None, "{line}");
        }
    }

    #[test]
    fn each_word_and_each_line_of_help_leads_to_its_own_command() {
        for language in [Language::English, Language::Catalan, Language::Spanish] {
            let text = Catalogue::new(language);
            for command in COMMANDS {
                let words = languages(text).map(|text| text.word(command.words)).join(" ");
                for line in words.split(' ').chain([text.word(command.help)]) {
                    assert_eq!(find(text, line).unwrap().0.words, command.words, "{line}");
                }
            }
        }
    }
}
