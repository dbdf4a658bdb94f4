//! The rules, and the keys as they are bound.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::scroll_bar;
use super::canvas::{Canvas, extent, ink, middle, row, wrap};
use super::footer::{self, Hint};
use crate::app::App;
use crate::config::{Action, Direction};
use crate::message::msg;

const WIDTH: u16 = 78;
/// The actions on the game as a whole, each with its line under `[help]` in the catalogue.
const GAME_ACTIONS: &[Action] = &[
    Action::New,
    Action::Again,
    Action::Continue,
    Action::Tip,
    Action::Odds,
    Action::Undo,
    Action::Review,
    Action::Code,
    Action::Pause,
    Action::Menu,
    Action::Help,
    Action::Quit,
];

/// How many lines of the page do not fit in `area`.
pub(super) fn overflow(app: &App, area: Rect) -> u16 {
    extent(page(app, text_area(area).width).len()).saturating_sub(text_area(area).height)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, scroll: u16) {
    let (app, area) = (canvas.app, text_area(canvas.area));
    let page = page(app, area.width);
    let (total, shown) = (extent(page.len()), extent(page.len()).min(area.height));
    let body = Rect { y: (area.height - shown) / 2, height: shown, ..area };
    canvas.lines(body, page.into_iter().skip(scroll.into()));
    scroll_bar(
        canvas,
        Rect { x: body.right(), width: 1, ..body },
        [scroll, shown, total].map(usize::from).into(),
    );
    let scrolling = (shown < total).then(|| Hint::up_down(app, "hint.scroll"));
    footer::draw_hints(
        canvas,
        row(canvas.area, body.bottom()),
        scrolling.into_iter().chain([Hint::back(app)]).collect(),
    );
}

fn text_area(area: Rect) -> Rect {
    Rect { height: area.height - 1, ..middle(area, WIDTH.min(area.width - 2)) }
}

fn page(app: &App, width: u16) -> Vec<Line<'static>> {
    let colours = &app.theme.colours;
    let paragraph = |key: &'static str| wrap(app.text.word(key), width).into_iter().map(Line::from);
    let mut page = vec![
        Line::styled(app.text.word("help.title").to_owned(), ink(colours.accent).bold()).centered(),
    ];
    page.extend(paragraph("help.rules"));
    page.push(Line::default());

    let named = |actions: &[Action], what: &str| {
        (app.key_sets(actions).join(" "), app.text.word(what).to_owned())
    };
    let on_board = vec![
        named(&Direction::ALL.map(Action::Move), "help.move"),
        named(&[Action::Pick], "help.pick"),
        named(&[Action::Flag], "help.flag"),
        (app.text.word("key.digits").to_owned(), app.text.word("help.repeat").to_owned()),
        named(&Direction::ALL.map(Action::Jump), "help.jump"),
        named(&[Direction::Left, Direction::Right].map(Action::Edge), "help.sides"),
        named(&[Direction::Up, Direction::Down].map(Action::Edge), "help.ends"),
        named(&[Action::NextNumber], "help.next_number"),
        named(&[Action::PreviousNumber], "help.previous_number"),
        named(&[Action::GoTo], "help.go_to"),
    ];
    let describe = |&action: &Action| {
        (app.key_sets(&[action]).join(" "), app.text.say(&msg!(format!("help.{}", action.name()))))
    };
    let [left, right] =
        [on_board, GAME_ACTIONS.iter().map(describe).collect()].map(|keys| column(app, keys));
    let widest = |column: &[Line<'_>]| column.iter().map(Line::width).max().unwrap_or(0);
    if extent(widest(&left) + 2 + widest(&right)) <= width {
        let indent = usize::from(width) - widest(&right);
        for index in 0..left.len().max(right.len()) {
            let mut line = left.get(index).cloned().unwrap_or_default();
            line.push_span(" ".repeat(indent - line.width()));
            line.extend(right.get(index).cloned().unwrap_or_default());
            page.push(line);
        }
    } else {
        page.extend(left.into_iter().chain([Line::default()]).chain(right));
    }
    page.push(Line::default());
    page.extend(paragraph("help.mouse"));
    page.push(Line::default());
    page
}

/// Keys and what they do, in two aligned columns.
fn column(app: &App, entries: Vec<(String, String)>) -> Vec<Line<'static>> {
    let colours = &app.theme.colours;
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
