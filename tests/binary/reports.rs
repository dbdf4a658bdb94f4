//! The report that `review` leads with.

use crate::home::Home;
use crate::shared_data::data;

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

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn on_a_real_history_no_finding_leads_most_reports_and_the_best_game_is_called_a_record() {
    let home = Home::new();
    let mut import = home.command("import --mine");
    crate::home::finish(import.arg(data("history")), b"").ok();
    let games = home.run("games --json").json();
    let report = |game: &serde_json::Value| home.run(&format!("review {}", game["id"])).ok();
    let leads = Vec::from_iter(
        games.iter().map(|game| report(game).lines().nth(4).unwrap().to_lowercase()),
    );
    for kind in ["record", "3bv:", "pause", "spare", "back", "risk", "times your", "much as"] {
        let led = leads.iter().filter(|lead| lead.contains(kind)).count();
        assert!(2 * led <= leads.len(), "{kind} leads {led} of {}", leads.len());
    }
    let experts = games.iter().filter(|game| game["mines"] == 99);
    let best = experts.min_by_key(|game| game["time_ms"].as_u64()).unwrap();
    assert!(report(best).contains("A new record! Your best time"));
}
