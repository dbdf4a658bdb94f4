//! What a typed line means.

use crate::core::{Pos, Size};
use crate::message::{Label, Language, Message, label, msg, quote};
use crate::text::{Catalogue, phrases};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Pick(Pos),
    Flag(Pos),
    Look(Pos),
    /// Print the board after each move, or not; with `None`, print it now.
    Board(Option<bool>),
    Tip,
    /// On one cell, or on the whole board.
    Odds(Option<Pos>),
    Undo,
    Help,
    Quit,
}

/// The first word of a command, or a word that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verb {
    Pick,
    Flag,
    Look,
    Board,
    On,
    Off,
    Tip,
    Odds,
    Undo,
    Help,
    Quit,
}

/// Each verb, and its spellings, which the catalogues part with spaces.
const SPELLINGS: &[(Verb, Label)] = &[
    (Verb::Pick, label!("command.pick")),
    (Verb::Flag, label!("command.flag")),
    (Verb::Look, label!("command.look")),
    (Verb::Board, label!("command.board")),
    (Verb::On, label!("command.on")),
    (Verb::Off, label!("command.off")),
    (Verb::Tip, label!("command.tip")),
    (Verb::Odds, label!("command.odds")),
    (Verb::Undo, label!("command.undo")),
    (Verb::Help, label!("command.help")),
    (Verb::Quit, label!("command.quit")),
];

/// The words of the player's language, and then the English ones, so that scripts always work.
pub(super) struct Vocabulary(Vec<(&'static str, Verb)>);

impl Vocabulary {
    pub(super) fn new(text: &Catalogue) -> Self {
        let mut words = Vec::new();
        for catalogue in [text, &Catalogue::new(Language::English)] {
            for &(verb, spellings) in SPELLINGS {
                words.extend(catalogue.word(spellings).split(' ').map(|word| (word, verb)));
            }
        }
        Self(words)
    }

    fn verb(&self, word: &str) -> Option<Verb> {
        let word = word.to_lowercase();
        self.0.iter().find(|known| known.0 == word).map(|known| known.1)
    }

    pub(super) fn means_quit(&self, line: &str) -> bool {
        self.verb(line) == Some(Verb::Quit)
    }

    /// The command on `line`; `None` for a blank one.
    pub(super) fn parse(&self, line: &str, size: Size) -> Result<Option<Command>, Message> {
        if line.is_empty() {
            return Ok(None);
        }
        let (word, rest) = line
            .split_at(line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()));
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')');
        let rest: Vec<&str> = rest.split(is_gap).filter(|part| !part.is_empty()).collect();
        let place = || match rest
            .iter()
            .map(|part| part.parse().ok())
            .collect::<Option<Vec<u64>>>()
            .as_deref()
        {
            Some(&[row, col]) => phrases::place_on(size, row, col),
            _ => Err(msg!("plain.needs_place")),
        };
        let verb = if word.is_empty() { Some(Verb::Pick) } else { self.verb(word) };
        Ok(Some(match (verb, &rest[..]) {
            (Some(Verb::Pick), _) => Command::Pick(place()?),
            (Some(Verb::Flag), _) => Command::Flag(place()?),
            (Some(Verb::Look), _) => Command::Look(place()?),
            (Some(Verb::Board), []) => Command::Board(None),
            (Some(Verb::Board), [switch]) if self.verb(switch) == Some(Verb::On) => {
                Command::Board(Some(true))
            }
            (Some(Verb::Board), [switch]) if self.verb(switch) == Some(Verb::Off) => {
                Command::Board(Some(false))
            }
            (Some(Verb::Tip), []) => Command::Tip,
            (Some(Verb::Odds), []) => Command::Odds(None),
            (Some(Verb::Odds), _) => Command::Odds(Some(place()?)),
            (Some(Verb::Undo), []) => Command::Undo,
            (Some(Verb::Help), []) => Command::Help,
            (Some(Verb::Quit), []) => Command::Quit,
            _ => return Err(msg!("plain.unknown", line = quote(line))),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Spec;

    #[test]
    fn moves_are_understood_as_people_type_them() {
        let vocabulary = Vocabulary::new(&Catalogue::new(Language::Catalan));
        let parse = |line| vocabulary.parse(line, Spec::BEGINNER.size());
        for line in ["p 3 4", "P 3 4", "3,4", "3 , 4", "p3\t4", "PICAR (3, 4)", "pick  3   4"] {
            assert_eq!(parse(line), Ok(Some(Command::Pick(Pos::new(2, 3)))), "{line}");
        }
        assert_eq!(parse("bandera 1 9"), Ok(Some(Command::Flag(Pos::new(0, 8)))));
        for line in [
            "p",
            "3",
            "3 4 5",
            "0 1",
            "10 1",
            "-3 4",
            "3.5 4",
            "x 3 4",
            "quit 3",
            "p 99999999999999999999 1",
        ] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
