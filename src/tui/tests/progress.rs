use super::*;
use crate::core::Pos;
use crate::game::MoveKind;
use crate::game::history::stats::tests::history;
use crate::learn::coach::progress::tests::on_one_two_one;
use crate::message::label;
use crate::store::tests::add_summaries;
use crate::text::progress as words;

fn open(player: &mut Player) -> &mut Player {
    let entry = player.app().cx.text.word(label!("progress.title"));
    player.keys("m").click_on(entry)
}

fn keep(player: &mut Player, games: impl Iterator<Item = Game>) {
    for (nth, mut game) in (0..).zip(games) {
        player.store.begin_new();
        player.store.queue_changes(game.take_changes(game.focus()).unwrap());
        player.store.flush(nth * 60_000);
    }
}

/// Opens every cell but a mine with a click each, where flags and chords would take fewer.
fn without_chords(pace_ms: u64) -> Game {
    let mut game = game(&["*.....", "..*...", "......", "*....*"]);
    let layout = game.layout().unwrap().clone();
    for at in [Pos::new(0, 5)].into_iter().chain(layout.size().positions()) {
        if !layout.is_mine(at) && game.view().cell(at).is_covered() {
            game.advance(pace_ms);
            game.play(MoveKind::Pick.on(at));
        }
    }
    game
}

#[test]
fn every_page_fits_80x24_in_every_language_and_no_window_breaks_it() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, game(&SMALL));
        keep(&mut player, (0..22).map(|nth| without_chords(400 - 10 * nth)));
        open(&mut player);
        let Screen::Progress(page) = player.app().screen() else { panic!() };
        let (text, progress) =
            (player.app().cx.text, page.contents.as_ref().unwrap().progress.clone());
        let shows = |player: &mut Player, said: String| {
            let screen = player.screen().replace('│', " ");
            let flowed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(flowed(&screen).contains(&flowed(&said)), "no {said:?} in\n{screen}");
        };
        shows(&mut player, text.say(&words::answer(&progress)));
        player.keys("\t\t");
        shows(&mut player, words::costs_table(text, &progress.weak_spots.costs).concat().join(" "));
        shows(&mut player, text.say(&words::about_costs(&progress)));
        for (cols, rows) in [(1, 1), (30, 12), (40, 14), (150, 44)] {
            player.frontend.resize(cols, rows);
            player.keys("\n↓\t↓\t↓\t↓\t");
        }
    }
}

#[test]
fn it_opens_on_the_board_last_played_and_keys_and_clicks_turn_chart_page_and_kind() {
    let mut player = Player::on(&SMALL);
    let mut games = history(&"wwlm".repeat(30));
    games.last_mut().unwrap().spec = Spec::EXPERT;
    add_summaries(&mut player.store, &games);
    open(&mut player).sees("Expert").sees("Too soon to tell").sees("Charts begin once you have 8");
    player.keys("→").sees("Beginner").sees("You have slipped").sees("• Time ─ average of 20 wins");
    player.keys("↓").sees("• 3BV/s").click_on("• 3BV/s").sees("• Efficiency");
    player.click_on("Best times").sees("1.00 s").sees("Losses: 30 by bad luck").click_on("Trend");
    player.frontend.resize(200, 60);
    player.sees("• Time").sees("• Efficiency").sees("average of 20 games");
}

#[test]
fn imported_games_and_those_played_here_make_one_line_with_its_records() {
    let mut player = Player::on(&SMALL);
    let mut games = history(&"w".repeat(40));
    for game in &mut games {
        game.state.origin.imported = game.id <= 30;
        game.state.time_ms = (60 - game.id + game.id * 7 % 11).unsigned_abs() * 1000;
    }
    add_summaries(&mut player.store, &games);
    insta::assert_snapshot!(open(&mut player).screen());
}

#[test]
fn a_cost_opens_its_places_shows_the_better_play_and_can_be_practised() {
    let mut player = Player::on(&SMALL);

    keep(&mut player, (0..30).map(|_| without_chords(300)));
    open(&mut player).click_on("Costs").sees("from your last 30 games").click_on("Spare clicks");
    player.keys("\n").sees("Spare clicks: where it cost you the most").sees("then chord");
    player.keys("↓\n").sees("Review · move").sees("then chord").sees("clicks, not");
    player.keys("⎋").sees("where it cost you").keys("⎋").sees("Clicks that did nothing").keys("p");
    assert!(matches!(player.app().screen(), Screen::Sitting(_)));
}

#[test]
fn lost_games_are_reviewed_while_the_screen_is_open_and_open_on_their_mistake() {
    let mut player = Player::on(&SMALL);
    keep(&mut player, (0..30).map(|nth| on_one_two_one(3000, nth % 3 != 0)));
    open(&mut player)
        .keys("\t\t")
        .sees("Needless risks 1.0 s")
        .click_on("Needless risks")
        .keys("\n\n");
    player.sees("the 1-2-1 pattern shows that it is a mine");
}

#[test]
fn the_pages_turn_before_the_games_have_been_read() {
    let mut player = Player::on(&SMALL);
    add_summaries(&mut player.store, &history("ww"));
    let Screen::Progress(page) = open(&mut player).frontend.app.screen_mut() else { panic!() };
    page.contents = None;
    player.keys("\t↓\n").sees("Beginner").sees("Reading your games").keys("\t\np").sees("Costs");
}
