//! Fair guesses, through plain mode and the commands.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::home::Home;

/// Its first pick, at the top, leaves one mine in the two cells of row 3.
const TOSS: &str = "--plain --rows 3 --cols 2 --mines 1 --seed 1";

fn column_of_mine(home: &Home) -> usize {
    let board = home.run(&format!("{} --start 1,1 --json", TOSS.replace("--plain", "deal"))).json();
    board[0]["rows"][2].as_str().unwrap().find('*').unwrap() + 1
}

#[test]
fn a_forgiven_game_is_reviewed_exported_and_counted_on_its_last_layout() {
    for (rule, mode) in [("fair", 8), ("strict", 7)] {
        let home = Home::new();
        // With no seed the board is not known beforehand, and so is exported under its rule.
        let args = format!("{} --guesses {rule}", TOSS.replace(" --seed 1", ""));
        assert!(home.pipe(&args, "1 1\n3 1\n").ok().contains("You win"));
        assert_eq!(home.run("export 1 --format text").ok(), "..\n..\n.*\n");
        assert_eq!(home.run("review 1 --json").json()[0]["won"], true);
        for command in ["games --json", "stats --json"] {
            assert_eq!(home.run(command).json()[0]["guesses"], rule);
        }
        home.run("export 1 -o game.evf").ok();
        let file = std::fs::read(home.path("game.evf")).unwrap();
        assert_eq!(file[9], mode);

        let other = Home::new();
        other.write("game.evf", file);
        other.run("import game.evf").ok();
        assert_eq!(other.run("games --json").json()[0]["guesses"], rule);
    }
}

#[test]
fn the_rule_survives_a_kill_and_two_copies_each_keep_their_own_layout() {
    let home = Home::new();
    let mine = column_of_mine(&home);
    let start = |args: &str, line: &str, answer: &str| {
        let mut child =
            home.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut said = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(said.any(|said| said.unwrap().contains(answer)));
        child
    };
    let mut killed = start(&format!("{TOSS} --guesses fair"), "1 1", "In row 2");
    killed.kill().unwrap();
    killed.wait().unwrap();

    let mut waiting = start("--plain --resume", "status", "Time");
    let said = home.pipe("--plain --resume", format!("3 {mine}\n")).ok();
    assert!(said.contains("One guess was forgiven") && said.contains("You win"), "{said}");
    writeln!(waiting.stdin.take().unwrap(), "3 {}", 3 - mine).unwrap();
    assert!(
        String::from_utf8(waiting.wait_with_output().unwrap().stdout).unwrap().contains("You win")
    );
    for id in [1, 2] {
        assert_eq!(home.run(&format!("review {id} --json")).json()[0]["won"], true);
    }
}

#[test]
fn luck_is_the_default_a_preset_can_name_a_rule_and_a_flag_wins() {
    let home = Home::new();
    assert!(
        home.pipe(TOSS, format!("1 1\n3 {}\n", column_of_mine(&home))).ok().contains("Bad luck")
    );
    // Half of these games are lost.
    let games = Vec::from_iter(
        (0..30).map(|_| home.pipe(&TOSS.replace(" --seed 1", ""), "1 1\n3 1\n").ok()),
    );
    assert_eq!(games.iter().filter(|said| said.contains("set guesses fair")).count(), 1);
    home.write("own.toml", "[presets.kind]\nmines = 30\nguesses = 'strict'");
    for (flags, rule) in [("", "strict"), (" --guesses luck", "luck")] {
        home.pipe(&format!("--plain --config own.toml -d kind{flags}"), "5 5\n").ok();
        assert_eq!(home.run("games --json").json()[0]["guesses"], rule);
    }
    assert!(home.run("--plain --guesses fair --board small.txt").ok().contains("keeps its mines"));
    home.run("--ranked --config own.toml -d kind").fails(2, "rules of its own");
    home.run("--guesses kind").fails(2, "luck, fair, strict");
}
