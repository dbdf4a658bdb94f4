//! One sitting of drills, or one lesson. The full screen and plain mode both drive it.

use super::drill_queue::DrillQueue;
use super::lesson_place::LessonPlace;
use super::plan::RUN_MS;
use super::{
    Exercise, Judgement, LogEntry, Order, PracticeLog, RUN_MISS_MS, Reason, SittingPlan,
    SittingSummary,
};
use crate::core::Pos;
use crate::deal::SeededRng;
use crate::game::Move;
use crate::store::PracticeRow;

/// A longer answer is stored as this long: the player was probably away.
const LONGEST_ANSWER_MS: u64 = 120_000;

#[derive(Debug)]
enum Course {
    Drills(Box<DrillQueue>),
    Lesson(LessonPlace),
}

#[derive(Debug)]
pub(crate) struct Sitting {
    plan: SittingPlan,
    course: Course,
    log_before: PracticeLog,
    log: PracticeLog,
    /// What the store has not been given yet.
    unsaved: Vec<PracticeRow>,
    rng: SeededRng,
    exercise: Option<Exercise>,
    /// Whether the exercise still waits for its answer. The clocks run only while it does.
    is_asking: bool,
    thinking_ms: u64,
    run_left_ms: Option<u64>,
}

impl Sitting {
    pub(crate) fn new(plan: SittingPlan, log: PracticeLog, seed: u64) -> Self {
        let course = match plan {
            SittingPlan::Lesson(index) => Course::Lesson(LessonPlace::new(index, &log)),
            _ => Course::Drills(Box::new(DrillQueue::new(&plan, &log))),
        };
        Self {
            run_left_ms: (plan == SittingPlan::Run).then_some(RUN_MS),
            plan,
            course,
            log_before: log.clone(),
            log,
            unsaved: Vec::new(),
            rng: SeededRng::new(seed),
            exercise: None,
            is_asking: false,
            thinking_ms: 0,
        }
    }

    pub(crate) fn plan(&self) -> &SittingPlan {
        &self.plan
    }

    /// The exercise on show. It stays after its answer, until the next is presented.
    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub(crate) fn thinking_ms(&self) -> u64 {
        self.thinking_ms
    }

    /// The time left, in a run.
    pub(crate) fn run_left_ms(&self) -> Option<u64> {
        self.run_left_ms
    }

    pub(crate) fn lesson(&self) -> Option<&LessonPlace> {
        match &self.course {
            Course::Lesson(place) => Some(place),
            Course::Drills(_) => None,
        }
    }

    fn queue(&self) -> Option<&DrillQueue> {
        match &self.course {
            Course::Drills(queue) => Some(queue),
            Course::Lesson(_) => None,
        }
    }

    /// Why the latest drill was ordered.
    pub(crate) fn reason(&self) -> Reason {
        self.queue().map_or(Reason::MadeToOrder, |queue| queue.reason)
    }

    /// Whether the player had done no drill before this sitting, those of lessons aside.
    pub(crate) fn is_new_to_drills(&self) -> bool {
        self.log_before.skills.is_empty()
    }

    /// How many first answers were right.
    pub(crate) fn score(&self) -> u32 {
        self.queue().map_or(0, DrillQueue::score)
    }

    /// For each drill or step, whether it was right, or `None` while it is still to come.
    pub(crate) fn marks(&self) -> Vec<Option<bool>> {
        let (done, length) = match &self.course {
            Course::Drills(queue) => (queue.marks.clone(), queue.length().unwrap_or(0)),
            Course::Lesson(place) => (place.marks.clone(), place.lesson().steps.len()),
        };
        (0..length.max(done.len())).map(|nth| done.get(nth).copied()).collect()
    }

    /// What comes next, or `None` if the sitting is over.
    pub(crate) fn next_order(&mut self) -> Option<Order> {
        match &mut self.course {
            _ if self.run_left_ms == Some(0) => None,
            Course::Drills(queue) => queue.next_order(&self.plan, &self.log, &mut self.rng),
            Course::Lesson(place) => place.next_order(&mut self.rng),
        }
    }

    /// Shows what the last order gave, and starts its clock.
    pub(crate) fn present(&mut self, mut exercise: Exercise) -> &Exercise {
        if let (Exercise::Drill(attempt), Course::Drills(_)) = (&mut exercise, &self.course)
            && self.log.flags_little
        {
            attempt.take_flags_off();
        }
        self.is_asking = true;
        self.thinking_ms = 0;
        self.exercise.insert(exercise)
    }

    /// Lets time pass. When a run's time is up, its last drill is dropped unanswered.
    pub(crate) fn advance(&mut self, ms: u64) {
        if self.is_asking {
            self.thinking_ms = self.thinking_ms.saturating_add(ms);
            self.take_off_run_clock(ms);
        }
    }

    fn take_off_run_clock(&mut self, ms: u64) {
        self.run_left_ms = self.run_left_ms.map(|left| left.saturating_sub(ms));
        self.is_asking &= self.run_left_ms != Some(0);
    }

    /// Judges a move. A drill takes one answer, but a lesson's puzzle goes on after a wrong move.
    pub(crate) fn make(&mut self, step: Move) -> Judgement {
        let Some(exercise) = self.exercise.as_mut().filter(|_| self.is_asking) else {
            return Judgement::Nothing;
        };
        let judgement = exercise.judge(step);
        match judgement {
            Judgement::Solved(_) => self.settle(true),
            Judgement::Wrong(at, _) => self.miss(Some(at)),
            Judgement::TooManyClicks => self.miss(None),
            _ => {}
        }
        judgement
    }

    /// The player is to be shown the proof. For a drill, that is a miss.
    pub(crate) fn give_up(&mut self) {
        self.miss(None);
    }

    fn miss(&mut self, wrong: Option<Pos>) {
        if let Some(Exercise::Drill(attempt)) = &mut self.exercise
            && self.is_asking
        {
            attempt.prepare_answer(wrong);
            self.settle(false);
        }
    }

    /// Passes over a step of a lesson, and tells whether it did. Drills cannot be skipped.
    pub(crate) fn skip(&mut self) -> bool {
        let (Course::Lesson(place), true) = (&mut self.course, self.is_asking) else {
            return false;
        };
        self.is_asking = false;
        let entry = place.pass(false);
        self.record(&entry);
        true
    }

    fn record(&mut self, entry: &LogEntry) {
        self.log.apply(entry);
        self.unsaved.push(entry.to_row());
    }

    /// Whether a drill that is missed now is asked again before the end.
    pub(crate) fn asks_misses_again(&self) -> bool {
        self.queue().is_some_and(|queue| queue.length().is_some() && queue.reason != Reason::Retry)
    }

    fn settle(&mut self, is_right: bool) {
        self.is_asking = false;
        let ms = self.thinking_ms.min(LONGEST_ANSWER_MS) as u32;
        let mut entries = match (&mut self.course, self.exercise.as_ref().and_then(Exercise::drill))
        {
            (Course::Drills(queue), Some(drill)) => queue.answered(drill, is_right, ms, &self.log),
            // After a miss the lesson stays at its step, which then gives another drill.
            (Course::Lesson(place), _) if is_right => vec![place.pass(true)],
            _ => Vec::new(),
        };
        if !is_right {
            self.take_off_run_clock(RUN_MISS_MS);
        } else if self.plan == SittingPlan::Run && self.score() > self.log.best_run {
            entries.push(LogEntry::RunScore(self.score()));
        }
        entries.iter().for_each(|entry| self.record(entry));
    }

    /// What the store has not been given yet.
    pub(crate) fn take_unsaved(&mut self) -> Vec<PracticeRow> {
        std::mem::take(&mut self.unsaved)
    }

    pub(crate) fn summary(&self) -> SittingSummary {
        let answers = self.queue().map_or(&[][..], |queue| &queue.answers);
        SittingSummary::of(answers, &self.log_before, &self.log)
    }
}
