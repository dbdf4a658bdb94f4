//! Checks against reference data that is kept outside the project.

use std::path::PathBuf;

use pescamines::core::{Layout, Minefield, Pos, Size, Status};
use pescamines::solver::next_picks;
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::home::{Home, finish};

pub(crate) fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PESCAMINES_TEST_DATA").expect("set PESCAMINES_TEST_DATA"))
        .join(name)
}

pub(crate) fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(data(name)).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{name} is empty");
    cases
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_layout_has_its_3bv_and_openings() {
    for case in cases("layouts.jsonl") {
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        let layout: Layout = rows.join("\n").parse().unwrap();
        assert_eq!(case["bbbv"], layout.bbbv(), "{}", case["id"]);
        assert_eq!(case["openings"], layout.openings(), "{}", case["id"]);
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_position_has_its_exact_odds_or_is_refused() {
    let home = Home::new();
    for case in cases("positions.jsonl") {
        let run = home.pipe("solve - --json", case["position"].as_str().unwrap());
        let Some(expected) = case["probabilities"].as_array() else {
            run.fails(
                1,
                match case["kind"].as_str().unwrap() {
                    "impossible-too-few-mines" => "too few mines",
                    "impossible-too-many-mines" => "too many mines",
                    _ => "cannot all be true",
                },
            );
            continue;
        };
        let found = &run.json()[0];
        assert_eq!(found["exact"], true, "{}", case["id"]);
        let cells = |rows: &[Value]| -> Vec<Option<f64>> {
            rows.iter().flat_map(|row| row.as_array().unwrap()).map(Value::as_f64).collect()
        };
        let (expected, odds) = (cells(expected), cells(found["probabilities"].as_array().unwrap()));
        assert_eq!(odds.len(), expected.len());
        for (found, expected) in odds.iter().zip(&expected) {
            assert!(
                (found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-9,
                "{}",
                case["id"]
            );
        }
        for (list, chance) in [("safe", 0.0), ("mines", 1.0)] {
            let certain = expected.iter().filter(|&&cell| cell == Some(chance)).count();
            assert_eq!(found[list].as_array().unwrap().len(), certain, "{}", case["id"]);
        }
    }
}

/// The JSON that a command prints for a data file.
fn json_of(home: &Home, args: &str, file: PathBuf) -> Value {
    finish(home.command(args).arg(file), b"").json().remove(0)
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_board_file_has_its_layout() {
    for case in cases("boards/expected.jsonl") {
        let board = json_of(
            &Home::new(),
            "deal --json --board",
            data("boards").join(case["file"].as_str().unwrap()),
        );
        for field in ["rows", "bbbv", "openings"] {
            assert_eq!(board[field], case[field], "{field} of {}", case["file"]);
        }
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_replay_has_its_layout_result_time_and_clicks_also_after_export() {
    let home = Home::new();
    for case in cases("replays/expected.jsonl") {
        let file = data("replays").join(case["file"].as_str().unwrap());
        assert_eq!(json_of(&home, "deal --json --board", file.clone())["rows"], case["rows"]);
        finish(home.command("export --format evf --force -o copy.evf").arg(&file), b"").ok();
        let original = json_of(&home, "review --json", file);
        for review in [&original, &json_of(&home, "review --json", home.path("copy.evf"))] {
            for field in ["rows", "width", "height", "mines", "bbbv", "won", "time_ms"] {
                assert_eq!(review[field], case[field], "{field} of {}", case["file"]);
            }
        }
        let count = |kinds: &[&str]| {
            original["moves"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|step| kinds.iter().any(|kind| step["kind"] == *kind))
                .count()
        };
        let clicks =
            json!([count(&["pick"]), count(&["flag", "unflag", "question"]), count(&["chord"])]);
        assert!(
            case["clicks"].is_null() || case["clicks"] == clicks,
            "{clicks} in {}",
            case["file"]
        );
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_notation_reads_the_same_from_a_file_standard_input_and_an_argument() {
    let home = Home::new();
    for case in cases("notations/expected.jsonl") {
        let file = data("notations").join(case["file"].as_str().unwrap());
        let bytes = std::fs::read(&file).unwrap();
        let mut args: Vec<String> = serde_json::from_value(case["args"].clone()).unwrap();
        args.pop();
        let args = args.join(" ");
        let mut runs = vec![
            finish(home.command(&args).arg(&file), b""),
            home.pipe(&format!("{args} -"), &bytes),
        ];
        // An argument holds only text.
        if let Ok(text) = std::str::from_utf8(&bytes) {
            runs.push(finish(home.command(&args).arg(text.trim_end_matches('\n')), b""));
        }
        for run in runs {
            let found = run.json().remove(0);
            for (field, expected) in case["expected"].as_object().unwrap() {
                // A name is too short for its code page to be told, so any accented letter will do.
                let is_guessed = field == "player" && std::str::from_utf8(&bytes).is_err();
                let blur = |c: char| if is_guessed && !c.is_ascii() { '?' } else { c };
                let [found, expected] = [&found[field], expected]
                    .map(|value| String::from_iter(value.to_string().chars().map(blur)));
                assert_eq!(found, expected, "{field} of {}", case["file"]);
            }
        }
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_reported_fault_and_position_has_its_right_answer() {
    let mut wrong = Vec::new();
    let is_covered = |case: &&Value| case["kind"] == "fault" || case["kind"] == "position";
    for case in cases("reports/expected.jsonl").iter().filter(is_covered) {
        let home = Home::new();
        let file = data("reports").join(case["file"].as_str().unwrap());
        let run = |args: &Value| {
            let mut command = home.command("");
            for word in args.as_array().unwrap() {
                match word.as_str().unwrap() {
                    "FILE" => command.arg(&file),
                    "TEXT" => command.arg(std::fs::read_to_string(&file).unwrap().trim_end()),
                    word => command.arg(word),
                };
            }
            let input = case["stdin"].as_str().unwrap_or_default();
            finish(command.env("TZ", "UTC"), input.as_bytes()).ok()
        };
        case.get("before").map(run);
        let output = run(&case["args"]);
        let found = serde_json::from_str(&output).unwrap_or(json!({ "output": output }));
        if !fits(&found, &case["expected"]) {
            wrong.push(format!("{} should give {}", case["file"], case["expected"]));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

/// Whether `found` has all that `expected` has. In place of a text, that may say how it starts, or
/// give a pattern for it; in place of any value, it may list those that will do.
fn fits(found: &Value, expected: &Value) -> bool {
    let Some(fields) = expected.as_object() else { return found == expected };
    fields.iter().all(|(name, value)| match (name.as_str(), found.as_str(), value.as_str()) {
        ("starts", Some(text), Some(start)) => text.starts_with(start),
        ("matches", Some(text), Some(pattern)) => Regex::new(pattern).unwrap().is_match(text),
        ("one_of", ..) => value.as_array().unwrap().contains(found),
        _ => fits(&found[name], value),
    })
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn small_boards_are_played_perfectly() {
    for case in cases("small-boards.jsonl") {
        let number = |value: &Value| value.as_u64().unwrap() as u16;
        let size = Size::new(number(&case["cols"]).into(), number(&case["rows"]).into()).unwrap();
        let start = Pos::new(number(&case["start"][0]) - 1, number(&case["start"][1]) - 1);
        let bit = |pos: Pos| 1_u32 << (pos.row * size.cols() + pos.col);
        let fields: Vec<Minefield> = (0..1_u32 << size.cells())
            .filter(|mines| mines.count_ones() == u32::from(number(&case["mines"])))
            .filter(|mines| mines & bit(start) == 0)
            .map(|mines| Layout::from_fn(size, |pos| mines & bit(pos) != 0).unwrap())
            .map(Minefield::new)
            .collect();
        assert_eq!(case["layouts"], fields.len(), "{case}");
        assert_eq!(case["wins"], wins_after(&[start], fields), "{case}");
    }
}

/// How many of `fields` the solver wins after `picks`. It is asked once for all that look alike.
fn wins_after(picks: &[Pos], fields: Vec<Minefield>) -> usize {
    let mut wins = 0;
    let mut alike: Vec<Vec<Minefield>> = Vec::new();
    for field in fields {
        let field = picks.iter().copied().fold(field, Minefield::pick);
        if field.status() != Status::Playing {
            wins += usize::from(field.status() == Status::Won);
        } else if let Some(same) = alike.iter_mut().find(|same| same[0].view() == field.view()) {
            same.push(field);
        } else {
            alike.push(vec![field]);
        }
    }
    let later = alike.into_iter().map(|same| wins_after(&next_picks(same[0].view()), same));
    wins + later.sum::<usize>()
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn a_risky_best_guess_does_not_excuse_one_that_wins_far_less() {
    let review =
        finish(Home::new().command("review --json").arg(data("replays/evf4-custom-lost.evf")), b"")
            .json();
    let moves = review[0]["moves"].as_array().unwrap();
    assert_eq!(moves.iter().rfind(|step| step["verdict"] == "forced").unwrap()["poor"], true);
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn progress_on_beginner_has_the_imported_games_of_8x8() {
    let home = Home::new();
    finish(home.command("import --mine").arg(data("history")), b"").ok();
    assert_eq!(home.run("progress --beginner --json").json()[0]["width"], 8);
}
