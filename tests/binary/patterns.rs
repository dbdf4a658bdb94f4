//! The names of patterns, as `solve` gives them.

use serde_json::json;

use crate::home::Home;
use crate::shared_data::cases;

/// A position in its four rotations, each also mirrored.
fn orientations(position: &str) -> Vec<String> {
    let (header, board) = position.split_once('\n').unwrap();
    let mines = header.rsplit('x').next().unwrap();
    let mut rows: Vec<String> = board.lines().map(String::from).collect();
    let text = |rows: &[String]| {
        format!("{}x{}x{mines}\n{}\n", rows[0].len(), rows.len(), rows.join("\n"))
    };
    let mut all = Vec::new();
    for _ in 0..4 {
        let column = |col: usize| rows.iter().map(|row| &row[col..=col]).collect();
        rows = (0..rows[0].len()).map(column).collect();
        all.push(text(&rows));
        rows.reverse();
        all.push(text(&rows));
    }
    all
}

#[test]
fn solve_gives_the_steps_and_the_patterns() {
    let (home, position) = (Home::new(), "3x2x2\nHHH\n121\n");
    let solved = &home.pipe("solve - --json", position).json()[0];
    assert_eq!(solved["patterns"], json!(["B2", "1-2", "1-2-1"]));
    let steps = solved["steps"].as_array().unwrap();
    assert_eq!((&steps[0]["logic"], &steps[0]["pattern"]), (&json!("pair"), &json!("1-2-1")));
    assert_eq!(steps.last().unwrap()["safe"], json!([[1, 2]]));
    let text = home.pipe("solve -", position).ok();
    assert!(text.contains("1-2-1: a 2 between two 1s"), "{text}");
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_pattern_is_named_in_all_eight_orientations() {
    let home = Home::new();
    let mut wrong = Vec::new();
    for case in cases("patterns.jsonl") {
        for position in orientations(case["position"].as_str().unwrap()) {
            let solved = &home.pipe("solve - --json", &position).json()[0];
            if !solved["patterns"].as_array().unwrap().contains(&case["name"]) {
                wrong.push(format!("{}: {} in {position:?}", case["name"], solved["patterns"]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
