//! What each tile shows as a game goes on.

use MouseButton::{Left, Middle};
use MouseEventKind::{Down, Drag, Up};

use super::*;
use crate::files::config::tests::settings;

/// `SMALL` with its left half open, in tiles of one line.
fn opened(display: &str) -> Player {
    let config = format!("[display]\ntiles = 'small'\n{display}");
    let mut player = Player::new(settings(&config), game(&SMALL));
    player.at(1, 1, " ");
    player
}

/// The middle character of a tile.
fn middle(player: &mut Player, row: u16, col: u16) -> Cell {
    let (x, y) = player.place(row, col);
    player.frame()[(x + 1, y)].clone()
}

fn win(player: &mut Player) {
    for (row, col) in
        [(2, 6), (4, 2), (4, 3), (4, 4), (4, 5), (4, 6), (1, 7), (2, 7), (3, 7), (4, 7)]
    {
        player.at(row, col, " ");
    }
    player.sees("You win");
}

#[test]
fn a_chords_cells_sink_until_the_button_is_let_go_or_dragged_off() {
    let mut player = opened("");
    let (raised, number) = (middle(&mut player, 2, 6), player.place(1, 5));
    for button in [Left, Middle] {
        for rise in [(Up(button), number), (Up(button), (0, 12)), (Drag(button), (0, 12))] {
            assert_ne!(middle(player.mouse(Down(button), number), 2, 6).bg, raised.bg);
            assert_eq!(middle(player.mouse(rise.0, rise.1), 2, 6), raised);
        }
    }
}

#[test]
fn a_number_warns_of_too_many_flags_and_dims_only_if_asked() {
    let mut player = opened("colours = 'none'");
    let calm = middle(&mut player, 1, 5);
    assert_eq!(middle(player.at(2, 6, "f"), 1, 5), calm);
    assert_ne!(middle(player.at(1, 6, "f"), 1, 5).modifier, calm.modifier);

    for dims in [false, true] {
        let mut player = opened(&format!("dim_finished = {dims}"));
        let loud = middle(player.at(2, 6, " "), 1, 5);
        assert_eq!(middle(player.at(1, 6, "f"), 1, 5).fg != loud.fg, dims);
    }
}

#[test]
fn a_win_flags_every_mine_within_half_a_second_and_then_rests() {
    let mut player = opened("");
    win(&mut player);
    assert_ne!(middle(&mut player, 4, 1).symbol(), "⚑");
    assert_eq!(player.keys("←").cursor(), (4, 6));
    while let Some(ms) = player.app().next_tick() {
        assert!(player.wait(ms).now_ms < 500);
    }
    assert_eq!(middle(player.sees("⚑ 0"), 4, 1).symbol(), "⚑");

    let mut still = opened("motion = false");
    win(&mut still);
    assert_eq!((middle(&mut still, 4, 1).symbol(), still.app().next_tick()), ("⚑", None));
}

#[test]
fn the_odds_have_a_legend_while_they_show() {
    let mut player = opened("");
    player.keys("oo").sees("70+ % chance of a mine");
    assert!(!player.keys("o").screen().contains("70+"));
}
