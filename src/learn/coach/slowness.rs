//! How much time each family of patterns adds to a wait, at the same distance and button.
//!
//! One linear model gives a time to each distance, to each kind of move, and to each family when it
//! is used and when it is passed over.

use std::collections::BTreeMap;

use super::chance;
use super::least_squares::{LinearFit, SparseRows};
use super::timing::{Act, TimedMove, UsualWait};
use super::topic::Topic;
use crate::solver::Rung;

/// The distances that have a time of their own. Those between are on a line.
const DISTANCES: [u16; 9] = [0, 1, 2, 3, 5, 8, 13, 21, 64];
/// The columns of the distances, and then of each [`Act`].
const FIXED_COLUMNS: usize = DISTANCES.len() + Act::OtherMark as usize + 1;
/// A family is judged only if it was used in this many games.
const FEWEST_GAMES: usize = 5;

/// Time that could be saved in all the games together, and how often chance alone gives as much.
#[derive(Clone, Copy, Debug)]
pub(super) struct Saving {
    pub(super) ms: f64,
    pub(super) chance: f64,
}

/// How often a family came up.
#[derive(Clone, Copy, Debug)]
struct FamilyCount {
    /// Its column when it is used. The next is for when it is passed over.
    column: usize,
    /// How often it was used, and how often passed over.
    times: [f64; 2],
    /// In how many games it was used.
    games: usize,
}

pub(super) struct Slowness {
    fit: LinearFit,
    families: BTreeMap<Topic, FamilyCount>,
}

impl Slowness {
    pub(super) fn of(games: &[&[TimedMove]], usual: UsualWait) -> Self {
        let mut families = BTreeMap::new();
        let mut rows = SparseRows::default();
        for (game, moves) in games.iter().enumerate() {
            let mut seen = Vec::new();
            for timed in *moves {
                let used = timed.used.iter().map(|topic| (topic.family(), 0));
                let passed = timed.passed.iter().map(|topic| (topic.family(), 1));
                let patterns = used.chain(passed).map(|(family, way)| {
                    let column = FIXED_COLUMNS + 2 * families.len();
                    let none = FamilyCount { column, times: [0.0; 2], games: 0 };
                    let count = families.entry(family).or_insert(none);
                    count.times[way] += 1.0;
                    if way == 0 && !seen.contains(&family) {
                        seen.push(family);
                        count.games += 1;
                    }
                    (count.column + way, 1.0)
                });
                let act = (timed.act != Act::Pick).then_some(DISTANCES.len() + timed.act as usize);
                let terms = distance_terms(timed.distance).into_iter().chain(patterns);
                rows.push(game, terms.chain(act.map(|act| (act, 1.0))), usual.capped_ms(timed));
            }
        }
        let columns = FIXED_COLUMNS + 2 * families.len();
        Self { fit: LinearFit::of(&rows, columns, games.len()), families }
    }

    /// The named families that were used often enough to be judged.
    pub(super) fn judged(&self) -> impl Iterator<Item = Topic> {
        let often = self.families.iter().filter(|family| family.1.games >= FEWEST_GAMES);
        often.map(|family| *family.0).filter(|family| matches!(family, Topic::Pattern(_)))
    }

    /// What would be saved if `family` were as quick as the others of its rung, those `slow` aside.
    pub(super) fn of_family(&self, family: Topic, slow: &[Topic]) -> Option<Saving> {
        let own = self.families.get(&family)?;
        let others = self.on_rung(family.rung(), &[slow, &[family]].concat());
        let mut amounts = self.amounts_at_mean_of(&others, own.times.map(|times| -times))?;
        amounts[own.column..][..2].copy_from_slice(&own.times);
        Some(self.saving(&amounts, own.games.min(most_games(&others))))
    }

    /// What would be saved if `rung` were as quick as single numbers. What the families that are
    /// `slow` take beyond the rest is left to them.
    pub(super) fn of_rung(&self, rung: Rung, slow: &[Topic]) -> Option<Saving> {
        let (all, rest) = (self.on_rung(rung, &[]), self.on_rung(rung, slow));
        let amounts = self.amounts_at_mean_of(&rest, [0, 1].map(|way| total(&all, way)))?;
        Some(self.saving(&amounts, most_games(&rest)))
    }

    fn on_rung(&self, rung: Rung, except: &[Topic]) -> Vec<FamilyCount> {
        let wanted = |family: &Topic| family.rung() == rung && !except.contains(family);
        self.families.iter().filter(|family| wanted(family.0)).map(|family| *family.1).collect()
    }

    /// The amounts that price so many uses and passes at the mean of `families`, if those have one.
    fn amounts_at_mean_of(&self, families: &[FamilyCount], times: [f64; 2]) -> Option<Vec<f64>> {
        let mut amounts = vec![0.0; FIXED_COLUMNS + 2 * self.families.len()];
        for (way, times) in times.into_iter().enumerate() {
            let total = total(families, way).max(1.0);
            for family in families {
                amounts[family.column + way] = times * family.times[way] / total;
            }
        }
        (most_games(families) >= FEWEST_GAMES).then_some(amounts)
    }

    fn saving(&self, amounts: &[f64], games: usize) -> Saving {
        let (ms, error) = self.fit.estimate(amounts);
        Saving { ms, chance: chance::of_excess(ms, error, games.saturating_sub(1)) }
    }
}

fn total(families: &[FamilyCount], way: usize) -> f64 {
    families.iter().map(|family| family.times[way]).sum()
}

fn most_games(families: &[FamilyCount]) -> usize {
    families.iter().map(|family| family.games).max().unwrap_or(0)
}

/// The columns of the two distances on either side of `distance`, each with its share.
fn distance_terms(distance: u16) -> [(usize, f64); 2] {
    let above = DISTANCES.partition_point(|&own| own <= distance).min(DISTANCES.len() - 1);
    let (low, high) = (DISTANCES[above - 1], DISTANCES[above]);
    let share = f64::from(distance.min(high) - low) / f64::from(high - low);
    [(above - 1, 1.0 - share), (above, share)]
}
