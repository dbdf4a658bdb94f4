use super::*;
use crate::message::{MessageKey, msg};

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

#[test]
fn every_message_is_used() {
    let files = crate::tests::sources().into_iter().filter(|file| !file.0.contains("tests"));
    let source: String = files.map(|file| file.1).collect();
    for key in MessageKey::all_names() {
        assert!(source.contains(&format!("\"{key}\"")), "{key} is never used");
    }
}
