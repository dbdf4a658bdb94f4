//! The pause.

use ratatui::text::{Line, Span};

use super::Draw;
use crate::files::config::Action;
use crate::message::{label, msg};
use crate::text::phrases;
use crate::tui::app::screens::pause::Pause;
use crate::tui::app::{Target, Tone};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{self, FRAME};
use crate::tui::ui::style::block_style;

impl Draw for Pause {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, area) = (canvas.cx, canvas.area);
        let bar = Span::styled("███", block_style(&cx.theme, canvas.colours.accent));
        let bars = Line::from(vec![bar.clone(), "  ".into(), bar]).centered();
        let mut lines = vec![bars; 3];
        lines.push(Line::default());
        let clock = msg!("screen.clock_holds", time = phrases::clock(self.elapsed_ms));
        lines.extend(canvas.notice_lines(&[Tone::Plain.say(clock)], area.width - FRAME));
        let panel = panel::draw_lines(canvas, cx.text.word(label!("screen.paused")), lines);
        canvas.hit(area, Target::Key(Action::Pause));
        let hints = vec![
            Hint::worded(cx, Action::Pause, label!("hint.resume")),
            Hint::of(cx, Action::Quit),
        ];
        Footer::new(panel.footer, hints)
    }
}
