//! How tiles are laid out and drawn with characters.

use super::*;
use crate::files::config::Theme;
use crate::files::config::tests::settings;

/// Windows in which `SMALL` gets each size of tile, and that size.
const WINDOWS: [((u16, u16), (u16, u16)); 6] = [
    ((40, 12), (3, 1)),
    ((40, 14), (4, 2)),
    ((60, 18), (6, 3)),
    ((80, 24), (8, 4)),
    ((80, 26), (10, 5)),
    ((200, 60), (12, 6)),
];

impl Player {
    pub(super) fn with_small_tiles(rows: &[&str]) -> Self {
        Self::new(settings("[display]\ntiles = 'small'"), game(rows))
    }

    fn in_window(&mut self, (cols, rows): (u16, u16)) -> &mut Self {
        self.frontend.resize(cols, rows);
        self
    }

    fn tile_size(&mut self) -> (u16, u16) {
        let (first, diagonal) = (self.place(1, 1), self.place(2, 2));
        (diagonal.0 - first.0, diagonal.1 - first.1)
    }

    /// The characters of a tile, line by line.
    fn tile(&mut self, row: u16, col: u16) -> Vec<Cell> {
        let ((width, height), (x, last_y)) = (self.tile_size(), self.place(row, col));
        let area = ratatui::layout::Rect::new(x, last_y + 1 - height, width, height);
        let frame = self.frame();
        area.positions().map(|place| frame[place].clone()).collect()
    }

    fn tile_text(&mut self, row: u16, col: u16) -> String {
        self.tile(row, col).iter().map(Cell::symbol).collect()
    }
}

#[test]
fn the_board_takes_the_largest_tile_that_fits() {
    let mut expert = Player::dealt(Spec::EXPERT);
    let sizes = [(80, 24), (120, 36), (130, 40), (200, 60)]
        .map(|window| expert.in_window(window).tile_size());
    assert_eq!(sizes, [(2, 1), (3, 1), (4, 2), (6, 3)]);
    for (window, size) in WINDOWS {
        assert_eq!(Player::on(&SMALL).in_window(window).tile_size(), size);
    }
}

#[test]
fn a_setting_caps_the_tile() {
    for (cap, size) in [("large", (6, 3)), ("medium", (4, 2)), ("small", (3, 1))] {
        let mut player =
            Player::new(settings(&format!("[display]\ntiles = '{cap}'")), game(&SMALL));
        assert_eq!(player.in_window((200, 60)).tile_size(), size);
    }
}

#[test]
fn a_large_tile_holds_a_block_digit() {
    let mut player = Player::new(settings("[display]\ncolours = 'none'"), game(&SMALL));
    let two = ["        ", "  ▀▀▙   ", "  ▟▀▘   ", "  ▀▀▀   "];
    assert_eq!(player.at(1, 1, " ").tile_text(2, 5), two.concat());
}

#[test]
fn the_cursor_hides_nothing_at_any_size_or_depth() {
    for depth in ["truecolor", "256", "16", "none"] {
        for theme in Theme::NAMES {
            let config = format!("[display]\ntheme = '{theme}'\ncolours = '{depth}'");
            let mut player = Player::new(settings(&config), undealt(Spec::EXPERT, 3));
            player.keys(" ");
            for window in [(80, 24), (120, 36), (130, 40), (200, 60)] {
                let [covered, blank] = [(3, 3), (9, 16)].map(|(row, col)| {
                    let without = player.in_window(window).at(1, 1, "").tile(row, col);
                    let with = player.at(row, col, "").tile(row, col);
                    assert_ne!(with, without, "{config} {window:?}");
                    let is_kept = |(before, after): (&Cell, &Cell)| {
                        before.symbol() == " " || before.symbol() == after.symbol()
                    };
                    assert!(without.iter().zip(&with).all(is_kept), "{config} {window:?}");
                    with
                });
                assert_ne!(covered, blank, "{config} {window:?}");
            }
        }
    }
}

#[test]
fn narrow_columns_are_numbered_by_turns_and_at_the_cursor() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.at(1, 15, "").sees("1 3 5 7 9 11 13 15 17 19 21 23 25 27 29");
    player.keys("→").sees("9 11 13 16 19 21");
    let (x, y) = player.place(1, 16);
    assert!(player.frame()[(x, y - 1)].modifier.contains(ratatui::style::Modifier::BOLD));
    player.in_window((130, 40)).sees("13 14 15 16 17");
}

#[test]
fn the_narrowest_tiles_show_two_digits_of_odds() {
    for theme in ["dark", "classic"] {
        let config = format!("[display]\ntheme = '{theme}'");
        let mut player = Player::new(settings(&config), undealt(Spec::EXPERT, 3));
        player.keys(" oo");
        assert_eq!([player.tile_text(9, 19), player.tile_text(12, 19)], ["59", "09"], "{theme}");
    }
}
