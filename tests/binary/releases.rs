//! What each release stored still opens whole.

use serde_json::{Value, json};

use crate::home::{Home, SMALL};

const CURRENT_FORMAT: i64 = 3;

/// A home with a frozen file of games, once each game in it has been found as it was `listed`.
fn home_with(format: i64, database: &[u8], listed: &str) -> Home {
    let home = Home::new();
    let folder = if cfg!(windows) { "appdata" } else { ".local/share" };
    home.write(&format!("{folder}/pescamines/games.db"), database);
    let told = home.run("games").err;
    if format < CURRENT_FORMAT {
        let copy = told.trim_end().split_once("is kept as ").unwrap().1;
        assert_eq!(rows_of_games(copy.as_ref(), format), listed.lines().count() as i64);
    } else {
        assert_eq!(told, "");
    }
    let games = home.run("games --json").json();
    assert_eq!(games.len(), listed.lines().count());
    for (game, line) in games.iter().zip(listed.lines()) {
        let frozen: Value = serde_json::from_str(line).unwrap();
        assert!(
            frozen.as_object().unwrap().iter().all(|(field, value)| game[field] == *value),
            "{game}"
        );
    }
    home
}

fn rows_of_games(old_file: &std::path::Path, format: i64) -> i64 {
    let query = "SELECT count(*) FROM games, pragma_user_version WHERE user_version = ?1";
    rusqlite::Connection::open(old_file)
        .unwrap()
        .query_row(query, [format], |row| row.get(0))
        .unwrap()
}

fn kinds_of_move(review: &Value) -> String {
    let moves = review["moves"].as_array().unwrap();
    Vec::from_iter(moves.iter().map(|step| step["kind"].as_str().unwrap())).join(" ")
}

#[test]
fn games_of_format_1_open() {
    let home = home_with(
        1,
        include_bytes!("../frozen/games-1.db"),
        include_str!("../frozen/games-1.jsonl"),
    );
    let review = &home.run("review 1 --json").json()[0];
    assert_eq!(kinds_of_move(review), "flag pick flag pick flag question unflag chord flag");
    assert_eq!(review["rows"], json!(SMALL.lines().collect::<Vec<_>>()));
}

#[test]
fn games_of_format_2_open() {
    let home = home_with(
        2,
        include_bytes!("../frozen/games-2.db"),
        include_str!("../frozen/games-2.jsonl"),
    );
    let review = &home.run("review 1 --json").json()[0];
    assert_eq!(kinds_of_move(review), "flag pick flag flag chord chord chord chord");
    assert_eq!(review["rows"], json!(SMALL.lines().collect::<Vec<_>>()));
}

#[test]
fn games_of_format_3_open_with_their_rules_rivals_and_practice() {
    let home = home_with(
        3,
        include_bytes!("../frozen/games-3.db"),
        include_str!("../frozen/games-3.jsonl"),
    );
    let review = &home.run("review 1 --json").json()[0];
    assert_eq!(review["rows"], json!(SMALL.lines().collect::<Vec<_>>()));
    let fair = home.pipe("--plain --resume 5", "").ok();
    assert!(fair.contains("· fair") && fair.contains("347 safe cells to open"), "{fair}");
    let race = home.pipe("--plain --resume 6", "lead\n").ok();
    assert!(race.contains("76% of the cells open"), "{race}");
    let progress = home.run("progress --json").json();
    let drills = progress[0]["drills"].as_array().unwrap();
    assert_eq!(drills.iter().map(|drill| drill["missed"].as_u64().unwrap()).sum::<u64>(), 3);
}

#[test]
fn every_setting_in_each_releases_config_holds() {
    for config in [
        include_str!("../frozen/config-1.0.toml"),
        include_str!("../frozen/config-1.1.toml"),
        include_str!("../frozen/config-1.2.toml"),
    ] {
        let home = Home::new();
        home.write("config.toml", config);
        let shown = home.run("config show").ok();
        let lines = config.lines().filter_map(|line| line.split('#').next());
        for line in lines.map(str::trim) {
            assert!(shown.contains(line), "no {line} in {shown}");
        }
    }
}
