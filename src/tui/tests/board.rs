use MouseButton::{Left, Middle, Right};
use MouseEventKind::{Down, Drag, ScrollDown, Up};

use super::*;
use crate::core::tests::spec;
use crate::files::config::tests::settings;

#[test]
fn the_cursor_repeats_jumps_and_stops_at_the_edges() {
    let mut player = Player::dealt(Spec::EXPERT);
    assert_eq!(player.keys("12←3j").cursor(), (12, 4));
    assert_eq!(player.keys("99999h99w").cursor(), (1, 1));
    assert_eq!(player.key(KeyCode::End, KeyModifiers::NONE).cursor(), (1, 30));
    assert_eq!(player.at(9, 16, " L").cursor(), (9, 18));
    assert_eq!(player.key(KeyCode::Left, KeyModifiers::SHIFT).cursor(), (8, 16));
    assert_eq!(player.at(17, 1, "").sees("rows go from 1 to 16").cursor(), (8, 16));
    assert_eq!(player.key(KeyCode::Char('h'), KeyModifiers::ALT).cursor(), (8, 16));
}

#[test]
fn a_flagged_cell_takes_a_second_press_and_never_a_click() {
    let mut player = Player::on(&SMALL).experienced();
    player.at(1, 6, "f ").sees("Press space again").keys("←→ ");
    let place = player.place(1, 6);
    assert!(!player.click(Left, place).click(Left, place).game().is_over());
    player.keys("  ").sees("You lose");
    assert_eq!(player.game().status(), crate::core::Status::Lost(Pos::new(0, 5)));
}

#[test]
fn a_chord_on_a_wrong_flag_says_so_and_marks_both() {
    let mut player = Player::with_small_tiles(&SMALL);
    player
        .at(1, 1, " ")
        .at(2, 6, "f")
        .at(1, 5, " ")
        .sees("a flag was wrong when you opened around row 1, column 5");
    player.sees("✹").sees("✗").sees("✱");
    assert_ne!(player.look(1, 6).bg, player.look(2, 6).bg, "only the fatal cell is red");
    assert_ne!(player.look(1, 6).bg, player.look(3, 6).bg);
}

#[test]
fn held_keys_do_not_start_the_next_game() {
    let mut player = Player::on(&["*.."]);
    player.at(1, 3, "      \n\n\n\nfff").sees("You win");
    assert_eq!(player.game().moves().len(), 1);
    assert!(!player.keys("n").game().is_over());
}

#[test]
fn the_clock_runs_only_while_the_board_is_seen() {
    let mut player = Player::on(&SMALL);
    assert_eq!(player.wait(5000).app().next_tick(), None);
    assert_eq!(player.at(1, 1, " ").wait(1400).sees("0:01").app().next_tick(), Some(600));
    for (hide, show) in [("p", " "), ("m", "⎋"), ("?", "?")] {
        assert_eq!(player.keys(hide).wait(9000).app().next_tick(), None);
        let frame = player.frame().clone();
        let hits = &player.frontend.frame.drawn.hits;
        let mut targets = frame.area.positions().map(|place| hits.at(place.x, place.y));
        assert!(!targets.any(|target| matches!(target, Target::Cell(_))), "{hide} hides the board");
        player.keys(show).sees("0:01");
    }
    player.key(KeyCode::Char('z'), KeyModifiers::CONTROL).wait(9000).sees("Paused").keys("p");
    player.frontend.resize(10, 5);
    player.sees("too small").wait(9000).keys("→→→→→ ").frontend.resize(80, 24);
    assert_eq!(player.wait(100).at(1, 6, " ").wait(9000).sees("1.50 s").app().next_tick(), None);
}

#[test]
fn the_same_board_again_takes_a_second_press_during_a_game() {
    let mut player = Player::on(&SMALL);
    assert!(player.at(1, 1, " r").game().is_under_way());
    assert!(player.keys("r").game().view().is_untouched());
    assert_eq!(
        player.game().field().unwrap().layout().to_string().lines().collect::<Vec<_>>(),
        SMALL
    );
}

#[test]
fn the_mouse_picks_on_release_flags_and_chords() {
    let mut player = Player::on(&SMALL);
    let [mine, blank, one] = [player.place(1, 6), player.place(1, 1), player.place(1, 5)];
    assert!(player.mouse(Down(Left), mine).mouse(Up(Left), (0, 0)).game().view().is_untouched());
    player.mouse(Down(Left), mine).mouse(Drag(Left), blank).mouse(Up(Left), blank);
    assert_eq!(player.picture()[..2], ["    1##", "    2##"]);
    player
        .mouse(Down(Left), mine)
        .mouse(Down(Right), mine)
        .mouse(Up(Right), mine)
        .mouse(Up(Left), mine);
    assert_eq!(player.picture()[0], "    1##", "both buttons neither pick nor flag");
    assert_eq!(player.click(Right, mine).click(Middle, one).picture()[..2], ["    1F#", "    22#"]);
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_the_wheel() {
    let mut player = Player::dealt(spec(300, 200, 9000));
    player.at(200, 300, "").sees("297 300");
    assert!(player.screen().lines().any(|line| line.trim_start().starts_with("200")));
    let top = player.at(1, 1, "").app().play().scene().viewport.origin.row;
    assert_eq!(
        (top, player.mouse(ScrollDown, (40, 10)).app().play().scene().viewport.origin.row),
        (0, 3)
    );
    assert_eq!(player.cursor(), (4, 1));
}

#[test]
fn the_form_checks_as_you_type_and_works_by_mouse() {
    let mut player = Player::dealt(Spec::BEGINNER);
    player
        .click_on("menu")
        .click_on("Other boards")
        .click_on("Custom board")
        .keys("0")
        .sees("cannot have 0 rows");
    player.keys("⌫5\n4\n20").sees("20 mines do not fit a 4x5 board; use 1 to 19").keys("\n←");
    assert_eq!(player.click_on("›").click_on("Play").game().spec(), spec(4, 6, 19));
}

#[test]
fn help_and_hints_show_the_keys_as_bound() {
    let mut player = Player::new(settings("[keys]\nflag = ['x', 'f2']"), game(&SMALL));
    assert_eq!(player.sees("x flag").keys("f←x").picture()[2], "##F####");
    player.keys("?").sees("x F2 flag");
}

#[test]
fn the_cursor_is_plain_to_see_at_every_depth() {
    for depth in ["truecolor", "256", "16", "none"] {
        for theme in crate::files::config::Theme::NAMES {
            let config = format!("[display]\ntheme = '{theme}'\ncolours = '{depth}'");
            let mut player = Player::new(settings(&config), game(&SMALL));
            player.frontend.resize(40, 12);
            player.at(1, 1, " ").at(1, 7, "");
            let [cursor, covered, open] = [(1, 7), (3, 7), (1, 1)].map(|(row, col)| {
                let (x, y) = player.place(row, col);
                [0, 1, 2].map(|right| player.frame()[(x + right, y)].clone())
            });
            assert!(cursor != covered && covered != open, "{config}");
            let in_colour = |cell: &Cell| (cell.fg, cell.bg) != Default::default();
            assert_eq!(player.frame().content.iter().any(in_colour), depth != "none", "{config}");
        }
    }
}

#[test]
fn the_classic_theme_is_ascii_but_for_its_mine() {
    let mut player = Player::new(settings("[display]\ntheme = 'classic'"), game(&SMALL));
    for keys in ["g1 6\n ", "?", "⎋m", "↓↓↓↓\n"] {
        let screen = player.keys(keys).screen();
        assert!(screen.replace('¤', "").is_ascii(), "{screen}");
    }
}

#[test]
fn the_mouse_goes_on_when_a_message_hides_the_hints() {
    let mut player = Player::on(&SMALL).experienced();
    player.frontend.resize(36, 12);
    assert!(!player.at(1, 1, " ").at(1, 6, " ").screen().contains("menu"));

    assert!(player.click_on("You lose").game().view().is_untouched());
}

#[test]
fn a_first_pick_off_the_daily_start_takes_a_second_press() {
    let daily = Game::daily(Spec::BEGINNER, jiff::civil::date(2026, 12, 25)).unwrap();
    let mut player = Player::new(Settings::default(), daily);
    assert!(player.at(4, 1, " ").sees("Only the marked cell").game().moves().is_empty());
    player.keys(" ").sees("A mistake: you risked 12% while row 5, column 5 was safe");
}

#[test]
fn expert_fits_whole_under_a_status_line_and_keeps_its_hints_in_a_narrow_window() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.frontend.resize(80, 22);
    let area = player.keys(" ").frame().area;
    assert_eq!(crate::tui::ui::Frame::new(area).measure(player.app()).unwrap().cells, (16, 30));
    player.frontend.resize(60, 20);
    player.at(7, 15, " ").sees("You lose").sees("A mistake").sees("v review");
}

#[test]
fn a_win_that_sets_no_record_says_why() {
    let known =
        crate::files::formats::Board { layout: "*..".parse().unwrap(), start: None }.into_game();
    Player::new(Settings::default(), known).at(1, 3, " ").sees("the board was known beforehand");
}

#[test]
fn no_slip_before_the_first_pick_spends_the_daily() {
    let daily = Game::daily(Spec::BEGINNER, jiff::civil::date(2026, 12, 25)).unwrap();
    let mut player = Player::new(Settings::default(), daily);
    assert!(player.keys("rfuotv ").store.summaries().unwrap()[0].counts_for_progress());
}

#[test]
fn a_quick_click_counts_though_tmux_drops_its_press_and_no_other_release_does() {
    use MouseEventKind::{Down, Up};
    let (left, right, mut player) = (MouseButton::Left, MouseButton::Right, Player::on(&SMALL));
    let [blank, mine, other] = [(1, 1), (1, 6), (3, 6)].map(|(row, col)| player.place(row, col));
    player.click(left, blank).wait(200).mouse(Up(right), mine).sees("⚑ 2");
    player.mouse(Down(left), blank).mouse(Down(right), blank).mouse(Up(right), blank);
    player.mouse(Up(left), other).wait(5000).mouse(Up(left), other);
    assert!(!player.game().is_over());
}
