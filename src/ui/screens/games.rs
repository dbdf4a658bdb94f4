//! The list of stored games.

use ratatui::style::Modifier;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::Draw;
use crate::app::screens::games::GameList;
use crate::app::{Context, History, Target, Tone};
use crate::config::Action;
use crate::game::Outcome;

use crate::message::{Label, label, msg};
use crate::ui::area::{extent, row};
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint};
use crate::ui::panel::{self, FOOTER_LINES, FRAME, Panel};
use crate::ui::scroll_bar::scroll_bar;
use crate::ui::style::{highlight, ink};

/// The columns that a narrow window gives up, in that order.
const SPARE_COLUMNS: [usize; 5] = [5, 1, 6, 0, 4];
const RESULT_COLUMN: usize = 3;

/// The most games on a page.
const PAGE: u16 = 32;
/// Half of the lines beyond these are left blank.
const HEIGHT_FOR_MARGINS: u16 = 24;

/// Says why there are no games to show: the store has none, or has not answered yet.
pub(super) fn draw_empty(
    canvas: &mut Canvas<'_>,
    title: Label,
    history: Option<&History>,
) -> Footer {
    let reason = if history.is_some() { msg!("games.none") } else { msg!("play.thinking") };
    let lines = canvas.notice_lines(&[Tone::Quiet.say(reason)], canvas.area.width - FRAME);
    let panel = panel::draw_lines(canvas, canvas.cx.text.word(title), lines);
    Footer::new(panel.footer, vec![Hint::back(canvas.cx)])
}

impl Draw for GameList {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        match self.history.as_deref() {
            Some(history) if !history.games.is_empty() => draw_table(canvas, self, history),
            history => draw_empty(canvas, label!("menu.games"), history),
        }
    }
}

fn draw_table(canvas: &mut Canvas<'_>, list: &GameList, history: &History) -> Footer {
    let (cx, area, colours) = (canvas.cx, canvas.area, canvas.colours);
    // Whole pages, so that a row stays under the mouse that selects it.
    let margins = area.height.saturating_sub(HEIGHT_FOR_MARGINS) / 2;
    let page = usize::from(PAGE.min(area.height - margins - FRAME - FOOTER_LINES - 1));
    let first = list.selected / page * page;
    let games = &history.games[first..history.games.len().min(first + page)];
    let table = cx.text.games_table(games, &history.zone);
    let mut columns: Vec<usize> = (0..table[0].len()).collect();
    let width = |columns: &[usize]| {
        extent(columns.iter().map(|&column| table[0][column].width() + 2).sum())
    };
    for spare in SPARE_COLUMNS {
        if width(&columns) > area.width - FRAME {
            columns.retain(|&column| column != spare);
        }
    }

    let title = msg!("games.title", nth = list.selected + 1, of = history.games.len());
    let size = (width(&columns), extent(page.min(history.games.len())) + 1);
    let panel = Panel::new(area, size, FOOTER_LINES).draw(canvas, &cx.text.say(&title));
    let body = panel.body;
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
    scroll_bar(canvas, panel.right_side(), (first, games.len(), history.games.len()));
    Footer::new(panel.footer, hints(cx, list)).saying(list.notice())
}

fn hints(cx: &Context, list: &GameList) -> Vec<Hint> {
    let mut hints = Vec::new();
    if list.is_deleting {
        hints.push(Hint::enter(cx, label!("hint.delete")));
    } else {
        if list.selected_is_unfinished() {
            hints.push(Hint::enter(cx, label!("hint.resume")));
        }
        hints.extend(
            [Action::Review, Action::Again, Action::Delete].map(|action| Hint::of(cx, action)),
        );
    }
    hints.push(Hint::back(cx));
    hints
}
