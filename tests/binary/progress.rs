//! `progress`, as a command and in plain mode.

use serde_json::json;

use crate::home::Home;

/// Two wins that count, and a game on a known board, which does not.
fn home_with_games() -> Home {
    let home = Home::new();
    let play = "--plain --rows 3 --cols 3 --mines 8 --first-pick safe";
    for _ in 0..2 {
        home.pipe(play, "1 1\n").ok();
    }
    home.pipe("--plain --board small.txt", "1 1\n1 6\n").ok();
    home
}

#[test]
fn the_first_line_answers_and_wins_alone_give_no_win_rate() {
    let home = home_with_games();
    let text = home.run("progress").ok();
    let first = text.lines().next().unwrap();
    assert!(first.ends_with("it takes 20 wins, and you have 2."), "{text}");
    assert!(!text.contains("Win rate") && !text.contains("7x4"), "{text}");
    assert!(home.pipe("--plain --beginner", "progress\n").ok().contains(first));
    let kinds = home.run("progress --json").json();
    assert_eq!((kinds.len(), &kinds[0]["answer"]), (1, &json!("too_few_games")));
    assert_eq!((&kinds[0]["reviewed"], &kinds[0]["patterns"]), (&json!(2), &json!([])));
    assert_eq!(kinds[0]["costs"], json!([]));
    let trend = &kinds[0]["trend"];
    assert_eq!((&trend["win_rate"], &trend["seconds"]["games"]), (&json!(null), &json!(2)));
}

#[test]
fn board_flags_narrow_the_kinds() {
    let home = home_with_games();
    let kinds = |flags: &str| home.run(&format!("progress --json {flags}")).json().len();
    assert_eq!(kinds("--rows 3 --cols 3 --mines 8"), 1);
    for flags in ["--expert", "--no-guess", "--quick", "--daily", "--logic pair", "-d evil"] {
        assert_eq!(kinds(flags), 0, "{flags}");
    }
    assert!(home.run("progress --expert").ok().starts_with("No games count yet"));
    home.run("progress --logic hard").fails(2, "--logic");
}
