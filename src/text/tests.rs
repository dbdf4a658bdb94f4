use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::message::msg;

#[test]
fn a_count_chooses_its_form() {
    let english = Catalogue::new(Language::English);
    let say =
        |count: u8| english.say(&msg!("level.dimensions", cols = 2_u8, rows = 3_u8, count = count));
    assert_eq!([say(1), say(2)], ["2x3, 1 mine", "2x3, 2 mines"]);
}

#[test]
fn values_stay_text() {
    let hostile = "\u{1b}]0;x\u{7}{first}\u{9b}\u{202e}";
    let said = Catalogue::new(Language::English).say(&msg!(
        "join.sentences",
        first = "a",
        second = hostile
    ));
    assert_eq!(said, "a ?]0;x?{first}??");
}

fn placeholders(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let names = |template: &str| {
        template.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().to_owned()).collect()
    };
    let mut all = BTreeMap::new();
    for (name, section) in Catalogue::new(language).sections {
        assert!(!section.templates().is_empty(), "[{name}] is broken in {language:?}");
        all.extend(
            section
                .templates()
                .iter()
                .map(|(key, template)| (format!("{name}.{key}"), names(template))),
        );
    }
    all
}

#[test]
fn every_language_has_the_same_keys_and_placeholders() {
    let english = placeholders(Language::English);
    assert!(english.len() > 100);
    for language in Language::ALL {
        let translated = placeholders(language);
        let differ: Vec<_> = english
            .keys()
            .chain(translated.keys())
            .filter(|&key| english.get(key) != translated.get(key))
            .collect();
        assert!(differ.is_empty(), "{language:?} differs in {differ:?}");
    }
}

#[test]
fn the_source_and_the_catalogue_name_the_same_messages() {
    // The keys of these sections are put together at run time, from tables that other tests walk.
    const COMPUTED: [&str; 6] = ["key", "help", "setting", "about", "choice", "command"];
    let source: String = crate::tests::sources()
        .into_iter()
        .filter(|file| !file.0.contains("tests"))
        .map(|file| file.1)
        .collect();
    let keys: BTreeSet<String> = placeholders(Language::English)
        .into_keys()
        .map(|key| key.trim_end_matches(".one").trim_end_matches(".other").to_owned())
        .collect();
    for key in keys.iter().filter(|key| !COMPUTED.contains(&key.split('.').next().unwrap())) {
        assert!(source.contains(&format!("\"{key}\"")), "{key} is never used");
    }
    let literals = source
        .split("msg!(")
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    for key in literals.filter(|key| key.contains('.')) {
        assert!(keys.contains(key), "{key} is in no catalogue");
    }
}
