//! Races, the pace bar and the counters.

use super::sharing::{line_of_a_win, win};
use super::*;
use crate::files::config::tests::settings;
use crate::tui::app::Screen;

/// Opens the rest of the board, with `gap_ms` before each pick.
fn finish(player: &mut Player, gap_ms: u64) -> &mut Player {
    let layout = player.game().layout().unwrap().clone();
    for at in layout.size().positions().filter(|&at| !layout.is_mine(at)) {
        if player.game().view().cell(at).is_covered() {
            player.wait(gap_ms).at(at.row + 1, at.col + 1, " ");
        }
    }
    player
}

fn racing_own_win() -> Player {
    let mut player = Player::on(&SMALL).experienced();
    finish(&mut player, 1000).keys("R").sees("Time to beat: 6.00 s");
    player
}

#[test]
fn the_bar_shows_the_lead_and_the_splits_show_both_games() {
    let mut player = racing_own_win();
    player.keys(" ").wait(400).sees("0.4 s behind").at(1, 7, " ").sees("0.6 s ahead");
    insta::assert_snapshot!(player.screen());
    finish(&mut player, 500)
        .sees("You beat 6.00 s by 3.10 s")
        .sees("gained most in quarter 4")
        .fits();
    assert!(player.game().no_record().is_some());
    insta::assert_snapshot!(player.keys("R").wait(1500).screen());
    player.frontend.resize(40, 14);
    player.sees("Quarter 4").sees("larger window").keys("⎋r").sees("Time to beat");
}

#[test]
fn a_race_survives_being_left_and_its_rival_being_deleted() {
    let mut player = racing_own_win();
    let rival = player.store.last_finished().unwrap().unwrap().id;
    player.keys(" ").wait(2000).keys("n").store.delete(rival).unwrap();
    player.keys("c").sees("2.0 s behind");
    finish(&mut player, 100).keys("R").sees("Rival").sees("speed");
}

#[test]
fn a_game_is_raced_from_the_list_and_from_its_report() {
    let mut player = Player::on(&SMALL);
    finish(&mut player, 1000).keys("vR").sees("Time to beat: 6.00 s");
    player.menu(&["Your games", "race"]).sees("Time to beat: 6.00 s");
}

#[test]
fn the_bar_fits_every_window_and_language() {
    for language in ["en", "ca", "es"] {
        let mut player = Player::speaking(language, undealt(Spec::BEGINNER, 1));
        player.send(Event::Paste(line_of_a_win("en"))).keys("\n ").wait(112_000);
        for (cols, rows) in [(30, 12), (40, 14), (80, 24)] {
            player.frontend.resize(cols, rows);
            let race = player.game().race().unwrap();
            let lead = player.app().cx.text.say(&crate::text::race::lead(race.lead_ms(112_000)));
            player.sees(&lead).sees("▄");
        }
    }
}

#[test]
fn pace_and_counters_are_off_and_cost_no_wakes_until_asked_for() {
    for (config, is_on) in [("", false), ("[display]\npace = true\ncounters = true", true)] {
        let mut player = Player::new(settings(config), undealt(Spec::BEGINNER, 3));
        win(player.keys(" "), 9000).keys("n ").wait(1410);
        let screen = player.screen();
        assert_eq!(
            [screen.contains("▄ Best"), screen.contains("1 click  1.41 s")],
            [is_on; 2],
            "{screen}"
        );
        assert_eq!(player.app().next_tick() == Some(590), !is_on);
    }
}

#[test]
fn a_replay_shows_its_scores_as_it_plays_and_any_move_can_be_analysed() {
    let mut player = Player::on(&SMALL);
    finish(&mut player, 1000).keys("vv ").wait(2000).sees("3BV 3 1.50 3BV/s eff. 100%");
    let shown = crate::core::tests::picture(player.game().field_after(3).unwrap().view());
    let Screen::Analysis(board) = player.keys("=").app().screen() else { panic!() };
    assert_eq!(crate::core::tests::picture(board.view()), shown);
}
