//! The screen of drills and of a lesson: it gathers what a sitting needs, and follows it to its end.

mod active;
mod shown;

pub(crate) use active::{ActiveSitting, Phase};

use std::sync::Arc;

use crate::app::controller::{Controller, Next};
use crate::app::job::{self, Task};
use crate::app::{Context, Input, KeyMode, Reply, Request, Room};
use crate::config::Action;
use crate::core::View;
use crate::practice::{PracticeLog, Sitting, SittingPlan};

#[derive(Debug, Default)]
pub(crate) struct SittingScreen {
    plan_task: Option<Task<SittingPlan>>,
    /// These two wait for each other.
    plan: Option<SittingPlan>,
    log: Option<Arc<PracticeLog>>,
    /// `None` until both have come.
    pub(crate) active: Option<ActiveSitting>,
}

impl SittingScreen {
    pub(crate) fn new(plan: SittingPlan, cx: &mut Context) -> Self {
        cx.request(match plan.wants_own_drills() {
            true => Request::PracticeLogWithOwnDrills,
            false => Request::PracticeLog,
        });
        Self { plan: Some(plan), ..Self::default() }
    }

    /// For a plan that takes the solver to work out.
    pub(in crate::app) fn planned_by(
        plan: impl FnOnce() -> SittingPlan + Send + 'static,
        cx: &mut Context,
    ) -> Self {
        cx.request(Request::PracticeLog);
        Self { plan_task: Some(cx.spawn(|_| plan())), ..Self::default() }
    }

    fn begin_if_ready(&mut self, cx: &mut Context) {
        if let Some(log) = &self.log
            && let Some(plan) = self.plan.take()
        {
            let sitting = Sitting::new(plan, PracticeLog::clone(log), cx.new_seed());
            self.active = Some(ActiveSitting::new(sitting, cx));
        }
    }
}

/// Goes back, and has the list behind brought up to date.
fn leave(cx: &mut Context) -> Next {
    cx.request(Request::PracticeLog);
    Next::Pop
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
            return if input.action() == Some(Action::Back) { leave(cx) } else { Next::Stay };
        };
        match active.on_input(input, cx) {
            Some(Action::Back) => leave(cx),
            Some(Action::Choose) => {
                Next::Replace(Self::new(active.sitting.plan().next(), cx).into())
            }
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
        if let Some(plan) = job::finished(&mut self.plan_task) {
            self.plan = Some(plan);
            self.begin_if_ready(cx);
        }
        if let Some(active) = &mut self.active {
            active.on_job_done();
        }
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) -> Next {
        if let (Reply::PracticeLog(log), None) = (reply, &self.active) {
            self.log = Some(log.clone());
            self.begin_if_ready(cx);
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
