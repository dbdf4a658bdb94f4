use std::io::Read;

use rustix::process::Signal;

use crate::home::{BINARY, Home};
use crate::pty::{Terminal, spawn, wait_for};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

#[test]
fn a_game_is_won_with_arrows_space_and_f() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--board small.txt");
    terminal.keys(&[UP, UP, " ", RIGHT, RIGHT, "f"].concat()).sees("⚑ 2");
    terminal
        .keys(&[DOWN, " ", RIGHT, " ", UP, " ", DOWN, DOWN, " ", DOWN, " ", LEFT, " "].concat());
    assert_eq!(terminal.sees("You win").sees("n new").keys("q").is_restored().exit_code(), 0);
}

#[test]
fn a_game_is_lost_with_the_mouse() {
    let home = Home::new();
    home.write("wall.txt", "***\n*.*\n***\n.*.\n***");
    let mut terminal = Terminal::start(&home, "--board wall.txt");
    terminal.keys("\x1b[<0;0;0M\x1b[<0;0;0m\x1b[<0;40;11M\x1b[<0;40;11m");
    terminal.sees("You lose").keys("q").exit_code();
    assert_eq!(home.run("review --json").json()[0]["moves"][0]["at"], serde_json::json!([3, 2]));
}

#[test]
fn the_local_config_sets_the_board_and_the_clock_ticks_by_itself() {
    let home = Home::new();
    home.write("config.toml", "[board]\nrows = 11\ncols = 12\nmines = 40");
    Terminal::start(&home, "--seed 1").sees("12×11").sees("⚑ 40").keys(" ").sees("0:01");
    Terminal::start(&home, "--expert")
        .sees("Expert")
        .resize(20, 5)
        .sees("too small")
        .resize(200, 60)
        .sees("⚑ 99");
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let home = Home::new();
    assert_eq!(Terminal::start(&home, "").keys(" \x03").is_restored().exit_code(), 0);
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        assert_eq!(Terminal::start(&home, "").signal(signal).is_restored().exit_code(), 0);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_returns_paused() {
    let home = Home::new();
    let script = r#""$0" --board small.txt; bg; "$0" games; read line; fg"#;
    let mut terminal = Terminal::in_shell(&home, script);
    terminal.keys("kk \x1a").is_restored().sees("unfinished");
    terminal.keys("\n").sees("Paused").keys("p").sees("⚑ 3");
}

#[test]
fn a_suspended_game_can_be_ended_from_the_shell() {
    let home = Home::new();
    let script = r#""$0"; kill %1; bg; wait %1; echo "ended with $?""#;
    Terminal::in_shell(&home, script).keys("\x1a").sees("ended with 0");
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_continue_the_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--board small.txt");
    terminal.keys("kk \x1a").sees("Paused").keys("p").sees("⚑ 3");
}

#[test]
fn a_closed_terminal_ends_the_program() {
    let home = Home::new();
    let (master, mut child, _) = spawn(&home, &[BINARY]);
    master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(master);
    let status = wait_for("the exit", || child.try_wait().unwrap());
    assert!(status.exit_code() <= 1, "{status}");
}
