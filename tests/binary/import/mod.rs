//! `import`, on small RAWVF files that are written here.

mod players;
mod zips;

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::home::{Home, finish};
use crate::shared_data::{cases, data};

/// A game on the board `.*..`, won in `ms`, with these further lines in its header.
fn win(ms: u32, header: &str) -> String {
    let seconds = format!("{}.{:03}", ms / 1000, ms % 1000);
    format!("{}{seconds} lc (56 8)\n{seconds} lr (56 8)\n", begun(header))
}

/// The same game, left after its first move.
fn begun(header: &str) -> String {
    format!("Width: 4\nHeight: 1\n{header}\nBoard:\n0*00\nEvents:\n0.0 lc (8 8)\n0.0 lr (8 8)\n")
}

fn counts(home: &Home, paths: &str) -> [Value; 2] {
    let report = &home.run(&format!("import --json {paths}")).json()[0];
    assert_eq!(report["failed"], json!([]));
    [report["imported"].clone(), report["duplicates"].clone()]
}

/// One field of every game, as `games` lists them.
fn listed(home: &Home, field: &str) -> Vec<Value> {
    home.run("games --json").json().iter().map(|game| game[field].clone()).collect()
}

fn as_evf(home: &Home, game: &str) -> Vec<u8> {
    home.write("source.rawvf", game);
    home.run("export source.rawvf -o converted.evf --force").ok();
    std::fs::read(home.path("converted.evf")).unwrap()
}

#[test]
fn a_folder_is_searched_to_any_depth_and_other_files_are_passed_over() {
    let home = Home::new();
    home.write("old/a.rawvf", win(1000, ""));
    home.write("old/deep/er/b.txt", win(2000, ""));
    home.write("old/notes.txt", "my best games");
    home.write("old/._a.rawvf", "attributes");
    #[cfg(unix)]
    std::os::unix::fs::symlink(home.path("old"), home.path("old/deep/loop")).unwrap();
    assert_eq!(home.run("import old").ok(), "Imported 2 games.\n");
    assert_eq!(listed(&home, "bbbv"), [2, 2]);
    assert_eq!(
        home.run("import old").ok(),
        "Imported 0 games. Skipped 2 that were already here.\n"
    );
}

#[test]
#[cfg(unix)]
fn folders_that_all_link_to_each_other_are_each_searched_once() {
    let home = Home::new();
    for from in 1..=50 {
        home.write(&format!("{from}/game.rawvf"), win(from, ""));
        for to in 1..=50 {
            let link = home.path(&format!("{from}/to-{to}"));
            std::os::unix::fs::symlink(format!("../{to}"), link).unwrap();
        }
    }
    assert_eq!(counts(&home, "1 2"), [50, 0]);
}

#[test]
#[cfg(unix)]
fn a_broken_link_is_named_as_it_may_have_led_to_games() {
    let home = Home::new();
    home.write("old/a.rawvf", win(1000, ""));
    std::os::unix::fs::symlink(home.path("gone"), home.path("old/drive")).unwrap();
    let run = home.run("import old");
    assert!(
        run.code == 1 && run.err.contains("old/drive") && run.out.contains("1 game"),
        "{run:?}"
    );
}

#[test]
#[cfg(unix)]
fn an_import_that_cannot_write_on_says_what_it_stored() {
    let home = with_many_replays(3000);
    let mut limited = std::process::Command::new("/bin/sh");
    let script = "trap '' XFSZ; ulimit -f 600; exec \"$0\" import --json old";
    limited.args(["-c", script, crate::home::BINARY]).current_dir(home.path(""));
    let run = limited.env_clear().envs(home.environment()).output().unwrap();
    let report: Value = serde_json::from_slice(&run.stdout).unwrap();
    let stored = listed(&home, "id").len();
    assert!((1..3000).contains(&stored) && report["stopped"].is_string(), "{run:?}");
    assert_eq!((run.status.code(), &report["imported"]), (Some(1), &json!(stored)));
}

#[test]
fn a_set_of_zeros_is_one_failure() {
    let home = Home::new();
    home.write("zeros.evfs", vec![0; 1 << 20]);
    assert_eq!(home.run("import zeros.evfs").err.matches("zeros.evfs").count(), 1);
}

#[test]
fn importing_again_mends_the_mode_and_date_of_a_stored_game() {
    let home = Home::new();
    home.write("bare.rawvf", win(1000, ""));
    home.write("full.rawvf", win(1000, "Mode: UPK\nTimestamp: 2008-06-02T10:00:00Z"));
    assert_eq!(counts(&home, "bare.rawvf"), [1, 0]);
    assert_eq!(counts(&home, "full.rawvf bare.rawvf"), [0, 2]);
    assert_eq!(listed(&home, "played_at"), ["2008-06-02T10:00:01Z"]);
    assert_eq!(listed(&home, "known_board"), [true]);
}

#[test]
fn imported_games_give_no_win_rate() {
    let home = with_many_replays(3);
    home.write("old/lost.rawvf", begun("") + "1.0 lc (24 8)\n1.0 lr (24 8)\n");
    assert_eq!(counts(&home, "old"), [4, 0]);
    assert!(home.run("stats").ok().contains("3 won, 1 lost; imported games give no win rate"));
    assert!(!home.run("progress").ok().contains("75%"));
}

#[test]
fn a_file_is_not_compared_with_its_own_imported_copy() {
    let home = Home::new();
    home.write("quick.rawvf", win(1000, ""));
    home.write("slow.rawvf", win(2000, ""));
    home.run("import quick.rawvf").ok();
    assert!(!home.run("review quick.rawvf").ok().contains("Your best other game"));
    assert!(home.run("review slow.rawvf").ok().contains("Your best other game"));
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_imported() {
    let home = Home::new();
    home.write("old/a.avf", "no replay");
    home.write("old/b.rawvf", win(1000, ""));
    let run = home.run("import --json old small.txt gone\x1b.evf");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.code, &report["imported"]), (1, &json!(1)));
    assert_eq!(report["failed"].as_array().unwrap().len(), 3);
    for name in ["a.avf", "small.txt", "gone?.evf"] {
        assert!(run.out.contains(name) && run.err.contains(name), "{run:?}");
    }
    assert!(!run.err.contains('\x1b'));
}

#[test]
fn a_set_gives_its_good_games_despite_a_bad_one_and_a_cut() {
    let home = Home::new();
    let mut set = vec![0, 0, 0];
    for game in [as_evf(&home, &win(1000, "")), vec![9; 9], as_evf(&home, &win(2000, ""))] {
        set.extend([b"name\0", &(game.len() as u32).to_be_bytes()[..], &game].concat());
    }
    home.write("all.evfs", [&set[..], b"cut"].concat());
    let run = home.run("import all.evfs");
    assert_eq!((run.code, run.out.as_str()), (1, "Imported 2 games.\n"));
    assert!(run.err.contains("game 2") && run.err.contains("1 more fault"), "{run:?}");
}

#[test]
fn a_renamed_or_converted_copy_is_a_duplicate() {
    let home = Home::new();
    home.write("a.rawvf", win(1000, "Player: Anna"));
    home.write("b.rawvf", win(1000, ""));
    home.write("c.evf", as_evf(&home, &win(1000, "")));
    home.write("slower.rawvf", win(1010, ""));
    assert_eq!(counts(&home, "a.rawvf b.rawvf"), [1, 1]);
    assert_eq!(counts(&home, "c.evf slower.rawvf"), [1, 1]);
}

#[test]
fn an_export_of_an_own_game_is_a_duplicate_even_after_more_moves() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", "1 1\nf 1 6\n").ok();
    home.run("export 1 -o early.evf").ok();
    home.pipe("--plain --resume", "2 6\n1 7\n").ok();
    home.run("export 1 -o late.evf").ok();
    assert_eq!(counts(&home, "early.evf late.evf"), [0, 2]);
}

#[test]
fn games_are_listed_by_the_local_date_of_their_replay_or_else_of_their_file() {
    let home = Home::new();
    home.write("old/a.rawvf", win(1000, "Timestamp: 5.6.2020.12:00:00:1234"));
    home.write("old/b.rawvf", win(2000, "Timestamp: 2022-01-01T00:00:00Z"));
    home.write("old/c.rawvf", win(3000, "Timestamp: 1.1.1970.09:00:00"));
    let file = std::fs::File::options().write(true).open(home.path("old/c.rawvf")).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
    finish(home.command("import old").env("TZ", "EET-2"), b"").ok();
    assert_eq!(
        listed(&home, "played_at"),
        ["2022-01-01T00:00:02Z", "2020-06-05T10:00:01Z", "2001-09-09T01:46:40Z"]
    );
}

#[test]
fn a_win_on_a_known_board_or_with_help_sets_no_record() {
    let home = Home::new();
    let mut helped = as_evf(&home, &win(1000, ""));
    // The low byte of the mode.
    helped[9] = 2;
    home.write("old/helped.evf", helped);
    home.write("old/known.rawvf", win(2000, "Mode: upk"));
    home.write("old/fair.rawvf", win(3000, ""));
    assert_eq!(counts(&home, "old"), [3, 0]);
    assert_eq!(home.run("stats --json").json()[0]["best_times_ms"], json!([3000]));
}

#[test]
fn an_imported_game_keeps_its_player_and_cannot_be_continued() {
    let home = Home::new();
    home.write("a.rawvf", begun("Player: An\x1bna"));
    assert_eq!(counts(&home, "a.rawvf"), [1, 0]);
    home.run("--plain --resume").fails(1, "no unfinished game");
    assert!(home.pipe("--plain --board small.txt", "resume 1\n").ok().contains("Game 1 is over"));
    home.run("export 1 -o copy.evf").ok();
    for game in ["1", "copy.evf"] {
        assert_eq!(home.run(&format!("review {game} --json")).json()[0]["player"], "Anna");
    }
    assert_eq!(listed(&home, "assisted"), [false]);
}

#[test]
fn removal_takes_every_imported_game_and_no_other() {
    let home = with_many_replays(300);
    home.pipe("--plain --board small.txt", "1 1\n").ok();
    assert_eq!(counts(&home, "old"), [300, 0]);
    assert_eq!(home.run("import --remove").ok(), "Removed 300 imported games.\n");
    assert_eq!(listed(&home, "id"), [1]);
    assert_eq!(counts(&home, "old"), [300, 0]);
}

fn with_many_replays(count: u32) -> Home {
    let home = Home::new();
    for ms in 1..=count {
        home.write(&format!("old/{ms}.rawvf"), win(ms, ""));
    }
    home
}

#[test]
fn an_import_that_is_killed_is_completed_by_the_next() {
    const GAMES: usize = 3000;
    let home = with_many_replays(GAMES as u32);
    let mut stored = 0;
    for _ in 0..3 {
        let mut child = home.command("import old").spawn().unwrap();
        while listed(&home, "id").len() == stored && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        stored = listed(&home, "id").len();
    }
    assert_eq!(counts(&home, "old"), [GAMES - stored, stored]);
    assert_eq!(listed(&home, "moves"), [2; GAMES]);
    assert_eq!(listed(&home, "bbbv"), [2; GAMES]);
}

#[test]
fn a_game_is_saved_while_an_import_runs() {
    let home = with_many_replays(3000);
    let mut child = home.command("import old").spawn().unwrap();
    while listed(&home, "id").is_empty() && child.try_wait().unwrap().is_none() {}
    let said = home.pipe("--plain --board small.txt", "1 1\nf 1 6\n").ok();
    assert!(child.wait().unwrap().success() && !said.contains("saved"), "{said}");
    home.run("import --remove").ok();
    assert_eq!(listed(&home, "moves"), [2]);
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn a_real_history_keeps_its_dates_and_times() {
    let home = Home::new();
    finish(home.command("import").arg(data("history")).env("TZ", "CST-8"), b"").ok();
    let mut expected = Vec::new();
    for case in cases("history/expected.jsonl") {
        let (began, _fraction) = case["began"].as_str().unwrap().rsplit_once(':').unwrap();
        let began = jiff::Timestamp::strptime("%d.%m.%Y.%H:%M:%S %z", format!("{began} +0800"));
        let time_ms = case["time_ms"].as_i64().unwrap();
        expected.push((began.unwrap().as_second() + time_ms / 1000, time_ms));
    }
    expected.sort_by(|a, b| b.cmp(a));
    let mut found = Vec::new();
    for game in home.run("games --json").json() {
        let ended: jiff::Timestamp = game["played_at"].as_str().unwrap().parse().unwrap();
        found.push((ended.as_second(), game["time_ms"].as_i64().unwrap()));
    }
    assert_eq!((found.len(), found), (80, expected));
}

#[test]
#[ignore = "needs PESCAMINES_TEST_DATA"]
fn strangers_replays_leave_a_real_historys_records_alone() {
    let home = Home::new();
    let expert = || home.run("stats --json").json().into_iter().find(|kind| kind["mines"] == 99);
    finish(home.command("import --mine").arg(data("history")), b"").ok();
    let before = expert().unwrap();
    finish(home.command("import").arg(data("replays")), b"").ok();
    assert_eq!((&before["best_times_ms"][0], expert()), (&json!(62_050), Some(before.clone())));
}
