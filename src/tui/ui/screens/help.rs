//! The rules, the keys as they are bound, and what the terms mean.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Draw;
use crate::core::Pos;
use crate::files::config::{Action, HelpLine, HelpTopic};
use crate::message::{Label, label};
use crate::text::terms::TERMS;
use crate::tui::app::screens::help::HelpPage;
use crate::tui::app::{Context, Room};
use crate::tui::ui::area::extent;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{FRAME, Panel};
use crate::tui::ui::scroll_bar::scroll_bar;
use crate::tui::ui::style::ink;
use crate::tui::ui::wrap::wrap;
use crate::tui::ui::{sample, tabs};

/// The least width of the text, unless the window is narrower.
const WIDTH: u16 = 76;
/// A window of this many columns and lines has a wider page, with the example beside the rules.
const LARGE: (u16, u16) = (108, 32);
const LARGE_WIDTH: u16 = 96;
/// Text narrower than this has no room for a meaning beside its term.
const NARROW: u16 = 50;
/// The most room between the two columns of keys.
const WIDEST_GAP: usize = 10;
/// A 2 with its two mines, and the numbers that each of them gives alone.
const EXAMPLE: [&str; 3] = ["F10", "121", "01F"];
const EXAMPLE_SIZE: (u16, u16) = (24, 6);

/// The text, and where it goes.
struct HelpText {
    lines: Vec<Line<'static>>,
    panel: Panel,
    has_example: bool,
}

impl Draw for HelpPage {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        let page = page(cx, self, area);
        let overflow = extent(page.lines.len()).saturating_sub(page.panel.body.height);
        Room { overflow, ..Room::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let HelpText { lines, panel, has_example } = page(cx, self, canvas.area);
        let body = panel.draw(canvas, "").body;
        // On the frame, as the text needs every line of a small window.
        let first = match self.topic {
            HelpTopic::Game => label!("help.title"),
            HelpTopic::Review => label!("help.review_title"),
            HelpTopic::Analysis => label!("analysis.title"),
        };
        let names = [first, label!("term.title")];
        let top = Rect { x: panel.frame.x + 1, width: panel.frame.width - FRAME, ..panel.frame };
        tabs::draw(canvas, top, &names, usize::from(self.shows_terms));
        let (shown, total) = (usize::from(body.height), lines.len());
        canvas.lines(body, lines.into_iter().skip(self.scroll.into()));
        if has_example && self.scroll == 0 {
            let (width, height) = EXAMPLE_SIZE;
            let corner = Rect { x: body.right() - width, y: body.y, width, height };
            sample::draw(canvas, corner, &EXAMPLE, Pos::new(1, 1));
        }
        scroll_bar(canvas, panel.right_side(), (self.scroll.into(), shown, total));
        let scrolling = (shown < total).then(|| Hint::up_down(cx, label!("hint.scroll")));
        let turning = Hint::of(cx, Action::NextPage);
        Footer::new(panel.footer, scrolling.into_iter().chain([turning, Hint::back(cx)]).collect())
    }
}

/// Keys, and what they do.
type Keys = Vec<(String, String)>;

fn page(cx: &Context, help: &HelpPage, window: Rect) -> HelpText {
    if help.shows_terms { terms_page(cx, window) } else { rules_page(cx, help.topic, window) }
}

fn is_large(window: Rect) -> bool {
    window.width >= LARGE.0 && window.height >= LARGE.1
}

/// Each term with its meaning beside it, or under it in a narrow window.
fn terms_page(cx: &Context, window: Rect) -> HelpText {
    let width = if is_large(window) { LARGE_WIDTH } else { WIDTH }.min(window.width - FRAME);
    let widest_term = TERMS.iter().map(|&(term, _)| cx.text.word(term).width()).max().unwrap_or(0);
    let is_narrow = width < NARROW;
    let indent = if is_narrow { 2 } else { widest_term + 2 };
    let mut lines = Vec::new();
    for &(term, meaning) in TERMS {
        if is_large(window) && !lines.is_empty() {
            lines.push(Line::default());
        }
        let mut line =
            Line::from(Span::styled(cx.text.word(term), ink(cx.theme.colours.accent).bold()));
        if is_narrow {
            lines.push(std::mem::take(&mut line));
        }
        for part in wrap(cx.text.word(meaning), width - extent(indent)) {
            line.push_span(" ".repeat(indent - line.width()) + &part);
            lines.push(std::mem::take(&mut line));
        }
    }
    let panel = Panel::new(window, (width, extent(lines.len())), 1);
    HelpText { lines, panel, has_example: false }
}

fn rules_page(cx: &Context, topic: HelpTopic, window: Rect) -> HelpText {
    let (above, below) = match topic {
        HelpTopic::Game => (label!("help.rules"), label!("help.mouse")),
        HelpTopic::Review => (label!("help.verdicts"), label!("help.timeline")),
        HelpTopic::Analysis => (label!("analysis_help.typing"), label!("analysis_help.mouse")),
    };
    let columns = keys(cx, topic).map(|keys| column(cx, keys, window.width - FRAME));
    let is_large = is_large(window);
    let has_example = is_large && topic == HelpTopic::Game;
    let least = if is_large { LARGE_WIDTH } else { WIDTH };
    let width = width_side_by_side(&columns).max(least).min(window.width - FRAME);
    let paragraph = |key: Label, width: u16| -> Vec<Line<'static>> {
        wrap(cx.text.word(key), width).into_iter().map(Line::from).collect()
    };
    let (example_width, example_height) = if has_example { EXAMPLE_SIZE } else { (0, 0) };
    let mut lines = paragraph(above, width - example_width);
    lines.resize(lines.len().max(example_height.into()), Line::default());
    let rule = Line::styled("─".repeat(width.into()), ink(cx.theme.colours.dim));
    let divider = match is_large {
        true => vec![Line::default(), rule, Line::default()],
        false => vec![Line::default()],
    };
    lines.extend(divider.clone());
    lines.extend(side_by_side(columns, width));
    lines.extend(divider);
    lines.extend(paragraph(below, width));
    let panel = Panel::new(window, (width, extent(lines.len())), 1);
    HelpText { lines, panel, has_example }
}

fn widest(column: &[Line<'_>]) -> usize {
    column.iter().map(Line::width).max().unwrap_or(0)
}

fn width_side_by_side([left, right]: &[Vec<Line<'_>>; 2]) -> u16 {
    extent(widest(left) + 2 + widest(right))
}

/// The two columns of keys, as they are bound.
fn keys(cx: &Context, topic: HelpTopic) -> [Keys; 2] {
    let line = |&(actions, text): &HelpLine| {
        let keys = match actions {
            [] => cx.text.word(label!("key.digits")).to_owned(),
            _ => cx.key_sets(actions).join(" "),
        };
        (keys, cx.text.word(text).to_owned())
    };
    topic.columns().map(|column| column.iter().map(line).collect())
}

/// In a narrow window, one goes under the other.
fn side_by_side(columns: [Vec<Line<'static>>; 2], width: u16) -> Vec<Line<'static>> {
    let needed = width_side_by_side(&columns);
    let [left, right] = columns;
    if needed > width {
        return left.into_iter().chain([Line::default()]).chain(right).collect();
    }
    let indent = (usize::from(width) - widest(&right)).min(widest(&left) + WIDEST_GAP);
    let join = |index: usize| {
        let mut line = left.get(index).cloned().unwrap_or_default();
        line.push_span(" ".repeat(indent - line.width()));
        line.extend(right.get(index).cloned().unwrap_or_default());
        line
    };
    (0..left.len().max(right.len())).map(join).collect()
}

/// Keys and what they do, in two aligned columns.
fn column(cx: &Context, entries: Keys, width: u16) -> Vec<Line<'static>> {
    let widest = entries.iter().map(|entry| entry.0.width()).max().unwrap_or(0);
    let indent = (widest + 2).min(usize::from(width / 2));
    let mut lines = Vec::new();
    for (keys, what) in entries {
        let mut line = Line::from(Span::styled(keys, ink(cx.theme.colours.accent).bold()));
        if line.width() >= indent {
            lines.push(std::mem::take(&mut line));
        }
        for part in wrap(&what, width - extent(indent)) {
            line.push_span(" ".repeat(indent - line.width()) + &part);
            lines.push(std::mem::take(&mut line));
        }
    }
    lines
}
