//! What costs the most time, and the places in the player's games where one cost was paid.

use ratatui::layout::Rect;

use super::progress_table::{ProgressTable, draw_paragraph, page_of, room_for_rows, take_lines};
use crate::files::config::Action;
use crate::learn::coach::Cost;
use crate::message::label;
use crate::text::advice::Wording;
use crate::text::{costs, progress as words};
use crate::tui::app::Tone;
use crate::tui::app::screens::progress::{KindProgress, ProgressPage};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::Hint;

/// What is said of the selected row has at least this many lines, so that what follows stays still.
const LINES_ABOUT_ROW: u16 = 3;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut rest: Rect,
    page: &ProgressPage,
    contents: &KindProgress,
) -> Vec<Hint> {
    let (cx, progress) = (canvas.cx, &contents.progress);
    let notes = [Some(words::about_costs(progress)), costs::time_split(&progress.weak_spots.time)];
    let notes = Vec::from_iter(notes.into_iter().flatten().map(|note| Tone::Quiet.say(note)));
    let Some(cost) = page.selected_cost() else {
        draw_paragraph(canvas, &mut rest, &notes);
        return Vec::new();
    };
    let enter = if let Some(row) = page.place {
        draw_places(canvas, rest, cost, row, contents);
        label!("report_page.to_move")
    } else {
        let (all, about) = (&progress.weak_spots.costs, [Tone::Plain.say(costs::about(cost))]);
        let table = ProgressTable {
            cells: words::costs_table(cx.text, all),
            shown: page_of(page.row(), all.len(), room_for_rows(canvas, rest, &about)),
            selected: page.row(),
            on_click: None,
            spare_columns: &[2],
        };
        table.draw(canvas, &mut rest, Some((1, Tone::Warning)));
        take_lines(&mut rest, 1);
        let used = draw_paragraph(canvas, &mut rest, &about);
        take_lines(&mut rest, LINES_ABOUT_ROW.saturating_sub(used));
        draw_paragraph(canvas, &mut rest, &notes);
        label!("progress.to_places")
    };
    let choose = Hint::up_down(cx, label!("hint.choose"));
    vec![Hint::enter(cx, enter), Hint::of(cx, Action::Practise), choose]
}

fn draw_places(
    canvas: &mut Canvas<'_>,
    mut rest: Rect,
    cost: &Cost,
    selected: usize,
    contents: &KindProgress,
) {
    draw_paragraph(canvas, &mut rest, &[Tone::Warning.say(words::places_heading(cost))]);
    let better =
        [Tone::Plain.say(costs::better_play(&cost.places[selected].better, Wording::Screen))];
    let table = ProgressTable {
        cells: words::places_table(canvas.cx.text, &cost.places, &contents.zone),
        shown: page_of(selected, cost.places.len(), room_for_rows(canvas, rest, &better)),
        selected,
        on_click: Some(Action::Choose),
        spare_columns: &[1],
    };
    table.draw(canvas, &mut rest, Some((3, Tone::Warning)));
    take_lines(&mut rest, 1);
    draw_paragraph(canvas, &mut rest, &better);
}
