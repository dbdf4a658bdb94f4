//! What a new player is told, and when a key takes a second press.

use super::*;
use crate::files::config::tests::settings;

fn under_way(config: &str) -> Player {
    let mut player = Player::new(settings(config), undealt(Spec::EXPERT, 3));
    player.keys(" ");
    player
}

#[test]
fn a_warning_names_the_action() {
    for (key, action) in [("t", "a tip"), ("o", "the odds"), ("u", "undo"), ("v", "a review now")] {
        let mut player = under_way("");
        player.keys(key).sees(&format!("With {action}, this game is assisted"));
        assert!(!player.sees(&format!("Press {key} again")).game().is_assisted());
        assert!(player.keys(key).game().is_assisted());
    }
}

#[test]
fn a_game_that_can_set_no_record_asks_nothing() {
    let mut player = under_way("");
    player.keys("rr ");
    assert!(!player.keys("r").game().has_started());
    assert!(player.keys(" o").game().is_assisted());
}

#[test]
fn a_setting_turns_the_second_press_off_but_not_on_a_flag() {
    let config = "[rules]\nask_twice = false";
    for key in ["t", "o", "u", "v"] {
        assert!(under_way(config).keys(key).game().is_assisted(), "{key}");
    }
    assert!(!under_way(config).keys("r").game().has_started());
    under_way(config).at(1, 1, "f ").sees("Press space again");
}

#[test]
fn a_game_that_is_left_is_said_to_be_kept_and_comes_back_with_one_press() {
    let mut player = under_way("");
    player.keys("c").sees("There is no unfinished game to continue.");
    let first = player.picture();
    player.wait(5000).keys("n").sees("Your unfinished game is kept (30x16, 99 mines, at 0:05): c");
    assert_ne!(player.keys(" ").picture(), first);
    assert_eq!(player.keys("c").picture(), first);
}

#[test]
fn a_game_that_could_not_be_saved_is_not_said_to_be_kept() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.store = Store::new(None);
    player.keys(" ").wait(60_000).keys("l").wait(60_000).keys("ln");
    assert!(
        player.app().play().notices(&player.app().cx).iter().all(|notice| notice
            .message
            .key
            .name()
            != "store.offer")
    );
}

#[test]
fn the_scores_are_explained_one_key_from_the_end_of_a_game() {
    super::sharing::win(&mut Player::on(&SMALL).experienced(), 0).sees("? what is 3BV?");
    let mut player = Player::on(&SMALL).experienced();
    player.at(1, 1, " ").at(1, 6, " ").keys("?");
    insta::assert_snapshot!(player.screen());
    player.click_on("How to play").sees("Mines hide").keys("\t").sees("Your speed");
    player.frontend.resize(30, 12);
    player.key(KeyCode::End, KeyModifiers::NONE).sees("Known board").keys("⎋").sees("You lose");
}

#[test]
fn modifier_keys_are_named_in_the_players_language() {
    for (language, keys) in [("en", "shift+tab"), ("ca", "maj+tab"), ("es", "mayús+tab")] {
        Player::speaking(language, game(&SMALL)).keys("?").sees(keys);
    }
}
