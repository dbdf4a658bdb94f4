//! Whose the imported games are.

use serde_json::{Value, json};

use super::{listed, win};
use crate::home::Home;

/// The folder `cup` has Ann's games of 4 and 3 seconds, Anna's of 2, and Bo's of 1.
fn with_cup() -> Home {
    let home = Home::new();
    for (ms, name) in [(4000, "Ann"), (3000, "Ann"), (2000, "Anna"), (1000, "Bo")] {
        home.write(&format!("cup/{ms}.rawvf"), win(ms, &format!("Player: {name}")));
    }
    home
}

/// The names that `import` with these arguments says are yours.
fn yours(home: &Home, args: &str) -> Vec<Value> {
    let report = home.run(&format!("import --json {args}")).json().remove(0);
    let players = report["players"].as_array().unwrap().iter();
    players.filter(|player| player["yours"] == true).map(|player| player["name"].clone()).collect()
}

fn best_times(home: &Home) -> Value {
    home.run("stats --json").json().pop().map_or(json!([]), |kind| kind["best_times_ms"].clone())
}

#[test]
fn no_name_among_several_is_guessed_to_be_yours() {
    let home = with_cup();
    home.write("cup/nameless.rawvf", win(5000, ""));
    assert_eq!(
        home.run("import --json cup").json()[0]["players"],
        json!([
            {"name": "Ann", "games": 2, "yours": false},
            {"name": "Anna", "games": 1, "yours": false},
            {"name": "Bo", "games": 1, "yours": false},
        ])
    );
    assert_eq!(best_times(&home), json!([5000]));
    assert_eq!(home.run("progress --json").json()[0]["won"], 1);
    assert_eq!(listed(&home, "yours").iter().filter(|&yours| yours == false).count(), 4);
    assert!(home.run("import cup").ok().contains("import --player"));
}

#[test]
fn only_a_first_import_gives_its_one_name_to_you() {
    let home = with_cup();
    assert_eq!(yours(&home, "cup/4000.rawvf"), ["Ann"]);
    assert_eq!(yours(&home, "cup/1000.rawvf"), [""; 0]);
    assert_eq!(yours(&home, "cup"), ["Ann"]);
    assert_eq!(best_times(&home), json!([3000, 4000]));
}

#[test]
fn a_name_is_claimed_at_once_or_later_and_can_be_given_back() {
    let home = with_cup();
    assert_eq!(yours(&home, "cup --player ANN"), ["Ann", "Anna"]);
    assert_eq!(yours(&home, "--not-player ann --player anna"), ["Anna"]);
    assert_eq!(best_times(&home), json!([2000]));
    assert_eq!(yours(&home, "cup/1000.rawvf --mine"), ["Bo"]);
    assert_eq!(yours(&home, "--list"), ["Anna", "Bo"]);
    assert_eq!(yours(&home, "--mine"), ["Ann", "Anna", "Bo"]);
    let typo = home.run("import --player Zoe");
    assert!(typo.code == 1 && typo.err.contains("no player's name contains \"Zoe\""), "{typo:?}");
    home.run("import --player=").fails(2, "part of a name");
}

#[test]
#[cfg(unix)]
fn games_that_the_last_release_imported_are_yours_until_you_say() {
    let home = with_cup();
    home.run("import cup").ok();
    // As the step to format 3 leaves them.
    let db = rusqlite::Connection::open(home.path(".local/share/pescamines/games.db")).unwrap();
    db.execute("UPDATE games SET by_other = 0, name_settled = 0", []).unwrap();
    home.write("new.rawvf", win(9000, "Player: Cy"));
    assert_eq!(yours(&home, "cup new.rawvf --player Cy"), ["Ann", "Anna", "Bo", "Cy"]);
    assert_eq!(yours(&home, "--player Ann"), ["Ann", "Anna", "Cy"]);
}

#[test]
fn only_your_own_replay_is_compared_with_your_games() {
    let home = with_cup();
    home.run("import cup/3000.rawvf cup/1000.rawvf --player Ann").ok();
    for (game, is_compared) in [
        ("cup/4000.rawvf", true),
        ("cup/2000.rawvf", false),
        ("cup/1000.rawvf", false),
        ("2", false),
    ] {
        let report = home.run(&format!("review {game}")).ok();
        assert_eq!(report.contains("Your best other game"), is_compared, "{game}");
    }
}

#[test]
fn your_own_try_at_another_players_board_is_yours() {
    let home = with_cup();
    home.run("import cup").ok();
    home.pipe("--plain", "again 1\n1 1\n1 4\n").ok();
    assert_eq!(listed(&home, "yours"), [true, false, false, false, false]);
}

/// Runs `import` on a terminal, types `answers`, and gives all that the terminal showed.
#[cfg(unix)]
fn on_terminal(home: &Home, argument: &str, answers: &str) -> String {
    use std::io::{Read, Write};

    let (terminal, mut child, _) =
        crate::pty::spawn(home, &[crate::home::BINARY, "import", argument]);
    let mut keyboard = terminal.take_writer().unwrap();
    keyboard.write_all(answers.as_bytes()).unwrap();
    let mut shown = Vec::new();
    // Some systems give an error once the program has closed its side.
    terminal.try_clone_reader().unwrap().read_to_end(&mut shown).ok();
    assert!(child.wait().unwrap().success());
    String::from_utf8_lossy(&shown).into_owned()
}

#[test]
#[cfg(unix)]
fn a_terminal_asks_which_names_are_yours_until_it_is_told() {
    let home = with_cup();
    assert!(on_terminal(&home, "cup", "\n").contains("1. Ann (2 games)"));
    assert_eq!(yours(&home, "--list"), [""; 0]);
    assert_eq!(on_terminal(&home, "cup", "4\n1, 3\n").matches("Type their numbers").count(), 2);
    assert_eq!(yours(&home, "--list"), ["Ann", "Bo"]);
    assert!(!on_terminal(&home, "cup", "\n").contains("Which of these"));
}

#[test]
#[cfg(unix)]
fn a_terminal_asks_before_removing() {
    let home = with_cup();
    home.run("import cup").ok();
    assert!(on_terminal(&home, "--remove", "\n").contains("Remove all 4 imported games?"));
    assert_eq!(listed(&home, "id").len(), 4);
    assert!(on_terminal(&home, "--remove", "Y\n").contains("Removed 4"));
}
