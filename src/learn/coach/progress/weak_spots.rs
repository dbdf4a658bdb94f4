//! What each kind of logic costs a player, in time a game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::core::Spec;
use crate::game::Game;
use crate::game::review_moves;
use crate::learn::coach::{Topic, TopicTally, topics};
use crate::solver::{JobControl, Rung};

/// With fewer games than this, nothing is ranked.
pub(crate) const LEAST_GAMES: usize = 5;
/// With fewer timed proofs than this, a topic has no usual time.
const LEAST_TIMES: usize = 5;
/// A smaller cost would be shown as zero.
const LEAST_COST_MS: u64 = 10;
const PLAIN_STEP: Topic = Topic::Rung(Rung::Single);

/// What the review of one finished game says of the player's logic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameLogic {
    pub(crate) tallies: Vec<TopicTally>,
    /// What the move that lost the game overlooked.
    pub(crate) fatal: Option<Topic>,
}

impl GameLogic {
    /// A larger board is not reviewed for its logic, as that could take minutes.
    pub(crate) const MOST_CELLS: usize = 2500;

    pub(crate) fn is_wanted_for(spec: Spec) -> bool {
        spec.size().cells() <= Self::MOST_CELLS
    }

    /// How many games on such a board can be reviewed in about a tenth of a second.
    pub(crate) fn games_at_once(spec: Spec) -> usize {
        const CELLS_AT_ONCE: usize = 8000;
        (CELLS_AT_ONCE / spec.size().cells()).clamp(1, 25)
    }

    /// This runs the solver on every move.
    pub(crate) fn of(game: &Game) -> Self {
        let reviews = review_moves(&game, &JobControl::default());
        let fatal = game.fatal_index().and_then(|index| reviews.get(index)?.missed);
        Self { tallies: topics(game, &reviews), fatal: fatal.map(Topic::of) }
    }
}

/// The logic of several games, added up.
#[derive(Debug, Default)]
pub(crate) struct RecentLogic {
    pub(crate) games: usize,
    tallies: BTreeMap<Topic, TopicTally>,
    fatal: BTreeMap<Topic, usize>,
    /// The time of the games that a miss lost.
    lost_ms: u64,
    /// The ids of the games that have not been reviewed yet, the latest first.
    pub(crate) waiting: Vec<i64>,
}

impl RecentLogic {
    pub(crate) fn add(&mut self, game: GameLogic, time_ms: u64) {
        self.games += 1;
        if let Some(topic) = game.fatal {
            *self.fatal.entry(topic).or_default() += 1;
            self.lost_ms = self.lost_ms.saturating_add(time_ms);
        }
        for tally in game.tallies {
            if let Some(total) = self.tallies.get_mut(&tally.topic) {
                total.met = total.met.saturating_add(tally.met);
                total.missed = total.missed.saturating_add(tally.missed);
                total.think_ms.extend(tally.think_ms);
            } else {
                self.tallies.insert(tally.topic, tally);
            }
        }
    }

    pub(crate) fn tallies(&self) -> impl Iterator<Item = &TopicTally> {
        self.tallies.values()
    }

    /// The median thinking time of each topic that has been met often enough.
    pub(crate) fn usual_ms(&self) -> Vec<(Topic, u32)> {
        self.tallies.values().filter_map(|tally| Some((tally.topic, usual_ms(tally)?))).collect()
    }
}

fn usual_ms(tally: &TopicTally) -> Option<u32> {
    let mut times = tally.think_ms.clone();
    let count = times.len();
    (count >= LEAST_TIMES).then(|| *times.select_nth_unstable(count / 2).1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TopicCost {
    pub(crate) topic: Topic,
    pub(crate) met: u32,
    pub(crate) missed: u32,
    pub(crate) median_ms: Option<u64>,
    /// The time that it takes beyond a plain step, and the price of its misses, in a mean game.
    pub(crate) cost_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WeakSpots {
    /// How many games have been reviewed.
    pub(crate) games: usize,
    pub(crate) waiting: Vec<i64>,
    /// The usual time of a step that one number settles.
    pub(crate) plain_ms: Option<u64>,
    /// The time of the games that misses lost, shared among all misses. `None` if they lost none.
    pub(crate) miss_price_ms: Option<u64>,
    /// Every topic that was met, the costliest first. A pattern also counts under its rung.
    pub(crate) topics: Vec<TopicCost>,
    /// How many games each topic lost, the most first.
    pub(crate) fatal: Vec<(Topic, usize)>,
}

impl WeakSpots {
    pub(super) fn of(logic: RecentLogic) -> Self {
        let plain_ms = logic.tallies.get(&PLAIN_STEP).and_then(usual_ms).map(u64::from);
        let rungs = logic.tallies.values().filter(|tally| matches!(tally.topic, Topic::Rung(_)));
        let misses: u64 = rungs.map(|tally| u64::from(tally.missed)).sum();
        let miss_price_ms = logic.lost_ms.checked_div(misses).filter(|_| !logic.fatal.is_empty());
        let mut topics = Vec::new();
        for tally in logic.tallies.values() {
            let TopicTally { topic, met, missed, .. } = *tally;
            let median_ms = usual_ms(tally).map(u64::from);
            // Medians are used, so that one long pause does not make a pattern slow.
            let extra_ms =
                median_ms.zip(plain_ms).map_or(0, |(ms, plain)| ms.saturating_sub(plain));
            let slow_ms = extra_ms * u64::from(met.saturating_sub(missed));
            let missed_ms = miss_price_ms.unwrap_or(0).saturating_mul(missed.into());
            let cost_ms = slow_ms.saturating_add(missed_ms) / logic.games as u64;
            topics.push(TopicCost { topic, met, missed, median_ms, cost_ms });
        }
        topics.sort_by_key(|topic| Reverse(topic.cost_ms));
        let mut fatal = Vec::from_iter(logic.fatal);
        fatal.sort_by_key(|&(_, games)| Reverse(games));
        Self { games: logic.games, waiting: logic.waiting, plain_ms, miss_price_ms, topics, fatal }
    }

    /// The patterns that cost time, and plain steps if those are missed, the costliest first.
    pub(crate) fn ranked(&self) -> Vec<TopicCost> {
        if self.games < LEAST_GAMES {
            return Vec::new();
        }
        let is_ranked = |cost: &TopicCost| {
            let is_specific = cost.topic == PLAIN_STEP || matches!(cost.topic, Topic::Pattern(_));
            is_specific && cost.cost_ms >= LEAST_COST_MS
        };
        self.topics.iter().copied().filter(is_ranked).collect()
    }
}
