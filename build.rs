//! Turns the catalogues in `assets/languages` into tables, so that the compiler checks each use of
//! a message and nothing is parsed at launch.
//!
//! The build fails if a language differs from English in its keys or their placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use toml::de::{DeTable, DeValue};

const FOLDER: &str = "assets/languages";
/// Each language's folder, and the name of its table. English comes first.
const LANGUAGES: [(&str, &str); 3] = [("en", "ENGLISH"), ("ca", "CATALAN"), ("es", "SPANISH")];

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// The messages of one language, by key.
type Catalogue = BTreeMap<String, Template>;

#[derive(Default)]
struct Template {
    /// The form for a `count` of 1, if that differs.
    one: Option<String>,
    other: String,
}

impl Template {
    fn placeholders(&self) -> BTreeSet<&str> {
        let forms = self.one.iter().chain([&self.other]);
        let named = forms.flat_map(|form| form.split('{').skip(1));
        let names = named.filter_map(|rest| rest.split('}').next());
        names.chain(self.one.as_ref().map(|_| "count")).collect()
    }
}

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    link_at_fixed_address();
    if let Err(error) = generate() {
        println!("cargo::error={}", error.to_string().replace('\n', " "));
    }
}

/// Adjusting the program's pointers to a random address takes about 7% of a launch. As in the
/// packages, only its own address is then fixed: the stack, the heap and the libraries still move.
fn link_at_fixed_address() {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let is_static = variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if variable("TARGET") == "x86_64-unknown-linux-gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}

fn generate() -> Result<()> {
    let english = read_language(LANGUAGES[0].0)?;
    let mut keys = String::from("const KEYS: &[(&str, &[&str])] = &[\n");
    for (key, template) in &english {
        writeln!(keys, "({key:?}, &{:?}),", Vec::from_iter(template.placeholders()))?;
    }
    writeln!(
        keys,
        "];\nstatic NAMES: PackedTexts = {};",
        packed(english.keys().map(String::as_str))
    )?;
    let mut templates = String::new();
    for (language, table) in LANGUAGES {
        let catalogue = read_language(language)?;
        compare(&english, &catalogue).map_err(|fault| format!("{FOLDER}/{language}: {fault}"))?;
        let one = packed(catalogue.values().map(|template| template.one.as_deref().unwrap_or("")));
        let other = packed(catalogue.values().map(|template| template.other.as_str()));
        writeln!(
            templates,
            "static {table}: Templates = Templates {{ one: {one}, other: {other} }};"
        )?;
    }

    /// The source of a `PackedTexts` that holds `texts`.
    fn packed<'a>(texts: impl Iterator<Item = &'a str>) -> String {
        let (mut all, mut spans) = (String::new(), Vec::new());
        for text in texts {
            spans.push([all.len(), all.len() + text.len()]);
            all += text;
        }
        format!("PackedTexts {{ all: {all:?}, spans: &{spans:?} }}")
    }
    let out = std::env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    fs::write(Path::new(&out).join("message_keys.rs"), keys)?;
    Ok(fs::write(Path::new(&out).join("templates.rs"), templates)?)
}

fn read_language(language: &str) -> Result<Catalogue> {
    let mut catalogue = Catalogue::new();
    for entry in fs::read_dir(Path::new(FOLDER).join(language))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            read_file(&path, &mut catalogue)
                .map_err(|fault| format!("{}: {fault}", path.display()))?;
        }
    }
    Ok(catalogue)
}

fn read_file(path: &Path, catalogue: &mut Catalogue) -> Result<()> {
    let source = fs::read_to_string(path)?;
    for (section, messages) in DeTable::parse(&source)?.get_ref() {
        let messages = messages.get_ref().as_table().ok_or("a message is outside any section")?;
        for (name, value) in messages {
            let key = format!("{}.{}", section.get_ref(), name.get_ref());
            let template = template(value.get_ref())
                .ok_or_else(|| format!("{key} needs a text, or the forms `one` and `other`"))?;
            if catalogue.insert(key.clone(), template).is_some() {
                return Err(format!("{key} is also in another file").into());
            }
        }
    }
    Ok(())
}

fn template(value: &DeValue<'_>) -> Option<Template> {
    let form = |name: &str| Some(value.get(name)?.get_ref().as_str()?.to_owned());
    match value.as_str() {
        Some(text) => Some(Template { one: None, other: text.to_owned() }),
        None => Some(Template { one: Some(form("one")?), other: form("other")? }),
    }
}

fn compare(english: &Catalogue, translated: &Catalogue) -> Result<()> {
    if let Some(key) = translated.keys().find(|&key| !english.contains_key(key)) {
        return Err(format!("{key} is not in English").into());
    }
    for (key, template) in english {
        let wanted = template.placeholders();
        let found = translated.get(key).ok_or_else(|| format!("{key} is missing"))?.placeholders();
        if found != wanted {
            return Err(format!("{key} has the placeholders {found:?}, not {wanted:?}").into());
        }
    }
    Ok(())
}
