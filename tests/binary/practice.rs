//! Lessons and drills, through the real binary.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::home::Home;

/// The lines that answer the drills of these flags rightly.
fn answers(home: &Home, flags: &str) -> String {
    let answer = |drill: &Value| {
        let verb = if drill["task"] == "flag_mine" { "flag" } else { "open" };
        format!("{verb} {} {}\n", drill["answers"][0][0], drill["answers"][0][1])
    };
    home.run(&format!("drill --json {flags}")).json().iter().map(answer).collect()
}

#[test]
fn plain_mode_asks_the_drills_that_json_prints_for_the_same_seed() {
    let home = Home::new();
    for flags in ["--seed 5 --count 6", "--seed 1 --count 6 --pattern h2"] {
        let said = home.pipe(&format!("drill --plain {flags}"), answers(&home, flags)).ok();
        assert!(said.contains("Drill 6 of 6.") && said.contains("6 of 6 right"), "{said}");
    }
    assert!(home.run("progress").ok().contains("H2. In drills: 100%"));
    assert_eq!(home.run("games --json").json().len(), 0, "drills are not games");
}

#[test]
fn a_miss_gives_its_proof_and_comes_back() {
    let said = Home::new()
        .pipe("drill --plain --pattern 1-1 --count 1", "help\nrow 1\nn\ntip\ntip\n")
        .ok();
    for part in [
        "In row 1",
        "Still covered",
        "1-1",
        "The one that you missed",
        "0 of 1 right",
        "1 drill, tomorrow",
    ] {
        assert!(said.contains(part), "no {part} in {said}");
    }
}

#[test]
fn a_patch_is_cleared_in_plain_mode_and_a_miss_says_the_better_play() {
    let (home, flags) = (Home::new(), "--pattern clicks --seed 2 --count 2");
    let drills = home.run(&format!("drill --json {flags}")).json();
    let line = |verb: &str, at: &Value| format!("{verb} {} {}\n", at[0], at[1]);
    let (best, cells) =
        (drills[0]["moves"].as_array().unwrap(), drills[1]["answers"].as_array().unwrap());
    let well = best
        .iter()
        .map(|step| line(if step["kind"] == "flag" { "flag" } else { "open" }, &step["at"]));
    let lines: String = well.chain(cells.iter().map(|at| line("open", at))).collect();
    let said = home.pipe(&format!("drill --plain {flags}"), lines).ok();
    for part in [
        "Shaded: row".to_owned(),
        format!("{} clicks is the fewest", best.len()),
        format!("clicks, not {}. Flag row", cells.len()),
    ] {
        assert!(said.contains(&part), "no {part} in {said}");
    }
    assert!(home.run("progress").ok().contains("Fewest clicks. In drills: 50%"));
}

#[test]
fn a_sitting_in_plain_mode_ends_with_a_way_into_a_game() {
    let home = Home::new();
    home.write("board.txt", "*.*\n...\n...\n");
    let lines = format!("3 2\n1 1\npractise\n{}play\n5 5\n", "tip\n".repeat(10));
    let said = home.pipe("--plain --board board.txt", lines).ok();
    let (_, after) = said.split_once("Type play for a game").unwrap();
    assert!(after.contains("9x9") && after.contains("from row 5, column 5"), "{after}");
}

#[test]
fn known_mines_come_unflagged_only_after_games_with_few_flags() {
    for flags_mines in [false, true] {
        let home = Home::new();
        home.write(
            "board.txt",
            format!("{}\n{}\n{}\n", "*".repeat(40), ".".repeat(40), ".".repeat(38) + "*."),
        );
        let flags = (1..=40).filter(|_| flags_mines).map(|col| format!("flag 1 {col}\n"));
        home.pipe("--plain --board board.txt", format!("3 1\n{}3 39\n", String::from_iter(flags)))
            .ok();
        let said = home.pipe("drill --plain --pattern 1-2R --seed 1 --count 1", "tip\n").ok();
        assert_eq!(said.contains("You flag little"), !flags_mines, "{said}");
        assert_eq!(said.contains("Single numbers show these mines"), !flags_mines, "{said}");
    }
}

#[test]
fn an_answer_that_was_acknowledged_survives_a_kill() {
    let home = Home::new();
    let flags = "--seed 3 --count 9 --pattern 1-2-1";
    let mut child = home.command(&format!("drill --plain {flags}")).spawn().unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(answers(&home, flags).lines().next().unwrap().as_bytes())
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Right, in")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(home.run("progress").ok().contains("1-2-1. In drills: 100%"));
}

#[test]
fn drills_go_on_where_nothing_can_be_saved() {
    let home = Home::new();
    home.write(".local", "a file stands where the folder should be");
    home.write("appdata", "the same, for Windows");
    let flags = "--seed 3 --count 2";
    let run = home.pipe(&format!("drill --plain {flags}"), answers(&home, flags));
    assert!(run.code == 1 && run.out.contains("2 of 2 right"), "{run:?}");
    // It is said when it first fails, and at the end the results go to a rescue file.
    assert_eq!(run.out.matches("not being saved").count(), 1);
    assert!(run.err.contains("rescued-"), "{run:?}");
}

#[test]
fn the_lessons_remember_their_place_from_one_run_to_the_next() {
    let home = Home::new();
    let said = home.pipe("learn --plain", "13\n1\nopen 1 4\nquit\n").ok();
    assert!(said.contains("from 1 to 12") && said.contains("Step 2 of"), "{said}");
    let said = home.pipe("learn --plain --lang ca", "\n").ok();
    assert!(said.contains("per fer la lliçó 1") && said.contains("Pas 2 de"), "{said}");
}

#[test]
fn a_loss_in_plain_mode_is_practised_at_once_from_its_review_and_in_the_next_sitting() {
    let home = Home::new();
    home.write("board.txt", "*.*\n...\n...\n");
    let lines = "3 2\n1 1\npractise\nquit\nreview\npractise finding 1\nquit\npractise finding 9\n";
    let said = home.pipe("--plain --board board.txt", lines).ok();
    assert_eq!(said.matches("a position that lost you a game.").count(), 2, "{said}");
    assert!(said.contains("no such finding"), "{said}");
    assert!(home.run("drill --plain").ok().contains("a position that lost you a game."));
}

#[test]
fn without_a_terminal_or_with_flags_that_clash_it_says_what_would_work() {
    let home = Home::new();
    home.run("learn").fails(1, "--plain");
    home.run("drill").fails(1, "--plain");
    home.run("drill --run --pattern 1-1").fails(2, "--run");
}

#[cfg(unix)]
#[test]
fn the_full_screen_saves_a_drill_before_a_kill() {
    use crate::pty::Terminal;
    let home = Home::new();
    let flags = "--seed 3 --count 2 --pattern 1-1";
    let cell = answers(&home, flags).lines().next().unwrap().replace("open ", "");
    let mut terminal = Terminal::start(&home, &format!("drill {flags}"));
    terminal.sees("Open a cell that must be safe.").keys(&format!("g{cell}\r ")).sees("●○");
    crate::pty::wait_for("the answer to be stored", || {
        home.run("progress").ok().find("1-1. In drills: 100%")
    });
    terminal.signal(rustix::process::Signal::KILL);
    assert!(home.run("progress").ok().contains("1-1. In drills: 100%"));
    Terminal::start(&home, "learn").sees("12. ").keys("q").is_restored();
}

#[cfg(unix)]
#[test]
fn each_drill_appears_with_no_key_pressed() {
    use crate::pty::Terminal;
    let home = Home::new();
    // With a file that is already there, the store answers while the screen still waits for it.
    home.pipe("drill --plain --count 1", "tip\n").ok();
    let flags = "--seed 3 --count 3 --pattern 1-1";
    let mut terminal = Terminal::start(&home, &format!("drill {flags}"));
    for answer in answers(&home, flags).lines() {
        let cell = answer.replace("open ", "");
        terminal
            .sees("Open a cell that must be safe.")
            .keys(&format!("g{cell}\r "))
            .sees("Right, in");
    }
    terminal.sees("3 of 3 right");
}
