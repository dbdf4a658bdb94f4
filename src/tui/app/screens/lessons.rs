//! The list of lessons.

use super::sitting::SittingScreen;
use crate::derived;
use crate::files::config::Action;
use crate::learn::lesson;
use crate::learn::practice::{PracticeLog, SittingPlan};
use crate::text::lessons as words;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, Task};
use crate::tui::app::{Context, Input, Item, list};

#[derive(Debug, Default)]
pub(crate) struct LessonList {
    pub(crate) log: PracticeLog,
    log_task: Option<Task<PracticeLog>>,
    pub(crate) selected: usize,
    /// Until the player moves it, the selection follows the lesson to go on with.
    has_chosen: bool,
}

impl LessonList {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let mut list = Self::default();
        list.on_return(cx);
        list
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let item = |index| {
            let value = words::standing(index, &self.log).map(Into::into);
            Item { value, ..Item::new(words::numbered_title(index)) }
        };
        (0..lesson::all().len()).map(item).collect()
    }
}

impl Controller for LessonList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.selected = list::selection_after(input, self.selected, lesson::all().len());
        self.has_chosen = input.action() != Some(Action::Choose);
        match input.action() {
            Some(Action::Choose) => {
                Next::push(SittingScreen::new(SittingPlan::Lesson(self.selected), cx))
            }
            Some(Action::Back) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn on_return(&mut self, cx: &mut Context) {
        self.log_task =
            Some(cx.slow_query(|store, now| derived::practice_log(store, now.local_day)));
    }

    fn on_job_done(&mut self, _: &mut Context) -> Next {
        if let Some(log) = job::finished(&mut self.log_task) {
            if !self.has_chosen {
                self.selected = log.next_lesson().unwrap_or(self.selected);
            }
            self.log = log;
        }
        Next::Stay
    }
}
