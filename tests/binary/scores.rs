//! The scores that ranked players use, and what the store makes of them.

use serde_json::{Value, json};

use crate::home::{Home, finish};
use crate::shared_data::{cases, data};

/// Plays `moves` on `board`, and gives the game's scores.
fn scores_of(home: &Home, board: &str, moves: &str) -> Value {
    home.write("board.txt", board);
    home.pipe("--plain --board board.txt", moves).ok();
    let id = &home.run("games --json").json()[0]["id"];
    home.run(&format!("review {id} --json")).json()[0]["scores"].clone()
}

fn assert_has(scores: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&scores[field], value, "{field} in {scores}");
    }
}

const RING: &str = "...\n.*.\n...\n";

#[test]
fn a_mine_counts_once_however_often_it_is_flagged() {
    let home = Home::new();
    let moves = "1 2\nf 2 2\nf 2 2\nf 2 2\n1 2\n1 2\n2 1\n3 3\n";
    assert_has(
        &scores_of(&home, RING, moves),
        json!({"left": 2, "right": 3, "chord": 3, "clicks": 8, "effective": 5, "ioe": 1.0,
            "correctness": 0.625, "throughput": 1.6, "stnb": null, "zini": 5, "openings": 0,
            "islands": 1, "no_flag": false}),
    );
    assert_has(&home.run("games --json").json()[0], json!({"no_flag": false, "imported": false}));
}

#[test]
fn a_loss_with_nothing_cleared_has_no_estimate() {
    assert_has(
        &scores_of(&Home::new(), RING, "f 1 1\n2 2\n"),
        json!({"left": 1, "right": 1, "effective": 0, "ioe": 0.0, "throughput": null,
            "estimated_ms": null, "rqp": null, "no_flag": true}),
    );
}

#[test]
fn a_name_from_a_file_stays_text() {
    let home = Home::new();
    scores_of(&home, ".*.\n", "1 1\n1 3\n");
    let name = "=1+1;@x\u{1b}[2J\u{9b}";
    let db = rusqlite::Connection::open(home.path(".local/share/pescamines/games.db")).unwrap();
    db.execute("UPDATE games SET imported = 1, player = ?1", [name]).unwrap();
    assert!(home.run("games --csv").ok().ends_with(",true,'=1+1;'@x?[2J?,true,true,luck,false\n"));
    assert!(home.run("games").ok().ends_with("  =1+1;@x?[2J?\n"));
    assert_eq!(home.run("games --json").json()[0]["player"], "=1+1;@x?[2J?");
}

fn scores_of_file(folder: &str, case: &Value) -> Value {
    let file = data(folder).join(case["file"].as_str().unwrap());
    finish(Home::new().command("review --json").arg(file), b"").json()[0]["scores"].clone()
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_replay_has_its_scores() {
    for case in cases("replays/scores.jsonl") {
        let scores = scores_of_file("replays", &case);
        let mut fields = vec![
            ("left", "left"),
            ("right", "right"),
            ("chord", "double"),
            ("clicks", "cl"),
            ("zini", "zini"),
            ("openings", "op"),
            ("islands", "isl"),
        ];
        // Question marks lead the reference astray: it has this win only partly cleared.
        let is_trusted = case["file"] != "avf-beginner-marks.avf";
        if is_trusted {
            fields.extend([("effective", "ce"), ("correctness", "corr"), ("throughput", "thrp")]);
            // Where there is no STNB, the reference has 0.
            fields.extend([("ioe", "ioe"), ("rqp", "rqp_community"), ("stnb", "stnb")]);
        }
        let is_near = |ours: &Value, theirs: f64, margin: f64| {
            (ours.as_f64().unwrap_or(0.0) - theirs).abs() <= margin
        };
        for (ours, theirs) in fields {
            let expected = case[theirs].as_f64().unwrap();
            assert!(is_near(&scores[ours], expected, 1e-5), "{ours} in {scores}, for {case}");
        }
        let estimate = case["etime"].as_f64().unwrap() * 1000.0;
        assert!(
            !is_trusted || is_near(&scores["estimated_ms"], estimate, 0.51),
            "{scores}, for {case}"
        );
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_game_of_the_history_has_its_scores() {
    for case in cases("history/expected.jsonl") {
        let scores = scores_of_file("history", &case);
        for field in ["left", "right", "chord", "effective", "zini", "openings", "islands"] {
            assert_eq!(scores[field], case[field], "{field} of {}", case["file"]);
        }
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_layout_has_its_zini_and_islands() {
    let layouts = cases("layouts.jsonl");
    for case in cases("clicks.jsonl") {
        let layout = layouts.iter().find(|layout| layout["id"] == case["id"]).unwrap();
        let rows: Vec<String> = serde_json::from_value(layout["rows"].clone()).unwrap();
        let scores = scores_of(&Home::new(), &rows.join("\n"), "1 1\n");
        for (ours, theirs) in [("zini", "zini"), ("openings", "op"), ("islands", "isl")] {
            assert_eq!(scores[ours], case[theirs], "{ours} of {}", case["id"]);
        }
    }
}
