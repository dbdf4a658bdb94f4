//! The coach on players whose habits are known: it must invent nothing, and find what is there.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::histories::{GAMES, Habit, STEADY, Trial, pool, trial};
use super::player::{Manner, PATTERNS};
use crate::core::Spec;
use crate::learn::coach::{CostKind, Topic};
use crate::solver::{Pattern, Rung};

/// How near to the truth a price must be.
const PRICE_ERROR: f64 = 0.3;
/// A habit must be found only if it costs this share of a game.
const LEAST_SHARE: f64 = 0.02;

/// It gives `None` for a history in which it is not asked.
type Question = dyn Fn(&Trial) -> Option<bool> + Sync;

/// Something that the coach must say in at least, or at most, a share of the histories.
struct Claim {
    name: &'static str,
    is_made: Box<Question>,
    allowed: std::ops::RangeInclusive<f64>,
}

fn seldom(name: &'static str, most: f64, is_made: fn(&Trial) -> bool) -> Claim {
    Claim { name, is_made: Box::new(move |trial| Some(is_made(trial))), allowed: 0.0..=most }
}

fn mostly(name: &'static str, is_made: impl Fn(&Trial) -> bool + Sync + 'static) -> Claim {
    Claim { name, is_made: Box::new(move |trial| Some(is_made(trial))), allowed: 0.9..=1.0 }
}

/// The claim, asked only where the habit costs enough.
fn if_costly(claim: Claim) -> Claim {
    let is_made = move |trial: &Trial| {
        (claim.is_made)(trial).filter(|_| trial.planted_ms > LEAST_SHARE * trial.game_ms)
    };
    Claim { is_made: Box::new(is_made), ..claim }
}

impl Trial {
    fn cost_ms(&self, kind: CostKind) -> Option<f64> {
        let mut costs = self.progress.weak_spots.costs.iter();
        costs.find(|cost| cost.kind == kind).map(|cost| cost.cost_ms as f64)
    }

    /// The first pattern, by the player's name for it, and its cost.
    fn first_pattern(&self) -> Option<(&'static str, f64)> {
        self.progress.weak_spots.costs.iter().find_map(|cost| {
            let CostKind::Pattern(pattern) = cost.kind else { return None };
            let name = match Topic::Pattern(pattern).family() {
                Topic::Pattern(Pattern::H1) => "hole",
                Topic::Pattern(Pattern::T1) => "triangle",
                family => family.name(),
            };
            Some((name, cost.cost_ms as f64))
        })
    }

    fn is_true_price(&self, cost_ms: f64) -> bool {
        (cost_ms / self.planted_ms - 1.0).abs() <= PRICE_ERROR
    }
}

/// Each player's name and habit, and what must be said. `chords_ms` is what every player here
/// loses by never chording.
fn players(chords_ms: f64) -> Vec<(String, Habit, Vec<Claim>)> {
    let no_pattern = || seldom("a weak pattern", 0.1, |trial| trial.first_pattern().is_some());
    let unchanged = || {
        let change = seldom("a change", 0.08, |trial| trial.progress.answer.is_gain().is_some());
        let slow = |trial: &Trial| trial.cost_ms(CostKind::Rung(Rung::Pair)).is_some();
        vec![change, no_pattern(), seldom("slow pairs", 0.1, slow)]
    };
    let direction = |is_gain: bool| {
        let says = move |said| move |trial: &Trial| trial.progress.answer.is_gain() == Some(said);
        let wrong = Claim { allowed: 0.0..=0.0, ..mostly("the wrong direction", says(!is_gain)) };
        vec![mostly("the right direction", says(is_gain)), wrong]
    };
    let listed = |name, kind| mostly(name, move |trial| trial.cost_ms(kind).is_some());
    let priced = |kind, other_ms: f64| {
        mostly("priced", move |trial| {
            trial.cost_ms(kind).is_some_and(|ms| trial.is_true_price(ms - other_ms))
        })
    };
    let moving = mostly("85% moving", |trial| {
        let time = &trial.progress.weak_spots.time;
        time.share(time.moving_ms) >= 0.85
    });
    let no_way_back =
        seldom("backtracking", 0.1, |trial| trial.cost_ms(CostKind::Backtracking).is_some());
    let travel = Habit { click_ms: 0.0, ms_a_cell: 160.0, ..STEADY };
    let slow_pairs = listed("slow pairs", CostKind::Rung(Rung::Pair));
    let plain = [
        ("steady", STEADY, unchanged()),
        ("clumsy", Habit { manner: Manner::Clumsy, ..STEADY }, unchanged()),
        ("moody", Habit { form_noise: 0.05, ..STEADY }, unchanged()),
        ("improving", Habit { last_pace: 0.8, ..STEADY }, direction(true)),
        ("declining", Habit { last_pace: 1.25, ..STEADY }, direction(false)),
        ("thinker", Habit { pair_ms: 300.0, ..STEADY }, vec![slow_pairs, no_pattern()]),
        ("travel", travel, vec![moving, no_pattern(), no_way_back]),
        (
            "wasteful",
            Habit { manner: Manner::Wasteful, ..STEADY },
            vec![priced(CostKind::SpareClicks, chords_ms), no_pattern()],
        ),
        (
            "wandering",
            Habit { manner: Manner::Wandering, ..travel },
            vec![listed("backtracking", CostKind::Backtracking), no_pattern()],
        ),
        (
            "dreamer",
            Habit { slow: (None, 0.02, 3000.0), ..STEADY },
            vec![priced(CostKind::Pauses, 0.0), no_pattern()],
        ),
    ];
    let mut all = Vec::from(plain.map(|(name, habit, claims)| (name.to_owned(), habit, claims)));
    for name in PATTERNS {
        let found = move |trial: &Trial| trial.first_pattern().filter(|first| first.0 == name);
        let first = || if_costly(mostly("first", move |trial| found(trial).is_some()));
        let priced = || {
            if_costly(mostly("priced", move |trial| {
                found(trial).is_some_and(|first| trial.is_true_price(first.1))
            }))
        };
        for (way, chance, ms) in [("slow", 1.0, 1500.0), ("freezes", 0.3, 5000.0)] {
            let habit = Habit { slow: (Some(name), chance, ms), ..STEADY };
            all.push((format!("{way}:{name}"), habit, vec![first(), priced()]));
        }
        // A 1-1 proves no mine.
        if !name.starts_with("1-1") {
            let habit = Habit { manner: Manner::Misses(name), ..STEADY };
            all.push((format!("misses:{name}"), habit, vec![first()]));
        }
    }
    all
}

/// Prints a row for each player that `is_wanted`, and gives the claims that missed their targets.
fn try_players(spec: Spec, histories: usize, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let pool_size = (10 * histories).clamp(GAMES, 10 * GAMES);
    let mut pools = BTreeMap::new();
    let mut trials = |habit: Habit, seed: u64| -> Vec<Trial> {
        let pool =
            &*pools.entry(habit.manner).or_insert_with(|| pool(spec, habit.manner, pool_size));
        (0..histories as u64)
            .into_par_iter()
            .map(|nth| trial(pool, habit, seed << 32 | nth))
            .collect()
    };
    let spare =
        trials(STEADY, 0).into_iter().filter_map(|trial| trial.cost_ms(CostKind::SpareClicks));
    let chords_ms = spare.sum::<f64>() / histories as f64;
    let mut missed = Vec::new();
    for (seed, (player, habit, claims)) in
        (1..).zip(players(chords_ms)).filter(|row| is_wanted(&row.1.0))
    {
        let trials = trials(habit, seed);
        let mut row = format!("{player:17}");
        for claim in claims {
            let answers = Vec::from_iter(trials.iter().filter_map(&claim.is_made));
            let made = answers.iter().filter(|&&is_made| is_made).count();
            row += &format!("  {} {made}/{}", claim.name, answers.len());
            if !answers.is_empty() && !claim.allowed.contains(&(made as f64 / answers.len() as f64))
            {
                row += " MISSED";
                missed.push(format!("{player}: {}", claim.name));
            }
        }
        if habit.slow.0.is_some() {
            let found = trials
                .iter()
                .filter_map(|trial| Some((trial.first_pattern()?.1, trial.planted_ms)));
            let (said, truth) = found.fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
            row += &format!("  (price {:.2} of the truth)", said / f64::max(truth, 1.0));
        }
        println!("{row}");
    }
    missed
}

#[test]
fn a_few_histories_of_each_sort_are_told_the_truth() {
    let quick =
        ["steady", "improving", "declining", "thinker", "travel", "slow:1-2-1", "freezes:1-1R"];
    assert_eq!(try_players(Spec::INTERMEDIATE, 3, |name| quick.contains(&name)), [""; 0]);
}

/// `HISTORIES` sets how many each player gets, `PLAYERS` keeps those whose name contains it, and
/// `BOARD` is `beginner`, `intermediate` or `expert`.
#[test]
#[ignore = "a benchmark: run by benches/run coach"]
fn every_known_player() {
    let setting = |name| std::env::var(name).unwrap_or_default();
    let spec = match &setting("BOARD")[..] {
        "beginner" => Spec::BEGINNER,
        "expert" => Spec::EXPERT,
        _ => Spec::INTERMEDIATE,
    };
    let histories = setting("HISTORIES").parse().unwrap_or(200);
    let missed = try_players(spec, histories, |name| name.contains(&setting("PLAYERS")));
    println!("targets missed: {missed:?}");
}
