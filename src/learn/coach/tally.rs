//! How often each topic came up in a game, and how it went.

use std::collections::{BTreeMap, HashSet};

use super::better_play::BetterPlay;
use super::play_record::PlayRecord;
use super::timing::{NEAR, TimedMove};
use super::topic::Topic;
use crate::game::{Game, MoveReview};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TopicTally {
    pub(crate) topic: Topic,
    /// How many proofs the player made or missed.
    pub(crate) met: u32,
    pub(crate) missed: u32,
    /// The wait before each proof that was made near the move before.
    pub(crate) think_ms: Vec<u32>,
}

/// Each topic that came up, rungs first. A proof counts under both its rung and its pattern.
pub(super) fn topics(game: &Game, reviews: &[MoveReview], record: &PlayRecord) -> Vec<TopicTally> {
    let mut tallies = BTreeMap::new();
    let mut count = |topic: Topic, made: Option<&TimedMove>| {
        for topic in topic.with_rung() {
            let empty = TopicTally { topic, met: 0, missed: 0, think_ms: Vec::new() };
            let tally = tallies.entry(topic).or_insert(empty);
            tally.met += 1;
            match made {
                Some(timed) if timed.distance > NEAR => {}
                Some(timed) => tally.think_ms.push(timed.wait_ms.try_into().unwrap_or(u32::MAX)),
                None => tally.missed += 1,
            }
        }
    };
    for timed in &record.moves {
        if let Some(topic) = timed.topic() {
            count(topic, Some(timed));
        }
    }
    let mut passed_over = HashSet::new();
    for lapse in &record.lapses {
        let missed = match lapse.better {
            BetterPlay::AvoidMine { topic } => Some(topic),
            // A guess that worked, far from any safe cell, overlooked nothing.
            BetterPlay::OpenSafe { safe, .. } => {
                let is_near = safe.distance(game.moves()[lapse.index].step.at) <= NEAR;
                let is_fatal = game.fatal_index() == Some(lapse.index);
                let is_miss = (is_near || is_fatal) && passed_over.insert(safe);
                reviews[lapse.index].missed.filter(|_| is_miss).map(Topic::of)
            }
            _ => None,
        };
        if let Some(topic) = missed {
            count(topic, None);
        }
    }
    tallies.into_values().collect()
}
