//! What the player is told, and what is kept, when games cannot be saved.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rusqlite::Connection;

use crate::home::{BINARY, Home};
use crate::pty::{Terminal, wait_for};

const FOLDER: &str = ".local/share/pescamines";

#[test]
fn a_win_under_a_lock_is_reported_at_exit_and_taken_in_by_the_next_launch() {
    let home = Home::new();
    home.write("one.txt", "*..\n...\n...\n");
    home.pipe("--plain --board small.txt", "1 1\n").ok();
    let lock = Connection::open(home.path(FOLDER).join("games.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut terminal = Terminal::in_shell(&home, "\"$0\" --board one.txt 2>said");
    assert_eq!(terminal.keys("g3 3\r ").sees("3BV").keys("q").exit_code(), 1);
    let said = fs::read_to_string(home.path("said")).unwrap();
    assert!(said.contains("1 game could not be saved") && said.contains("rescued-"), "{said}");
    drop(lock);
    assert!(home.run("games").err.contains("is now stored"));
    assert_eq!(home.run("games --json").json()[0]["status"], "won");
}

#[test]
fn a_warning_stays_through_a_pause_and_a_notice() {
    let home = Home::new();
    home.write(FOLDER, "a file where the folder should be");
    let mut terminal = Terminal::start(&home, "--board small.txt");
    terminal.keys("g1 1\r ").sees("not being saved").keys("p");
    terminal.until("the warning over the pause", |screen| {
        let text = screen.contents();
        text.contains("Paused") && text.contains("not being saved")
    });
}

#[test]
fn a_rescue_goes_to_the_config_folder_or_else_is_printed() {
    let home = Home::new();
    home.write(FOLDER, "a file where the folder should be");
    home.write(".config", "and another");
    let printed = home.pipe("--plain --board small.txt", "1 1\nf 1 6\n");
    let (text, advice) = printed.err.split_once('\n').unwrap();
    assert!(printed.code == 1 && advice.contains("save the line above"), "{printed:?}");
    fs::remove_file(home.path(".config")).unwrap();
    let kept = home.pipe("--plain --board small.txt", "1 1\n");
    assert!(kept.code == 1 && kept.err.contains(".config/pescamines/rescued-"), "{kept:?}");

    fs::remove_file(home.path(FOLDER)).unwrap();
    home.write(advice.split(' ').find(|word| word.ends_with(".json")).unwrap(), text);
    home.run("games");
    let games = home.run("games --json").json();
    assert_eq!(games.iter().map(|game| game["moves"].clone()).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_folder_removed_during_play_is_reported_at_exit_and_made_again_for_the_user_alone() {
    let home = Home::new();
    let mut terminal = Terminal::in_shell(&home, "\"$0\" --board small.txt 2>said");
    terminal.keys("g1 1\r ");
    wait_for("the first move on disk", || home.run("games --json").json().pop());
    fs::rename(home.path(FOLDER), home.path("elsewhere")).unwrap();
    assert_eq!(terminal.keys("g1 6\rfq").exit_code(), 0);
    assert!(fs::read_to_string(home.path("said")).unwrap().contains("removed or replaced"));
    assert_eq!(home.run("games --json").json()[0]["moves"], 2);
    assert_eq!(fs::metadata(home.path(FOLDER)).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn an_export_that_cannot_be_written_leaves_the_old_file_or_none() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", "1 1\n").ok();
    home.run("export 1 -o game.evf").ok();
    home.write("out/old.evf", "precious");
    for target in ["out/old.evf --force", "out/new.evf"] {
        let script = format!("trap '' XFSZ; ulimit -f 0; \"$0\" export game.evf -o {target}");
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, BINARY]).current_dir(home.path(""));
        let output = shell.env_clear().envs(home.environment()).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
    }
    assert_eq!(fs::read_to_string(home.path("out/old.evf")).unwrap(), "precious");
    assert_eq!(fs::read_dir(home.path("out")).unwrap().count(), 1);
}
