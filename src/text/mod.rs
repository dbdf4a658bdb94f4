//! Messages in the player's language.

pub(crate) mod advice;
pub(crate) mod phrases;
pub(crate) mod records;
pub(crate) mod remarks;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use toml::de::{DeTable, DeValue};

use crate::message::{Arg, Language, Message};
use crate::user_files::is_inert;

/// One language's wording of every message.
#[derive(Debug)]
pub(crate) struct Catalogue {
    /// Each is parsed when first needed: the first frame needs few.
    sections: FxHashMap<&'static str, Section>,
}

#[derive(Debug)]
struct Section {
    source: &'static str,
    templates: OnceLock<Templates>,
}

type Templates = FxHashMap<String, Cow<'static, str>>;

impl Section {
    fn templates(&self) -> &Templates {
        self.templates.get_or_init(|| {
            let mut templates = Templates::default();
            if let Ok(table) = DeTable::parse(self.source) {
                flatten("", table.into_inner(), &mut templates);
            }
            templates
        })
    }
}

fn flatten(prefix: &str, table: DeTable<'static>, templates: &mut Templates) {
    for (name, value) in table {
        let key = [prefix, name.get_ref()].concat();
        match value.into_inner() {
            DeValue::Table(inner) => flatten(&(key + "."), inner, templates),
            DeValue::String(template) => drop(templates.insert(key, template)),
            _ => {}
        }
    }
}

impl Catalogue {
    pub(crate) fn new(language: Language) -> Self {
        let source = match language {
            Language::English => include_str!("../../assets/languages/en.toml"),
            Language::Catalan => include_str!("../../assets/languages/ca.toml"),
            Language::Spanish => include_str!("../../assets/languages/es.toml"),
        };
        let sections = source.split("\n[").skip(1).filter_map(|section| section.split_once(']'));
        let unparsed = |(name, source)| (name, Section { source, templates: OnceLock::new() });
        Self { sections: sections.map(unparsed).collect() }
    }

    fn template(&self, key: &str) -> Option<&str> {
        let (section, name) = key.split_once('.')?;
        self.sections.get(section)?.templates().get(name).map(Cow::as_ref)
    }

    /// The text of a message with no placeholders.
    pub(crate) fn word<'a>(&'a self, key: &'a str) -> &'a str {
        debug_assert!(self.template(key).is_some(), "no message {key}");
        self.template(key).unwrap_or(key)
    }

    /// The text of a message. Control characters in its values never come through.
    pub(crate) fn say(&self, message: &Message) -> String {
        let value = |name: &str| message.args.iter().find(|arg| arg.0 == name).map(|arg| &arg.1);
        let form = if value("count") == Some(&Arg::Whole(1)) { "one" } else { "other" };
        let plural = value("count").and_then(|_| self.template(&format!("{}.{form}", message.key)));
        let mut rest = plural.unwrap_or_else(|| self.word(&message.key));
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
