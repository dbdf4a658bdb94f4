//! The report on a game. A large window shows all of it, and a smaller one a part at a time.

mod columns;
mod summary;

use ratatui::layout::Rect;

use crate::files::config::Action;
use crate::game::Outcome;
use crate::message::{Arg, Label, Message, label, msg};
use crate::text::{clicks, phrases};
use crate::tui::app::screens::review::Review;
use crate::tui::app::screens::review::report::{Contents, Part, ReportPage};
use crate::tui::app::{Context, Tone};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{self, FOOTER_LINES, Panel};
use crate::tui::ui::tabs;
use columns::FigureGroup;

/// The smallest body that has room for all the parts at once, and the largest that they get.
const LEAST_FOR_ALL: (u16, u16) = (124, 38);
const LARGEST: (u16, u16) = (140, 48);
/// The largest body for one part.
const LARGEST_FOR_ONE: (u16, u16) = (96, 24);
/// The lines for the figures and the scores, under the chart.
const COLUMN_LINES: u16 = 20;

pub(super) fn draw(canvas: &mut Canvas<'_>, review: &Review, page: &ReportPage) -> Footer {
    let cx = canvas.cx;
    let title = canvas.say(&title(review));
    let Some(contents) = &page.contents else {
        let reason = review.progress().unwrap_or_else(|| msg!("play.thinking"));
        let lines =
            canvas.notice_lines(&[Tone::Quiet.say(reason)], canvas.area.width - panel::FRAME);
        let size = LARGEST_FOR_ONE;
        let panel = Panel::new(canvas.area, size, FOOTER_LINES).draw(canvas, &title);
        canvas.lines(below(panel.body, panel.body.height / 2), lines);
        return Footer::new(panel.footer, vec![board_hint(cx), Hint::back(cx)]);
    };
    let largest = Panel::new(canvas.area, LARGEST, FOOTER_LINES);
    let shows_all = largest.body.width >= LEAST_FOR_ALL.0 && largest.body.height >= LEAST_FOR_ALL.1;
    let panel =
        if shows_all { largest } else { Panel::new(canvas.area, LARGEST_FOR_ONE, FOOTER_LINES) };
    panel.draw(canvas, &title);
    if shows_all {
        let upper = Rect { height: panel.body.height - COLUMN_LINES - 1, ..panel.body };
        summary::draw(canvas, upper, &contents.report, page.selected);
        let mut groups = figure_groups(cx, contents);
        groups.push(score_group(cx, contents));
        columns::draw(canvas, panel, below(panel.body, upper.height + 1), &groups, page.selected);
    } else {
        draw_part(canvas, panel, contents, page.selected);
    }
    let meaning = contents.score_on(page.selected).map(|score| score.meaning.clone());
    let fewest = page.fewest.solution.as_ref().map(|best| clicks::compared(review.game(), best));
    Footer::new(panel.footer, hints(cx, page))
        .saying(meaning.or(fewest).map(|line| Tone::Plain.say(line)))
}

fn title(review: &Review) -> Message {
    let game = review.game();
    let time = phrases::seconds(game.elapsed_ms());
    let result = match game.outcome() {
        Outcome::Won => msg!("report_page.won", time = time),
        Outcome::Lost => msg!("report_page.lost", time = time),
        Outcome::Unfinished => msg!("result.unfinished"),
    };
    let name = review.player.as_deref().map_or(label!("report_page.title").into(), Arg::from);
    msg!(
        "report_page.heading",
        name = name,
        board = phrases::dimensions(game.spec()),
        result = result
    )
}

/// What is left of `area` under its first `lines`.
fn below(area: Rect, lines: u16) -> Rect {
    let lines = lines.min(area.height);
    Rect { y: area.y + lines, height: area.height - lines, ..area }
}

/// The part that has the selected row, under the names of all three.
fn draw_part(canvas: &mut Canvas<'_>, panel: Panel, contents: &Contents, selected: usize) {
    let shown = contents.part_of(selected);
    let area = tabs::draw(canvas, panel.body, &Part::ALL.map(name), shown as usize);
    let groups = match shown {
        Part::Findings => return summary::draw(canvas, area, &contents.report, selected),
        Part::Figures => figure_groups(canvas.cx, contents),
        Part::Scores => vec![score_group(canvas.cx, contents)],
    };
    columns::draw(canvas, panel, area, &groups, selected);
}

fn name(part: Part) -> Label {
    match part {
        Part::Findings => label!("report_page.findings"),
        Part::Figures => label!("report_page.figures"),
        Part::Scores => label!("report_page.scores"),
    }
}

fn figure_groups(cx: &Context, contents: &Contents) -> Vec<FigureGroup> {
    let mut first_row = contents.first_row(Part::Figures);
    let mut groups = Vec::new();
    for section in &contents.sections {
        let rows =
            section.rows.iter().map(|(label, value)| [label, value].map(|cell| cx.text.say(cell)));
        groups.push(FigureGroup {
            heading: cx.text.say(&section.heading),
            first_row,
            rows: rows.collect(),
        });
        first_row += section.rows.len();
    }
    groups
}

fn score_group(cx: &Context, contents: &Contents) -> FigureGroup {
    let rows =
        contents.scores.iter().map(|score| [cx.text.say(&score.name), cx.text.show(&score.value)]);
    FigureGroup {
        heading: cx.text.word(label!("report_page.ranked_scores")).to_owned(),
        first_row: contents.first_row(Part::Scores),
        rows: rows.collect(),
    }
}

fn board_hint(cx: &Context) -> Hint {
    Hint::of(cx, Action::ShowMoves)
}

fn hints(cx: &Context, page: &ReportPage) -> Vec<Hint> {
    let mut hints = Vec::new();
    if page.selected_finding().is_some_and(|finding| finding.place().is_some()) {
        hints.push(Hint::enter(cx, label!("report_page.to_move")));
    }
    // At most six hints show, and choosing a row is the easiest to do without.
    hints.push(match page.finding_to_practise() {
        Some(_) => Hint::of(cx, Action::Practise),
        None => Hint::up_down(cx, label!("hint.choose")),
    });
    hints.push(Hint::of(cx, Action::NextPage));
    if page.fewest.solution.is_some() {
        hints.push(Hint::of(cx, Action::FewestClicks));
    }
    hints.extend([board_hint(cx), Hint::back(cx)]);
    hints
}
