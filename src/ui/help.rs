//! The rules, and the keys as they are bound.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::scroll_bar;
use super::canvas::{Canvas, extent, ink, middle, row, wrap};
use super::footer::{self, Hint};
use crate::app::App;
use crate::config::{Action, Direction};

const WIDTH: u16 = 78;
const SIDEWAYS: [Direction; 2] = [Direction::Left, Direction::Right];
const UPRIGHT: [Direction; 2] = [Direction::Up, Direction::Down];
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

/// Keys, and what they do.
type Keys = Vec<(String, String)>;

fn page(app: &App, width: u16) -> Vec<Line<'static>> {
    let (title, above, keys, below) = match app.helps_with_review() {
        true => ("help.review_title", "help.verdicts", review_keys(app), "help.timeline"),
        false => ("help.title", "help.rules", game_keys(app), "help.mouse"),
    };
    let paragraph = |key: &'static str| {
        wrap(app.text.word(key), width).into_iter().map(Line::from).chain([Line::default()])
    };
    let title = Line::styled(app.text.word(title).to_owned(), ink(app.theme.colours.accent).bold());
    let mut page = vec![title.centered()];
    page.extend(paragraph(above));
    page.extend(side_by_side(keys.map(|keys| column(app, keys)), width));
    page.push(Line::default());
    page.extend(paragraph(below));
    page
}

fn named(app: &App, actions: &[Action], what: &str) -> (String, String) {
    (app.key_sets(actions).join(" "), app.text.word(what).to_owned())
}

fn game_keys(app: &App) -> [Keys; 2] {
    let on_board = vec![
        named(app, &Direction::ALL.map(Action::Move), "help.move"),
        named(app, &[Action::Pick], "help.pick"),
        named(app, &[Action::Flag], "help.flag"),
        (app.text.word("key.digits").to_owned(), app.text.word("help.repeat").to_owned()),
        named(app, &Direction::ALL.map(Action::Jump), "help.jump"),
        named(app, &SIDEWAYS.map(Action::Edge), "help.sides"),
        named(app, &UPRIGHT.map(Action::Edge), "help.ends"),
        named(app, &[Action::NextNumber], "help.next_number"),
        named(app, &[Action::PreviousNumber], "help.previous_number"),
        named(app, &[Action::GoTo], "help.go_to"),
    ];
    let describe = |&action: &Action| named(app, &[action], &format!("help.{}", action.name()));
    [on_board, GAME_ACTIONS.iter().map(describe).collect()]
}

fn review_keys(app: &App) -> [Keys; 2] {
    let in_time = vec![
        named(app, &[Action::Pick], "help.play"),
        named(app, &SIDEWAYS.map(Action::Move), "hint.step"),
        named(app, &UPRIGHT.map(Action::Move), "hint.speed"),
        named(app, &[Action::NextNumber], "help.next_mistake"),
        named(app, &[Action::PreviousNumber], "help.last_mistake"),
        named(app, &SIDEWAYS.map(Action::Jump), "help.signs"),
        named(app, &SIDEWAYS.map(Action::Edge), "help.start_and_end"),
    ];
    let others = vec![
        named(app, &[Action::Odds], "help.odds"),
        named(app, &[Action::Continue], "help.take_over"),
        named(app, &[Action::Menu], "hint.back"),
    ];
    [in_time, others]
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
fn column(app: &App, entries: Keys) -> Vec<Line<'static>> {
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
