//! `--logic`, and what `deal`, `games` and `stats` say of a grade.

use serde_json::{Value, json};

use crate::home::Home;

#[test]
fn deal_gives_the_grade_that_was_asked_for() {
    let home = Home::new();
    for logic in ["single", "pair", "chain", "count"] {
        let board = home.run(&format!("deal --logic {logic} --seed 1 --json")).json().remove(0);
        assert_eq!(board["logic"], logic);
        match logic {
            "single" => assert_eq!(board["stops"], json!({"pair": 0, "chain": 0, "count": 0})),
            _ => assert!(board["stops"][logic].as_u64().unwrap() >= 1),
        }
    }
    for flags in
        ["--rows 5 --cols 5 --mines 20 --first-pick safe", "--rows 101 --cols 100 --mines 1"]
    {
        let board = home.run(&format!("deal --seed 1 --json {flags}")).json().remove(0);
        assert_eq!([&board["logic"], &board["stops"]], [&Value::Null; 2]);
    }
}

#[test]
fn evil_yields_to_a_flag_and_to_the_players_own_preset() {
    let home = Home::new();
    let deal = |flags: &str| home.run(&format!("deal --seed 1 {flags}")).ok();
    let size = "--cols 30 --rows 20 --mines 130";
    assert_eq!(deal("-d evil --no-guess"), deal(&format!("{size} --logic chain")));
    assert_eq!(deal("-d evil --logic pair"), deal(&format!("{size} --logic pair")));
    home.write("config.toml", "[board]\nrows = 9\n[presets.evil]\nrows = 5");
    assert_eq!(deal("-d evil"), deal("--rows 5"));
}

#[test]
fn a_grade_that_cannot_be_had_is_refused_with_what_would_work() {
    let home = Home::new();
    let small = "--logic chain --rows 3 --cols 3 --mines 1";
    home.run(&format!("deal {small} --start 1,1")).fails(1, "use --logic single");
    home.run(&format!("autoplay {small} --games 1")).fails(1, "a larger board");
    home.run("deal --logic pair --rows 200 --cols 200").fails(1, "use a smaller one");
    home.run("deal --logic hard").fails(2, "single, pair, chain, count");
    home.run("deal --logic pair --daily").fails(2, "--daily");
    let out = home.pipe(&format!("--plain {small}"), "1 1\n1 1\n").ok();
    assert!(out.contains("These work: one number") && out.contains("may lack the logic"));
}

#[test]
fn plain_mode_keeps_the_grade_and_says_what_the_board_needed() {
    let home = Home::new();
    let board = home.run("deal --logic pair --seed 1 --json").json().remove(0);
    let mut mines = (1..).zip(board["rows"].as_array().unwrap()).filter_map(|(row, cells)| {
        Some(format!("{row} {}", cells.as_str().unwrap().find('*')? + 1))
    });
    let script = format!("set logic pair\n5 5\n{}\n", mines.next().unwrap());
    let out = home.pipe("--plain --beginner --seed 1", script).ok();
    assert!(out.contains(&format!("needed {} pair", board["stops"]["pair"])), "{out}");
    assert_eq!(home.run("games --json").json()[0]["logic"], "pair");
    assert_eq!(home.run("stats --json").json()[0]["logic"], "pair");
    assert!(home.run("games --csv").ok().ends_with(",pair,false,,true,true,luck,false\n"));
    assert_eq!(home.run("deal --seed 1 --json").json()[0], board);

    home.pipe("--plain --beginner", "set no_guess off\n").ok();
    assert!(home.run("config show").ok().contains("no_guess = false\nlogic = \"any\""));
}
