//! The report that `review` leads with.

use crate::home::Home;

const LOSS: &str = "board off\n1 1\n1 6\n";

#[test]
fn with_no_argument_it_is_the_last_finished_game() {
    let home = Home::new();
    home.run("review").fails(1, "no finished game");
    home.pipe("--plain --expert --seed 5", "board off\n9 16\n11 17\n");
    home.pipe("--plain --board small.txt", LOSS);
    home.pipe("--plain --expert --seed 5", "board off\n9 16\n");
    assert_eq!(home.run("games --json").json().len(), 3);
    assert_eq!(home.run("review").ok(), home.run("review 2").ok());
}

#[test]
fn the_fatal_mistake_comes_first_in_the_command_and_in_plain_mode() {
    let home = Home::new();
    let plain = home.pipe("--plain --board small.txt", format!("{LOSS}review\n")).out;
    let review = home.run("review").ok();
    let first = review.lines().nth(4).unwrap();
    assert!(first.starts_with("A mistake: the numbers gave that mine away"), "{review}");
    assert!(first.ends_with("(move 2)") && review.contains("\n  ZiNi: "), "{review}");
    assert!(plain.contains(&review), "{plain}");
}

#[test]
fn the_thinking_times_add_up_to_the_time_of_the_game() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", LOSS);
    let review = &home.run("review --json").json()[0];
    let moves = review["moves"].as_array().unwrap();
    let total: u64 = moves.iter().map(|step| step["think_ms"].as_u64().unwrap()).sum();
    assert_eq!(review["time_ms"], total);
}

#[test]
fn the_pace_is_set_against_the_best_other_game() {
    let home = Home::new();
    let win =
        || home.pipe("--plain --rows 3 --cols 3 --mines 8 --first-pick safe", "2 2\nreview\n").out;
    assert!(!win().contains("Your best other game"));
    assert!(!home.run("review").ok().contains("Your best other game"));
    assert!(win().contains("Your best other game"));
    assert!(home.run("review 1").ok().contains("Your best other game"));
}
