//! Which skill to train next: mostly the weakest, and now and then a new one.

use std::collections::BTreeMap;

use super::{PracticeLog, Skill, Tally};
use crate::deal::SeededRng;
use crate::learn::coach::median;
use crate::solver::Rung;

/// The weight of a skill that is always right and quick, so that it is still asked sometimes.
const LEAST_WEIGHT: f64 = 0.02;
/// The weight of a skill that is always missed. It falls with the square of the share missed.
const MISS_WEIGHT: f64 = 8.0;
/// The weight of a skill that takes twice as long as others of its rung, or longer.
const SLOW_WEIGHT: f64 = 0.5;
/// So many of the easiest skills that have had too few drills are in the draw, with this weight.
const NEW_AT_ONCE: usize = 3;
const NEW_WEIGHT: f64 = 0.5;
/// A skill is new until it has had this many drills.
const DRILLS_WHILE_NEW: u32 = 2;
/// Whoever has taken this many plain steps in games need not be introduced to them.
const PLAIN_STEPS_TO_KNOW: u32 = 50;
/// Misses are far rarer in games, where the player chooses what to look at, so each says more.
const GAME_MISS_FACTOR: f64 = 3.0;
/// In a run, each drill is one of this many skills up to the hardest so far.
const RUN_SPREAD: usize = 3;

/// A skill drawn by how much the player needs it.
pub(super) fn choose(log: &PracticeLog, rng: &mut SeededRng) -> Skill {
    draw(&weights(log), rng)
}

pub(super) fn draw(weights: &[(Skill, f64)], rng: &mut SeededRng) -> Skill {
    const STEPS: usize = 1 << 24;
    let total: f64 = weights.iter().map(|weighted| weighted.1).sum();
    let mut left = total * rng.below(STEPS) as f64 / STEPS as f64;
    for &(skill, weight) in weights {
        left -= weight;
        if left < 0.0 {
            return skill;
        }
    }
    Skill::Unnamed(Rung::Pair)
}

pub(super) fn weights(log: &PracticeLog) -> Vec<(Skill, f64)> {
    let recent = BTreeMap::from_iter(Skill::offered().map(|skill| (skill, log.recent(skill))));
    let mut weights = Vec::new();
    let mut new_left = NEW_AT_ONCE;
    for skill in Skill::offered() {
        let (drills, games) = (recent[&skill], log.in_games(skill));
        let joins_unasked = match skill {
            Skill::FewestClicks => false,
            _ => skill.rung().is_some() || log.has_learnt_to_guess(),
        };
        if drills.asked == 0 && !joins_unasked {
            continue;
        }
        let mut weight = if drills.asked > 0 { LEAST_WEIGHT } else { 0.0 };
        weight += MISS_WEIGHT * share_missed(drills).powi(2);
        weight += SLOW_WEIGHT * slowness(skill, |skill| recent[&skill]);
        // The more drills there have been, the less old games say.
        let from_games = MISS_WEIGHT * (GAME_MISS_FACTOR * share_missed(games)).min(0.5).powi(2)
            + SLOW_WEIGHT * slowness(skill, |skill| log.in_games(skill));
        weight += from_games / f64::from(1 + drills.right);
        let is_known = skill.rung() == Some(Rung::Single) && games.right >= PLAIN_STEPS_TO_KNOW;
        if drills.asked < DRILLS_WHILE_NEW && !is_known && new_left > 0 {
            new_left -= 1;
            weight += NEW_WEIGHT;
        }
        weights.push((skill, weight));
    }
    weights
}

/// One more right answer is assumed, so that a single miss does not count as always missing.
fn share_missed(tally: Tally) -> f64 {
    f64::from(tally.asked - tally.right) / (f64::from(tally.asked) + 1.0)
}

/// From 0, for a skill that is as quick as the others of its rung, to 1 at twice their time.
fn slowness(skill: Skill, tally: impl Fn(Skill) -> Tally) -> f64 {
    let Some(own) = tally(skill).median_ms else { return 0.0 };
    let kind = |skill: Skill| (skill.rung(), skill == Skill::FewestClicks);
    let alike = Skill::offered().filter(|&other| kind(other) == kind(skill));
    let usual = median(alike.filter_map(|other| tally(other).median_ms)).unwrap_or(own);
    (own as f64 / usual.max(1) as f64 - 1.0).clamp(0.0, 1.0)
}

/// The skill for a run that has reached `score`. Each point brings a harder one within reach.
pub(super) fn for_run(score: u32, rng: &mut SeededRng) -> Skill {
    let provable = provable_skills();
    let hardest = (score as usize + 1).min(provable.len() - 1);
    provable[hardest - rng.below(RUN_SPREAD.min(hardest + 1))]
}

/// The skills and seeds of the drills that `seed` gives everyone. With no `skill`, it goes through
/// all the patterns that prove a cell, in a shuffled order.
pub(crate) fn seeded_series(skill: Option<Skill>, seed: u64) -> impl Iterator<Item = (Skill, u64)> {
    let mut rng = SeededRng::new(seed);
    let mut unused = Vec::new();
    std::iter::repeat_with(move || {
        if unused.is_empty() {
            unused = provable_skills();
        }
        (skill.unwrap_or_else(|| unused.swap_remove(rng.below(unused.len()))), rng.seed())
    })
}

fn provable_skills() -> Vec<Skill> {
    Skill::offered().filter(|skill| skill.rung().is_some()).collect()
}
