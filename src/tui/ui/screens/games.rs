//! The list of stored games.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Draw;
use crate::files::config::{Action, hint_for};
use crate::game::Outcome;
use crate::message::{Label, Message, label, msg};
use crate::store::{GameFilter, GameSource};
use crate::text::{phrases, records};
use crate::tui::app::screens::games::{Arrangement, Excerpt, GameList};
use crate::tui::app::{Context, Target, Tone};
use crate::tui::ui::area::{extent, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{self, FOOTER_LINES, FRAME, Panel};
use crate::tui::ui::scroll_bar::scroll_bar;
use crate::tui::ui::style::{ink, selection};

/// The columns that a narrow window gives up, in that order.
const SPARE_COLUMNS: [usize; 5] = [5, 1, 6, 0, 4];
const RESULT_COLUMN: usize = 3;

/// The filters and the headings.
const LINES_ABOVE: u16 = 2;
/// Enough for the three filters in every language. It also keeps them under the mouse, as the
/// table's own width changes with the games in it.
const LEAST_WIDTH: u16 = 76;

/// The most games on a page.
const PAGE: u16 = 32;
/// Half of the lines beyond these are left blank.
const HEIGHT_FOR_MARGINS: u16 = 24;

/// Says why there are no games to show.
pub(super) fn draw_empty(canvas: &mut Canvas<'_>, title: Label, reason: Message) -> Footer {
    let lines = canvas.notice_lines(&[Tone::Quiet.say(reason)], canvas.area.width - FRAME);
    let panel = panel::draw_lines(canvas, canvas.cx.text.word(title), lines);
    Footer::new(panel.footer, vec![Hint::back(canvas.cx)])
}

impl Draw for GameList {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        match &self.excerpt {
            Some(excerpt) if excerpt.stored > 0 => draw_table(canvas, self, excerpt),
            Some(_) => draw_empty(canvas, label!("menu.games"), msg!("games.none")),
            None => draw_empty(canvas, label!("menu.games"), msg!("play.thinking")),
        }
    }
}

fn draw_table(canvas: &mut Canvas<'_>, list: &GameList, excerpt: &Excerpt) -> Footer {
    let (cx, area, colours) = (canvas.cx, canvas.area, canvas.colours);
    // Whole pages, so that a row stays under the mouse that selects it.
    let margins = area.height.saturating_sub(HEIGHT_FOR_MARGINS) / 2;
    let page = usize::from(PAGE.min(area.height - margins - FRAME - FOOTER_LINES - LINES_ABOVE));
    let first = list.selected / page * page;
    let games = excerpt.games_from(first);
    let games = &games[..page.min(games.len())];
    let table = records::games_table(cx.text, games, &excerpt.zone);
    let sorted = list.arrangement.column as usize;
    let mut columns: Vec<usize> = (0..table[0].len()).collect();
    let width = |columns: &[usize]| {
        extent(columns.iter().map(|&column| table[0][column].width() + 2).sum())
    };
    for spare in SPARE_COLUMNS {
        if width(&columns) > area.width - FRAME && spare != sorted {
            columns.retain(|&column| column != spare);
        }
    }

    let total = excerpt.passing;
    let title = msg!("games.title", nth = total.min(list.selected + 1), of = total);
    let height = extent(page.min(excerpt.stored)) + LINES_ABOVE;
    let size = (width(&columns).max(LEAST_WIDTH), height);
    let panel = Panel::new(area, size, FOOTER_LINES).draw(canvas, &cx.text.say(&title));
    let body = panel.body;
    draw_filters(canvas, row(body, 0), list.arrangement.filter);
    draw_headings(canvas, row(body, 1), &table[0], &columns, &list.arrangement);
    for (offset, (game, cells)) in games.iter().zip(&table[1..]).enumerate() {
        let is_selected = first + offset == list.selected;
        let style = |column: usize| match game.state.outcome {
            _ if is_selected => selection(colours),
            Outcome::Won if column == RESULT_COLUMN => ink(colours.good),
            Outcome::Lost if column == RESULT_COLUMN => ink(colours.bad),
            _ => ink(colours.text),
        };
        let spans = columns
            .iter()
            .map(|&column| Span::styled(format!(" {} ", cells[column]), style(column)));
        let place = row(body, LINES_ABOVE + extent(offset));
        let line = spans.collect::<Line<'_>>().style(style(0));
        canvas.paint(place, line);
        let click = (is_selected && !list.is_deleting).then_some(Action::Choose);
        canvas.hit(place, Target::Row(first + offset, click));
    }
    draw_reverse_key(canvas, panel.frame);
    scroll_bar(canvas, panel.right_side(), (first, games.len(), total));
    let no_match = (total == 0).then(|| Tone::Quiet.say(msg!("games.no_match")));
    Footer::new(panel.footer, hints(cx, list)).saying(list.notice().or(no_match))
}

/// Each filter with its key, in a third of `area`. A click does the same as the key.
fn draw_filters(canvas: &mut Canvas<'_>, area: Rect, filter: GameFilter) {
    let outcome = filter.outcome.map(|outcome| match outcome {
        Outcome::Won => msg!("result.won"),
        Outcome::Lost => msg!("result.lost"),
        Outcome::Unfinished => msg!("result.unfinished"),
    });
    let source = filter.source.map(|source| match source {
        GameSource::PlayedHere => msg!("games.only_played"),
        GameSource::Imported => msg!("games.only_imported"),
        GameSource::OtherPlayer => msg!("games.only_others"),
    });
    let filters = [
        (Action::FilterBoard, filter.board.map(phrases::dimensions)),
        (Action::FilterResult, outcome),
        (Action::FilterImported, source),
    ];
    let width = area.width / 3;
    for (nth, (action, choice)) in (0..).zip(filters) {
        let choice = match choice {
            Some(choice) => canvas.span(Tone::Warning, &choice),
            None => {
                let any = canvas.cx.text.word(hint_for(action));
                Span::styled(any, canvas.tone(Tone::Quiet))
            }
        };
        let key = format!(" {} ", canvas.cx.key_label(action));
        let place = Rect { x: area.x + nth * width, width, ..area };
        let key = Span::styled(key, canvas.tone(Tone::Plain).bold());
        canvas.paint(place, Line::from(vec![key, choice]));
        canvas.hit(place, Target::Key(action));
    }
}

/// On the lower side of the frame, as the footer has no room for another key.
fn draw_reverse_key(canvas: &mut Canvas<'_>, frame: Rect) {
    let key = canvas.cx.key_label(Action::ReverseOrder);
    if key.is_empty() {
        return;
    }
    let label = canvas.cx.text.word(label!("games.reverse"));
    let line = Line::from(vec![
        Span::styled(format!(" {key} "), canvas.tone(Tone::Plain).bold()),
        Span::styled(format!("{label} "), canvas.tone(Tone::Quiet)),
    ]);
    let width = extent(line.width()).min(frame.width - FRAME);
    let place = Rect { x: frame.x + 1, width, ..row(frame, frame.height - 1) };
    canvas.paint(place, line);
    canvas.hit(place, Target::Key(Action::ReverseOrder));
}

/// The headings of `columns`, with an arrow on the one that sorts. A click on one sorts by it.
fn draw_headings(
    canvas: &mut Canvas<'_>,
    area: Rect,
    headings: &[String],
    columns: &[usize],
    arrangement: &Arrangement,
) {
    let mut x = area.x;
    for &column in columns {
        let heading = &headings[column];
        let place = Rect { x, width: extent(heading.width() + 2), ..area }.intersection(area);
        let span = if column == arrangement.column as usize {
            let arrow = if arrangement.is_rising() { '↑' } else { '↓' };
            Span::styled(format!(" {}{arrow}", heading.trim_end()), canvas.tone(Tone::Warning))
        } else {
            Span::styled(format!(" {heading}"), canvas.tone(Tone::Quiet))
        };
        canvas.paint(place, span);
        canvas.hit(place, Target::Key(Action::SortBy(column)));
        x = place.right();
    }
}

fn hints(cx: &Context, list: &GameList) -> Vec<Hint> {
    let mut hints = Vec::new();
    if list.is_deleting {
        hints.push(Hint::enter(cx, label!("hint.delete")));
    } else if list.selected_game().is_some() {
        if list.selected_is_unfinished() {
            hints.push(Hint::enter(cx, label!("hint.resume")));
        }
        hints.extend(
            [Action::Review, Action::Again, Action::Race, Action::Delete]
                .map(|action| Hint::of(cx, action)),
        );
        hints.push(Hint::left_right(cx, label!("games.sort")));
    }
    hints.push(Hint::back(cx));
    hints
}
