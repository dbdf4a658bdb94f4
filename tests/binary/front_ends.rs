//! The full screen and plain mode play the same game.

use serde_json::{Value, json};

use crate::home::Home;
use crate::pty::Terminal;

/// Everything stored of the only game, but for what depends on the clock.
fn stored(home: &Home) -> Value {
    let mut game = home.run("games --json").json().remove(0);
    let mut review = home.run("review 1 --json").json().remove(0);
    for field in ["time_ms", "played_at", "bbbv_per_second"] {
        game[field].take();
    }
    let moves = review["moves"].as_array().unwrap().iter();
    let moves: Vec<Value> =
        moves.map(|step| json!([step["kind"], step["at"], step["verdict"]])).collect();
    json!({ "game": game, "moves": moves, "rows": review["rows"].take() })
}

/// Plays `commands` in both front ends, and gives the game that both must have stored.
/// At `wait TEXT`, the full screen waits until it shows that.
fn play_in_both(flags: &str, commands: &[&str]) -> Value {
    let (plain, full) = (Home::new(), Home::new());
    let lines = commands.iter().filter(|command| !command.starts_with("wait"));
    plain.pipe(&format!("--plain {flags}"), lines.copied().collect::<Vec<_>>().join("\n")).ok();
    let mut terminal = Terminal::start(&full, flags);

    for command in commands {
        match command.split_once(' ') {
            Some(("wait", text)) => terminal.sees(text),
            Some(("p", place)) => terminal.keys(&format!("g{place}\r ")),
            Some((key, place)) => terminal.keys(&format!("g{place}\r{key}")),
            None => terminal.keys(command),
        };
    }
    assert_eq!(terminal.keys("q").exit_code(), 0);
    assert_eq!(stored(&plain), stored(&full), "{flags} {commands:?}");
    stored(&plain)
}

#[test]
fn the_same_moves_store_the_same_game() {
    let win =
        ["f 1 6", "p 1 1", "p 1 5", "f 2 5", "p 2 5", "p 2 6", "p 4 6", "p 2 7", "p 3 7", "p 4 7"];
    let won = play_in_both("--board small.txt", &win);
    assert_eq!([&won["game"]["status"], &won["game"]["assisted"]], [&json!("won"), &json!(false)]);

    let helped = play_in_both("--board small.txt", &["p 1 1", "t", "p 1 6", "u", "f 3 6", "p 4 1"]);
    assert_eq!(
        [&helped["game"]["lost_to"], &helped["game"]["assisted"]],
        [&json!("mistake"), &json!(true)]
    );

    let dealt = play_in_both("--expert --no-guess --seed 4", &["f 1 1", "p 8 8", "wait t tip"]);
    assert_eq!(dealt["game"]["no_guess"], true);
}

#[test]
fn both_ask_before_a_fallback_and_before_a_start_off_the_daily_mark() {
    let fell_back = play_in_both(
        "--no-guess --rows 5 --cols 5 --mines 20 --seed 1",
        &["p 3 3", "wait Open a cell to play", "p 3 3"],
    );
    assert_eq!(
        [&fell_back["game"]["no_guess"], &fell_back["game"]["moves"]],
        [&json!(false), &json!(1)]
    );

    let home = Home::new();
    assert!(home.pipe("--plain --daily", "1 1\n").ok().contains("Only the marked cell"));
    assert!(home.run("games --json").json().is_empty());
}
