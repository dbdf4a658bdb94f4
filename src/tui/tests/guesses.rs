//! Fair guesses on the screen, and in the store.

use super::*;
use crate::files::config::tests::settings;
use crate::game::Guesses;

/// A game whose first pick leaves a 50/50: two columns, and one mine in the last of three rows.
fn at_a_toss(rule: &str) -> (Player, u16) {
    let settings = settings(&format!("[rules]\nguesses = '{rule}'"));
    let game = Game::undealt(settings.plan(crate::core::tests::spec(2, 3, 1), 1), false);
    let mut player = Player::new(settings, game).experienced();
    let mine = player.at(1, 1, " ").game().layout().unwrap().mines().next().unwrap();
    (player, mine.col + 1)
}

#[test]
fn a_toss_is_forgiven_and_the_stored_game_has_the_last_layout() {
    let (mut player, mine) = at_a_toss("fair");
    assert!(!player.sees("· fair").screen().contains("forgiven"));
    player.at(3, mine, " ").sees("You win").sees("One guess was forgiven").sees("first win").fits();
    let id = player.store.current_id().unwrap();
    let stored = player.store.load(id).unwrap().game;
    assert!(stored.is_won() && stored.layout() == player.game().layout());
    assert_eq!((stored.forgiven(), stored.kind().guesses), (Some(1), Guesses::Fair));
    player.keys("r").sees("This board keeps its mines");
}

#[test]
fn fair_guesses_are_mentioned_once_after_a_loss_to_luck() {
    let (mut player, mine) = at_a_toss("luck");
    player.at(3, mine, " ").sees("Bad luck").sees("choose fair guesses").fits();
    let mine = player.keys("n").at(1, 1, " ").game().layout().unwrap().mines().next().unwrap();
    assert!(!player.at(3, mine.col + 1, " ").sees("Bad luck").screen().contains("fair"));
}

#[test]
fn strict_punishes_a_lucky_guess_and_shows_the_safe_cell() {
    let settings = settings("[rules]\nguesses = 'strict'");
    let game = Game::undealt(settings.plan(Spec::EXPERT, 3), false);
    let mut player = Player::new(settings, game).experienced();
    let layout = player.keys(" ").game().layout().unwrap().clone();
    let corner = (0..).map(|col| Pos::new(0, col)).find(|&at| !layout.is_mine(at)).unwrap();
    player
        .at(1, corner.col + 1, " ")
        .sees("You lose")
        .sees("Under the strict rule")
        .sees("was safe")
        .sees("t why");
}

#[test]
fn the_menu_has_the_rule_beside_no_guessing_and_the_daily_keeps_its_mines() {
    let mut player = Player::dealt(Spec::BEGINNER);
    player.menu(&["Rules", "Guesses"]).sees("‹ fair ›").sees("never lose to bad luck").fits();
    assert_eq!(player.saved_settings, ["guesses=fair"]);
    assert_eq!(player.keys("⎋⎋").game().kind().guesses, Guesses::Fair);
    player.menu(&["Board of the day", "Beginner"]).sees("This board keeps its mines");
    assert_eq!(player.game().kind().guesses, Guesses::Luck);
}
