use super::*;

fn watching() -> Player {
    let mut player = Player::dealt(Spec::BEGINNER);
    player.menu(&["Other boards", "Watch the solver play"]);
    player
}

#[test]
fn the_solver_plays_one_game_after_another_at_the_chosen_speed() {
    let mut player = watching();
    player.sees("The solver · move 1 of").wait(400).sees("move 4 of").keys("↑↑").sees("4×");
    player.wait(60_000).sees("Won in");
    assert_eq!(player.app().next_tick(), Some(2500));
    player.wait(2500).keys("↑").sees("The solver, 1 of 1 won · move 1 of").sees("8×").fits();
}

#[test]
fn watching_stores_nothing_and_leads_back_to_the_menu() {
    let mut player = watching();
    player.wait(60_000).keys("n⎋").sees("Watch the solver play");
    assert!(player.store.summaries().unwrap().is_empty() && player.app().next_tick().is_none());
}

#[test]
fn the_solvers_games_have_no_report() {
    let mut player = watching();
    assert!(!player.screen().contains("report"));
    player.keys("v").sees("Watch the solver play");
}
