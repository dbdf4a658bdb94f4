//! Messages in the player's language.

pub(crate) mod advice;
pub(crate) mod phrases;
pub(crate) mod records;
pub(crate) mod remarks;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use toml::de::{DeTable, DeValue};

use crate::intake::is_inert;
use crate::message::{Arg, Language, Message};

/// One language's wording of every message.
#[derive(Debug)]
pub(crate) struct Catalogue {
    templates: FxHashMap<String, Cow<'static, str>>,
}

impl Catalogue {
    pub(crate) fn new(language: Language) -> Self {
        let source = match language {
            Language::English => include_str!("../../assets/languages/en.toml"),
            Language::Catalan => include_str!("../../assets/languages/ca.toml"),
            Language::Spanish => include_str!("../../assets/languages/es.toml"),
        };
        let mut catalogue = Self { templates: FxHashMap::default() };
        DeTable::parse(source).into_iter().for_each(|table| catalogue.add("", table.into_inner()));
        catalogue
    }

    fn add(&mut self, prefix: &str, table: DeTable<'static>) {
        for (name, value) in table {
            let key = [prefix, name.get_ref()].concat();
            match value.into_inner() {
                DeValue::Table(inner) => self.add(&(key + "."), inner),
                DeValue::String(template) => drop(self.templates.insert(key, template)),
                _ => {}
            }
        }
    }

    /// The text of a message with no placeholders.
    pub(crate) fn word<'a>(&'a self, key: &'a str) -> &'a str {
        debug_assert!(self.templates.contains_key(key), "no message {key}");
        self.templates.get(key).map_or(key, Cow::as_ref)
    }

    /// The text of a message. Control characters in its values never come through.
    pub(crate) fn say(&self, message: &Message) -> String {
        let value = |name: &str| message.args.iter().find(|arg| arg.0 == name).map(|arg| &arg.1);
        let form = if value("count") == Some(&Arg::Whole(1)) { "one" } else { "other" };
        let plural =
            value("count").and_then(|_| self.templates.get(&format!("{}.{form}", message.key)));
        let mut rest = plural.map_or_else(|| self.word(&message.key), Cow::as_ref);
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').unwrap_or((after, ""));
            debug_assert!(value(name).is_some(), "{} lacks {name}", message.key);
            text += before;
            text.extend(value(name).map(|arg| self.show(arg)));
            rest = after;
        }
        text + rest
    }

    pub(crate) fn show(&self, arg: &Arg) -> String {
        match arg {
            Arg::Whole(number) => number.to_string(),
            Arg::Decimal(value, places) => {
                format!("{value:.places$}").replace('.', self.word("number.decimal_sign"))
            }
            Arg::Text(text) => text.chars().map(|c| if is_inert(c) { c } else { '?' }).collect(),
            Arg::Message(message) => self.say(message),
        }
    }
}
