//! The names of a screen's pages. Every screen with pages shows them so, and turns them with Tab.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::area::{extent, middle, row};
use super::canvas::Canvas;
use super::style::{ink, selection};
use crate::files::config::Action;
use crate::message::Label;
use crate::tui::app::Target;

/// The names, and a blank line under them.
pub(super) const LINES: u16 = 2;

/// Draws them on the first line of `area`, and gives the room for the page.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, names: &[Label], current: usize) -> Rect {
    let (line, colours) = (row(area, 0), canvas.colours);
    let mut tabs = Vec::from_iter(
        names.iter().map(|&name| Span::raw(format!(" {} ", canvas.cx.text.word(name)))).enumerate(),
    );
    let width = |tabs: &[(usize, Span<'_>)]| extent(tabs.iter().map(|tab| tab.1.width()).sum());
    if width(&tabs) > line.width {
        tabs.retain(|tab| tab.0 == current);
    }
    canvas.paint(line, Span::styled("─".repeat(line.width.into()), ink(colours.dim)));
    canvas.hit(line, Target::Key(Action::NextPage));
    let (mut place, is_whole) = (middle(line, width(&tabs)), tabs.len() == names.len());
    for (page, name) in tabs {
        place.width = extent(name.width());
        canvas.paint(
            place.intersection(line),
            name.style(if page == current { selection(colours) } else { ink(colours.text) }),
        );
        if is_whole {
            canvas.hit(place, Target::Key(Action::ShowPage(page)));
        }
        place.x = place.right();
    }
    let used = LINES.min(area.height);
    Rect { y: area.y + used, height: area.height - used, ..area }
}
