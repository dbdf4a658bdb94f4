//! The fewest clicks, played back like a game.

use ratatui::layout::Rect;

use super::Draw;
use super::review::draw_playback;
use crate::files::config::Action;
use crate::message::label;
use crate::tui::app::screens::fewest_clicks::FewestClicks;
use crate::tui::app::{Context, Room, Tone};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};

impl Draw for FewestClicks {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        self.review.measure(cx, area)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let name =
            if self.is_proved { label!("clicks.title") } else { label!("clicks.title_unproved") };
        let toggle = if self.review.playback.is_playing {
            label!("hint.pause")
        } else {
            label!("hint.play")
        };
        let hints = vec![
            Hint::worded(cx, Action::PlayOrStop, toggle),
            Hint::left_right(cx, label!("hint.step")),
            Hint::up_down(cx, label!("hint.speed")),
            Hint::back(cx),
        ];
        draw_playback(canvas, &self.review, name.into(), hints)
            .saying([Tone::Plain.say(self.caption())])
    }
}
