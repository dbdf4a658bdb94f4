//! The screen of drills and of a lesson: it gathers what a sitting needs, and follows it to its end.

mod active;

pub(crate) use active::{ActiveSitting, Phase};

use super::play::Play;
use crate::core::View;
use crate::derived;
use crate::files::config::Action;
use crate::learn::lesson;
use crate::learn::practice::{Sitting, SittingPlan};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, Task};
use crate::tui::app::{Context, Input, KeyMode, Room};

#[derive(Debug)]
pub(crate) struct SittingScreen {
    task: Option<Task<Sitting>>,
    /// The search for the board that follows a lesson.
    game_task: Option<Task<Play>>,
    /// `None` until `task` has ended.
    pub(crate) active: Option<ActiveSitting>,
}

impl SittingScreen {
    pub(crate) fn new(plan: SittingPlan, cx: &mut Context) -> Self {
        Self::planned_by(|| plan, cx)
    }

    /// For a plan that takes the solver to work out.
    pub(in crate::tui::app) fn planned_by(
        plan: impl FnOnce() -> SittingPlan + Send + 'static,
        cx: &mut Context,
    ) -> Self {
        let seed = cx.new_seed();
        let task = cx.slow_query(move |store, now| {
            let plan = plan();
            let log = derived::log_for(&plan, store, now.local_day);
            Sitting::new(plan, log, seed)
        });
        Self { task: Some(task), game_task: None, active: None }
    }
}

impl Controller for SittingScreen {
    fn meanings(&self) -> &'static [Action] {
        match &self.active {
            Some(active) if active.takes_moves() => &[Action::Back, Action::Explain, Action::Skip],
            _ => &[Action::Choose, Action::Back, Action::Explain, Action::Skip],
        }
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let Some(active) = &mut self.active else {
            return if input.action() == Some(Action::Back) { Next::Pop } else { Next::Stay };
        };
        match active.on_input(input, cx) {
            Some(Action::Back) => Next::Pop,
            Some(Action::Choose) => match *active.sitting.plan() {
                SittingPlan::Lesson(index) => {
                    let seed = cx.new_seed();
                    self.game_task = Some(cx.spawn(move |control| {
                        Play::after_lesson(lesson::game_after(index, seed, control), index)
                    }));
                    Next::Stay
                }
                _ => Next::start(Play::on(cx.new_game(cx.usual_board()))),
            },
            Some(Action::Skip) => Next::Replace(Self::new(active.sitting.plan().next(), cx).into()),
            _ => Next::Stay,
        }
    }

    fn board(&self) -> Option<&View> {
        Some(self.active.as_ref()?.sitting.exercise()?.view())
    }

    fn key_mode(&self) -> KeyMode {
        self.active.as_ref().map_or(KeyMode::Choosing, ActiveSitting::key_mode)
    }

    fn fit(&mut self, room: Room) {
        if let Some(active) = &mut self.active {
            active.fit(room);
        }
    }

    fn on_tick(&mut self, passed_ms: u64, cx: &mut Context) -> Next {
        if let Some(active) = &mut self.active {
            active.on_tick(passed_ms, cx);
        }
        Next::Stay
    }

    fn next_tick(&self) -> Option<u64> {
        self.active.as_ref()?.next_tick()
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        if let Some(play) = job::finished(&mut self.game_task) {
            return Next::start(play);
        }
        if let Some(sitting) = job::finished(&mut self.task) {
            self.active = Some(ActiveSitting::new(sitting, cx));
        }
        if let Some(active) = &mut self.active {
            active.on_job_done();
        }
        Next::Stay
    }

    fn on_suspend(&mut self) -> Next {
        if let Some(active) = &mut self.active {
            active.hold_clock();
        }
        Next::Stay
    }
}
