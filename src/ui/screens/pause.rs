//! The pause.

use super::Draw;
use crate::app::screens::pause::Pause;
use crate::app::{Target, Tone};
use crate::config::Action;
use crate::message::{label, msg};
use crate::text::phrases;
use crate::ui::area::row;
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint};

impl Draw for Pause {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, area) = (canvas.cx, canvas.area);
        canvas.notices_in_middle(&[
            Tone::Warning.say(msg!("screen.paused")),
            Tone::Quiet.say(msg!("screen.clock_holds", time = phrases::clock(self.elapsed_ms))),
        ]);
        canvas.hit(area, Target::Key(Action::Pause));
        let hints = vec![
            Hint::meaning(cx, Action::Pause, label!("hint.resume")),
            Hint::of(cx, Action::Menu),
            Hint::of(cx, Action::Quit),
        ];
        Footer::new(row(area, area.height - 1), hints)
    }
}
