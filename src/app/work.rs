//! Work that is too heavy for the drawing thread.

use std::sync::Arc;

use super::{App, Effect, Screen};
use crate::core::{Layout, Pos, View};
use crate::deal::NotFound;
use crate::game::{DealPlan, Game, Move, MoveReview, Verdict, autoplay};
use crate::solver::{self, Analysis, JobControl, Tip};

#[derive(Debug)]
pub(super) enum Question {
    /// The board for this first pick.
    Deal(DealPlan, Move),
    Tip(View, Pos),
    Odds(View, Pos),
    Verdict(View, Move, Option<Pos>),
    Review(Box<Game>),
    Demonstration(DealPlan),
}

#[derive(Debug)]
enum Finding {
    Dealt(Result<Layout, NotFound>, Move),
    Tip(Option<Tip>),
    Odds(Option<Box<Analysis>>),
    Verdict(Option<Verdict>),
    Review(Vec<MoveReview>),
    Demonstration(Result<Box<Game>, NotFound>),
}

/// A question on its way to another thread.
#[derive(Debug)]
pub(crate) struct Job {
    question: Question,
    control: Arc<JobControl>,
}

/// A finding on its way back.
#[derive(Debug)]
pub(crate) struct Answer {
    finding: Finding,
    control: Arc<JobControl>,
}

/// The asker's hold on a job. Dropping it cancels the job, so no stale answer is ever used.
#[derive(Debug)]
pub(super) struct Task(Arc<JobControl>);

impl Task {
    pub(super) fn is_for(&self, control: &JobControl) -> bool {
        std::ptr::eq(&*self.0, control)
    }

    pub(super) fn percent(&self) -> u8 {
        self.0.percent()
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Job {
    /// Whether keys typed meanwhile are likely meant for after the answer.
    pub(crate) fn is_awaited(&self) -> bool {
        !matches!(self.question, Question::Odds(..))
    }

    pub(crate) fn run(self) -> Answer {
        let control = &*self.control;
        let finding = match self.question {
            Question::Deal(plan, step) => Finding::Dealt(plan.deal(step.at, control), step),
            Question::Tip(view, cursor) => Finding::Tip(solver::tip(&view, cursor, control)),
            Question::Odds(view, cursor) => {
                Finding::Odds(Analysis::near(&view, cursor, control).ok().map(Box::new))
            }
            Question::Demonstration(plan) => {
                Finding::Demonstration(autoplay::demonstration(plan, control).map(Box::new))
            }
            Question::Review(game) => Finding::Review(game.review(control)),
            Question::Verdict(view, step, start) => {
                Finding::Verdict(Verdict::on(&view, step, start, control))
            }
        };
        Answer { finding, control: self.control }
    }
}

impl Question {
    pub(super) fn ask(self, effects: &mut Vec<Effect>) -> Task {
        let control = Arc::<JobControl>::default();
        effects.push(Effect::Work(Job { question: self, control: control.clone() }));
        Task(control)
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) -> Task {
        question.ask(&mut self.effects)
    }

    pub(crate) fn receive(&mut self, answer: Answer) {
        match answer.finding {
            _ if answer.control.is_cancelled() => {}
            Finding::Dealt(layout, step) => self.dealt(layout, step),
            Finding::Demonstration(game) => self.demonstration_found(game),
            Finding::Tip(tip) => self.tip_found(tip),
            Finding::Odds(analysis) => self.odds_found(&answer.control, analysis),
            Finding::Review(remarks) => {
                let mut reviews = self.screens.iter_mut().filter_map(Screen::review_mut);
                if let Some(review) = reviews.find(|review| {
                    review.remarks.task().is_some_and(|task| task.is_for(&answer.control))
                }) {
                    review.remarks = Asked::Known(remarks);
                }
            }
            Finding::Verdict(verdict) => {
                self.play.verdict = verdict.map_or(Asked::No, Asked::Known)
            }
        }
        self.refresh_odds();
    }
}

/// Something that another thread is asked for.
#[derive(Debug, Default)]
pub(super) enum Asked<T> {
    #[default]
    No,
    Waiting(Task),
    Known(T),
}

impl<T> Asked<T> {
    pub(super) fn known(&self) -> Option<&T> {
        if let Self::Known(value) = self { Some(value) } else { None }
    }

    pub(super) fn task(&self) -> Option<&Task> {
        if let Self::Waiting(task) = self { Some(task) } else { None }
    }
}
