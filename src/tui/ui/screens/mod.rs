//! How each screen of `app::screens` is drawn.

mod analysis;
mod board_entry;
mod fewest_clicks;
mod form;
mod games;
mod help;
mod lessons;
mod menu;
mod pause;
mod play;
mod practice;
mod progress;
mod report;
mod review;
mod settings;
mod sitting;
mod splits;
mod watch;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::footer::Footer;
use crate::tui::app::screens::with_screens;
use crate::tui::app::{Context, Room, Screen};

pub(super) trait Draw {
    /// How much of the screen fits in `area`, for a screen that scrolls.
    fn measure(&self, _cx: &Context, _area: Rect) -> Room {
        Room::default()
    }

    /// Paints all but the footer. The frame draws that, so that no screen can forget the notices.
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer;
}

macro_rules! define_drawable {
    ($($variant:ident($state:ty),)*) => {
        pub(super) fn drawable(screen: &Screen) -> &dyn Draw {
            match screen {
                $(Screen::$variant(state) => &**state,)*
            }
        }
    };
}
with_screens!(define_drawable);
