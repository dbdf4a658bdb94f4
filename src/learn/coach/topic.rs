//! The kinds of logic that a player can be good or slow at.

use std::collections::{BTreeMap, HashSet};

use super::timing::{NEAR, TimedMove, timed_moves};
use crate::game::{Game, MoveReview, Verdict};
use crate::solver::{Logic, Pattern, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Rung(Rung),
    Pattern(Pattern),
}

impl Topic {
    /// Its name in JSON, which is the same in every language.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rung(rung) => rung.name(),
            Self::Pattern(pattern) => pattern.name(),
        }
    }

    /// What the store knows it by.
    pub(crate) fn key(self) -> &'static str {
        if let Self::Pattern(pattern) = self { pattern.key() } else { self.name() }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Rung::named(key).map(Self::Rung).or_else(|| Pattern::from_key(key).map(Self::Pattern))
    }

    /// The most specific topic of a proof. The patterns of one number say no more than their rung.
    pub(crate) fn of(proof: Logic) -> Self {
        match proof.pattern {
            Some(pattern) if proof.rung > Rung::Single => Self::Pattern(pattern),
            _ => Self::Rung(proof.rung),
        }
    }

    /// The topics that a proof counts under: its rung, and its pattern if it has one.
    pub(super) fn all_of(proof: Logic) -> impl Iterator<Item = Self> {
        let rung = Self::Rung(proof.rung);
        std::iter::once(rung).chain(Some(Self::of(proof)).filter(|&topic| topic != rung))
    }
}

/// How one topic went in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TopicTally {
    pub(crate) topic: Topic,
    /// How many proofs the player made or missed.
    pub(crate) met: u32,
    pub(crate) missed: u32,
    /// The wait before each proof that was made with no travel.
    pub(crate) think_ms: Vec<u32>,
}

/// Each topic that came up, rungs first. A proof counts under both its rung and its pattern.
pub(crate) fn topics(game: &Game, reviews: &[MoveReview]) -> Vec<TopicTally> {
    let mut tallies = BTreeMap::new();
    let mut count = |proof, made: Option<&TimedMove>| {
        for topic in Topic::all_of(proof) {
            let empty = TopicTally { topic, met: 0, missed: 0, think_ms: Vec::new() };
            let tally = tallies.entry(topic).or_insert(empty);
            tally.met += 1;
            match made {
                Some(timed) if timed.is_travel => {}
                Some(timed) => tally.think_ms.push(timed.wait_ms.try_into().unwrap_or(u32::MAX)),
                None => tally.missed += 1,
            }
        }
    };
    for timed in timed_moves(game, reviews) {
        if let Some(proof) = timed.proof {
            count(proof, Some(&timed));
        }
    }
    for proof in missed_proofs(game, reviews) {
        count(proof, None);
    }
    tallies.into_values().collect()
}

/// The proofs that the player overlooked. A guess that worked, far from any safe cell, overlooked
/// none: fast players make those on purpose.
fn missed_proofs(game: &Game, reviews: &[MoveReview]) -> Vec<Logic> {
    let mut passed_over = HashSet::new();
    let mut proofs = Vec::new();
    for (index, (played, review)) in game.moves().iter().zip(reviews).enumerate() {
        let is_fatal = game.fatal_index() == Some(index);
        let is_miss = match review.verdict {
            Some(Verdict::Needless { safe, .. }) => {
                (is_fatal || safe.distance(played.step.at) <= NEAR) && passed_over.insert(safe)
            }
            _ => true,
        };
        if is_miss {
            proofs.extend(review.missed);
        }
    }
    proofs
}
