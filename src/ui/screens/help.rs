//! The rules, and the keys as they are bound.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Draw;
use crate::app::screens::help::HelpPage;
use crate::app::{Context, Room};
use crate::config::{Action, BINDINGS, Direction, HelpLine, HelpTopic};
use crate::message::{Label, label};
use crate::ui::area::{extent, middle, row};
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint};
use crate::ui::scroll_bar::scroll_bar;
use crate::ui::style::ink;
use crate::ui::wrap::wrap;

const WIDTH: u16 = 78;

impl Draw for HelpPage {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        let area = text_area(area);
        let overflow = extent(page(cx, self.topic, area.width).len()).saturating_sub(area.height);
        Room { overflow, ..Room::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, area) = (canvas.cx, text_area(canvas.area));
        let page = page(cx, self.topic, area.width);
        let total = extent(page.len());
        let shown = total.min(area.height);
        let body = Rect { y: (area.height - shown) / 2, height: shown, ..area };
        canvas.lines(body, page.into_iter().skip(self.scroll.into()));
        scroll_bar(
            canvas,
            Rect { x: body.right(), width: 1, ..body },
            [self.scroll, shown, total].map(usize::from).into(),
        );
        let scrolling = (shown < total).then(|| Hint::up_down(cx, label!("hint.scroll")));
        Footer::new(
            row(canvas.area, body.bottom()),
            scrolling.into_iter().chain([Hint::back(cx)]).collect(),
        )
    }
}

fn text_area(area: Rect) -> Rect {
    Rect { height: area.height - 1, ..middle(area, WIDTH.min(area.width - 2)) }
}

/// Keys, and what they do.
type Keys = Vec<(String, String)>;

fn page(cx: &Context, topic: HelpTopic, width: u16) -> Vec<Line<'static>> {
    let (title, above, below) = match topic {
        HelpTopic::Game => (label!("help.title"), label!("help.rules"), label!("help.mouse")),
        HelpTopic::Review => {
            (label!("help.review_title"), label!("help.verdicts"), label!("help.timeline"))
        }
    };
    let keys = keys(cx, topic);
    let paragraph = |key: Label| {
        wrap(cx.text.word(key), width).into_iter().map(Line::from).chain([Line::default()])
    };
    let title = Line::styled(cx.text.word(title).to_owned(), ink(cx.theme.colours.accent).bold());
    let mut page = vec![title.centered()];
    page.extend(paragraph(above));
    page.extend(side_by_side(keys.map(|keys| column(cx, keys)), width));
    page.push(Line::default());
    page.extend(paragraph(below));
    page
}

/// The two columns of keys, from the table of bindings.
fn keys(cx: &Context, topic: HelpTopic) -> [Keys; 2] {
    let mut lines: Vec<HelpLine> =
        BINDINGS.iter().filter_map(|binding| binding.help_line(topic)).collect();
    if topic == HelpTopic::Game {
        lines.push(HelpLine::COUNT);
    }
    lines.sort_by_key(|line| (line.column, line.row));
    lines.dedup();
    [0, 1].map(|column| {
        let in_column = lines.iter().filter(|line| line.column == column);
        in_column
            .map(|&line| (keys_on(cx, topic, line), cx.text.word(line.text).to_owned()))
            .collect()
    })
}

fn keys_on(cx: &Context, topic: HelpTopic, line: HelpLine) -> String {
    if line == HelpLine::COUNT {
        return cx.text.word(label!("key.digits")).to_owned();
    }
    let bindings = BINDINGS.iter().filter(|binding| binding.help_line(topic) == Some(line));
    let mut actions: Vec<Action> = bindings.map(|binding| binding.action).collect();
    // The four directions are known in the order of hjkl, but a pair as up and then down.
    if let [Action::Move(Direction::Down) | Action::Edge(Direction::Down), _] = actions[..] {
        actions.reverse();
    }
    cx.key_sets(&actions).join(" ")
}

/// In a narrow window, one goes under the other.
fn side_by_side([left, right]: [Vec<Line<'static>>; 2], width: u16) -> Vec<Line<'static>> {
    let widest = |column: &[Line<'_>]| column.iter().map(Line::width).max().unwrap_or(0);
    if extent(widest(&left) + 2 + widest(&right)) > width {
        return left.into_iter().chain([Line::default()]).chain(right).collect();
    }
    let indent = usize::from(width) - widest(&right);
    let join = |index: usize| {
        let mut line = left.get(index).cloned().unwrap_or_default();
        line.push_span(" ".repeat(indent - line.width()));
        line.extend(right.get(index).cloned().unwrap_or_default());
        line
    };
    (0..left.len().max(right.len())).map(join).collect()
}

/// Keys and what they do, in two aligned columns.
fn column(cx: &Context, entries: Keys) -> Vec<Line<'static>> {
    let colours = &cx.theme.colours;
    let widest = entries.iter().map(|entry| entry.0.width()).max().unwrap_or(0);
    let line = |(keys, what): (String, String)| {
        let padding = " ".repeat(widest + 2 - keys.width());
        Line::from(vec![
            Span::styled(keys, ink(colours.accent).bold()),
            padding.into(),
            what.into(),
        ])
    };
    entries.into_iter().map(line).collect()
}
