use std::io::Read;

use serde_json::json;

use crate::home::{Home, SMALL};

#[test]
fn deal_gives_the_board_that_the_seed_plays() {
    let home = Home::new();
    let dealt = home.run("deal --seed 1 --start 3,4").ok();
    assert!(include_str!("../frozen/seeds.txt").contains(&format!("Opening 1\n{dealt}")));
    let (row, line) = dealt.lines().enumerate().find(|line| line.1.contains('*')).unwrap();
    let script = format!("3 4\n{} {}\n", row + 1, line.find('*').unwrap() + 1);
    assert!(home.pipe("--plain --beginner --seed 1", script).ok().contains("You lose"));
}

#[test]
fn deal_counts_boards_and_json_ignores_the_language() {
    let home = Home::new();
    let boards = home.run("deal --expert --seed 5 --count 3 --json").json();
    assert!(boards.len() == 3 && boards[0] != boards[1] && boards[0]["start"] == json!([9, 16]));
    assert_eq!(home.run("deal --expert --seed 5 --count 3 --json --lang ca").json(), boards);
    assert_eq!(home.run("deal --rows 101 --cols 100 --json").json()[0]["code"], json!(null));
}

#[test]
fn a_code_is_the_same_board_forever() {
    let home = Home::new();
    let code = "pm1AiHscEuKSoN9";
    let rows: Vec<&str> = SMALL.lines().collect();
    let board = [json!({"rows": rows, "start": [1, 2], "bbbv": 7, "openings": 1, "code": code,
        "logic": "pair", "stops": {"pair": 1, "chain": 0, "count": 0}})];
    assert_eq!(home.run("deal --board small.txt --start 1,2 --json").json(), board);
    assert_eq!(home.run(&format!("deal --board {code} --json")).json(), board);
    assert!(
        home.run(&format!("--plain --board {code}"))
            .ok()
            .contains("marked cell, at row 1, column 2")
    );
    home.run(&format!("--board {code}x")).fails(2, "typo");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new();
    let mut child = home.command("deal --count 100000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn config_init_never_overwrites_and_path_tells_what_is_read() {
    let home = Home::new();
    home.write("config.toml", "title = 'a blog'");
    assert!(home.run("config path").ok().contains("config.toml: not there\n"));
    let defaults = home.run("config show").ok();
    home.run("config init").ok();
    home.run("config init").fails(1, "already exists");
    assert_eq!(home.run("config show").ok(), defaults);
    let paths = home.run("config path").ok();
    assert!(
        paths.contains("config.toml: read\n") && paths.contains("config.toml: passed over"),
        "{paths}"
    );
}

#[test]
fn no_setting_changes_the_daily_board() {
    let (home, other) = (Home::new(), Home::new());
    other.write(
        "config.toml",
        "[board]\nmines = 30\n[rules]\nfirst_pick = 'any'\n[presets.own]\nrows = 5",
    );
    let daily = |home: &Home| home.run("deal --daily --json").ok();
    // Midnight may fall between two runs, but not twice.
    assert!([daily(&home), daily(&other), daily(&home)].windows(2).any(|pair| pair[0] == pair[1]));
    other.run("--daily -d own").fails(2, "three sizes");
}

#[test]
fn autoplay_gives_one_result_for_any_number_of_jobs() {
    let home = Home::new();
    let wins = |jobs: u8| {
        let result =
            home.run(&format!("autoplay --expert --seed 4 --games 200 --jobs {jobs} --json"));
        result.json()[0]["wins"].as_u64().unwrap()
    };
    let alone = wins(1);
    assert!((80..140).contains(&alone) && wins(3) == alone, "{alone}");
    home.run("autoplay --games 0").fails(2, "use 1 or more");
}

#[test]
fn autoplay_wins_every_board_that_needs_no_guess() {
    let home = Home::new();
    for board in ["--beginner", "--expert", "--expert --mines 170"] {
        let said = home.run(&format!("autoplay {board} --no-guess --seed 1 --games 60")).ok();
        assert!(
            said.starts_with("Won 60 of 60: 100.00% (95% interval: 93.98% to 100.00%)"),
            "{said}"
        );
    }
}

#[test]
fn the_manual_and_completions_come_from_the_flags() {
    let home = Home::new();
    home.write("config.toml", "[board]\nrows = 'a broken config is no obstacle'");
    let manual = home.run("man").ok().replace("\\-", "-");
    for word in [".TH", "--no-guess", "pescamines autoplay", "--jobs", "config init", "EXAMPLES"] {
        assert!(manual.contains(word), "no {word} in\n{manual}");
    }
    for part in [
        ".SH RULES\nMines hide",
        "3BV/s",
        "space, enter\\fR\nopen;",
        "(edge_up)",
        "games.db",
        ".SH EXIT STATUS",
    ] {
        assert!(manual.contains(part), "no {part} in\n{manual}");
    }
    for shell in ["bash", "ZSH", "fish", "elvish", "powershell"] {
        let script = home.run(&format!("completions {shell}")).ok();
        assert!(script.contains("no-guess") && script.contains("autoplay"), "{script}");
    }
    home.run("completions tcsh").fails(2, "bash");
}
