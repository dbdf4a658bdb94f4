//! The choice of what to practise.

use std::sync::Arc;

use super::sitting::SittingScreen;
use crate::app::controller::{Controller, Next};
use crate::app::{Context, Input, Item, Reply, Request, list};
use crate::config::Action;
use crate::message::{Message, label, msg};
use crate::practice::{DRILLS_IN_SITTING, PracticeLog, RUN_MISS_MS, SittingPlan, Skill};
use crate::text::practice as words;

#[derive(Debug)]
pub(crate) struct PracticeList {
    log: Arc<PracticeLog>,
    pub(crate) selected: usize,
}

/// What each row starts.
fn plans() -> Vec<SittingPlan> {
    let of_skills = Skill::offered().map(|skill| SittingPlan::OneSkill(skill, DRILLS_IN_SITTING));
    [SittingPlan::Mixed(DRILLS_IN_SITTING), SittingPlan::Run].into_iter().chain(of_skills).collect()
}

impl PracticeList {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.request(Request::PracticeLogWithOwnDrills);
        Self { log: Arc::default(), selected: 0 }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let item = |plan: &SittingPlan| {
            let (item, value) = match *plan {
                SittingPlan::OneSkill(skill, _) => {
                    let item = Item {
                        detail: words::skill_description(skill),
                        ..Item::new(words::skill_name(skill))
                    };
                    let is_first = Skill::offered().next() == Some(skill);
                    let item = if is_first { item.first_of_group() } else { item };
                    (item, words::accuracy_and_time(self.log.recent(skill)))
                }
                SittingPlan::Run => {
                    let best = self.log.best_run;
                    let value = (best > 0).then(|| msg!("practice.best", score = best));
                    (Item::new(label!("practice.run")), value)
                }
                _ => {
                    let due = self.log.cards_due_in(0);
                    let value = (due > 0).then(|| msg!("practice.due", count = due));
                    (Item::new(label!("practice.mixed")), value)
                }
            };
            Item { value: value.map(Into::into), ..item }
        };
        plans().iter().map(item).collect()
    }

    /// What the selected row is.
    pub(crate) fn about(&self) -> Message {
        match plans()[self.selected] {
            SittingPlan::OneSkill(skill, _) => words::about_skill(skill),
            SittingPlan::Run => msg!("practice.about_run", seconds = RUN_MISS_MS / 1000),
            _ => msg!("practice.about_mixed"),
        }
    }
}

impl Controller for PracticeList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let mut plans = plans();
        self.selected = list::selection_after(input, self.selected, plans.len());
        match input.action() {
            Some(Action::Pick) => {
                Next::push(SittingScreen::new(plans.swap_remove(self.selected), cx))
            }
            Some(Action::Menu) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn on_store_reply(&mut self, reply: &Reply, _: &mut Context) -> Next {
        if let Reply::PracticeLog(log) = reply {
            self.log = log.clone();
        }
        Next::Stay
    }
}
