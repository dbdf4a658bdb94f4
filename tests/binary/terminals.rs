//! Terminals and locales that are not the usual ones.

use std::io::{Read, Write};

use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow};

use crate::home::{BINARY, Home, finish};
use crate::pty::{Terminal, spawn, wait_for};

fn lost_game(home: &Home, variables: &str) -> Terminal {
    let script = format!(r#"exec /usr/bin/env {variables} "$0" --board small.txt"#);
    let mut terminal = Terminal::in_shell(home, &script);
    terminal.keys("kk ll ").sees("You lose");
    terminal
}

#[test]
fn a_locale_or_terminal_without_unicode_gets_ascii() {
    for variables in ["LC_ALL=C", "LANG=en_US.ISO-8859-1", "LC_CTYPE=POSIX", "TERM=vt100"] {
        lost_game(&Home::new(), variables)
            .sees("| * |")
            .until("ASCII", |s| s.contents().is_ascii());
    }
    for variables in ["LANG=", "LANG=C LC_ALL=C.utf8"] {
        lost_game(&Home::new(), variables).sees("7×4");
    }
}

#[test]
fn the_setting_for_symbols_wins_over_the_locale() {
    let home = Home::new();
    home.write(".config/pescamines/config.toml", "[display]\nsymbols = 'unicode'");
    lost_game(&home, "LC_ALL=C").sees("7×4");
}

#[test]
fn a_shared_code_claims_no_copy() {
    let home = Home::new();
    let mut terminal = lost_game(&home, "");
    terminal
        .keys("y")
        .sees("(known board). pm1")
        .until("no claim", |s| !s.contents().contains("Copied"));
}

#[test]
fn the_language_is_the_one_that_gettext_would_choose() {
    let home = Home::new();
    for (variables, language) in [
        ("LC_ALL=fr_FR.UTF-8 LANG=es_ES.UTF-8", "en"),
        ("LANGUAGE=es LC_ALL=C", "en"),
        ("LANGUAGE=es LANG=", "en"),
        ("LANGUAGE=fr:ca:es LANG=fr_FR.UTF-8", "ca"),
        ("LC_MESSAGES=es_ES LANG=ca_ES", "es"),
    ] {
        let mut command = home.command("review 1");
        command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        let wanted = home.run(&format!("--lang {language} review 1")).err;
        assert_eq!(finish(&mut command, b"").err, wanted, "{variables}");
    }
    assert_ne!(home.run("--lang es review 1").err, home.run("review 1").err);
}

#[test]
fn a_terminal_that_stops_reading_does_not_hold_up_the_end() {
    for by_signal in [true, false] {
        let home = Home::new();
        let (master, mut child, _) = spawn(&home, &[BINARY, "--board", "small.txt"]);
        master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        let mut keyboard = master.take_writer().unwrap();
        keyboard.write_all(b"kk ").unwrap();
        wait_for("the save", || home.run("games").out.contains("unfinished").then_some(()));
        let path = master.tty_name().unwrap();
        let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY;
        let device = rustix::fs::open(path, flags, rustix::fs::Mode::empty()).unwrap();
        tcflow(&device, Action::OOff).unwrap();
        // The frame for this losing move cannot be written.
        keyboard.write_all(b"ll ").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(300));
        if by_signal {
            let id = Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
            kill_process(id, Signal::TERM).unwrap();
        } else {
            keyboard.write_all(b"\x03").unwrap();
        }
        assert!(wait_for("the exit", || child.try_wait().unwrap()).success());
        assert!(home.run("games").ok().contains("lost"));
    }
}
