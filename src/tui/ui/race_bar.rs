//! The one line that shows a race: the player's bar over the rival's, and the lead.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::{extent, middle, row};
use super::canvas::Canvas;
use super::style::{colour, ink};
use super::wrap::wrap;
use crate::files::config::Colour;
use crate::game::Race;
use crate::message::{Arg, msg};
use crate::text::race;
use crate::tui::app::Tone;

const NARROWEST: u16 = 76;
/// With less room for the bar, the names are left out.
const SHORTEST_BAR: u16 = 12;
const LONGEST_NAME: u16 = 14;
/// The lead has this much room, so that the bar does not move as its words change.
const LEAD_WIDTH: u16 = 21;

/// Takes the first line of `area`, and gives the rest. `ms` is the time on the clock.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    board_width: u16,
    race: Race<'_>,
    ms: u64,
) -> Rect {
    let (cx, colours) = (canvas.cx, canvas.colours);
    let line = middle(row(area, 0), board_width.max(NARROWEST));
    let (own_colour, rival_colour) = (colours.good, colours.accent);
    let [over, under, both, neither] =
        if cx.theme.glyphs.ascii { ['"', '_', '=', '.'] } else { ['▀', '▄', '█', '·'] };

    let name: Arg =
        if race.game.rival.is_some() { race::name(race.rival) } else { msg!("race.best").into() };
    let name = wrap(&cx.text.show(&name), LONGEST_NAME).into_iter().next().unwrap_or_default();
    let names = Line::from(vec![
        Span::styled(format!("{over} {}  ", canvas.say(&msg!("race.you"))), ink(own_colour)),
        Span::styled(format!("{under} {name}  "), ink(rival_colour)),
    ]);
    let mut bar = Rect { width: line.width.saturating_sub(LEAD_WIDTH), ..line };
    if let Some(width @ SHORTEST_BAR..) = bar.width.checked_sub(extent(names.width())) {
        bar = Rect { x: bar.right() - width, width, ..bar };
        canvas.paint(line, names);
    }

    let [own, rival] = race.shares(ms).map(|share| (share * f64::from(bar.width)).round() as u16);
    for x in 0..bar.width {
        let (glyph, style) = match (x < own, x < rival) {
            (true, true) if own_colour == Colour::Default || cx.theme.glyphs.ascii => {
                (both, ink(own_colour))
            }
            (true, true) => (over, ink(own_colour).bg(colour(rival_colour))),
            (true, false) => (over, ink(own_colour)),
            (false, true) => (under, ink(rival_colour)),
            (false, false) => (neither, ink(colours.dim)),
        };
        canvas.put(bar.x + x, bar.y, glyph, style);
    }

    let lead_ms = race.lead_ms(ms);
    let tone = if lead_ms.is_some_and(i64::is_negative) { Tone::Bad } else { Tone::Good };
    let beside = Rect { x: bar.right() + 2, width: LEAD_WIDTH, ..line };
    canvas.paint(beside, canvas.span(tone, &race::lead(lead_ms)));
    Rect { y: area.y + 1, height: area.height - 1, ..area }
}
