use std::io::Write;

use crate::home::Home;

/// Plays `script`, with the figures that depend on the clock blanked out.
fn transcript(args: &str, script: &str) -> String {
    let out = Home::new().pipe(args, script).ok();
    let steady = |line: &str| match line.split_once("3BV/s  ") {
        Some((_, rest)) => format!("[time and speed]  {rest}\n"),
        None => format!("{line}\n"),
    };
    out.lines().map(steady).collect()
}

#[test]
fn english() {
    let script = "four\n4\n\n0\n3\nhelp\n P 1 1 \nf 4,4\nlook 2 2\n9 9\ndance\nboard off\np 4 4\nf 4 9\nboard on\n1 9\n4 9\n4 1\n";
    insta::assert_snapshot!(transcript("--plain --seed 1", script));
}

#[test]
fn catalan() {
    let script = "ajuda\npicar 1 1\nbandera 1 6\npicar 1 5\nmirar 1 7\nbandera 2 5\n2 6\n4 5\nb 4 5\n3 5\n4 6\n";
    insta::assert_snapshot!(transcript("--plain --board small.txt --lang ca", script));
}

#[test]
fn spanish() {
    let script = "ayuda\npicar 1 1\nbandera 2 6\nbailar\npicar 1 5\n";
    insta::assert_snapshot!(transcript("--plain --board small.txt --lang es", script));
}

#[test]
fn the_last_line_gives_the_result() {
    let home = Home::new();
    let last = |script: &str| {
        home.pipe("--plain --board small.txt", script).ok().lines().last().unwrap().to_owned()
    };
    assert!(last("f 1 6\np 1 6\n1 1\n").starts_with("You lose"));
    assert!(last("1 1\r\n2 6\r\n1 7\r\n2 7\r\n3 7\r\n4 7\r\n4 6").starts_with("You win"));
}

#[test]
fn the_end_of_input_is_quiet_and_an_endless_line_is_refused() {
    let home = Home::new();
    assert_eq!(home.pipe("--plain", "5\n").ok(), "Rows [9]:\nColumns [9]:\n");
    let endless = home.pipe("--plain --beginner", vec![b'1'; 3 << 20]);
    assert!(endless.code == 1 && endless.err.contains("limit of 1 MiB"), "{}", endless.err);
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_flag_then_the_config_then_the_system() {
    let home = Home::new();
    let question =
        |args: &str| crate::home::finish(home.command(args).env("LANG", "ca_ES.UTF-8"), b"").ok();
    assert_eq!(question("--plain"), "Files [9]:\n");
    home.write(".config/pescamines/config.toml", "[display]\nlanguage = 'ES'");
    assert_eq!(question("--plain"), "Filas [9]:\n");
    assert_eq!(question("--plain --lang en"), "Rows [9]:\n");
}

#[test]
fn tips_odds_and_undo() {
    let script = "board off\ntip\n1 1\ntip\ntip\ntip\ntip\ntip\nodds 1 7\nboard on\nodds\nboard off\n1 6\nundo\nquit\n";
    insta::assert_snapshot!(transcript("--plain --board small.txt", script));
}

#[test]
fn a_tip_after_a_loss_explains_it_and_is_no_assistance() {
    let home = Home::new();
    let out = home.pipe("--plain --board small.txt", "board off\n1 1\n1 6\ntip\ntip\ntip\n").ok();
    let explanation = out.split_once("gave that mine away").unwrap().1;
    says_in_order(explanation, &["Type tip again", "row 1, column 6"]);
    assert!(!out.contains("assisted") && !out.contains("This game is over"), "{out}");
}

#[test]
fn no_guess_never_falls_back_in_silence() {
    let home = Home::new();
    home.run("deal --no-guess --rows 5 --cols 5 --mines 20").fails(1, "no board without guesses");
    let out = home.pipe("--plain --no-guess --rows 5 --cols 5 --mines 20", "3 3\n3 3\n").ok();
    assert!(
        out.split_once("Open a cell to play an ordinary one")
            .unwrap()
            .1
            .contains("Opened row 3, column 3")
    );
}

const WIN: &str = "1 1\n2 6\n1 7\n2 7\n3 7\n4 7\n4 6\n";

#[track_caller]
fn says_in_order(out: &str, parts: &[&str]) {
    let mut rest = out;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in its place in:\n{out}"))
            .1;
    }
}

#[test]
fn rows_columns_and_unfinished_numbers_are_read_out() {
    let script =
        "board off\nnext\n1 1\nrow 3\ncolumn 6\nrow 5\nrow\nnext\nf 4 1\nnext\nnext\nhelp next\n";
    insta::assert_snapshot!(transcript("--plain --board small.txt", script));
}

#[test]
fn a_script_sees_the_result_last_and_the_program_exit() {
    for after in ["", "1 1\n1 1\n", "board\nstats\n", "undo\n", "quit\n", "dance\n"] {
        let home = Home::new();
        let mut child = home.command("--plain --board small.txt").spawn().unwrap();
        let mut held_open = child.stdin.take().unwrap();
        held_open.write_all(format!("{WIN}{after}").as_bytes()).unwrap();

        let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(out.lines().last().unwrap().starts_with("You win"), "{out}");
    }
}

#[test]
fn the_last_board_keeps_the_flags_and_marks_the_fatal_mine() {
    let out = Home::new().pipe("--plain --board small.txt", "1 1\nf 3 6\nf 2 6\n1 6\n").ok();
    says_in_order(&out, &["|1|!|1| 1\n", "|2|/|2| 2\n", "|1|P|1| 3\n", "4 |¤|"]);
}

#[test]
fn every_kind_of_board_can_be_started() {
    let home = Home::new();
    home.write(".config/pescamines/config.toml", "[presets.tiny]\nrows = 3\ncols = 4\nmines = 2");
    let script = "board off\nintermediate\npresets\nnew tiny\nnew huge\ncustom\n5\n6\n7\ndaily expert\n1 1\nplay\nplay ?\n";
    says_in_order(
        &home.pipe("--plain", script).ok(),
        &[
            "Pescamines: 16x16",
            "tiny: 4x3",
            "Pescamines: 4x3",
            "did not work",
            "Pescamines: 6x5, 7",
            "Pescamines: 30x16",
            "marked cell",
            "play CODE",
            "did not work",
        ],
    );
    let out = home.pipe("--plain --board small.txt", format!("{WIN}share\n")).ok();
    let shared = out.lines().rev().nth(1).unwrap();
    let out = home.pipe("--plain --beginner", format!("play {shared}\n")).ok();
    says_in_order(&out, &["Pescamines: 7x4", "to beat"]);
}

#[test]
fn stored_games_are_offered_listed_reviewed_and_deleted() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", "1 1\n").ok();
    let script = "resume\npause\n\nagain\n1 1\n1 6\ngames\nreview\nreplay 2\nstats\nresume 1\ntip\nresume 2\ndelete 2\ngames\ndelete 2\ndelete 2\nwatch\ndelete 1\ndelete 1\n";
    says_in_order(
        &home.pipe("--plain", script).ok(),
        &[
            "unfinished game: 7x4",
            "safe cells to open",
            "Paused",
            "type resume 1",
            "You lose",
            "Game 2, ",
            "Game 1, ",
            "Mistakes",
            "In row 1, columns 1 to 4",
            "1 finished",
            "counts as assisted",
            "Game 2 is over",
            "Type it again",
            "Game 2, ",
            "Game 2 is deleted",
            "\nIn row ",
            "Game 1 is deleted",
        ],
    );
    assert!(home.run("games --json").json().is_empty());
}

#[test]
fn settings_are_kept_but_board_off_lasts_one_run() {
    let home = Home::new();
    home.pipe("--plain --beginner", "board off\n").ok();
    assert!(home.run("--plain --beginner").ok().contains("|X|"));
    let script = "set plain_board off\nset no-guess\nset quick maybe\nset colour\nsettings\n5 5\n";
    let out = home.pipe("--plain --beginner --seed 1", script).ok();
    says_in_order(&out, &["did not work", "no setting called", "no_guess: on", "plain_board: off"]);
    assert_eq!(home.run("games --json").json()[0]["no_guess"], true);
    assert!(!home.run("--plain --beginner").ok().contains("|X|"));
}

#[test]
fn a_replay_and_the_solver_are_told_in_words() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", WIN).ok();
    for args in ["--plain replay 1", "replay 1 --plain", "--plain autoplay --watch --seed 1"] {
        assert!(home.run(args).ok().contains("\nIn row 1, column"), "{args}");
    }
}

#[test]
#[cfg(unix)]
fn a_person_is_asked_what_next_and_can_leave_with_ctrl_c() {
    let home = Home::new();
    // The test terminal waits for the alternate screen before it takes keys.
    let script = r#"printf '\033[?1049h'; exec "$0" --plain --board small.txt"#;
    let mut terminal = crate::pty::Terminal::in_shell(&home, script);
    terminal.keys("board off\r1 1\r1 6\r").sees("Type new, again").keys("2 6\r").sees("is over");
    terminal.keys("undo\r").sees("Took back").keys("\x03");
    assert_ne!(terminal.exit_code(), 0);
    assert_eq!(home.run("games --json").json()[0]["status"], "unfinished");
}

#[test]
fn a_size_is_kept_as_a_preset_and_the_dailies_are_read_out() {
    let home = Home::new();
    let out = home.pipe("--plain --rows 5 --cols 6", "keep Lunch\nkeep lunch\ntoday\n").ok();
    assert_eq!(out.matches("Saved as lunch.").count(), 1, "{out}");
    assert_eq!(out.matches("not played").count(), 3, "{out}");
    assert_eq!(home.run("deal --difficulty lunch").ok().lines().count(), 5);
}

#[test]
fn commands_given_as_answers_never_pile_up() {
    for command in ["pause\n", "custom\n"] {
        let home = Home::new();
        home.pipe("--plain --beginner", command.repeat(60_000)).ok();
    }
}

#[test]
fn the_rules_of_a_new_board_are_the_last_that_the_player_chose() {
    let home = Home::new();
    let logic_after = |args: &str, script: &str| {
        home.pipe(args, script).ok();
        home.run("games --json").json()[0]["logic"].clone()
    };
    home.write("config.toml", "[presets.twos]\nmines = 12\nlogic = 'pair'");
    assert_eq!(logic_after("--plain -d twos", "5 5\n"), "pair");
    assert_eq!(logic_after("--plain --resume", "new\n5 5\n"), "pair");
    assert_eq!(logic_after("--plain --logic single", "twos\n5 5\n"), "single");
    assert!(logic_after("--plain -d twos", "custom\n9\n9\n12\n5 5\n").is_null());
    assert_eq!(logic_after("--plain -d twos", "set logic single\nnew\n5 5\n"), "single");
}

#[test]
fn a_kept_preset_keeps_no_guess_and_takes_no_name_in_use() {
    let home = Home::new();
    let script = format!("keep principiant\nkeep {}\nkeep ng\n", "x".repeat(21));
    home.pipe("--plain --lang ca --no-guess --rows 10", script).ok();
    let config = std::fs::read_to_string(home.path(".config/pescamines/config.toml")).unwrap();
    assert!(
        config.matches("[presets.").count() == 1 && config.contains("no_guess = true"),
        "{config}"
    );
}

#[test]
fn a_second_try_at_the_daily_is_shared_as_one() {
    let home = Home::new();
    let board = home.run("deal --daily").ok();
    let cells = (1..)
        .zip(board.lines())
        .flat_map(|(row, line)| (1..).zip(line.chars()).map(move |(col, cell)| (row, col, cell)));
    let safe: Vec<(u16, u16)> =
        cells.filter(|cell| cell.2 == '.').map(|cell| (cell.0, cell.1)).collect();
    // A move after the end would make a script's run end, so the last cell must be the winning one.
    let moves = |count: usize| {
        safe[..count].iter().map(|(row, col)| format!("{row} {col}\n")).collect::<String>()
    };
    let play =
        |home: &Home, script: String| home.pipe("--plain --daily", format!("5 5\n{script}")).ok();
    play(&home, moves(safe.len()));
    let count = home.run("games --json").json()[0]["moves"].as_u64().unwrap() as usize - 1;
    let out = play(&home, moves(count) + "share\n");
    // Midnight may have fallen in between.
    assert!(
        out.contains("(known board). Race it") || home.run("deal --daily").ok() != board,
        "{out}"
    );
}
