//! The choice of what to practise.

use super::sitting::SittingScreen;
use crate::core::Pos;
use crate::derived;
use crate::files::config::Action;
use crate::learn::drill::Diagram;
use crate::learn::practice::{DRILLS_IN_SITTING, PracticeLog, RUN_MISS_MS, SittingPlan, Skill};
use crate::message::{Message, label, msg};
use crate::text::practice as words;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, Task};
use crate::tui::app::{Context, Emphasis, Input, Item, Scene, Viewport, list};

#[derive(Debug, Default)]
pub(crate) struct PracticeList {
    log: PracticeLog,
    log_task: Option<Task<PracticeLog>>,
    /// Whether this is the list of patterns, which the last row of the first list opens.
    pub(crate) lists_skills: bool,
    pub(crate) selected: usize,
    /// A small board of the selected pattern.
    diagram: Option<Diagram>,
    diagram_task: Option<Task<Option<Diagram>>>,
}

#[derive(Clone, Copy)]
enum PracticeChoice {
    Mixed,
    Run,
    FewestClicks,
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
            true => Skill::offered()
                .filter(|&skill| skill != Skill::FewestClicks)
                .map(PracticeChoice::Skill)
                .collect(),
            false => vec![
                PracticeChoice::Mixed,
                PracticeChoice::Run,
                PracticeChoice::FewestClicks,
                PracticeChoice::ChooseSkill,
            ],
        }
    }

    fn make_diagram(&mut self, cx: &mut Context) {
        /// Of a few drills, the one with the lowest diagram is shown.
        const TRIED: u64 = 4;
        if let PracticeChoice::Skill(skill) = self.rows()[self.selected] {
            let diagrams = (0..TRIED).filter_map(move |seed| Diagram::of(&skill.make(seed)?));
            self.diagram = None;
            self.diagram_task =
                Some(cx.spawn(|_| diagrams.min_by_key(|diagram| diagram.view.size().rows())));
        }
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        let Diagram { view, lit, safe, mines } = self.diagram.as_ref()?;
        let groups = [(lit, Emphasis::Focus), (safe, Emphasis::Safe), (mines, Emphasis::Mine)];
        let emphasis =
            groups.into_iter().flat_map(|(cells, how)| cells.iter().map(move |&at| (at, how)));
        let off_board = Pos::new(view.size().rows(), 0);
        Some(Scene {
            emphasis: emphasis.collect(),
            ..Scene::new(view, Viewport::new(view.size(), off_board))
        })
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
            PracticeChoice::FewestClicks => (
                Item::new(label!("patch.name")),
                words::accuracy_and_time(self.log.recent(Skill::FewestClicks)),
            ),
            PracticeChoice::ChooseSkill => (Item::new(label!("practice.one_pattern")), None),
            PracticeChoice::Skill(skill) => {
                let (description, code) = words::description_and_code(skill);
                let item = Item { code, ..Item::new(description) };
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
            PracticeChoice::FewestClicks => words::about_skill(Skill::FewestClicks),
            PracticeChoice::ChooseSkill => msg!("practice.about_one_pattern"),
            PracticeChoice::Skill(skill) => words::about_skill(skill),
        }
    }

    fn start(&self, cx: &mut Context) -> Next {
        let plan = match self.rows()[self.selected] {
            PracticeChoice::Mixed => SittingPlan::Mixed(DRILLS_IN_SITTING),
            PracticeChoice::Run => SittingPlan::Run,
            PracticeChoice::FewestClicks => SittingPlan::fewest_clicks(),
            PracticeChoice::Skill(skill) => SittingPlan::OneSkill(skill, DRILLS_IN_SITTING),
            PracticeChoice::ChooseSkill => {
                let mut skills = Self { lists_skills: true, ..Self::default() };
                skills.on_return(cx);
                skills.make_diagram(cx);
                return Next::push(skills);
            }
        };
        Next::push(SittingScreen::new(plan, cx))
    }
}

impl Controller for PracticeList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let selected = list::selection_after(input, self.selected, self.rows().len());
        if std::mem::replace(&mut self.selected, selected) != selected {
            self.make_diagram(cx);
        }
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
        if let Some(diagram) = job::finished(&mut self.diagram_task) {
            self.diagram = diagram;
        }
        if let Some(log) = job::finished(&mut self.log_task) {
            self.log = log;
        }
        Next::Stay
    }
}
