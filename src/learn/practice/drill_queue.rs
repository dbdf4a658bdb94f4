//! The drills of one sitting, in order, with the misses that come back.

use std::collections::VecDeque;

use super::plan::DRILLS_ON_OWN_MOVE;
use super::{
    Card, DrillAnswer, Exercise, LogEntry, Order, PracticeLog, SittingPlan, Skill, chooser,
};
use crate::deal::SeededRng;
use crate::learn::drill::{Drill, WeakMove};

/// How many other drills come between a miss and its return.
const DRILLS_BEFORE_RETRY: usize = 2;
/// The most of a mixed sitting that cards take, in tenths, so that weak skills get new drills too.
const MOST_TENTHS_FOR_CARDS: usize = 6;

/// Why a drill is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    MadeToOrder,
    /// It is from the player's own game, and has not been asked before.
    OwnGame(WeakMove),
    /// It was asked on an earlier day.
    Due,
    /// It was missed earlier in this sitting.
    Retry,
}

#[derive(Debug)]
pub(super) struct DrillQueue {
    /// How many drills it has, not counting retries. A run has no end of its own.
    count: Option<usize>,
    cards: VecDeque<Card>,
    /// Each missed drill, and how many drills must have been asked before it returns.
    retries: VecDeque<(usize, Drill)>,
    /// How many drills have been ordered, without retries and with them.
    fresh: usize,
    asked: usize,
    /// The card behind the current drill, if there is one.
    card: Option<Card>,
    pub(super) reason: Reason,
    /// Whether each drill was answered rightly, retries included.
    pub(super) marks: Vec<bool>,
    /// The first answers, so without retries.
    pub(super) answers: Vec<DrillAnswer>,
}

impl DrillQueue {
    pub(super) fn new(plan: &SittingPlan, log: &PracticeLog) -> Self {
        let (count, cards) = match plan {
            SittingPlan::Mixed(count) => (Some(*count), due_cards(log, *count, |_| true)),
            SittingPlan::OneSkill(skill, count) => {
                (Some(*count), due_cards(log, *count, |other| other == *skill))
            }
            SittingPlan::Seeded { count, .. } => (Some(*count), VecDeque::new()),
            SittingPlan::OwnMove(card) => {
                // A position that has been practised before keeps its place in the schedule.
                let kept = log.cards.iter().find(|kept| kept.drill == card.drill);
                (Some(DRILLS_ON_OWN_MOVE), [kept.unwrap_or(card).clone()].into())
            }
            SittingPlan::Run | SittingPlan::Lesson(_) => (None, VecDeque::new()),
        };
        Self {
            count,
            cards,
            retries: VecDeque::new(),
            fresh: 0,
            asked: 0,
            card: None,
            reason: Reason::MadeToOrder,
            marks: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// How many drills it has, with the retries that are known of so far.
    pub(super) fn length(&self) -> Option<usize> {
        Some(self.count? + (self.asked - self.fresh) + self.retries.len())
    }

    pub(super) fn score(&self) -> u32 {
        self.answers.iter().filter(|answer| answer.is_right).count() as u32
    }

    pub(super) fn next_order(
        &mut self,
        plan: &SittingPlan,
        log: &PracticeLog,
        rng: &mut SeededRng,
    ) -> Option<Order> {
        let is_out_of_fresh = self.count == Some(self.fresh);
        let is_retry_due = self.retries.front().is_some_and(|retry| retry.0 <= self.asked);
        let retry = if is_retry_due || is_out_of_fresh { self.retries.pop_front() } else { None };
        if retry.is_none() && is_out_of_fresh {
            return None;
        }
        self.asked += 1;
        if let Some((_, drill)) = retry {
            (self.reason, self.card) = (Reason::Retry, None);
            return Some(turned(&drill, rng));
        }
        self.fresh += 1;
        self.card = self.cards.pop_front();
        let (reason, order) = match &self.card {
            // The player should know their own position again, so it is not turned at first, or
            // when they ask for it.
            Some(Card { drill, asked_on, source: Some(source), .. })
                if asked_on.is_none() || matches!(plan, SittingPlan::OwnMove(_)) =>
            {
                (Reason::OwnGame(*source), Order::Ready(Exercise::of_drill(drill.clone())))
            }
            Some(card) => (Reason::Due, turned(&card.drill, rng)),
            None => (Reason::MadeToOrder, self.made_to_order(plan, log, rng)?),
        };
        self.reason = reason;
        Some(order)
    }

    fn made_to_order(
        &self,
        plan: &SittingPlan,
        log: &PracticeLog,
        rng: &mut SeededRng,
    ) -> Option<Order> {
        let skill = match plan {
            SittingPlan::OneSkill(skill, _) => *skill,
            SittingPlan::OwnMove(card) => Skill::of(&card.drill),
            SittingPlan::Run => chooser::for_run(self.score(), rng),
            SittingPlan::Mixed(_) | SittingPlan::Lesson(_) => chooser::choose(log, rng),
            &SittingPlan::Seeded { skill, seed, .. } => {
                let (skill, seed) = chooser::seeded_series(skill, seed).nth(self.fresh - 1)?;
                return Some(Order::Make(skill, seed));
            }
        };
        Some(Order::Make(skill, rng.seed()))
    }

    /// Takes the answer to the current `drill`, and gives what is to be logged of it.
    pub(super) fn answered(
        &mut self,
        drill: &Drill,
        is_right: bool,
        ms: u32,
        log: &PracticeLog,
    ) -> Vec<LogEntry> {
        self.marks.push(is_right);
        // The player has just seen the proof, so a retry says little of their skill.
        if self.reason == Reason::Retry {
            return Vec::new();
        }
        let answer = DrillAnswer { skill: Skill::of(drill), is_right, ms };
        self.answers.push(answer);
        let mut entries = vec![LogEntry::Answered(answer, log.today)];
        if !is_right && self.count.is_some() {
            self.retries.push_back((self.asked + DRILLS_BEFORE_RETRY, drill.clone()));
        }
        let new_card = || (!is_right).then(|| Card::new(drill.clone(), None));
        if let Some(card) = self.card.take().or_else(new_card) {
            let next = card.clone().answered(is_right, log.today);
            entries.push(next.map_or(LogEntry::Learnt(card), LogEntry::Scheduled));
        }
        entries
    }
}

/// The drill, turned or mirrored so that its answer is not simply remembered.
fn turned(drill: &Drill, rng: &mut SeededRng) -> Order {
    Order::Ready(Exercise::of_drill(drill.turned(1 + rng.below(7) as u8)))
}

/// The cards for a sitting of `count`. Those asked before and those new from games take turns,
/// the former from the least known up, and the latter with the losses first.
fn due_cards(log: &PracticeLog, count: usize, wanted: impl Fn(Skill) -> bool) -> VecDeque<Card> {
    let is_due = |card: &&Card| card.days_left(log.today) == 0 && wanted(Skill::of(&card.drill));
    let (mut unseen, mut seen): (Vec<&Card>, Vec<&Card>) =
        log.cards.iter().filter(is_due).partition(|card| card.asked_on.is_none());
    seen.sort_by_key(|card| (card.level, card.asked_on));
    unseen.sort_by_key(|card| card.source != Some(WeakMove::Loss));
    let turns = 0..seen.len().max(unseen.len());
    let in_turn = turns.flat_map(|nth| [seen.get(nth), unseen.get(nth)]).flatten();
    in_turn.take((count * MOST_TENTHS_FOR_CARDS).div_ceil(10)).map(|&card| card.clone()).collect()
}
