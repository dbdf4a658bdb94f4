//! The analysis board, with the table of the best guesses under it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Draw;
use crate::files::config::Action;
use crate::learn::drill::Sides;
use crate::message::{Label, Message, label, msg};
use crate::solver::WinChance;
use crate::text::{advice, analysis as words, phrases};
use crate::tui::app::screens::analysis::{AnalysisBoard, SizeForm};
use crate::tui::app::{Context, Room, Target, Tone};
use crate::tui::ui::area::{extent, middle, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::style::{highlight, ink};
use crate::tui::ui::{board, header, legend, list};

const TABLE_LINES: u16 = 3;
/// Taken from the board, so that the table fits beside the lines that every board has under it.
const RESERVED_LINES: u16 = 2;
/// A lower window has no table.
const LOWEST_WITH_TABLE: u16 = 20;
/// In a narrower window, the board's size would crowd out the title.
const NARROWEST_WITH_SIZE: u16 = 60;
/// The width of a guess in the table, with the gap before it.
const COLUMN_WIDTH: u16 = 9;

impl Draw for AnalysisBoard {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        board::measure(cx, board_area(area), self.view().size())
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        if let Some(form) = &self.form {
            return draw_form(canvas, form);
        }
        let (cx, scene, area) = (canvas.cx, self.scene(), board_area(canvas.area));
        let geometry = board::draw_part(canvas, area, &scene, Sides::default());
        let dimensions =
            (area.width >= NARROWEST_WITH_SIZE).then(|| words::dimensions(self.view()));
        let title = dimensions.into_iter().fold(msg!("analysis.title"), Message::tagged);
        let left = self.view().total().map(|_| header::mines_left(canvas, scene.mines_left()));
        let place =
            Span::styled(phrases::short_place(scene.viewport.cursor), canvas.tone(Tone::Quiet));
        let title = canvas.span(Tone::Plain, &title).into();
        header::draw(canvas, geometry.header, left.unwrap_or_default(), title, place.into());
        canvas.hit(row(canvas.area, geometry.header.y), Target::Key(Action::Resize));

        let mut below = Rect {
            height: geometry.footer.height + canvas.area.height - area.height,
            ..geometry.footer
        };
        let lines_of = |canvas: &Canvas<'_>, notices: &[_]| {
            extent(canvas.notice_lines(notices, below.width).len())
        };
        let guesses = self.guesses();
        let with_table = self.notices(true, cx);
        let first = cx.notice().map_or(&with_table[..1], std::slice::from_ref);
        let has_table = !guesses.is_empty() && TABLE_LINES + lines_of(canvas, first) < below.height;
        let mut notices = self.notices(has_table, cx);
        let room = below.height - if has_table { TABLE_LINES } else { 0 };
        while notices.len() > 1 && lines_of(canvas, &notices) >= room {
            notices.pop();
        }
        let has_spare_line = lines_of(canvas, &notices) + 1 < room && cx.notice().is_none();
        if has_table {
            draw_table(canvas, below, &guesses);
            below = Rect { y: below.y + TABLE_LINES, height: room, ..below };
        } else if scene.odds.is_some() && self.view().total().is_some() && has_spare_line {
            below = legend::draw(canvas, below);
        }
        Footer::new(below, hints(self, cx)).saying(notices).below(geometry.grid.bottom())
    }
}

fn board_area(window: Rect) -> Rect {
    let reserved = if window.height >= LOWEST_WITH_TABLE { RESERVED_LINES } else { 0 };
    Rect { height: window.height - reserved, ..window }
}

/// A column for each guess, as many as fit. A click on one goes to its cell.
fn draw_table(canvas: &mut Canvas<'_>, area: Rect, guesses: &[WinChance]) {
    let names: [Label; 3] = [
        label!("analysis.table_place"),
        label!("analysis.table_risk"),
        label!("analysis.table_wins"),
    ];
    let names = names.map(|name| Line::from(canvas.span(Tone::Quiet, &Message::from(name))));
    let names_width = extent(names.iter().map(Line::width).max().unwrap_or(0));
    let shown = extent(guesses.len()).min(area.width.saturating_sub(names_width) / COLUMN_WIDTH);
    let table = Rect { height: TABLE_LINES, ..middle(area, names_width + shown * COLUMN_WIDTH) };
    canvas.lines(table, names);
    for (nth, &guess) in (0..shown).zip(guesses) {
        let column =
            Rect { x: table.x + names_width + nth * COLUMN_WIDTH, width: COLUMN_WIDTH, ..table };
        // The best is lit as its cell is.
        let style = match nth {
            0 => highlight(canvas.colours, canvas.colours.focus, Default::default()),
            _ => ink(canvas.colours.text).bold(),
        };
        let lines = [
            Span::styled(phrases::short_place(guess.at), style),
            canvas.span(Tone::Plain, &advice::chance(guess.risk)),
            canvas.span(Tone::Plain, &words::win_figure(guess)),
        ];
        canvas.lines(column, lines.map(|span| Line::from(span).right_aligned()));
        canvas.hit(column, Target::Row(nth.into(), None));
    }
}

fn draw_form(canvas: &mut Canvas<'_>, form: &SizeForm) -> Footer {
    let cx = canvas.cx;
    let below = list::draw(
        canvas,
        cx.text.word(label!("analysis.size_title")),
        &form.items(),
        form.selected,
    );
    let hints = vec![
        Hint::up_down(cx, label!("hint.choose")),
        Hint::digits(cx, label!("hint.type")),
        Hint::enter(cx, label!("hint.next")),
        Hint::back(cx),
    ];
    Footer::new(below, hints).saying([form.notice()])
}

fn hints(board: &AnalysisBoard, cx: &Context) -> Vec<Hint> {
    let hint = |action: Action| Hint::of(cx, action);
    if board.is_typing_place() {
        return vec![Hint::enter(cx, label!("hint.go")), Hint::back(cx)];
    }
    if board.is_explaining() {
        return super::play::explanation_hints(cx, board.has_more_explanation());
    }
    let mut hints = vec![Hint::digits(cx, label!("hint.type"))];
    if board.view().is_untouched() {
        hints.extend([Action::Flag, Action::Resize].map(hint));
    } else {
        hints.extend([Action::Explain, Action::Resize].map(hint));
        hints.push(Hint::worded(cx, Action::TakeOver, label!("analysis.hint_play_on")));
        hints.push(Hint::worded(cx, Action::Code, label!("analysis.hint_copy")));
    }
    hints.extend([Hint::back(cx), hint(Action::Help)]);
    hints
}
