//! One list of what costs a player the most, in time a game that could be saved.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::better_play::{BetterPlay, CostKind, Lapse};
use super::chance;
use super::play_record::{PlayRecord, slow_move};
use super::slowness::{Saving, Slowness};
use super::timing::{TimedMove, UsualWait};
use super::topic::Topic;
use crate::game::Summary;
use crate::game::history::stats::mean;
use crate::solver::{Pattern, Rung};

/// With fewer games than this, nothing is ranked, and nothing is usual.
pub(crate) const LEAST_GAMES: usize = 5;
/// A cost is listed only if it is this share of a game,
const LEAST_SHARE: f64 = 0.01;
/// and if chance alone would give it, or any other that was sought with it, this seldom.
const MOST_CHANCE: f64 = 0.025;
const MOST_PLACES: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct ReviewedGame {
    pub(crate) summary: Summary,
    pub(crate) record: PlayRecord,
}

/// A move of the player's own at which a cost was paid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CostPlace {
    pub(crate) game: i64,
    pub(crate) played_at: i64,
    pub(crate) index: usize,
    pub(crate) cost_ms: u64,
    pub(crate) better: BetterPlay,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cost {
    pub(crate) kind: CostKind,
    /// In a mean game.
    pub(crate) cost_ms: u64,
    /// How many games a pattern lost, where that is part of its cost.
    pub(crate) games_lost: usize,
    /// The topic that most of the time went on, if it went on logic.
    pub(crate) worst_topic: Option<Topic>,
    /// The costliest first, and one to a game.
    pub(crate) places: Vec<CostPlace>,
}

/// The costs that are clear of chance and large enough to matter, the largest first.
pub(super) fn rank(games: &[ReviewedGame], usual: UsualWait) -> Vec<Cost> {
    if games.len() < LEAST_GAMES {
        return Vec::new();
    }
    let total_ms: f64 = games.iter().map(|game| game.summary.state.time_ms as f64).sum();
    let pricer = Pricer { games, usual, least_ms: (total_ms * LEAST_SHARE).max(1.0) };
    let moves = Vec::from_iter(games.iter().map(|game| &game.record.moves[..]));
    let slowness = Slowness::of(&moves, usual);
    let (slow, missed) = (pricer.slow_families(&slowness), pricer.missed_families());
    let mut costs = pricer.patterns(&slowness, &slow, &missed);
    costs.extend(pricer.rungs(&slowness, &slow));
    costs.extend(pricer.habit(CostKind::Pauses, |record| {
        record.pauses(usual, |topic| slow.contains(&topic.family())).collect()
    }));
    let is_charged =
        |lapse: &Lapse| missed_family(lapse).is_some_and(|family| missed.contains_key(&family));
    let uncharged = |kind, record: &PlayRecord| {
        let lapses = record.lapses.iter().filter(|lapse| lapse.kind() == kind);
        lapses.filter(|&lapse| !is_charged(lapse)).cloned().collect()
    };
    for kind in [CostKind::SpareClicks, CostKind::Backtracking, CostKind::Risk] {
        costs.extend(pricer.habit(kind, |record| uncharged(kind, record)));
    }
    costs.retain(|cost| !cost.places.is_empty());
    costs.sort_by_key(|cost| Reverse(cost.cost_ms));
    costs
}

/// The family of the pattern that proved the mine which `lapse` opened.
fn missed_family(lapse: &Lapse) -> Option<Topic> {
    match lapse.better {
        BetterPlay::AvoidMine { topic: topic @ Topic::Pattern(_) } => Some(topic.family()),
        _ => None,
    }
}

/// The games that were lost on one family, and the time that they had taken.
#[derive(Clone, Copy, Default)]
struct Misses {
    games: usize,
    ms: f64,
}

struct Pricer<'a> {
    games: &'a [ReviewedGame],
    usual: UsualWait,
    /// The least cost that matters, in all the games together.
    least_ms: f64,
}

impl Pricer<'_> {
    /// `sought` is how many such savings were looked for.
    fn is_clear(&self, saving: Saving, sought: usize) -> bool {
        saving.ms >= self.least_ms && saving.chance * sought as f64 <= MOST_CHANCE
    }

    /// They are found one at a time, so that a slow family does not hide another.
    fn slow_families(&self, slowness: &Slowness) -> Vec<Topic> {
        let (sought, mut slow) = (slowness.judged().count(), Vec::new());
        loop {
            let left = slowness.judged().filter(|family| !slow.contains(family));
            let savings =
                left.filter_map(|family| Some((family, slowness.of_family(family, &slow)?)));
            let clear = savings.filter(|found| self.is_clear(found.1, sought));
            match clear.max_by(|one, other| one.1.ms.total_cmp(&other.1.ms)) {
                Some((family, _)) => slow.push(family),
                None => return slow,
            }
        }
    }

    /// The families that lost clearly more games than their share of the patterns that were met.
    fn missed_families(&self) -> BTreeMap<Topic, Misses> {
        let mut met = BTreeMap::<Topic, f64>::new();
        let mut missed = BTreeMap::<Topic, Misses>::new();
        for ReviewedGame { record, .. } in self.games {
            for topic in record.moves.iter().flat_map(|timed| &timed.used) {
                *met.entry(topic.family()).or_default() += 1.0;
            }
            for lapse in &record.lapses {
                if let Some(family) = missed_family(lapse) {
                    let misses = missed.entry(family).or_default();
                    misses.games += 1;
                    misses.ms += lapse.cost_ms(self.usual);
                }
            }
        }
        let all_met: f64 = met.values().sum();
        let all_missed = missed.values().map(|misses| misses.games).sum();
        missed.retain(|family, misses| {
            let own_met = met.get(family).copied().unwrap_or(all_met);
            let others_rate = (all_missed - misses.games) as f64 / (all_met - own_met).max(1.0);
            misses.ms *= 1.0 - others_rate * own_met / misses.games as f64;
            let chance = chance::of_hits(misses.games, all_missed, own_met / all_met);
            self.is_clear(Saving { ms: misses.ms, chance }, met.len())
        });
        missed
    }

    fn patterns(
        &self,
        slowness: &Slowness,
        slow: &[Topic],
        missed: &BTreeMap<Topic, Misses>,
    ) -> Vec<Cost> {
        let mut costs = Vec::new();
        for &family in slow.iter().chain(missed.keys().filter(|family| !slow.contains(family))) {
            let Topic::Pattern(first) = family else { continue };
            let saving = slowness.of_family(family, slow).filter(|_| slow.contains(&family));
            let misses = missed.get(&family).copied().unwrap_or_default();
            let lapses = self.in_each_game(|record| {
                let mut lapses =
                    self.slow_moves(record, |topic| saving.is_some() && topic.family() == family);
                let is_miss =
                    |lapse: &&Lapse| misses.games > 0 && missed_family(lapse) == Some(family);
                lapses.extend(record.lapses.iter().filter(is_miss).cloned());
                lapses
            });
            let ms = saving.map_or(0.0, |saving| saving.ms) + misses.ms;
            let mut cost = self.cost(CostKind::Pattern(first), ms, &lapses);
            // Holes and triangles have no plain form to go by, so the worst of them is named.
            if let (Pattern::H1 | Pattern::T1, Some(Topic::Pattern(worst))) =
                (first, cost.worst_topic)
            {
                cost.kind = CostKind::Pattern(worst);
            }
            costs.push(Cost { games_lost: misses.games, ..cost });
        }
        costs
    }

    fn rungs(&self, slowness: &Slowness, slow: &[Topic]) -> Vec<Cost> {
        let harder = &Rung::ALL[1..];
        let cost = |&rung: &Rung| {
            let saving = slowness.of_rung(rung, slow)?;
            let is_wanted = |topic: Topic| topic.rung() == rung && !slow.contains(&topic.family());
            self.is_clear(saving, harder.len()).then(|| {
                let lapses = self.in_each_game(|record| self.slow_moves(record, is_wanted));
                self.cost(CostKind::Rung(rung), saving.ms, &lapses)
            })
        };
        harder.iter().filter_map(cost).collect()
    }

    /// The cost of lapses that each have a price of their own.
    fn habit(&self, kind: CostKind, lapses: impl Fn(&PlayRecord) -> Vec<Lapse>) -> Option<Cost> {
        let lapses = self.in_each_game(lapses);
        let total = |game: &Vec<Lapse>| game.iter().map(|lapse| lapse.cost_ms(self.usual)).sum();
        let by_game: Vec<f64> = lapses.iter().map(total).collect();
        let error = chance::standard_error(&by_game);
        let chance = chance::of_excess(mean(&by_game)?, error, by_game.len() - 1);
        let ms = by_game.iter().sum();
        self.is_clear(Saving { ms, chance }, 1).then(|| self.cost(kind, ms, &lapses))
    }

    fn in_each_game(&self, lapses: impl Fn(&PlayRecord) -> Vec<Lapse>) -> Vec<Vec<Lapse>> {
        self.games.iter().map(|game| lapses(&game.record)).collect()
    }

    fn slow_moves(&self, record: &PlayRecord, is_wanted: impl Fn(Topic) -> bool) -> Vec<Lapse> {
        let slow = |timed| {
            Some(slow_move(
                timed,
                TimedMove::topic(timed).filter(|&topic| is_wanted(topic))?,
                self.usual,
            ))
        };
        record.moves.iter().filter_map(slow).collect()
    }

    /// `ms` is for all the games, and `lapses` has those of each.
    fn cost(&self, kind: CostKind, ms: f64, lapses: &[Vec<Lapse>]) -> Cost {
        let price = |lapse: &Lapse| lapse.cost_ms(self.usual) as u64;
        let mut by_topic = BTreeMap::<Topic, u64>::new();
        let mut places = Vec::new();
        for (game, lapses) in self.games.iter().zip(lapses) {
            for lapse in lapses {
                if let BetterPlay::SeeSooner { topic, .. } | BetterPlay::AvoidMine { topic } =
                    lapse.better
                {
                    let total = by_topic.entry(topic).or_default();
                    *total = total.saturating_add(price(lapse));
                }
            }
            places.extend(lapses.iter().max_by_key(|lapse| price(lapse)).map(|lapse| CostPlace {
                game: game.summary.id,
                played_at: game.summary.played_at,
                index: lapse.index,
                cost_ms: price(lapse),
                better: lapse.better.clone(),
            }));
        }
        places.retain(|place| place.cost_ms > 0);
        places.sort_by_key(|place| Reverse((place.cost_ms, place.played_at)));
        places.truncate(MOST_PLACES);
        Cost {
            kind,
            cost_ms: (ms / self.games.len() as f64).round() as u64,
            games_lost: 0,
            worst_topic: by_topic.into_iter().max_by_key(|topic| topic.1).map(|topic| topic.0),
            places,
        }
    }
}
