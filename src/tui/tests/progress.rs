use super::*;
use crate::game::history::stats::tests::history;
use crate::learn::coach::progress::tests::{on_one_two_one, slow_and_careless};
use crate::learn::coach::progress::{KindHistory, Progress};
use crate::message::label;
use crate::store::tests::add_summaries;
use crate::text::progress as words;

fn open(player: &mut Player) -> &mut Player {
    let entry = player.app().cx.text.word(label!("progress.title"));
    player.keys("m").click_on(entry)
}

/// Opens the screen on made-up games, of which the last is on another kind of board.
fn showing(language: &str, games: &str) -> (Player, Progress) {
    let mut player = Player::speaking(language, game(&SMALL));
    let mut games = history(games);
    games.last_mut().unwrap().spec = Spec::EXPERT;
    add_summaries(&mut player.store, &games);
    let first = Progress::of(&KindHistory::split(&games)[0], slow_and_careless(10));
    // Made-up games have no moves to review, so their logic is made up too.
    let Screen::Progress(page) = open(&mut player).frontend.app.screen_mut() else { panic!() };
    page.all.as_mut().unwrap().progress = Some(first.clone());
    (player, first)
}

#[test]
fn both_halves_fit_80x24_in_every_language_and_no_window_breaks_them() {
    for language in ["en", "ca", "es"] {
        for games in ["wwlm".repeat(30), "w".repeat(50), "wlw".to_owned(), "lw".to_owned()] {
            let (mut player, progress) = showing(language, &games);
            let text = player.app().cx.text;
            let shows = |player: &mut Player, said: String| {
                let screen = player.screen().replace('│', " ");
                let flowed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
                assert!(flowed(&screen).contains(&flowed(&said)), "no {said:?} in\n{screen}");
            };
            shows(&mut player, text.say(&words::answer(&progress)));
            shows(
                &mut player,
                crate::text::progress::comparison_table(text, &progress).concat().join(" "),
            );
            player.keys("\n");
            shows(&mut player, text.say(&words::losses(&progress)));
            shows(&mut player, text.say(&words::pricing(&progress)));
            shows(
                &mut player,
                crate::text::progress::weak_spots_table(text, &progress.weak_spots.ranked())
                    .concat()
                    .join(" "),
            );
            for (cols, rows) in [(1, 1), (30, 12), (60, 16), (150, 44), (200, 60)] {
                player.frontend.resize(cols, rows);
                player.keys("\n↓\n↓");
            }
        }
    }
}

#[test]
fn keys_and_the_mouse_choose_the_chart_the_half_the_pattern_and_the_kind() {
    let (mut player, _) = showing("en", &"wwlm".repeat(30));
    player.sees("You have slipped lately").sees("• Time ─ average of 20 wins");
    player.keys("↓").sees("• 3BV/s").click_on("Win rate").sees("average of 20 games");
    player.click_on("Weak spots").sees("1-2-1: a 2 between two 1s");
    player.click_on("1-2  ").sees("1-2: a 2 shares").click_on("Trend").sees("20 before");
    player.frontend.resize(200, 60);
    player.sees("• Time").sees("• Efficiency").keys("↑").sees("1-2-1: a 2 between two 1s");
    player.keys("→").sees("Expert").sees("comparison takes 40 wins, and you have 0");
}

#[test]
fn games_that_wait_for_a_review_get_it_while_the_screen_is_open() {
    let mut player = Player::on(&SMALL);
    open(&mut player).sees("No games count yet").keys("⎋⎋");
    for nth in 0..30 {
        let mut game = on_one_two_one(3000, nth % 10 != 0);
        player.store.begin_new();
        player.store.queue_changes(game.take_changes(game.focus()).unwrap());
        player.store.flush(nth);
    }
    open(&mut player).keys("\n").sees("1-2-1 in 3 games").sees("1-2-1 30 3 3.00 s 0.30 s");
}
