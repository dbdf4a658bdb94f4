//! The line above a board.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::area::{extent, middle};
use super::canvas::Canvas;
use super::style::{highlight, ink};
use crate::files::config::Action;
use crate::game::{Game, Scores};
use crate::message::{Arg, Message, msg};
use crate::text::{logic, phrases, records};
use crate::tui::app::{Target, Tone};

/// The least room between two parts.
const GAP: usize = 3;

/// A header that opens the menu when it is clicked, as a long message may hide the hints.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    left: Line<'_>,
    title: Line<'_>,
    right: Line<'_>,
) {
    draw_clicked_for(canvas, area, [left, title, right], Action::Menu);
}

/// Three parts across `area`, which grows to hold them. The title goes first when it cannot.
pub(super) fn draw_clicked_for(
    canvas: &mut Canvas<'_>,
    area: Rect,
    [left, title, right]: [Line<'_>; 3],
    click: Action,
) {
    let needed = extent(left.width() + title.width() + right.width() + 2 * GAP);
    let area = Rect { y: area.y, height: 1, ..middle(canvas.area, needed.max(area.width)) };
    canvas.hit(area, Target::Key(click));
    if needed <= area.width {
        let centred = middle(area, extent(title.width()));
        let latest = area.right() - extent(right.width() + GAP) - centred.width;
        let x = centred.x.max(area.x + extent(left.width() + GAP)).min(latest);
        canvas.paint(Rect { x, ..centred }, title);
    }
    if extent(left.width() + GAP + right.width()) <= area.width {
        canvas.paint(area, left);
    }
    canvas.paint(area, right.right_aligned());
}

/// Whether the window holds all three parts.
pub(super) fn fits(canvas: &Canvas<'_>, parts: [&Line<'_>; 3]) -> bool {
    extent(parts.iter().map(|part| part.width()).sum::<usize>() + 2 * GAP) <= canvas.area.width
}

pub(super) fn mines_left(canvas: &Canvas<'_>, left: i64) -> Line<'static> {
    let flag = Span::styled(format!("{} ", canvas.cx.theme.glyphs.flag), ink(canvas.colours.bad));
    Line::from(vec![flag, Span::styled(left.to_string(), ink(canvas.colours.text).bold())])
}

pub(super) fn figure(canvas: &Canvas<'_>, text: String) -> Span<'static> {
    Span::styled(text, ink(canvas.colours.text).bold())
}

pub(super) fn clock(canvas: &Canvas<'_>, ms: u64) -> Line<'static> {
    figure(canvas, phrases::clock(ms)).into()
}

/// The clicks, and a clock with hundredths.
pub(super) fn counters(canvas: &Canvas<'_>, clicks: usize, ms: u64) -> Line<'static> {
    let clicks = canvas.span(Tone::Quiet, &msg!("race.clicks", count = clicks));
    Line::from(vec![clicks, "  ".into(), figure(canvas, canvas.say(&phrases::seconds(ms)))])
}

/// `title` after the mine counter, if the window holds both beside `right`.
pub(super) fn counted<'a>(
    canvas: &Canvas<'_>,
    left: i64,
    title: Line<'a>,
    right: &Line<'_>,
) -> Line<'a> {
    let mut line = mines_left(canvas, left);
    line.push_span(" ".repeat(GAP));
    if extent(line.width() + title.width() + GAP + right.width()) > canvas.area.width {
        return title;
    }
    Line::from([line.spans, title.spans].concat())
}

/// The time; and if it `has_figures`, the 3BV and the speed, as far as the window holds them.
/// Those of a record are lit.
pub(super) fn scores(
    canvas: &Canvas<'_>,
    scores: Scores,
    has_figures: bool,
    is_record: bool,
) -> Line<'static> {
    let mut figures: Vec<String> = phrases::score_figures(scores)
        .iter()
        .take(if has_figures { 3 } else { 1 })
        .map(|figure| canvas.say(figure))
        .collect();
    while figures.len() > 1 && extent(Span::raw(figures.join("  ")).width()) > canvas.area.width {
        figures.pop();
    }
    let style = if is_record {
        highlight(canvas.colours, canvas.colours.record, Modifier::REVERSED)
    } else {
        ink(canvas.colours.text).bold()
    };
    Span::styled(figures.join("  "), style).into()
}

/// The board's name and size, and what sets this game apart.
pub(super) fn title(canvas: &Canvas<'_>, game: &Game) -> Message {
    let (board, size) = (game.kind(), game.size());
    let own_name = canvas.cx.settings.own_name_for(board.spec, board.dealing.grade());
    let name = own_name.map_or_else(|| Arg::from(logic::board_name(board)), Arg::from);
    let kind = match game.origin.daily {
        Some(day) => Some(msg!("tag.daily_of", day = day.to_string())),
        None => board.dealing.is_no_guess().then(|| logic::tag(board.dealing.grade())),
    };
    // The next move would make it quick, so the title says so beforehand.
    let is_quick =
        game.is_quick() || (canvas.cx.settings.move_options_in(game).quick && !game.is_over());
    let quick = is_quick.then(|| msg!("quick.tag"));
    let tags = kind
        .into_iter()
        .chain(records::rule_tag(board))
        .chain(quick)
        .chain(game.is_assisted().then(|| msg!("tag.assisted")));
    let title = msg!("play.title", name = name, cols = size.cols(), rows = size.rows());
    tags.fold(title, Message::tagged)
}
