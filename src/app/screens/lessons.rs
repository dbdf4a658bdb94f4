//! The list of lessons.

use std::sync::Arc;

use super::sitting::SittingScreen;
use crate::app::controller::{Controller, Next};
use crate::app::{Context, Input, Item, Reply, Request, list};
use crate::config::Action;
use crate::lesson;
use crate::practice::{PracticeLog, SittingPlan};
use crate::text::lessons as words;

#[derive(Debug)]
pub(crate) struct LessonList {
    pub(crate) log: Arc<PracticeLog>,
    pub(crate) selected: usize,
    /// Until the player moves it, the selection follows the lesson to go on with.
    has_chosen: bool,
}

impl LessonList {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.request(Request::PracticeLog);
        Self { log: Arc::default(), selected: 0, has_chosen: false }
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

    fn on_store_reply(&mut self, reply: &Reply, _: &mut Context) -> Next {
        if let Reply::PracticeLog(log) = reply {
            self.log = log.clone();
            if !self.has_chosen {
                self.selected = log.next_lesson().unwrap_or(self.selected);
            }
        }
        Next::Stay
    }
}
