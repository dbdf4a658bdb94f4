use super::*;

#[test]
fn cyrillic_and_greek_keys_work_by_their_place() {
    for (flag, right, help) in [("а", "д", "ь"), ("φ", "λ", "μ")] {
        let mut player = Player::on(&SMALL);
        player.at(1, 1, " ").at(1, 5, right).keys(flag).sees("⚑ 2");
        assert_eq!(player.cursor(), (1, 6));
        player.keys(help).sees("Settings");
    }
}

#[test]
fn a_letter_of_another_script_is_explained_but_an_accent_is_not() {
    let mut player = Player::on(&SMALL);
    assert!(player.keys("ñ").app().cx.notice().is_none());
    player.keys("כ").sees("Latin layout");
}

#[test]
fn the_first_jump_by_a_capital_mentions_caps_lock() {
    let mut player = Player::dealt(Spec::EXPERT);
    assert!(player.key(KeyCode::Left, KeyModifiers::SHIFT).app().cx.notice().is_none());
    player.keys("L").sees("Caps Lock");
    assert!(player.keys("H").app().cx.notice().is_none());
}

#[test]
fn a_click_anywhere_on_the_line_of_a_setting_changes_it() {
    let mut player = Player::dealt(Spec::BEGINNER);
    player
        .menu(&["Rules", "No guessing"])
        .keys("⎋")
        .click_on("Settings")
        .click_on("Terminal")
        .click_on("Symbols");
    assert_eq!(player.saved_settings, ["no_guess=true", "symbols=unicode"]);
}

#[test]
fn ascii_symbols_leave_nothing_else_on_any_screen() {
    const MENU_ROWS: usize = 14;
    for language in ["en", "ca", "es"] {
        let config = format!("[display]\nlanguage = '{language}'\nsymbols = 'ascii'");
        for row in 0..MENU_ROWS {
            let mut player =
                Player::new(crate::files::config::tests::settings(&config), game(&SMALL));
            player.at(1, 1, " ");
            for key in format!("ttoog1 6\n v→⎋m{}\n↓", "↓".repeat(row)).chars() {
                let screen = player.keys(&key.to_string()).screen();
                assert!(screen.is_ascii(), "{screen}");
            }
        }
    }
    let config =
        crate::files::config::tests::settings("[display]\nlanguage = 'es'\nsymbols = 'ascii'");
    Player::new(config, game(&SMALL)).at(1, 6, " ").sees("| * |").keys("m").sees("Tablero del dia");
}

#[test]
fn a_character_typed_with_altgr_on_windows_is_text() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let mut player = Player::on(&SMALL);
    player.menu(&["Other boards", "Play a code"]).keys("link");
    for character in ['#', '@', 'q', 'ł', '€'] {
        player.key(KeyCode::Char(character), alt_gr);
    }
    player.sees("link#@ł€");
    Player::on(&SMALL).key(KeyCode::Char('?'), alt_gr).sees("How to play");
}
