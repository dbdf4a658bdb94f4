//! Terminals and locales that are not the usual ones.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::time::Duration;

use portable_pty::PtySize;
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
    for variables in ["LANG=", "LANG=C LC_ALL=C.utf8", "LANG=en_IN", "TERM=vte-256color"] {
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
        .sees("(known board). Race it")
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
        std::thread::sleep(Duration::from_millis(300));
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

/// Ends the game in the middle of a frame that is far larger than the terminal's buffers, and gives
/// all that it wrote. The terminal reads `bytes_per_read` ten times a second until the game is gone.
fn output_when_ended_in_a_heavy_frame(
    graphics: &str,
    by_signal: bool,
    bytes_per_read: usize,
) -> String {
    let home = Home::new();
    let script = format!(r#"read go; exec "$0" --rows 200 --cols 200 --graphics {graphics}"#);
    let (master, mut child, modes) = spawn(&home, &["/bin/sh", "-c", &script, BINARY]);
    master.resize(PtySize { rows: 200, cols: 400, pixel_width: 4000, pixel_height: 4000 }).unwrap();
    let (mut screen, mut keyboard) =
        (master.try_clone_reader().unwrap(), master.take_writer().unwrap());
    keyboard.write_all(b"\n").unwrap();
    let mut output = vec![0; 2000];
    screen.read_exact(&mut output).unwrap();
    if by_signal {
        kill_process(Pid::from_raw(child.process_id().unwrap() as i32).unwrap(), Signal::TERM)
            .unwrap();
    } else {
        keyboard.write_all(b"\x03").unwrap();
    }
    let status = wait_for("the exit", || {
        (&mut screen).take(bytes_per_read as u64).read_to_end(&mut output).ok();
        std::thread::sleep(Duration::from_millis(100));
        child.try_wait().unwrap()
    });
    screen.read_to_end(&mut output).ok();
    assert!(status.success() && format!("{:?}", master.get_termios()) == modes);
    String::from_utf8_lossy(&output).into_owned()
}

#[track_caller]
fn assert_restores(output: &str) {
    let side = NonZeroU16::new(400).unwrap();
    let mut terminal = vt100::Parser::new(side, side, 0);
    terminal.process(output.as_bytes());
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(screen.contents().trim(), "");
}

#[test]
fn a_slow_terminal_is_restored_without_the_rest_of_the_frame() {
    std::thread::scope(|scope| {
        for (graphics, by_signal) in
            [("off", false), ("sixel", true), ("sixel", false), ("kitty", true)]
        {
            scope.spawn(move || {
                let output = output_when_ended_in_a_heavy_frame(graphics, by_signal, 2000);
                assert_restores(&output);
                assert_eq!(output.matches("\x1b[?2026l").count(), 1, "the frame was finished");
                for picture in output.split("\x1bP").skip(1).chain(output.split("\x1b_").skip(1)) {
                    let (_, after) = picture.split_once('\x1b').unwrap();
                    assert!(after.starts_with('\\'), "a picture was left open");
                }
            });
        }
    });
}

/// Only Linux lets a program end while its terminal has output to read.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_reads_again_after_the_end_is_restored() {
    assert_restores(&output_when_ended_in_a_heavy_frame("sixel", true, 0));
}
