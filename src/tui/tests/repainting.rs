//! A frame that is painted in part is the frame that would be painted whole.

use super::*;
use crate::core::tests::spec;
use crate::deal::SeededRng;
use crate::files::config::Theme;
use crate::files::config::tests::settings;
use crate::tui::ui::Frame;

impl Player {
    /// Every screen's test comes through here, so each of them checks the partial frames too.
    pub(super) fn draw_as_the_loop_does(&mut self) {
        self.frontend.frame.painted.clear();
        let mut shown = self.frontend.frame.text.clone();
        self.frontend.draw();
        if !self.was_painted_in_part() {
            return;
        }
        let frame = &self.frontend.frame;
        for place in frame.painted.iter().flat_map(|area| area.positions()) {
            shown[place] = frame.text[place].clone();
        }
        let mut whole = Frame::new(frame.text.area);
        whole.with_pictures = frame.with_pictures;
        whole.paint_all(self.app());
        assert_eq!(shown, whole.text);
        assert_eq!(frame.text, whole.text);
        assert_eq!(frame.drawn.pictures, whole.drawn.pictures);
    }

    fn was_painted_in_part(&self) -> bool {
        self.frontend.frame.painted != [self.frontend.frame.text.area]
    }
}

#[test]
fn a_step_on_expert_paints_only_around_the_cursor_and_its_numbers() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.keys("→→");
    assert_eq!(
        player.frontend.frame.painted.iter().map(|area| area.area()).sum::<u32>(),
        2 * 2 + 2 * 16 + 2 * 2
    );
}

#[test]
fn a_partial_frame_equals_a_whole_one_on_any_board_in_any_window() {
    let keys: Vec<char> = "←→↑↓←→↑↓←→↑↓hjklHJKL3 ff\tto⎋u".chars().collect();
    let boards =
        [spec(2, 1, 1), spec(130, 110, 2000), spec(2010, 3, 600), Spec::BEGINNER, Spec::EXPERT];
    let windows = [(30, 12), (40, 24), (80, 23), (80, 24), (130, 45)];
    let mut partial_frames = 0;
    for seed in 0..75 {
        let mut rng = SeededRng::new(seed as u64);
        let theme = Theme::NAMES[rng.below(Theme::NAMES.len())];
        let symbols = ["ascii", "unicode", "unicode"][rng.below(3)];
        let config = format!("[display]\ntheme = '{theme}'\nsymbols = '{symbols}'");
        let mut player = Player::new(settings(&config), undealt(boards[seed % 5], seed as u64));
        let (cols, rows) = windows[seed / 5 % 5];
        player.frontend.resize(cols, rows);
        player.frontend.frame.with_pictures = seed % 3 == 0;
        for _ in 0..60 {
            let key = keys[rng.below(keys.len())];
            player.wait(rng.below(300) as u64).keys(&key.to_string());
            partial_frames += usize::from(player.was_painted_in_part());
        }
    }
    assert!(partial_frames > 800, "only {partial_frames} frames were partial");
}
