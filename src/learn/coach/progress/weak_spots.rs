//! What the reviews of a player's recent games add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::core::Spec;
use crate::game::history::stats::median;
use crate::game::{Game, review_moves};
use crate::learn::coach::better_play::CostKind;
use crate::learn::coach::costs::{self, Cost, ReviewedGame};
use crate::learn::coach::play_record::PlayRecord;
use crate::learn::coach::reader;
use crate::learn::coach::tally::{TopicTally, topics};
use crate::learn::coach::time_split::TimeSplit;
use crate::learn::coach::timing::UsualWait;
use crate::learn::coach::topic::Topic;
use crate::solver::JobControl;

/// With fewer timed proofs than this, a topic has no usual time.
const LEAST_TIMES: usize = 5;

/// What the review of one finished game says of the player's logic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameLogic {
    pub(crate) tallies: Vec<TopicTally>,
    /// What the move that lost the game overlooked.
    pub(crate) fatal: Option<Topic>,
}

impl GameLogic {
    /// A larger board is not reviewed for its logic, as that could take minutes.
    pub(crate) const MOST_CELLS: usize = reader::MOST_CELLS;

    pub(crate) fn is_wanted_for(spec: Spec) -> bool {
        spec.size().cells() <= Self::MOST_CELLS
    }

    /// How many games on such a board can be reviewed in about a tenth of a second.
    pub(crate) fn games_at_once(spec: Spec) -> usize {
        const CELLS_AT_ONCE: usize = 12_000;
        (CELLS_AT_ONCE / spec.size().cells()).clamp(1, 25)
    }

    /// The logic of `game`, and how it was played. This runs the solver on every move.
    pub(crate) fn of(game: &Game) -> (Self, PlayRecord) {
        let reviews = review_moves(game, &JobControl::default());
        let record = PlayRecord::of(game, &reviews);
        let fatal = game.fatal_index().and_then(|index| reviews.get(index)?.missed);
        (Self { tallies: topics(game, &reviews, &record), fatal: fatal.map(Topic::of) }, record)
    }
}

/// The logic of several games, added up.
#[derive(Debug, Default)]
pub(crate) struct RecentLogic {
    tallies: BTreeMap<Topic, TopicTally>,
    /// The time of the games that a miss lost, if any.
    lost_ms: Option<u64>,
    /// The ids of the games that have not been reviewed yet, the latest first.
    pub(crate) waiting: Vec<i64>,
}

impl RecentLogic {
    pub(crate) fn add(&mut self, game: GameLogic, time_ms: u64) {
        if game.fatal.is_some() {
            self.lost_ms = Some(self.lost_ms.unwrap_or(0).saturating_add(time_ms));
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TopicCost {
    pub(crate) topic: Topic,
    pub(crate) met: u32,
    pub(crate) missed: u32,
    pub(crate) median_ms: Option<u64>,
    /// Its cost in the list of costs, or 0 if it is not there.
    pub(crate) cost_ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WeakSpots {
    /// How many games have been reviewed.
    pub(crate) games: usize,
    pub(crate) waiting: Vec<i64>,
    pub(crate) costs: Vec<Cost>,
    pub(crate) time: TimeSplit,
    /// The time of the games that misses lost, shared among all misses. `None` if they lost none.
    pub(crate) miss_price_ms: Option<u64>,
    /// Every topic that was met, the costliest first. A pattern also counts under its rung.
    pub(crate) topics: Vec<TopicCost>,
}

impl WeakSpots {
    /// `logic` is that of `games`.
    pub(crate) fn of(logic: RecentLogic, games: &[ReviewedGame]) -> Self {
        let moves = || games.iter().flat_map(|game| &game.record.moves);
        let usual = UsualWait::of(moves());
        let costs = costs::rank(games, usual);
        let mut topics = Vec::from_iter(logic.tallies().map(|tally| topic_cost(tally, &costs)));
        topics.sort_by_key(|topic| Reverse(topic.cost_ms));
        let rungs = logic.tallies().filter(|tally| matches!(tally.topic, Topic::Rung(_)));
        let misses: u64 = rungs.map(|tally| u64::from(tally.missed)).sum();
        let miss_price_ms = logic.lost_ms.and_then(|ms| ms.checked_div(misses));
        let time = TimeSplit::of(moves(), usual);
        Self { games: games.len(), waiting: logic.waiting, costs, time, miss_price_ms, topics }
    }
}

fn topic_cost(tally: &TopicTally, costs: &[Cost]) -> TopicCost {
    let TopicTally { topic, met, missed, .. } = *tally;
    let kind = match topic {
        Topic::Pattern(pattern) => CostKind::Pattern(pattern),
        Topic::Rung(rung) => CostKind::Rung(rung),
    };
    let cost_ms = costs.iter().find(|cost| cost.kind == kind).map_or(0, |cost| cost.cost_ms);
    let median_ms = median(tally.think_ms.iter().map(|&ms| ms.into()));
    let median_ms = median_ms.filter(|_| tally.think_ms.len() >= LEAST_TIMES);
    TopicCost { topic, met, missed, median_ms, cost_ms }
}
