//! A ranked player's own presses and releases, sent to the game as a terminal reports them.

use serde_json::Value;

use crate::home::Home;
use crate::pty::Terminal;
use crate::shared_data::{cases, data};

const LEFT: u8 = 0;
const MIDDLE: u8 = 1;
const RIGHT: u8 = 2;

/// A button, whether it goes down, and the row and column from 0.
type ButtonEvent = (u8, bool, usize, usize);

/// The button events of one of Arbiter's replays, read apart from the game's own reader.
fn button_events(file: &[u8]) -> Vec<ButtonEvent> {
    let find = |from: usize, fits: fn(&[u8]) -> bool| {
        from + file[from..].windows(3).position(fits).unwrap()
    };
    let summary = find(0, |bytes| matches!(bytes, [b'[', b'0'..=b'3', b'|']));
    let first =
        find(find(summary, |bytes| bytes[0] == b']') + 1, |bytes| bytes[1] <= 1 && bytes[2] == 1);
    let events = file[first..].chunks(8).take_while(|event| (event[2], event[6]) != (0, 0));
    let cell = |high: u8, low: u8| usize::from(u16::from_be_bytes([high, low]) / 16);
    let button_event = |event: &[u8]| {
        let (button, is_down) = match event[0] {
            3 => (LEFT, true),
            5 | 21 => (LEFT, false),
            9 => (RIGHT, true),
            17 | 145 => (RIGHT, false),
            33 => (MIDDLE, true),
            65 | 193 => (MIDDLE, false),
            _ => return None,
        };
        Some((button, is_down, cell(event[5], event[7]), cell(event[1], event[3])))
    };
    events.filter_map(button_event).collect()
}

/// Plays the events on the board of `review`, and gives the review of the game that they make.
fn play(review: &Value, events: &[ButtonEvent], rules: &str) -> Value {
    let home = Home::new();
    let rows: Vec<String> = serde_json::from_value(review["rows"].clone()).unwrap();
    home.write("board.txt", rows.join("\n"));
    home.write("own.toml", format!("[display]\ntiles = 'small'\n[rules]\n{rules}"));
    let mut terminal = Terminal::start(&home, "--config own.toml --board board.txt");
    let screen = terminal.sees("quit").stand_in.text.screen().contents();
    let (top, first_row) = screen
        .lines()
        .enumerate()
        .find(|(_, line)| line.trim_start().starts_with("1 ") && line.trim_end().ends_with(" 1"))
        .unwrap();
    let left = first_row.find('1').unwrap() + 2;
    let width = (first_row.trim_end().chars().count() - left - 2) / rows[0].len();
    let report = |&(button, is_down, row, col): &ButtonEvent| {
        let is_on_board = row < rows.len() && col < rows[0].len();
        let (x, y) = if is_on_board { (left + col * width, top + row) } else { (0, top) };
        format!("\x1b[<{button};{};{}{}", x + 1, y + 1, if is_down { 'M' } else { 'm' })
    };
    terminal.keys(&String::from_iter(events.iter().map(report))).keys("q");
    assert_eq!(terminal.exit_code(), 0);
    home.run("review --json 1").json().remove(0)
}

fn moves(review: &Value) -> Vec<(&Value, &Value)> {
    let all = review["moves"].as_array().unwrap().iter();
    all.filter(|step| step["changed"] == true).map(|step| (&step["kind"], &step["at"])).collect()
}

fn recorded_games() -> impl Iterator<Item = (Value, Value, Vec<ButtonEvent>)> {
    cases("history/expected.jsonl").into_iter().map(|case| {
        let file = std::fs::read(data("history").join(case["file"].as_str().unwrap())).unwrap();
        let home = Home::new();
        home.write("game.avf", &file);
        (case, home.run("review --json game.avf").json().remove(0), button_events(&file))
    })
}

/// How many left and right clicks fell off the board once the game had begun.
fn clicks_off_board(events: &[ButtonEvent], rows: usize, cols: usize) -> [u64; 2] {
    let is_off = |event: &ButtonEvent| event.2 >= rows || event.3 >= cols;
    let first_pick = events.iter().position(|event| event.0 == LEFT && !event.1 && !is_off(event));
    let mut counts = [0; 2];
    let mut held = 0;
    for pair in events[first_pick.unwrap() + 1..].windows(2) {
        let is_lone_click = held == 0 && pair[0].1 && !pair[1].1;
        held += if pair[0].1 { 1 } else { -1 };
        match pair[0].0 {
            LEFT if is_lone_click && is_off(&pair[1]) => counts[0] += 1,
            RIGHT if is_lone_click && is_off(&pair[0]) => counts[1] += 1,
            _ => {}
        }
    }
    counts
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn real_presses_make_the_recorded_moves_and_clicks() {
    for (case, recorded, events) in recorded_games() {
        let played = play(&recorded, &events, "click_chords = false\nflag_from_number = false");
        assert_eq!(moves(&played), moves(&recorded), "{}", case["file"]);
        let [rows, cols] =
            ["height", "width"].map(|side| recorded[side].as_u64().unwrap() as usize);
        let [left_off, right_off] = clicks_off_board(&events, rows, cols);
        for (kind, off_board) in [("left", left_off), ("right", right_off), ("chord", 0)] {
            let counted = played["scores"][kind].as_u64().unwrap();
            assert_eq!(case[kind], counted + off_board, "{kind} in {}", case["file"]);
        }
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn under_ranked_rules_real_presses_give_arbiters_own_scores() {
    for (case, recorded, events) in recorded_games() {
        let played = play(&recorded, &events, "ranked = true");
        assert_eq!(moves(&played), moves(&recorded), "{}", case["file"]);
        for kind in ["left", "right", "chord"] {
            assert_eq!(played["scores"][kind], case[kind], "{kind} in {}", case["file"]);
        }
        for score in ["clicks", "ioe", "correctness", "throughput"] {
            assert!(recorded["scores"][score].is_number(), "{score}");
            assert_eq!(
                played["scores"][score], recorded["scores"][score],
                "{score} in {}",
                case["file"]
            );
        }
    }
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn real_presses_win_under_the_default_rules() {
    let wins: Vec<bool> = recorded_games()
        .map(|(_, recorded, events)| play(&recorded, &events, "")["won"] == true)
        .collect();
    let won = wins.iter().filter(|&&won| won).count();
    println!("{won} of {} are won", wins.len());
    assert!(100 * won >= 95 * wins.len());
}
