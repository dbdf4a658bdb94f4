//! Tab, and quick play.

use std::collections::BTreeSet;

use super::*;
use crate::files::config::tests::settings;
use crate::game::Stats;

/// A pick at the top left opens the 1s around the first mine, and nothing to the right of them.
const WALL: [&str; 3] = ["........", "..*...*.", "......*."];

fn quick(game: Game) -> Player {
    Player::new(settings("[rules]\nquick = true"), game)
}

/// Every cell around the first mine is open but those to its right.
fn beside_the_mine(mut player: Player) -> Player {
    player.at(1, 1, " ").at(1, 3, " ").at(3, 3, " ");
    assert_eq!(player.picture(), [" 11#####", " 1######", " 11#####"]);
    player
}

#[test]
fn tab_goes_to_the_nearest_number_not_yet_visited_and_reaches_them_all() {
    for key in [KeyCode::Tab, KeyCode::BackTab] {
        let mut player = Player::dealt(Spec::EXPERT);
        let view = player.keys(" ").game().view().clone();
        let mut left: BTreeSet<Pos> =
            view.size().positions().filter(|&pos| view.has_work(pos)).collect();
        assert!(left.len() > 8);
        let mut stops = Vec::new();
        while !left.is_empty() {
            let (row, col) = player.cursor();
            let away =
                |pos: &Pos| (pos.row + 1).abs_diff(row).pow(2) + (pos.col + 1).abs_diff(col).pow(2);
            let nearest = left.iter().copied().min_by_key(away).unwrap();
            stops.push(player.key(key, KeyModifiers::NONE).cursor());
            assert_eq!(player.cursor(), (nearest.row + 1, nearest.col + 1));
            left.remove(&nearest);
        }
        assert_eq!(player.key(key, KeyModifiers::NONE).cursor(), stops[0]);
        assert_eq!(player.keys("3").key(key, KeyModifiers::NONE).cursor(), stops[3]);
    }
}

#[test]
fn shift_tab_goes_back_the_way_that_tab_came() {
    let mut player = Player::dealt(Spec::EXPERT);
    let second = player.keys(" \t\t").cursor();
    assert_ne!(player.keys("\t").cursor(), second);
    assert_eq!(player.key(KeyCode::BackTab, KeyModifiers::SHIFT).cursor(), second);
}

#[test]
fn the_pick_key_flags_from_a_ready_number_and_the_flag_opens_around_it() {
    let mut player = beside_the_mine(quick(game(&WALL)));
    assert_eq!(player.at(1, 4, "\t").cursor(), (1, 2), "the nearer 1 is not ready");
    assert_eq!(player.keys(" ").picture(), [" 111####", " 1F1####", " 111####"]);

    let mut ordinary = beside_the_mine(Player::on(&WALL));
    assert_eq!(ordinary.at(1, 4, "\t").cursor(), (1, 3));
    assert_eq!(ordinary.at(1, 2, " ").game().view().mines_left(), 3);
    assert_eq!(ordinary.keys("f").picture(), [" 11#####", " 1F#####", " 11#####"]);
}

#[test]
fn one_undo_takes_back_one_press_also_in_a_stored_game() {
    let mut player = beside_the_mine(quick(game(&WALL)));
    let before = player.picture();
    let moves = player.at(2, 3, "f").game().moves().to_vec();
    assert_eq!(player.game().last_press().len(), 3);
    assert_eq!(player.keys("nc").game().moves(), moves);
    assert_eq!(player.keys("uu").picture(), before);
    assert_eq!(player.cursor(), (2, 3));
}

#[test]
fn a_wrong_flag_loses_and_the_loss_names_it() {
    let mut player = beside_the_mine(quick(game(&WALL)));
    player.at(1, 4, "f").sees("the flag at row 1, column 4 was wrong");
    assert!(player.game().is_over());
}

#[test]
fn with_no_number_ready_tab_says_so_and_visits_the_unfinished_ones() {
    let mut player = quick(game(&WALL));
    assert_eq!(player.at(1, 3, " l\t").sees("No number is ready").cursor(), (1, 3));
}

#[test]
fn a_game_that_ever_used_quick_play_is_counted_apart() {
    let turn = |player: &mut Player| {
        player.menu(&["Rules", "Automatic easy steps"]).keys("⎋⎋");
    };
    let mut player = beside_the_mine(Player::on(&WALL));
    turn(&mut player);
    player.sees("auto steps");
    turn(&mut player);
    assert_eq!(player.saved_settings, ["quick=true", "quick=false"]);
    assert!(!player.game().is_quick() && !player.screen().contains("auto steps"));

    turn(&mut player);
    player.keys("\t");
    turn(&mut player);
    assert!(player.sees("auto steps").keys("f").game().is_quick());
    assert!(!player.keys("rr").at(1, 1, " ").game().is_quick());
    let kinds = Stats::of(&player.store.summaries().unwrap(), jiff::civil::date(2026, 12, 25));
    assert_eq!(Vec::from_iter(kinds.iter().map(|stats| stats.kind.quick)), [false, true]);
}
