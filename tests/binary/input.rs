//! Only a key press is a key press.

use std::thread::sleep;
use std::time::Duration;

use crate::home::Home;
use crate::pty::Terminal;

/// Longer than a key's repeat, so that the next press is one of its own.
const PAUSE: Duration = Duration::from_millis(300);

/// A game under way, with the cursor on the mine at row 1, column 6.
fn on_a_mine(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "--board small.txt");
    terminal.keys("kk llf").sees("⚑ 2").keys("f").sees("⚑ 3");
    terminal
}

/// Only on a game that goes on, and with the cursor on a covered cell, does this plant a flag.
fn can_flag(terminal: &mut Terminal) -> &mut Terminal {
    terminal.keys("f").sees("⚑ 2").keys("f").sees("⚑ 3")
}

#[test]
fn pasted_text_plays_no_move() {
    let home = Home::new();
    let mut terminal = on_a_mine(&home);
    terminal.until("bracketed paste", |screen| screen.bracketed_paste());
    can_flag(terminal.keys("\x1b[200~ see you at lunch,\x03 ask david\r\x1b[201~"));
}

#[test]
fn an_arrow_split_by_a_slow_link_is_an_arrow() {
    let home = Home::new();
    let mut terminal = on_a_mine(&home);
    terminal.keys("\x1b[B\x1b");
    sleep(Duration::from_millis(2));
    terminal.keys("[B ").sees("row 3, column 6");
}

#[test]
fn esc_alone_opens_the_menu() {
    on_a_mine(&Home::new()).keys("\x1b").sees("Settings");
}

#[test]
fn ctrl_c_quits_after_anything_cut() {
    for cut in ["\x1b", "\x1b[<0;3", "\x1b[200~", "\x1b[?1;0", "\x1bP>|kit", "\x1b[M", "\x1bO"] {
        let home = Home::new();
        assert_eq!(on_a_mine(&home).keys(cut).keys("\x03").is_restored().exit_code(), 0);
    }
}

#[test]
fn keys_come_back_after_a_cut_report_or_paste() {
    let home = Home::new();
    let mut terminal = on_a_mine(&home);
    can_flag(terminal.keys("\x1b[<0;3"));
    terminal.keys("\x1b[200~").sees("Press Esc to go on").keys(" \r");
    sleep(PAUSE);
    can_flag(terminal.keys("\x1b").sees("paste was cut short"));
}

#[test]
fn a_paste_that_stalls_plays_no_move() {
    let home = Home::new();
    let mut terminal = on_a_mine(&home);
    terminal.keys("\x1b[200~hello ").sees("rest of a paste").keys("well well well was a sad ");
    sleep(PAUSE);
    can_flag(terminal.keys("\x1b[201~"));
    terminal.keys("\x1b[200~hello ").sees("rest of a paste").keys("\x03");
    assert_eq!(terminal.is_restored().exit_code(), 0);
}

#[test]
fn answers_and_unknown_sequences_neither_act_nor_swallow_a_key() {
    let home = Home::new();
    let mut terminal = on_a_mine(&home);
    for sent in [
        "\x1b_Gi=31;OK\x1b\\",
        "\x1b[?62;4;c",
        "\x1bP>|kitty(0.26.5)\x1b\\",
        "\x1b[?1;0;256S",
        "\x1b[6;20;10t",
        "\x1b[99999999999~\x1b[<;;M\x1b[1;M\x1b[0;0;0M\x1b[1;0A\x1b[0u\x1b[201~",
    ] {
        can_flag(terminal.keys(sent));
    }
}

#[test]
fn a_resize_after_an_unknown_key_is_drawn() {
    let home = Home::new();
    can_flag(&mut on_a_mine(&home)).keys("\x1b[E").resize(20, 5).sees("too small");
}

#[test]
fn a_bounced_or_held_key_is_no_second_press() {
    let home = Home::new();
    let mut terminal = on_a_mine(&home);
    terminal.keys("f  ").sees("Press space again");
    sleep(PAUSE);
    terminal.keys("   ");
    sleep(PAUSE);
    terminal.keys("f").sees("⚑ 3");
    can_flag(&mut terminal).keys("f ").sees("Press space again");
    sleep(PAUSE);
    terminal.keys(" ").sees("You lose");

    // Only a game that can set a record asks before it starts over.
    let mut terminal = Terminal::start(&home, "--expert");
    terminal.keys(" ").sees("t tip").keys("rr").sees("Press r again");
    terminal.keys("o").sees("With the odds, this game is assisted");
}

#[test]
fn q_works_under_other_layouts_but_a_latin_semicolon_does_not_quit() {
    for keys in ["й", "φ;"] {
        let home = Home::new();
        assert_eq!(can_flag(on_a_mine(&home).keys(";")).keys(keys).exit_code(), 0);
    }
}

#[test]
fn other_spellings_of_shift_tab_and_backspace_work() {
    let home = Home::new();
    on_a_mine(&home).keys("g3 7\x086\r ").sees("row 3, column 6");
    // Tab's first stop is at row 3, column 5, and Shift+Tab goes back to it.
    on_a_mine(&home).keys("g3 7\r\t\t\x1b\tl ").sees("row 3, column 6");
}
