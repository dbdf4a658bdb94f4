//! Messages in the player's language.

pub(crate) mod advice;
pub(crate) mod analysis;
pub(crate) mod clicks;
pub(crate) mod costs;
pub(crate) mod daily;
mod elision;
pub(crate) mod lessons;
pub(crate) mod logic;
pub(crate) mod patterns;
pub(crate) mod phrases;
pub(crate) mod practice;
pub(crate) mod practice_results;
pub(crate) mod progress;
pub(crate) mod race;
pub(crate) mod records;
pub(crate) mod report;
pub(crate) mod session;
pub(crate) mod sharing;
mod table;
pub(crate) mod terms;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tip_tests;
pub(crate) mod tips;
pub(crate) mod verdicts;

use crate::files::user_files::is_inert;
use crate::message::{Arg, Label, Language, Message, PackedTexts, label};

/// The text of every message in one language, with its `{placeholders}`, in the order of the keys.
#[derive(Debug)]
struct Templates {
    /// The form for a `count` of 1. It is empty if the message has only one form.
    one: PackedTexts,
    other: PackedTexts,
}

// `build.rs` writes the templates of each language.
include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// One language's wording of every message.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Catalogue {
    language: Language,
    templates: &'static Templates,
}

impl Catalogue {
    pub(crate) fn new(language: Language) -> Self {
        let templates = match language {
            Language::English => &ENGLISH,
            Language::Catalan => &CATALAN,
            Language::Spanish => &SPANISH,
        };
        Self { language, templates }
    }

    pub(crate) fn word(&self, label: Label) -> &'static str {
        self.templates.other.get(label.0.index())
    }

    /// The text of a message. Control characters in its values never come through.
    pub(crate) fn say(&self, message: &Message) -> String {
        let value = |name: &str| message.args.iter().find(|arg| arg.0 == name).map(|arg| &arg.1);
        let index = message.key.index();
        let is_one = matches!(value("count"), Some(Arg::Whole(1) | Arg::Count(1)));
        let mut rest = match self.templates.one.get(index) {
            one if is_one && !one.is_empty() => one,
            _ => self.templates.other.get(index),
        };
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').unwrap_or((after, ""));
            text += before;
            if let Some(arg) = value(name) {
                let shown = self.show(arg);
                if self.language == Language::Catalan {
                    elision::shorten_before(&mut text, &shown);
                }
                text += &shown;
            }
            rest = after;
        }
        text + rest
    }

    pub(crate) fn show(&self, arg: &Arg) -> String {
        match arg {
            Arg::Whole(number) => number.to_string(),
            Arg::Count(count) => self
                .word(label!("number.words"))
                .split(' ')
                .nth(*count)
                .map_or(count.to_string(), str::to_owned),
            Arg::Decimal(value, places) => {
                format!("{value:.places$}").replace('.', self.word(label!("number.decimal_sign")))
            }
            Arg::Text(text) => text.chars().map(|c| if is_inert(c) { c } else { '?' }).collect(),
            Arg::Message(message) => self.say(message),
        }
    }

    fn show_rows<const N: usize>(&self, rows: Vec<[Arg; N]>) -> Vec<[String; N]> {
        rows.into_iter().map(|row| row.map(|cell| self.show(&cell))).collect()
    }
}
