//! Asking about any position: `deal --from`, `solve --win`, and the analysis board in plain mode.

use std::collections::BTreeSet;

use serde_json::json;

use crate::home::Home;

const TOSS: &str = "2x2x1\nHH\n11\n";
const PATTERN: &str = "3x3x2\nHHH\n121\n000\n";

#[test]
fn deal_from_gives_the_layouts_that_fit_and_the_same_for_a_seed() {
    let home = Home::new();
    let deal = || home.pipe("deal --from - --count 20 --seed 1 --json", TOSS).json();
    let rows = BTreeSet::from_iter(deal().iter().map(|board| board["rows"].to_string()));
    assert_eq!(Vec::from_iter(rows), [r#"["*.",".."]"#, r#"[".*",".."]"#]);
    assert_eq!(deal(), deal());
    assert_eq!(home.pipe("deal --from -", PATTERN).ok(), "*.*\n...\n...\n");

    let impossible = "2x2x2\nHH\n11\n";
    home.pipe("deal --from -", impossible).fails(1, home.pipe("solve -", impossible).err.trim());
    home.pipe("deal --from -", "HH\n11\n").fails(1, "needs the mine total");
    home.pipe("deal --from - --expert", TOSS).fails(2, "--expert");
}

#[test]
fn solve_gives_the_chance_to_win_when_asked() {
    let home = Home::new();
    assert!(home.pipe("solve - --json", TOSS).json()[0].get("win").is_none());
    let cell = |col| json!({"at": [1, col], "chance": 0.5, "interval": null});
    let win = json!({"exact": true, "cells": [cell(1), cell(2)]});
    assert_eq!(home.pipe("solve - --win --json", TOSS).json()[0]["win"], win);
    let said = home.pipe("solve - --win", TOSS).ok();
    assert!(said.contains("At row 1, column 2: risk 50%, chance to win 50.0%."), "{said}");
    assert!(home.pipe("solve - --win", PATTERN).ok().contains("the chance to win is 100%"));
}

#[test]
fn an_estimate_is_the_same_on_any_number_of_cores() {
    let home = Home::new();
    home.write("wide.mine", format!("12x12x3\n1{}", "HHHHHHHHHHHH\n".repeat(12).split_off(1)));
    let on = |cores: &str| {
        let mut command = home.command("solve wide.mine --win --json");
        crate::home::finish(command.env("RAYON_NUM_THREADS", cores), b"").json()[0]["win"].clone()
    };
    let win = on("1");
    assert!(win["exact"] == false && win["cells"][0]["interval"].is_array(), "{win}");
    assert_eq!(win, on("3"));
}

#[test]
fn with_no_total_solve_gives_what_the_numbers_prove_and_says_so() {
    let (home, position) = (Home::new(), "HHHHH\n121HH\n");
    let solved = &home.pipe("solve - --json", position).json()[0];
    assert_eq!((&solved["total"], &solved["exact"]), (&json!(null), &json!(false)));
    assert_eq!(solved["probabilities"][0], json!([1.0, 0.0, 1.0, 0.0, null]));
    assert!(home.pipe("solve -", position).ok().contains("With no mine total"));
}

#[test]
fn plain_mode_loads_a_position_changes_it_and_answers() {
    let home = Home::new();
    home.write("pattern.mine", PATTERN);
    let typed =
        "board off\nwhy 1 2\nset 2 2 3\nundo\nset 2 3 11\nmines 1\nmines ?\nwin\nshare\nload -\n";
    let said = home.pipe("analyze pattern.mine --plain", typed).ok();
    let mut rest = said.as_str();
    for expected in [
        "Analysis: 3x3, 2 mines.",
        "Proved safe: 1. Proved mines: 2.",
        "Safe: row 1, column 2",
        "Impossible: these numbers cannot all be true",
        "Proved safe: 1.",
        "That is off the board",
        "the numbers need at least 2",
        "With no mine total",
        "That needs the mine total",
        "3x3\nHHH\n121\n000\n",
        "That did not work",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("no {expected} in\n{said}")).1;
    }
    assert_eq!(home.run("games --json").ok(), "");
}

#[test]
fn playing_on_and_analysing_a_game_both_make_it_assisted() {
    let home = Home::new();
    home.write("pattern.mine", PATTERN);
    home.write("board.txt", "*.*\n...\n...\n");
    let said = home.pipe("analyse pattern.mine --plain", "play\n1 2\n").ok();
    assert!(said.contains("You win"), "{said}");
    let said = home.pipe("--plain --board board.txt", "3 1\nanalyse\nodds 1 1\nquit\n1 2\n").ok();
    assert!(said.contains("This cell is a mine.") && said.contains("You win"), "{said}");
    let games = home.run("games --json").json();
    assert_eq!(Vec::from_iter(games.iter().map(|game| &game["assisted"])), [true, true]);
}
