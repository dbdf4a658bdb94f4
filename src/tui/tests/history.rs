use super::*;
use crate::game::Summary;
use crate::game::history::stats::tests::history;
use crate::store::tests::add_summaries;

/// Opens a screen of the menu on made-up games.
fn showing(entry: &str, games: &str) -> Player {
    showing_games(Player::on(&SMALL), entry, history(games))
}

fn showing_games(mut player: Player, entry: &str, games: Vec<Summary>) -> Player {
    assert!(!player.keys("m").screen().contains(entry), "nothing is behind it yet");
    add_summaries(&mut player.store, &games);
    player.keys("⎋").menu(&[entry]);
    player
}

#[test]
fn the_list_of_games() {
    insta::assert_snapshot!(showing("Your games", &"wlmuak".repeat(5)).keys("↓↓").screen());
}

#[test]
fn best_times_and_totals() {
    insta::assert_snapshot!(showing("Progress", &"wlwwmwuak".repeat(5)).keys("\t").screen());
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
    player.keys("↓\nv").sees("move 2 of 2").keys("⎋⎋r").sees("Begin on the marked cell");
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
    let mut player = showing("Progress", &"wlwwmwuak".repeat(20));
    let classic = Player::new(
        crate::files::config::tests::settings("[display]\ntheme = 'classic'"),
        game(&SMALL),
    );
    player.frontend.app.cx.theme = classic.app().cx.theme.clone();
    for (cols, rows) in [(30, 12), (40, 24), (80, 24), (200, 60)] {
        player.frontend.resize(cols, rows);
        let screen = player.screen();
        assert!(screen.is_ascii(), "{screen}");
    }
    player.sees("average of").sees("Efficiency");
}

#[test]
fn a_title_too_long_for_its_frame_keeps_its_beginning() {
    let mut player = showing("Progress", "ww");
    let catalan = Player::speaking("ca", game(&SMALL));
    player.frontend.app.cx.text = catalan.app().cx.text;
    player.frontend.resize(30, 12);
    player.sees("Principiant");
}

/// Games 2 and 5 are expert ones, and 3 is imported and the oldest.
fn mixed_games() -> Vec<Summary> {
    let mut games = history("lwwuw");
    games[1].spec = Spec::EXPERT;
    games[4].spec = Spec::EXPERT;
    games[4].bbbv = Some((200, 200));
    games[2].state.origin.imported = true;
    games[2].played_at = 0;
    games
}

impl Player {
    /// The ids in the list of games, from the top.
    fn listed(&mut self) -> Vec<i64> {
        let screen = self.screen();
        let rows = screen.lines().filter(|line| line.contains("1970-"));
        rows.filter_map(|line| line.split_whitespace().nth(1)?.parse().ok()).collect()
    }
}

#[test]
fn the_list_sorts_by_keys_and_by_a_click_on_a_heading() {
    let mut player = showing_games(Player::on(&SMALL), "Your games", mixed_games());
    assert_eq!(player.sees("Played↓").listed(), [5, 4, 2, 1, 3]);
    assert_eq!(player.keys("z").sees("Played↑").listed(), [3, 1, 2, 4, 5]);
    assert_eq!(player.click_on("z reverse").listed(), [5, 4, 2, 1, 3]);
    assert_eq!(player.keys("←").listed(), [5, 4, 3, 2, 1]);
    assert_eq!(player.keys("→→").listed(), [4, 3, 1, 5, 2]);
    assert_eq!(player.keys("→").listed(), [5, 3, 2, 1, 4]);
    assert_eq!(player.click_on("Time").listed(), [2, 3, 5, 1, 4], "wins lead");
    assert_eq!(player.click_on("Time").listed(), [5, 3, 2, 4, 1]);
    assert_eq!(player.click_on("3BV/s").listed(), [5, 2, 3, 1, 4]);
    player.keys("↓⌦").sees("Delete game 2 for good?");
}

#[test]
fn the_list_filters_by_keys_and_by_clicks() {
    let mut player = showing_games(Player::on(&SMALL), "Your games", mixed_games());
    assert_eq!(player.keys("e").sees("1 of 3").listed(), [5, 2, 3]);
    assert_eq!(player.click_on("played or imported").listed(), [5, 2]);
    assert_eq!(player.keys("i").sees("3.33 imported").listed(), [3]);
    player.keys("e").sees("0 of 0").sees("No game passes").keys("⌦\n↓v").sees("0 of 0");
    assert_eq!(player.keys("eei").click_on("all boards").listed(), [5, 2]);
    assert_eq!(player.keys("b").listed(), [4, 1, 3]);
    assert_eq!(player.keys("b").listed().len(), 5);
}

#[test]
fn a_newer_default_key_yields_to_the_players_own() {
    let config = "[keys]\nreview = 'b'\ndelete = 'E'\nfilter_imported = 'z'";
    let player = Player::new(crate::files::config::tests::settings(config), game(&SMALL));
    let mut player = showing_games(player, "Your games", mixed_games());
    assert_eq!(player.sees("b review").keys("e").sees("Delete game 5").listed().len(), 5);
    assert_eq!(player.keys("⎋iz").listed(), [5, 4, 2, 1]);
    assert!(!player.screen().contains("reverse"), "a key that has yielded is not shown");
    assert_eq!(player.click_on("all results").listed(), [5, 2], "the mouse still filters");
}

#[test]
fn a_record_opens_its_game() {
    let mut player = Player::on(&[".*.."]);
    for ms in [3000, 1000, 2000] {
        player.frontend.app = Player::on(&[".*.."]).frontend.app;
        player.store.begin_new();
        player.now_ms = 0;
        player.at(1, 1, " ").wait(ms).at(1, 4, " ");
    }
    player.keys("m").click_on("Progress").click_on("Best times");
    let time_of_review = |player: &mut Player| {
        let Screen::Review(review) = player.app().screen() else { panic!("no review") };
        let ms = review.game().elapsed_ms();
        player.keys("⎋");
        ms
    };
    assert_eq!(time_of_review(player.keys("\n")), 1000);
    assert_eq!(time_of_review(player.keys("↓\n")), 2000);
    assert_eq!(time_of_review(player.click_on("3.00 s")), 3000);

    assert_eq!(time_of_review(player.click_on("on average")), 1000);
}

#[test]
fn other_peoples_games_have_a_filter_of_their_own() {
    let mut games = history("www");
    games[1].state.origin.imported = true;
    games[2].state.origin.imported = true;
    games[2].state.origin.by_other = true;
    let mut player = showing_games(Player::on(&SMALL), "Your games", games);
    for shown in [&[1][..], &[2], &[3], &[3, 2, 1]] {
        assert_eq!(player.keys("i").listed(), shown);
    }
}

#[test]
fn every_page_of_a_long_list_is_whole_from_either_end() {
    let mut player = showing("Your games", &"w".repeat(400));
    player.frontend.resize(80, 60);
    let page = player.listed().len();
    let expected = Vec::from_iter((1..=400).rev());
    let down = (1..=14).map(|nth| (KeyCode::PageDown, 15 * nth));
    let up = (1..=14).map(|nth| (KeyCode::PageUp, 399 - 15 * nth));
    for (key, row) in down.chain([(KeyCode::End, 399)]).chain(up) {
        player.key(key, KeyModifiers::NONE);
        assert_eq!(player.listed(), expected.chunks(page).nth(row / page).unwrap(), "row {row}");
    }
}
