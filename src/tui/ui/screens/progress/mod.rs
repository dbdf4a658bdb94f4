//! The player's history on one kind of board, a page at a time.

mod best_times;
mod costs;
mod patterns;
mod progress_table;
mod trend;

use ratatui::layout::Rect;

use super::games::draw_empty;
use crate::files::config::{Action, Direction};
use crate::message::{Label, label, msg};
use crate::text::records;
use crate::tui::app::screens::progress::{ProgressPage, Tab};
use crate::tui::app::{Target, Tone};
use crate::tui::ui::area::row;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{FRAME, Panel};
use crate::tui::ui::screens::Draw;
use crate::tui::ui::tabs;
use progress_table::draw_paragraph;

const LARGEST: (u16, u16) = (100, 30);
/// In a window this large, the panel grows to show every chart at once.
const WINDOW_FOR_ALL_CHARTS: (u16, u16) = (130, 40);
const LARGEST_FOR_ALL_CHARTS: (u16, u16) = (160, 46);

impl Draw for ProgressPage {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, window, name) = (canvas.cx, canvas.area, label!("progress.title"));
        let Some(played) = &self.played else {
            return draw_empty(canvas, name, msg!("play.thinking"));
        };
        if played.shown.is_none() && self.tab != Tab::Patterns {
            return draw_empty(canvas, name, records::none_yours(played.has_games));
        }
        let is_large =
            window.width >= WINDOW_FOR_ALL_CHARTS.0 && window.height >= WINDOW_FOR_ALL_CHARTS.1;
        let (width, height) = if is_large { LARGEST_FOR_ALL_CHARTS } else { LARGEST };
        // A column is kept clear inside each side of the frame.
        let size = (width.min(window.width.saturating_sub(2 * FRAME)), height);
        // Drills are of no kind of board.
        let kind = played.shown.filter(|_| self.tab != Tab::Patterns);
        let can_turn = kind.is_some() && played.kinds.len() > 1;
        let title = canvas.say(&kind.map_or(name.into(), records::kind));
        let title = if can_turn { format!("‹ {title} ›") } else { title };
        let panel = Panel::new(window, size, 1).draw(canvas, &title);
        let mut page = panel.body;
        if played.shown.is_some() {
            page = tabs::draw(canvas, page, &Tab::ALL.map(tab_name), self.tab as usize);
        }
        let mut hints = match (self.tab, &self.contents, &self.practice) {
            (Tab::Trend, Some(contents), _) => trend::draw(canvas, page, self, contents, is_large),
            (Tab::BestTimes, Some(contents), _) => best_times::draw(canvas, page, self, contents),
            (Tab::Costs, Some(contents), _) => costs::draw(canvas, page, self, contents),
            (Tab::Patterns, _, Some(log)) => patterns::draw(canvas, page, self, log),
            _ => {
                draw_paragraph(canvas, &mut page, &[Tone::Quiet.say(msg!("progress.reading"))]);
                Vec::new()
            }
        };
        hints.extend(played.shown.map(|_| Hint::of(cx, Action::NextPage)));
        if can_turn {
            let top = row(panel.frame, 0);
            canvas.hit(top, Target::Key(Action::Move(Direction::Right)));
            let left = Rect { width: top.width / 2, ..top };
            canvas.hit(left, Target::Key(Action::Move(Direction::Left)));
            hints.push(Hint::left_right(cx, label!("hint.kind")));
        }
        hints.push(Hint::back(cx));
        Footer::new(panel.footer, hints)
    }
}

fn tab_name(tab: Tab) -> Label {
    match tab {
        Tab::Trend => label!("progress.trend"),
        Tab::BestTimes => label!("stats.best_times"),
        Tab::Costs => label!("progress.costs"),
        Tab::Patterns => label!("results.title"),
    }
}
