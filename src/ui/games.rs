//! The list of stored games.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::board::scroll_bar;
use super::canvas::{Canvas, extent, highlight, ink, middle, row};
use super::footer::{self, Hint};
use crate::app::{App, GameList, History, Target, Tone};
use crate::config::Action;
use crate::game::Outcome;
use crate::message::label;
use crate::message::{Message, msg};

/// The columns that a narrow window gives up, in that order.
const SPARE_COLUMNS: [usize; 5] = [5, 1, 6, 0, 4];
const RESULT_COLUMN: usize = 3;

/// The history, or else a screen that says why there is none to show.
pub(super) fn history_or_excuse<'a>(canvas: &mut Canvas<'a>) -> Option<&'a History> {
    let app = canvas.app;
    let excuse = match &app.history {
        Some(history) if !history.games.is_empty() => return Some(history),
        Some(_) => msg!("games.none"),
        None => msg!("play.thinking"),
    };
    draw_excuse(canvas, excuse);
    None
}

/// A screen with nothing to show yet.
pub(super) fn draw_excuse(canvas: &mut Canvas<'_>, excuse: Message) {
    let (app, area) = (canvas.app, canvas.area);
    canvas.notices_in_middle(&app.notices_or(vec![Tone::Quiet.say(excuse)]));
    footer::draw_hints(canvas, row(area, area.height - 1), vec![Hint::back(app)]);
}

pub(super) fn draw(canvas: &mut Canvas<'_>, list: &GameList) {
    let Some(history) = history_or_excuse(canvas) else { return };
    let (app, area, colours) = (canvas.app, canvas.area, canvas.colours);
    // Whole pages, so that a row stays under the mouse that selects it.
    let page = usize::from(area.height - 6);
    let first = list.selected / page * page;
    let games = &history.games[first..history.games.len().min(first + page)];
    let table = app.text.games_table(games, &history.zone);
    let mut columns: Vec<usize> = (0..table[0].len()).collect();
    let width = |columns: &[usize]| {
        extent(columns.iter().map(|&column| table[0][column].width() + 2).sum())
    };
    for spare in SPARE_COLUMNS {
        if width(&columns) >= area.width {
            columns.retain(|&column| column != spare);
        }
    }

    let title = msg!("games.title", nth = list.selected + 1, of = history.games.len());
    canvas.paint(row(area, 0), Line::from(canvas.span(Tone::Warning, &title)).centered());
    let body = Rect { y: 2, height: extent(page) + 1, ..middle(area, width(&columns)) };
    for (offset, cells) in table.iter().enumerate() {
        let game = offset.checked_sub(1).map(|index| (first + index, games[index].state.outcome));
        let style = |column: usize| match game {
            None => ink(colours.dim),
            Some((index, _)) if index == list.selected => {
                highlight(colours, colours.cursor, Modifier::REVERSED)
            }
            Some((_, Outcome::Won)) if column == RESULT_COLUMN => ink(colours.good),
            Some((_, Outcome::Lost)) if column == RESULT_COLUMN => ink(colours.bad),
            Some(_) => ink(colours.text),
        };
        let spans = columns.iter().map(|&column| {
            ratatui::text::Span::styled(format!(" {} ", cells[column]), style(column))
        });
        canvas.paint(row(body, extent(offset)), spans.collect::<Line<'_>>());
        if let Some((index, _)) = game {
            canvas.hit(
                row(body, extent(offset)),
                Target::Row(
                    index,
                    (index == list.selected && !list.is_deleting).then_some(Action::Pick),
                ),
            );
        }
    }
    scroll_bar(
        canvas,
        Rect { x: body.right(), width: 1, ..body },
        (first, games.len(), history.games.len()),
    );
    let notices = app.notices_or(app.list_notice(list).into_iter().collect());
    footer::draw(
        canvas,
        Rect { y: area.height - 3, height: 3, ..area },
        &notices,
        hints(app, list),
    );
}

fn hints(app: &App, list: &GameList) -> Vec<Hint> {
    if list.is_deleting {
        return vec![Hint::enter(app, label!("hint.delete")), Hint::back(app)];
    }
    let is_unfinished =
        app.listed_game().is_some_and(|game| game.state.outcome == Outcome::Unfinished);
    let mut hints: Vec<Hint> =
        is_unfinished.then(|| Hint::enter(app, label!("hint.resume"))).into_iter().collect();
    let keys = [
        (Action::Review, label!("hint.review")),
        (Action::Again, label!("hint.again")),
        (Action::Delete, label!("hint.delete")),
    ];
    hints.extend(keys.map(|(action, label)| Hint::bound(app, action, label)));
    hints.push(Hint::back(app));
    hints
}
