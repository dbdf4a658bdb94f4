//! The proof of a loss, and of any move in a review.

use super::*;
use crate::tui::app::{Emphasis, Scene};

/// After a first pick at 1,1, the bottom row shows 1 2 1, so 3,1 and 3,3 are mines.
const ONE_TWO_ONE: [&str; 4] = ["...", "...", "*.*", "..*"];

impl Player {
    fn scene(&self) -> Scene<'_> {
        match self.app().screen() {
            Screen::Review(review) => review.scene(),
            _ => self.app().play().scene(),
        }
    }

    fn cells_with(&self, wanted: Emphasis) -> Vec<(u16, u16)> {
        let cells = self.scene().emphasis.into_iter().filter(|cell| cell.1 == wanted);
        cells.map(|(pos, _)| (pos.row + 1, pos.col + 1)).collect()
    }

    fn turn_to_last_page(&mut self) -> &mut Self {
        while self.keys("t").screen().contains("t tell me more") {}
        self.sees("t done")
    }
}

#[test]
fn a_loss_lights_the_numbers_that_gave_the_mine_away_and_walks_through_the_proof() {
    let mut player = Player::with_small_tiles(&ONE_TWO_ONE);
    player.at(1, 1, " ").at(3, 3, " ").sees("gave that mine away").sees("t why");
    assert_eq!(player.cells_with(Emphasis::Focus), [], "the mines come first");
    assert_eq!(player.keys("t").cells_with(Emphasis::Focus), [(2, 1), (2, 2), (2, 3)]);
    player.keys("⎋");
    let ending = player.screen();
    for _ in 0..2 {
        player.turn_to_last_page();
        assert!(player.cells_with(Emphasis::Mine).contains(&(3, 3)));
        assert!(player.scene().ended.is_none());
        assert_eq!(picture(player.scene().view), ["   ", "121", "###", "###"]);
        assert_eq!(player.keys("t").screen(), ending);
    }
    assert_eq!(player.keys("t⎋").screen(), ending);
    assert!(
        !player.game().is_assisted() && player.store.summaries().unwrap()[0].counts_for_progress()
    );
    player.keys("tu");
    assert!(player.scene().emphasis.is_empty());
}

#[test]
fn a_needless_guess_is_shown_the_cell_that_was_safe() {
    let mut player = Player::with_small_tiles(&ONE_TWO_ONE);
    player.at(1, 1, " ").at(4, 3, " ").sees("while row 3, column 2 was safe");
    assert!(player.keys("t").cells_with(Emphasis::Focus).contains(&(2, 2)));
    assert_eq!(player.turn_to_last_page().cells_with(Emphasis::Safe), [(3, 2)]);
}

#[test]
fn a_chord_on_a_wrong_flag_is_shown_a_mine_that_it_opened() {
    let mut player = Player::with_small_tiles(&ONE_TWO_ONE);
    player.at(1, 1, " ").at(3, 2, "f").at(2, 1, " ").sees("a flag was wrong");
    assert!(player.turn_to_last_page().cells_with(Emphasis::Mine).contains(&(3, 1)));
}

#[test]
fn a_forced_guess_lights_nothing_and_is_shown_the_guess_on_offer() {
    let mut player = Player::with_small_tiles(&["..*..*...", ".......*."]);
    player.at(1, 1, " ").at(1, 3, " ").sees("Bad luck");
    assert!(player.scene().emphasis.is_empty());
    assert_eq!(player.turn_to_last_page().cells_with(Emphasis::Focus).len(), 1);
}

#[test]
fn a_win_and_a_loss_on_the_first_move_offer_no_proof() {
    for col in [1, 3] {
        let mut player = Player::with_small_tiles(&["*.."]);
        let ending = player.at(1, col, " ").screen();
        assert!(player.game().is_over() && !ending.contains("t why"));
        assert_eq!(player.keys("t").screen(), ending);
    }
}

#[test]
fn a_review_explains_each_move_on_the_board_before_it() {
    let mut player = Player::with_small_tiles(&ONE_TWO_ONE);
    player.at(1, 1, " ").at(3, 1, "f").at(3, 2, " ").at(3, 3, " vv").sees("move 4 of 4");
    assert!(!player.cells_with(Emphasis::Focus).is_empty(), "a mistake is lit at once");
    assert!(player.keys("→").turn_to_last_page().cells_with(Emphasis::Mine).contains(&(3, 3)));
    assert!(player.scene().ended.is_none());

    player.keys("←←").sees("Open 3,2");
    assert!(player.scene().emphasis.is_empty());
    assert_eq!(player.turn_to_last_page().cells_with(Emphasis::Safe), [(3, 2)]);
    player.keys("⎋").sees("Open 3,2").keys("←").sees("Flag 3,1");
    assert!(player.turn_to_last_page().cells_with(Emphasis::Mine).contains(&(3, 1)));
    player.keys("t").sees("Flag 3,1").keys("←t").sees("nothing to go by");
    assert!(!player.game().is_assisted());
}
