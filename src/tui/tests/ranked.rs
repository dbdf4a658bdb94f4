//! Ranked rules, and restarting as a habit.

use super::*;
use crate::files::config::tests::settings;
use crate::game::Stats;
use crate::game::history::stats::tests::history;

fn ranked() -> Player {
    let settings = settings("[rules]\nranked = true\nquick = true");
    let game = settings.with_rules(game(&SMALL));
    Player::new(settings, game)
}

fn f2(player: &mut Player) -> &mut Player {
    player.key(KeyCode::F(2), KeyModifiers::NONE)
}

#[test]
fn a_plain_click_never_chords_and_a_number_flags_nothing() {
    let mut player = ranked();
    let number = player.at(1, 1, " ").at(3, 1, "f").place(1, 5);
    assert_eq!(player.game().view().mines_left(), 3);
    let before = player.at(1, 6, "f").picture();
    assert_eq!(player.click(MouseButton::Left, number).picture(), before);
    assert_ne!(player.click(MouseButton::Middle, number).picture(), before);
    assert_eq!(player.click(MouseButton::Left, (0, 5)).game().clicks(), 6, "off the board too");
}

#[test]
fn beginner_is_8x8_with_a_name() {
    ranked().menu(&["Beginner"]).sees("Classic beginner · 8×8 · ranked");
}

#[test]
fn beginner_becomes_8x8_at_the_next_game_once_ranked_rules_are_on() {
    let mut player = Player::new(settings("[rules]\nranked = true"), undealt(Spec::BEGINNER, 1));
    f2(&mut player).sees("Classic beginner · 8×8 · ranked");
}

#[test]
fn f2_asks_before_it_drops_an_edited_position() {
    let mut player = Player::new(settings("[rules]\nask_twice = false"), game(&SMALL));
    f2(player.at(1, 1, " ").keys("=2")).sees("this position is not kept");
    assert!(f2(&mut player).game().view().is_untouched());
}

#[test]
fn any_hold_of_the_clock_makes_it_an_ordinary_game() {
    let holds: [fn(&mut Player); 6] = [
        |player| {
            let paste = Event::Paste("3x1x1\n1HH".into());
            assert!(player.send(paste.clone()).sees("Paste again").game().kind().ranked);
            player.send(paste);
        },
        |player| {
            _ = player.keys("p").sees("sets no ranked record").keys("p").sees("no longer ranked")
        },
        |player| _ = player.keys("m").sees("sets no ranked record").keys("m"),
        |player| _ = player.key(KeyCode::Char('z'), KeyModifiers::CONTROL),
        |player| player.frontend.resize(10, 5),
        |player| _ = player.keys("nc"),
    ];
    for hold in holds {
        let mut player = ranked();
        assert!(player.at(1, 1, " ").wait(9000).game().kind().ranked);
        hold(&mut player);
        player.frame();
        assert!(!player.keys("↓").store.summaries().unwrap()[0].kind().ranked);
    }
}

#[test]
fn only_a_ranked_win_shares_its_records_with_imported_games() {
    for (mut player, news) in [(ranked(), "beat 1.00 s"), (Player::on(&SMALL), "beat 50.00 s")] {
        let mut imported = history("w");
        (imported[0].spec, imported[0].state.time_ms) = (player.game().spec(), 1000);
        (imported[0].state.origin.imported, imported[0].state.origin.ranked) = (true, true);
        crate::store::tests::add_summaries(&mut player.store, &imported);
        super::sharing::win(&mut player, 50_000).sees(news);
        let stats = Stats::of(&player.store.summaries().unwrap(), jiff::civil::date(2027, 1, 1));
        let here = stats.iter().find(|stats| !stats.kind.imported).unwrap();
        assert_eq!(here.best_times()[0], if here.kind.ranked { 1000 } else { 50_000 });
    }
}

#[test]
fn a_game_left_at_once_is_in_no_list_but_breaks_the_streak() {
    let mut player = Player::dealt(Spec::BEGINNER);
    super::sharing::win(player.keys(" "), 9000);
    assert!(!f2(player.keys("n ").wait(1500)).screen().contains("unfinished"));
    assert!(player.game().view().is_untouched());
    assert!(!player.keys(" ").click_on("Beginner").keys("m").screen().contains("Continue"));
    player.click_on("Your games").sees("1 of 1");
    let stats = Stats::of(&player.store.summaries().unwrap(), jiff::civil::date(2027, 1, 1));
    assert_eq!((stats[0].unfinished, stats[0].streak.now, stats[0].streak.best), (0, 0, 1));

    f2(&mut player).keys(" ").wait(6000).keys("?");
    assert!(f2(&mut player).keys("c").game().is_under_way(), "a longer one is kept");
}
