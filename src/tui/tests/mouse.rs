use MouseButton::{Left, Middle, Right};
use MouseEventKind::{Down, Drag, Up};

use super::*;
use crate::files::config::tests::settings;
use crate::game::{Button, MoveKind};

/// The left half is open, and the mine at 1,6 has a flag.
fn flagged(config: &str) -> Player {
    let mut player = Player::new(settings(config), game(&SMALL));
    player.at(1, 1, " ").at(1, 6, "f");
    player
}

/// Sends each event on its row and column, a second apart, and gives the moves that they make.
fn moves_of(player: &mut Player, events: &[(MouseEventKind, u16, u16)]) -> Vec<MoveKind> {
    let before = player.game().moves().len();
    for &(kind, row, col) in events {
        let place = player.place(row, col);
        player.wait(1000).mouse(kind, place);
    }
    player.game().moves()[before..].iter().map(|played| played.step.kind).collect()
}

#[test]
fn both_buttons_chord_wherever_each_went_down() {
    let mut player = flagged("");
    let events = [
        (Down(Left), 1, 5),
        (Drag(Left), 1, 6),
        (Down(Right), 1, 6),
        (Up(Left), 1, 5),
        (Up(Right), 1, 5),
    ];
    assert_eq!(moves_of(&mut player, &events), [MoveKind::Chord]);
    assert_eq!(player.picture()[..2], ["    1F#", "    22#"]);
}

#[test]
fn a_chord_that_ends_on_a_covered_cell_opens_nothing() {
    let mut player = flagged("");
    let before = player.picture();
    let events = [(Down(Right), 3, 5), (Down(Left), 3, 6), (Up(Right), 3, 6), (Up(Left), 3, 6)];
    assert_eq!(moves_of(&mut player, &events), [MoveKind::Chord]);
    assert_eq!(player.picture(), before);
}

#[test]
fn each_left_click_chords_while_right_stays_down_after_a_flag() {
    let mut player = flagged("");
    let events = [
        (Down(Right), 3, 6),
        (Down(Left), 1, 5),
        (Up(Left), 1, 5),
        (Down(Left), 3, 5),
        (Up(Left), 3, 5),
        (Up(Right), 1, 7),
    ];
    assert_eq!(moves_of(&mut player, &events)[1..], [MoveKind::Chord; 2]);
    assert_eq!(player.picture(), ["    1F#", "    22#", "11  1F#", "#1  11#"]);
}

#[test]
fn a_right_click_flags_nothing_while_left_stays_down_after_a_chord() {
    let mut player = flagged("");
    let events = [
        (Down(Left), 1, 5),
        (Down(Right), 1, 5),
        (Up(Right), 1, 5),
        (Down(Right), 3, 6),
        (Up(Right), 3, 6),
        (Up(Left), 3, 6),
    ];
    moves_of(&mut player, &events);
    assert_eq!(player.picture()[1..3], ["    22#", "11  1##"]);
}

#[test]
fn a_number_flags_around_it_on_release_and_only_if_left_never_joined() {
    let mut player = flagged("");
    let chord = [(Down(Right), 3, 1), (Down(Left), 3, 1), (Up(Left), 3, 1), (Up(Right), 3, 1)];
    assert_eq!(moves_of(&mut player, &chord), [MoveKind::Chord]);
    assert_eq!(moves_of(&mut player, &chord[..1]), []);
    assert_eq!(moves_of(&mut player, &chord[3..]), [MoveKind::FlagAround]);
    assert_eq!(player.picture()[3], "F1  1##");
}

#[test]
fn a_left_click_on_a_number_can_be_told_to_do_nothing_but_the_key_still_chords() {
    let mut player = flagged("[rules]\nclick_chords = false");
    let click = [(Down(Left), 1, 5), (Up(Left), 1, 5)];
    assert_eq!(moves_of(&mut player, &click), [MoveKind::Idle(Button::Left)]);
    assert_eq!(player.at(1, 5, " ").picture()[1], "    22#");
}

#[test]
fn a_click_with_ctrl_or_alt_flags_even_if_the_key_is_let_go_first() {
    for modifiers in [KeyModifiers::CONTROL, KeyModifiers::ALT] {
        let mut player = flagged("");
        let (column, row) = player.place(3, 6);
        player.send(Event::Mouse(MouseEvent { kind: Down(Left), column, row, modifiers }));
        assert_eq!(player.mouse(Up(Left), (column, row)).picture()[2], "11  1F#");
        assert_eq!(
            moves_of(&mut player, &[(Down(Left), 1, 7), (Up(Left), 1, 7)]),
            [MoveKind::Pick]
        );
    }
}

#[test]
fn a_middle_release_with_no_press_chords() {
    assert_eq!(moves_of(&mut flagged(""), &[(Up(Middle), 1, 5)]), [MoveKind::Chord]);
}

#[test]
fn turning_the_mouse_off_asks_first_and_a_double_click_is_no_answer() {
    let mut player = flagged("");
    player
        .keys("m")
        .click_on("Settings")
        .click_on("Terminal")
        .click_on("Mouse")
        .wait(150)
        .click_on("Mouse");
    assert!(player.sees("only the keys can turn it on").app().cx.settings.mouse);
    assert!(!player.wait(2000).click_on("Mouse").app().cx.settings.mouse);
}
