//! What the player is told, and what is kept, when games cannot be saved.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rusqlite::Connection;
use rustix::process::{Pid, Signal, geteuid, kill_process};

use crate::home::{BINARY, Home, Run, finish};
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
    assert_eq!(terminal.keys("g3 3\r ").sees("y share").keys("q").exit_code(), 1);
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

/// Sends `input` while nothing can be saved, and `signal` once the output has shown `answer`.
/// Gives what was said on standard error, and leaves a home in which saving works.
fn signalled(home: &Home, args: &str, input: &str, answer: &str, signal: Signal) -> String {
    home.write(FOLDER, "a file where the folder should be");
    let mut child = home.command(args).spawn().unwrap();
    let mut keys = child.stdin.take().unwrap();
    keys.write_all(input.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(answer)));
    kill_process(Pid::from_child(&child), signal).unwrap();
    let said = child.wait_with_output().unwrap().stderr;
    fs::remove_file(home.path(FOLDER)).unwrap();
    String::from_utf8(said).unwrap()
}

fn count(home: &Home, table: &str) -> i64 {
    let db = Connection::open(home.path(FOLDER).join("games.db")).unwrap();
    db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn no_signal_makes_plain_mode_lose_a_game_or_a_drill() {
    let check = |signal| {
        for (args, input, answer, table, rows) in [
            ("--plain --board small.txt", "1 1\nf 1 6\n", "2 mines left", "moves", 2),
            ("--plain drill --seed 1", "tip\n", "Drill 2", "drill_answers", 1),
        ] {
            let home = Home::new();
            let said = signalled(&home, args, input, answer, signal);
            assert_eq!(said.contains("rescued-"), signal != Signal::KILL, "{said}");
            assert!(home.run("games").err.contains("is now stored"));
            assert_eq!(count(&home, table), rows);
        }
    };
    std::thread::scope(|scope| {
        for signal in [Signal::HUP, Signal::TERM, Signal::INT, Signal::QUIT, Signal::KILL] {
            scope.spawn(move || check(signal));
        }
    });
}

#[test]
fn a_drill_that_is_quit_unsaved_is_reported_and_taken_in() {
    let home = Home::new();
    home.write(FOLDER, "a file where the folder should be");
    let mut terminal = Terminal::in_shell(&home, "\"$0\" drill --seed 1 2>said");
    assert_eq!(terminal.sees("safe").keys("t").sees("not being saved").keys("q").exit_code(), 1);
    assert!(fs::read_to_string(home.path("said")).unwrap().contains("practice could not be saved"));
    fs::remove_file(home.path(FOLDER)).unwrap();
    assert!(home.run("games").err.contains("is now stored"));
    assert_eq!((count(&home, "drill_answers"), count(&home, "drill_cards")), (1, 1));
}

/// Runs a shell script as a user whom permissions stop, which root is not. `$0` is the binary.
fn as_plain_user(home: &Home, script: &str) -> Run {
    const NOBODY: u32 = 65534;
    let mut shell = Command::new("/bin/sh");
    let mut binary = BINARY;
    if geteuid().is_root() {
        // The build folder may be closed to other users.
        let hand_over = format!("cp \"$0\" game && chown -R {NOBODY} .");
        let mut setup = Command::new("/bin/sh");
        setup.args(["-c", &hand_over, BINARY]).current_dir(home.path(""));
        assert!(setup.status().unwrap().success());
        shell.uid(NOBODY).gid(NOBODY);
        binary = "./game";
    }
    shell.args(["-c", script, binary]).current_dir(home.path(""));
    shell.env_clear().envs(home.environment());
    finish(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), b"")
}

#[test]
fn a_file_that_was_read_only_for_a_while_is_saved_to_again() {
    let home = Home::new();
    home.pipe("--plain --board small.txt", "1 1\n").ok();
    let script = format!(
        "play() {{ echo 1 1 | \"$0\" --plain --board small.txt; }}; \
         chmod 444 {FOLDER}/games.db; \"$0\" games; play && exit 9; \
         chmod 644 {FOLDER}/games.db; play"
    );
    let run = as_plain_user(&home, &script);
    assert!(run.code == 0 && run.err.contains("permission denied"), "{run:?}");
    assert_eq!(count(&home, "games"), 3);
}

#[test]
fn a_read_only_file_of_an_old_format_lists_what_a_writable_one_does() {
    for frozen in
        [&include_bytes!("../frozen/games-1.db")[..], include_bytes!("../frozen/games-2.db")]
    {
        let home = Home::new();
        home.write(&format!("{FOLDER}/games.db"), frozen);
        let script = format!("chmod 444 {FOLDER}/games.db; \"$0\" games --json");
        let read_only = as_plain_user(&home, &script).ok();
        assert!(fs::read(home.path(FOLDER).join("games.db")).unwrap() == frozen);
        let writable = Home::new();
        writable.write(&format!("{FOLDER}/games.db"), frozen);
        assert_eq!(read_only, writable.run("games --json").out);
    }
}
