use super::*;
use crate::app::{History, Reply};
use crate::game::Stats;
use crate::game::stats::tests::history;

/// Opens a screen of the menu on made-up games.
fn showing(entry: &str, games: &str) -> Player {
    let mut player = Player::on(&SMALL);
    let mut games = history(games);
    games.reverse();
    let stats = Stats::of(&games, jiff::civil::date(2027, 1, 1));
    player.keys("m").click_on(entry).sees("No games yet");
    player.frontend.app.on_store_reply(&Reply::History(
        History {
            games,
            stats,
            current: None,
            zone: jiff::tz::TimeZone::UTC,
            today: jiff::civil::date(2026, 12, 25),
        }
        .into(),
    ));
    player
}

#[test]
fn the_list_of_games() {
    insta::assert_snapshot!(showing("Your games", &"wlmuak".repeat(5)).keys("↓↓").screen());
}

#[test]
fn statistics_with_charts() {
    insta::assert_snapshot!(showing("Statistics", &"wlwwmwuak".repeat(5)).screen());
}

#[test]
fn a_new_board_leaves_the_old_game_continuable() {
    let mut player = Player::on(&SMALL);
    let left = player.at(1, 1, " ").wait(61_000).at(3, 6, "f").picture();
    player.keys("n←").sees("Your unfinished game is kept (7x4, 3 mines, at 1:01): c continues it.");
    assert_eq!((player.keys("c").sees("1:01").picture(), player.cursor()), (left, (3, 6)));
    player.keys("c").sees("no unfinished game");
}

#[test]
fn a_record_is_announced() {
    let mut player = Player::on(&[".*.."]);
    player.at(1, 1, " ").wait(900).at(1, 4, " ").sees("Your first win");
    assert!(player.keys("u").sees("Press u again").game().is_won());
    assert!(
        !player
            .keys("r")
            .at(1, 1, " ")
            .at(1, 4, " ")
            .sees("no record")
            .screen()
            .contains("new record")
    );
}

#[test]
fn the_list_continues_reviews_restarts_and_deletes() {
    let mut player = Player::on(&SMALL);
    player.at(1, 1, " ").at(1, 6, " r ").keys("m").click_on("Your games").sees("1 of 2");
    player.keys("↓\n").sees("move 2 of 2").keys("⎋r").sees("Begin on the marked cell");
    player.keys("m").click_on("Your games").keys("\n");
    assert!(player.game().is_under_way());
    player
        .keys("m")
        .click_on("Your games")
        .keys("⌦⌦⌦")
        .sees("Delete game 2 for good?")
        .keys("⎋")
        .sees("1 of 2");
    player.click_on("delete").click_on("delete").sees("1 of 1").keys("⎋⎋").sees("Open any cell");
}

#[test]
fn a_warning_outlasts_quick_keys() {
    let mut player = Player::on(&SMALL);
    player.store = Store::new(None);
    player.at(1, 1, " ").keys("→→f").sees("Games are not being saved");
    assert!(!player.wait(7000).keys("→f").screen().contains("saved"));
}

#[test]
fn charts_in_classic_are_ascii_in_any_window() {
    let mut player = showing("Statistics", &"wlwwmwuak".repeat(20));
    let classic =
        Player::new(crate::config::tests::settings("[display]\ntheme = 'classic'"), game(&SMALL));
    player.frontend.app.cx.theme = classic.app().cx.theme.clone();
    for (cols, rows) in [(30, 12), (40, 24), (80, 24), (200, 60)] {
        player.frontend.resize(cols, rows);
        let screen = player.screen();
        assert!(screen.is_ascii(), "{screen}");
    }
    player.sees("average of").sees("Spread");
}

#[test]
fn a_title_too_long_for_its_frame_keeps_its_beginning() {
    let mut player = showing("Statistics", "ww");
    let catalan = Player::speaking("ca", game(&SMALL));
    player.frontend.app.cx.text = catalan.app().cx.text;
    player.frontend.resize(30, 12);
    player.sees("Principiant");
}
