use super::*;
use crate::core::{Mark, Pos};
use crate::game::MoveKind;
use crate::game::tests::{flag, game, pick};
use crate::message::{MessageKey, msg};

#[test]
fn a_count_chooses_its_form() {
    let english = Catalogue::new(Language::English);
    let say =
        |count: u8| english.say(&msg!("level.dimensions", cols = 2_u8, rows = 3_u8, count = count));
    assert_eq!([say(1), say(2)], ["2x3, 1 mine", "2x3, 2 mines"]);
}

#[test]
fn catalan_shortens_a_word_before_a_number_spoken_with_a_vowel_first() {
    let join = |language, first: &str, second: &str| {
        Catalogue::new(language).say(&msg!("join.sentences", first = first, second = second))
    };
    for (first, second, joined) in [
        ("risc del", "11%", "risc de l'11%"),
        ("risc del", "1,5%", "risc de l'1,5%"),
        ("Mira el", "1", "Mira l'1"),
        ("El", "1", "L'1"),
        ("tauler de", "11x11", "tauler d'11x11"),
        ("fins al", "11500", "fins a l'11500"),
        ("de", "1000000", "d'1000000"),
    ] {
        assert_eq!(join(Language::Catalan, first, second), joined);
    }
    for number in ["10", "12%", "110", "1000", "1100", "0,1", "21", "fila 1", ""] {
        assert_eq!(join(Language::Catalan, "de", number), format!("de {number}"));
    }
    assert_eq!(join(Language::Catalan, "fila", "1"), "fila 1");
    assert_eq!(join(Language::Spanish, "del", "11%"), "del 11%");
    let odds = Catalogue::new(Language::Catalan).say(&advice::odds(0.11, true));
    assert_eq!(odds, "Aquí el risc de mina és de l'11%.");
}

#[test]
fn no_message_calls_opening_a_cell_picking() {
    for (templates, stems) in
        [(&ENGLISH, &["pick"][..]), (&CATALAN, &["pica", "piqu"]), (&SPANISH, &["pica", "píca"])]
    {
        for (index, key) in MessageKey::all_names().enumerate() {
            let text = templates.other.get(index).to_lowercase();
            let mut words = text.split(|c: char| !c.is_alphabetic());
            let says_it = words.any(|word| stems.iter().any(|stem| word.starts_with(stem)));
            // Plain mode still takes the old word as a command.
            let is_plain = key.starts_with("command.") || key.starts_with("plain.");
            assert!(!says_it || is_plain, "{key}: {text}");
        }
    }
}

#[test]
fn a_tip_calls_a_cell_with_no_number_empty() {
    let corner = Pos::new(1, 0);
    let mut game = game(&["...*", "...."]);
    for step in [flag(1, 0), pick(0, 0), MoveKind::Mark(Mark::None).on(corner)] {
        game.play(step);
    }

    let tip = crate::solver::tip(game.view(), corner, &Default::default()).unwrap();
    let first = &tips::pages(&tip, game.view(), advice::Wording::Screen)[0];
    let said = Catalogue::new(Language::English).say(&first.message);
    assert!(said.contains("Look at the lit empty cell"), "{said}");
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
    let quoted: std::collections::HashSet<&str> = source.split('"').collect();
    for key in MessageKey::all_names() {
        assert!(quoted.contains(key), "{key} is never used");
    }
}
