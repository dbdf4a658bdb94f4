//! `clicks`, and the fewest clicks in a review and in plain mode.

use pescamines::core::{Layout, Minefield, Pos, Status};
use serde_json::{Value, json};

use crate::home::Home;
use crate::shared_data::cases;

const RING: &str = "...\n.*.\n...\n";
const EVERY_PICK: &str = "1 1\n1 2\n1 3\n2 1\n2 3\n3 1\n3 2\n3 3\n";

/// The answer for `board`, once its moves have won a game by the real rules.
fn replayed_answer(home: &Home, board: &str) -> Value {
    let answer = home.pipe("clicks - --json", board).json().remove(0);
    let moves = answer["moves"].as_array().unwrap();
    let mut field = Minefield::new(board.parse::<Layout>().unwrap());
    for step in moves {
        let [row, col] = [0, 1].map(|axis| step["at"][axis].as_u64().unwrap() as u16 - 1);
        field = match step["kind"].as_str().unwrap() {
            "pick" => field.pick(Pos::new(row, col)),
            "flag" => field.toggle_flag(Pos::new(row, col)),
            "chord" => field.chord(Pos::new(row, col)),
            other => panic!("a move of the kind {other}"),
        };
    }
    assert_eq!((field.status(), &answer["fewest"]), (Status::Won, &json!(moves.len())));
    answer
}

#[test]
fn a_file_a_code_and_a_stored_game_get_the_same_answer() {
    let home = Home::new();
    let answer = replayed_answer(&home, RING);
    let figures = ["bbbv", "zini", "human_zini", "fewest", "proved"].map(|field| &answer[field]);
    assert_eq!(json!(figures), json!([8, 5, 6, 5, true]));
    home.write("ring.txt", RING);
    home.pipe("--plain --board ring.txt", EVERY_PICK).ok();
    let code = home.run("export 1 --format code").ok();
    for name in ["ring.txt", "1", &code] {
        assert_eq!(home.run(&format!("clicks {name} --json")).json()[0], answer);
    }
    let text = home.run("clicks 1").ok();
    assert!(
        text.contains("takes 5 clicks") && text.contains("   2  Flag row 2, column 2\n"),
        "{text}"
    );
}

#[test]
fn a_review_and_plain_mode_say_how_many_clicks_were_enough() {
    let home = Home::new();
    home.write("ring.txt", RING);
    let text = home.pipe("--plain --board ring.txt", format!("clicks\n{EVERY_PICK}clicks\n")).ok();
    let (before, after) = text.split_once("8 clicks; 5 were enough.").expect(&text);
    assert!(before.contains("once the game is over"), "{text}");
    let moves = ["\nOpen ", "\nFlag ", "\nChord "].map(|word| after.matches(word).count());
    assert_eq!(moves.iter().sum::<usize>(), 5, "{text}");
    assert!(home.run("review").ok().contains("\n8 clicks; 5 were enough.\n"));
    assert_eq!(home.run("games --json").json().len(), 1);
}

#[test]
fn the_clicks_of_an_unfinished_game_make_it_assisted() {
    let home = Home::new();
    home.pipe("--plain --beginner --seed 1", "1 1\n").ok();
    let is_assisted = || home.run("games --json").json()[0]["assisted"] == true;
    assert!(!is_assisted());
    home.run("clicks 1").ok();
    assert!(is_assisted());
}

#[test]
fn what_has_no_answer_is_refused_in_one_line() {
    let home = Home::new();
    let huge = format!("*{}\n", ".".repeat(299)).repeat(300);
    home.pipe("clicks -", huge).fails(1, "up to 65536 cells");
    home.run("clicks 7").fails(1, "7");
    home.run("clicks missing.txt").fails(1, "missing.txt");
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn every_reference_board_has_its_zinis_and_its_optimum() {
    let home = Home::new();
    let mut optima = 0;
    for (board, expected) in cases("layouts.jsonl").iter().zip(cases("clicks.jsonl")) {
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        let answer = replayed_answer(&home, &rows.join("\n"));
        let id = &expected["id"];
        assert_eq!(answer["zini"], expected["zini"], "{id}");
        assert_eq!(answer["human_zini"], expected["hzini"], "{id}");
        assert!(answer["fewest"].as_u64().unwrap() <= expected["zini8"].as_u64().unwrap(), "{id}");
        assert!(answer["proved"] == true || rows.len() > 30, "{id}");
        if !expected["optimal"].is_null() {
            assert_eq!(answer["fewest"], expected["optimal"], "{id}");
            optima += 1;
        }
    }
    assert!(optima > 20);
}
