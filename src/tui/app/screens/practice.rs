//! The choice of what to practise.

use super::sitting::SittingScreen;
use crate::derived;
use crate::files::config::Action;
use crate::learn::practice::{DRILLS_IN_SITTING, PracticeLog, RUN_MISS_MS, SittingPlan, Skill};
use crate::message::{Message, label, msg};
use crate::text::practice as words;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, Task};
use crate::tui::app::{Context, Input, Item, list};

#[derive(Debug, Default)]
pub(crate) struct PracticeList {
    log: PracticeLog,
    log_task: Option<Task<PracticeLog>>,
    /// Whether this is the list of patterns, which the last row of the first list opens.
    pub(crate) lists_skills: bool,
    pub(crate) selected: usize,
}

#[derive(Clone, Copy)]
enum PracticeChoice {
    Mixed,
    Run,
    ChooseSkill,
    Skill(Skill),
}

impl PracticeList {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let task =
            cx.slow_query(|store, now| derived::practice_log_with_own_drills(store, now.local_day));
        Self { log_task: Some(task), ..Self::default() }
    }

    fn rows(&self) -> Vec<PracticeChoice> {
        match self.lists_skills {
            true => Skill::offered().map(PracticeChoice::Skill).collect(),
            false => vec![PracticeChoice::Mixed, PracticeChoice::Run, PracticeChoice::ChooseSkill],
        }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        self.rows().into_iter().map(|row| self.item(row)).collect()
    }

    fn item(&self, row: PracticeChoice) -> Item {
        let (due, best) = (self.log.cards_due_in(0), self.log.best_run);
        let (item, value) = match row {
            PracticeChoice::Mixed => (
                Item::new(label!("practice.mixed")),
                (due > 0).then(|| msg!("practice.due", count = due)),
            ),
            PracticeChoice::Run => (
                Item::new(label!("practice.run")),
                (best > 0).then(|| msg!("practice.best", score = best)),
            ),
            PracticeChoice::ChooseSkill => (Item::new(label!("practice.one_pattern")), None),
            PracticeChoice::Skill(skill) => {
                let (name, description) = words::name_and_description(skill);
                let item = Item { detail: description, ..Item::new(name) };
                (item, words::accuracy_and_time(self.log.recent(skill)))
            }
        };
        Item { value: value.map(Into::into), ..item }
    }

    /// What the selected row is.
    pub(crate) fn about(&self) -> Message {
        match self.rows()[self.selected] {
            PracticeChoice::Mixed => msg!("practice.about_mixed"),
            PracticeChoice::Run => msg!("practice.about_run", seconds = RUN_MISS_MS / 1000),
            PracticeChoice::ChooseSkill => msg!("practice.about_one_pattern"),
            PracticeChoice::Skill(skill) => words::about_skill(skill),
        }
    }

    fn start(&self, cx: &mut Context) -> Next {
        let plan = match self.rows()[self.selected] {
            PracticeChoice::Mixed => SittingPlan::Mixed(DRILLS_IN_SITTING),
            PracticeChoice::Run => SittingPlan::Run,
            PracticeChoice::Skill(skill) => SittingPlan::OneSkill(skill, DRILLS_IN_SITTING),
            PracticeChoice::ChooseSkill => {
                let mut skills = Self { lists_skills: true, ..Self::default() };
                skills.on_return(cx);
                return Next::push(skills);
            }
        };
        Next::push(SittingScreen::new(plan, cx))
    }
}

impl Controller for PracticeList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.selected = list::selection_after(input, self.selected, self.rows().len());
        match input.action() {
            Some(Action::Choose) => self.start(cx),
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
            self.log = log;
        }
        Next::Stay
    }
}
