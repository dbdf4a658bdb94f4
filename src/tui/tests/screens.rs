use insta::assert_snapshot;

use super::*;
use crate::core::tests::spec;
use crate::files::config::tests::settings;

#[test]
fn beginner() {
    assert_snapshot!(Player::dealt(Spec::BEGINNER).keys(" \tf").wait(42_000).screen());
}

#[test]
fn expert_fits_whole() {
    assert_snapshot!(Player::dealt(Spec::EXPERT).keys(" →→→f").screen());
}

#[test]
fn scrolling() {
    assert_snapshot!(Player::dealt(spec(120, 50, 900)).keys(" ").screen());
}

#[test]
fn lost_in_classic() {
    let mut player = Player::new(settings("[display]\ntheme = 'classic'"), game(&SMALL));
    assert_snapshot!(player.at(1, 1, " ").wait(2500).at(2, 6, "f").at(1, 5, " ").screen());
}

#[test]
fn menu() {
    let mut player = Player::new(settings("[presets.lunch]\nrows = 20"), game(&SMALL));
    assert_snapshot!(player.keys("m↓").screen());
}

#[test]
fn settings_with_a_sample() {
    assert_snapshot!(Player::on(&SMALL).keys("m").click_on("Settings").screen());
}

#[test]
fn settings_show_at_once_and_are_saved() {
    let mut player = Player::dealt(Spec::BEGINNER);
    let dark_page = player.keys("m").click_on("Settings").frame()[(0, 0)].bg;
    assert_ne!(player.keys("→").frame()[(0, 0)].bg, dark_page);
    player.keys("↓→→").sees("Llengua").click_on("Regles").click_on("Primera casella").keys("→");
    assert_eq!(player.game().plan().unwrap().first_pick, crate::deal::FirstPick::Any);
    assert_eq!(
        player.saved_settings,
        ["theme=light", "language=en", "language=ca", "first_pick=safe", "first_pick=any"]
    );
}

#[test]
fn a_finished_board_shows_and_copies_its_code() {
    let mut player = Player::dealt(Spec::EXPERT);
    let not_yet = player.app().cx.text.say(&crate::message::msg!("code.not_yet"));
    assert_eq!(player.keys(" y").sees(&not_yet).clipboard, "");
    let mine = player.game().field().unwrap().layout().mines().next().unwrap();
    let line = player.at(mine.row + 1, mine.col + 1, " y").clipboard.clone();
    let code = line.rsplit(' ').next().unwrap();
    let board = crate::files::formats::code::read(code).unwrap();
    assert_eq!(
        (&board.layout, board.start),
        (player.game().field().unwrap().layout(), Some(Pos::new(8, 15)))
    );
    player.sees(&line);
}

/// Visits the menu's entries one by one, and gives each screen to `check`.
fn tour(player: &mut Player, mut check: impl FnMut(&mut Player)) {
    check(player);
    for keys in [" ", "f ", "r", "t", "t", "t", "t", "o", "g", "⎋p", "p?", "\t", "⎋m"] {
        check(player.keys(keys));
    }
    let Screen::Menu(menu) = player.app().screen() else { panic!("the tour ends in the menu") };
    for row in 1..menu.items(&player.app().cx).len() - 1 {
        while !matches!(player.app().screen(), Screen::Play(_)) {
            player.keys("⎋");
        }
        player.keys("m").keys(&"↓".repeat(row)).keys("\n");
        // That list scrolls, so it has a test of its own. The tour goes on to its first drill.
        if let Screen::Practice(_) = player.app().screen() {
            player.keys("\n");
        }
        check(player);
        if let Screen::Settings(list) = player.app().screen() {
            (0..list.items(&player.app().cx).len()).for_each(|_| check(player.keys("↓")));
        }
    }
}

#[test]
fn every_screen_fits_80x24_in_every_language() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, undealt(Spec::EXPERT, 3));
        tour(&mut player, Player::fits);
    }
}

#[test]
fn help() {
    assert_snapshot!(Player::on(&SMALL).keys("?").screen());
}

#[test]
fn a_narrow_window_keeps_whole_scores_and_the_time_first() {
    for (language, time) in [("en", "0.00 s"), ("ca", "0,00 s"), ("es", "0,00 s")] {
        let mut player = Player::speaking(language, undealt(Spec::EXPERT, 3)).experienced();
        player.keys(" ").at(7, 15, " ");
        player.frontend.resize(30, 12);
        let header = player.screen().lines().next().unwrap().trim().to_owned();
        assert_eq!(header, format!("{time}  3BV 1/153  - 3BV/s"));
    }
}

#[test]
fn a_long_message_leaves_no_half_of_a_column_number() {
    // This theme writes the two digits of a column's number one above the other.
    let config = settings("[display]\nlanguage = 'es'\ntheme = 'classic'");
    let mut player = Player::new(config, undealt(Spec::EXPERT, 3)).experienced();
    player.keys(" ").at(7, 15, " ");
    player.frontend.resize(30, 12);
    let screen = player.screen();
    let is_numbers = |line: &&str| {
        line.contains(char::is_numeric) && line.chars().all(|c| c == ' ' || c.is_numeric())
    };
    assert!(screen.contains("Has perdido"), "{screen}");
    assert_eq!(screen.lines().filter(is_numbers).count() % 2, 0, "{screen}");
}

#[test]
fn every_screen_shows_a_warning() {
    let mut player = Player::dealt(Spec::BEGINNER);
    tour(&mut player, |player| {
        let warning = crate::message::msg!("file.disk_full");
        player.frontend.app.cx.tell(crate::tui::app::Tone::Warning, warning);
        player.sees("the disk is full");
    });
}

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.send(Event::Paste(text.to_owned()))
}

#[test]
fn a_link_is_typed_into_its_screen_and_played() {
    let mut player = Player::dealt(Spec::BEGINNER);
    player.menu(&["Other boards", "Play a code or link"]).keys("q.b/?b=32&m=6\n").sees("cut short");
    assert_snapshot!(player.keys("0").screen());
    assert_eq!(player.keys("\n").game().field().unwrap().layout().to_string(), "..*\n*..\n");
}

#[test]
fn a_pasted_board_is_offered_unseen_and_one_key_accepts_it() {
    for keys in ["", "m"] {
        let mut player = Player::dealt(Spec::BEGINNER);
        paste(player.keys(keys), "  *\r*  \r").sees("Play this board? 3x2, 2 mines");
        assert!(!player.screen().contains('*'));
        assert_eq!(player.keys("⎋").game().spec(), Spec::BEGINNER);
        assert_eq!(paste(&mut player, "Try 3x2:u30!").keys("\n").game().spec(), spec(3, 2, 2));
    }
}

#[test]
fn any_other_paste_gets_one_line_and_the_screen_for_boards_names_the_cause() {
    let mut player = Player::dealt(Spec::BEGINNER);
    paste(&mut player, "see you at lunch").sees("has no board in it");
    assert!(player.game().moves().is_empty());
    player.menu(&["Other boards", "Play a code or link"]);
    paste(&mut player, "..*\n.").sees("on line 2, this row has 1 cell");
    assert!(!paste(&mut player, "\x1b[2J").screen().contains('\x1b'));
}

#[test]
fn a_presets_no_guess_holds_until_another_board_is_chosen() {
    let mut player = Player::new(settings("[presets.lunch]\nno_guess = true"), game(&SMALL));
    assert!(player.menu(&["Other boards", "lunch"]).keys("n").game().is_no_guess());
    assert!(!player.keys("m").click_on("Beginner").game().is_no_guess());
}

#[test]
fn the_settings_turn_their_pages_by_tab_arrows_and_mouse() {
    let mut player = Player::on(&SMALL);
    player.keys("m").click_on("Settings").keys("\t").sees("▸ Boards with no guess");
    assert!(!player.screen().contains("Theme"));
    player
        .keys("\t\t")
        .sees("▸ Theme")
        .click_on("Rules")
        .sees("First cell")
        .click_on("Look")
        .sees("▸ Theme");
    assert!(player.saved_settings.is_empty());
}

#[test]
fn the_menus_first_page_is_one_column_that_fits() {
    let mut player = Player::on(&SMALL).experienced();
    player.keys("m↓→").sees("▸ Beginner").sees("Settings").fits();
}

#[test]
fn each_of_many_presets_can_be_reached_in_any_window() {
    let config: String = (10..50).map(|nth| format!("[presets.p{nth}]\nrows = {nth}\n")).collect();
    for (cols, rows) in [(30, 12), (80, 16), (80, 24), (200, 60)] {
        let mut player = Player::new(settings(&config), game(&SMALL));
        player.frontend.resize(cols, rows);
        player.keys("m↓↓↓↓↓\n").sees("▸ p10");
        for nth in 11..50 {
            player.keys("↓").sees(&format!("▸ p{nth}"));
        }
    }
}

#[test]
fn with_16_colours_the_selected_row_is_not_bold_black() {
    let mut player = Player::new(settings("[display]\ncolours = '16'"), game(&SMALL));
    let marker = player.keys("m").frame().content.iter().find(|cell| cell.symbol() == "▸").unwrap();
    assert_eq!(marker.fg, ratatui::style::Color::Indexed(0));
    assert!(marker.modifier.is_empty());
}

#[test]
fn the_form_saves_a_preset_under_a_good_name_only() {
    let mut player = Player::new(settings("[presets.zoo]\nrows = 20"), game(&SMALL));
    player.menu(&["Other boards", "Custom"]).keys("12").click_on("Save as a preset");
    for (name, fault) in [
        (" ", "Type a name first"),
        ("ZOO", "already a board"),
        ("hard", "already a board"),
        ("a.b", "cannot have \".\""),
    ] {
        player.keys(name).keys("\n").sees(fault).keys("⌫⌫⌫⌫");
    }
    player.keys(&"q".repeat(21)).sees("up to 20").keys(&"⌫".repeat(20));
    player.keys("Tea 2\n").sees("▸ tea_2");
    assert_eq!(player.keys("\n").game().size().rows(), 12);
}

#[test]
fn the_dailies_menu_shows_todays_results_and_the_run_of_days() {
    let today = crate::tui::terminal::today();
    let mut player = Player::on(&SMALL);
    for day in [today.yesterday().unwrap(), today] {
        player.frontend.app.start_daily(Spec::BEGINNER, day);
        super::sharing::win(&mut player, 5000);
    }
    player.frontend.app.start_daily(Spec::EXPERT, today);
    let entry = player.app().cx.text.word(crate::message::label!("menu.daily"));
    player.keys(" m").click_on(entry).sees("Beginner won in 5.00 s · 2 days in a row");
    player.sees("Intermediate not played yet").sees("Expert unfinished").fits();
}
