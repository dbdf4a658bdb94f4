//! TOML as people write it, turned into entries that know their line.

use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::Choice;
use crate::files::user_files;
use crate::message::{Fault, Message, msg, quote};

/// Other names for keys, and the name that each stands for.
const SYNONYMS: [(&str, &str); 9] = [
    ("columns", "cols"),
    ("width", "cols"),
    ("height", "rows"),
    ("lang", "language"),
    ("color", "colours"),
    ("colors", "colours"),
    ("colour", "colours"),
    ("colors_256", "colours_256"),
    ("preset", "presets"),
];

#[derive(Debug)]
pub(super) struct TomlEntry {
    /// In the form that [`normalise`] gives, or for a preset's name [`normalise_name`].
    pub(super) key: String,
    pub(super) line: usize,
    value: TomlValue,
}

/// Numbers and booleans are text here, so that quoting one changes nothing.
#[derive(Debug)]
enum TomlValue {
    Text(String),
    List(Vec<String>),
    Section(Vec<TomlEntry>),
}

/// The one spelling of a name, whatever its case, its dashes or how its accents were typed.
pub(super) fn normalise_name(name: &str) -> String {
    name.trim().to_lowercase().nfc().collect::<String>().replace(['-', ' '], "_")
}

/// The one spelling of a key, whatever its case, dashes or synonym.
pub(super) fn normalise(key: &str) -> String {
    let key = normalise_name(key);
    SYNONYMS.iter().find(|synonym| synonym.0 == key).map_or(key, |synonym| synonym.1.to_owned())
}

pub(super) fn parse(text: &str) -> Result<Vec<TomlEntry>, Fault> {
    let text = repair(text);
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let line_of = |offset: usize| line_starts.partition_point(|&start| start <= offset) + 1;
    // The error's own `Display` would echo the line, escape bytes and all.
    let table = DeTable::parse(&text).map_err(|error| Fault {
        line: error.span().map(|span| line_of(span.start)),
        cause: msg!("config.syntax", detail = error.message()),
    })?;
    entries(table.get_ref(), false, &line_of)
}

/// The entry for `key` under `[section]`.
pub(super) fn find<'a>(
    sections: &'a [TomlEntry],
    section: &str,
    key: &str,
) -> Option<&'a TomlEntry> {
    let entries = sections.iter().find(|entry| entry.key == section)?.table().ok()?;
    entries.iter().find(|entry| entry.key == key)
}

/// Keys that `are_preset_names` are the player's own words, so they have no synonyms.
fn entries(
    table: &DeTable<'_>,
    are_preset_names: bool,
    line_of: &dyn Fn(usize) -> usize,
) -> Result<Vec<TomlEntry>, Fault> {
    let mut entries = Vec::new();
    for (key, value) in table {
        let line = line_of(key.span().start);
        let key =
            if are_preset_names { normalise_name(key.get_ref()) } else { normalise(key.get_ref()) };
        let needs_value = || msg!("config.needs_value", key = quote(&key)).on_line(line);
        let value = match value.get_ref() {
            DeValue::Table(inner) => {
                let holds_presets = key == "presets" && !are_preset_names;
                TomlValue::Section(self::entries(inner, holds_presets, line_of)?)
            }
            DeValue::Array(items) => {
                let texts: Option<_> = items.iter().map(|item| text_of(item.get_ref())).collect();
                TomlValue::List(texts.ok_or_else(needs_value)?)
            }
            single => TomlValue::Text(text_of(single).ok_or_else(needs_value)?),
        };
        entries.push(TomlEntry { key, line, value });
    }
    entries.sort_by_key(|entry| entry.line);
    let mut seen = std::collections::HashSet::new();
    for entry in &entries {
        if !seen.insert(entry.key.clone()) {
            return Err(entry.fault(msg!("config.twice", key = quote(&entry.key))));
        }
    }
    Ok(entries)
}

fn text_of(value: &DeValue<'_>) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(
            i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.as_str().to_owned(), |value| value.to_string()),
        ),
        DeValue::Float(number) => Some(number.as_str().to_owned()),
        DeValue::Boolean(value) => Some(value.to_string()),
        _ => None,
    }
}

/// Turns what people and word processors write into strict TOML. Line numbers do not change.
pub(super) fn repair(text: &str) -> String {
    let mut content = user_files::lines(text).filter(|(_, line)| !line.starts_with(['#', ';']));
    // Words above the first section can only be a title.
    let title_line = match (content.next(), content.next()) {
        (Some((number, first)), Some((_, second)))
            if !first.contains('=') && !first.starts_with('[') && second.starts_with('[') =>
        {
            Some(number)
        }
        _ => None,
    };
    let mut repaired = String::with_capacity(text.len());
    for (number, line) in (1..).zip(text.lines()) {
        if title_line == Some(number) || line.trim_start().starts_with(';') {
            repaired += &format!("# {line}");
        } else {
            repaired += &repair_assignment(line).unwrap_or_else(|| line.to_owned());
        }
        repaired.push('\n');
    }
    repaired
}

/// Repairs curly quotes, a Windows path, or a bare word such as `dark` or `TRUE`.
fn repair_assignment(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=').filter(|(key, _)| !key.contains('#'))?;
    let is_valid = |rest: &str| DeTable::parse(&format!("key = {rest}")).is_ok();
    if is_valid(rest) {
        return None;
    }
    let rest = rest.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
    let repaired = match rest.trim_start().chars().next()? {
        '"' if rest.contains('\\') => rest.replacen('"', "'", 2),
        '"' | '\'' | '[' | '{' => rest,
        _ => {
            // A `#` at the very start begins a colour. Any later one begins a comment.
            let rest = rest.trim_start();
            let comment = rest.match_indices('#').map(|(at, _)| at).find(|&at| at > 0);
            let word = rest[..comment.unwrap_or(rest.len())].trim_end();
            format!(" '{word}'{}", &rest[word.len()..])
        }
    };
    Some(format!("{key}={repaired}"))
}

impl TomlEntry {
    pub(super) fn fault(&self, cause: impl Into<Message>) -> Fault {
        cause.into().on_line(self.line)
    }

    /// What `names` has for this key, or a fault that suggests the nearest.
    pub(super) fn look_up<'a, T>(
        &self,
        names: impl IntoIterator<Item = (&'a str, T)>,
    ) -> Result<T, Fault> {
        let mut others = Vec::new();
        for (name, value) in names {
            if name == self.key {
                return Ok(value);
            }
            others.push(name);
        }
        Err(self.unknown_key(others))
    }

    pub(super) fn unknown_key<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Fault {
        let key = quote(&self.key);
        let distance = |name: &&str| {
            let synonyms =
                SYNONYMS.iter().filter(|synonym| synonym.1 == *name).map(|synonym| synonym.0);
            synonyms
                .chain([*name])
                .map(|spelling| strsim::damerau_levenshtein(&key, spelling))
                .min()
        };
        let nearest = names.into_iter().min_by_key(distance).unwrap_or_default();
        self.fault(msg!("config.unknown_key", key = key, nearest = nearest))
    }

    pub(super) fn table(&self) -> Result<&[TomlEntry], Fault> {
        match &self.value {
            TomlValue::Section(entries) => Ok(entries),
            _ => Err(self.fault(msg!("config.needs_section", key = quote(&self.key)))),
        }
    }

    /// The items of a list. A lone value is a list of one.
    pub(super) fn list(&self) -> Result<&[String], Fault> {
        match &self.value {
            TomlValue::List(items) => Ok(items),
            _ => self.single().map(std::slice::from_ref),
        }
    }

    fn single(&self) -> Result<&String, Fault> {
        match &self.value {
            TomlValue::Text(text) => Ok(text),
            _ => Err(self.fault(msg!("config.needs_value", key = quote(&self.key)))),
        }
    }

    /// The value, as `parse` reads its text.
    pub(super) fn read<T>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<T, Fault> {
        parse(self.single()?)
            .map_err(|cause| self.fault(msg!("error.at", place = quote(&self.key), cause = cause)))
    }

    pub(super) fn choice<T: Choice>(&self) -> Result<T, Fault> {
        self.read(T::parse)
    }
}
