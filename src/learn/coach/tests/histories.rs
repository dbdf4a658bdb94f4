//! Histories of made-up players. A pool of games is played and reviewed once, and each history
//! draws its games from the pool and gives them new times.

use std::f64::consts::TAU;

use rayon::prelude::*;

use super::player::{self, Click, Manner, uniform};
use crate::core::Spec;
use crate::deal::SeededRng;
use crate::game::history::stats::tests::history;
use crate::game::{Game, Origin, Scores, Summary, Verdict};
use crate::learn::coach::progress::{GameLogic, KindHistory, Progress, RecentLogic, WeakSpots};
use crate::learn::coach::{PlayRecord, ReviewedGame};

pub(super) const GAMES: usize = 200;
const GAMES_A_DAY: usize = 20;
const CLICK_NOISE: f64 = 0.35;

/// A wait is (click + travel + thought) x the day's form x a random factor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habit {
    pub(super) manner: Manner,
    pub(super) click_ms: f64,
    pub(super) ms_a_cell: f64,
    /// Thought before every pair.
    pub(super) pair_ms: f64,
    /// A pattern, or `None` for any click; how often it takes longer; and by how much.
    pub(super) slow: (Option<&'static str>, f64, f64),
    pub(super) form_noise: f64,
    /// The last game's waits, as a share of the first game's.
    pub(super) last_pace: f64,
}

pub(super) const STEADY: Habit = Habit {
    manner: Manner::Careful,
    click_ms: 250.0,
    ms_a_cell: 0.0,
    pair_ms: 0.0,
    slow: (None, 0.0, 0.0),
    form_noise: 0.0,
    last_pace: 1.0,
};

pub(super) struct PooledGame {
    clicks: Vec<Click>,
    reviewed: ReviewedGame,
}

pub(super) fn pool(spec: Spec, manner: Manner, games: usize) -> Vec<PooledGame> {
    let one = |seed| {
        let (layout, clicks) = player::play(spec, manner, &mut SeededRng::new(seed));
        let mut game = Game::on(layout, Origin::default());
        clicks.iter().for_each(|click| game.play(click.step));
        assert!(game.is_over() && game.moves().len() == clicks.len());
        let scores = Scores::of(&game);
        let summary = Summary {
            spec,
            bbbv: Some((scores.bbbv, scores.cleared)),
            loss_cause: Verdict::on_loss(&game).and_then(Verdict::loss_cause),
            ..history(if game.is_won() { "w" } else { "l" })[0]
        };
        PooledGame { clicks, reviewed: ReviewedGame { summary, record: GameLogic::of(&game).1 } }
    };
    (0..games as u64).into_par_iter().map(one).collect()
}

/// What the coach says of one history, and what was true.
pub(super) struct Trial {
    pub(super) progress: Progress,
    /// The time of a mean game, and the part of it that the habit took or lost.
    pub(super) game_ms: f64,
    pub(super) planted_ms: f64,
}

fn log_normal(spread: f64, rng: &mut SeededRng) -> f64 {
    (spread * (-2.0 * uniform(rng).ln()).sqrt() * (TAU * uniform(rng)).cos()).exp()
}

/// The clock at each click, and the time that the habit took.
fn clock(clicks: &[Click], habit: Habit, pace: f64, rng: &mut SeededRng) -> (Vec<u64>, f64) {
    let (mut times, mut planted_ms) = (vec![0], 0.0);
    let (slow_on, slow_chance, slow_ms) = habit.slow;
    for (last, click) in clicks.iter().zip(&clicks[1..]) {
        let factor = pace * log_normal(CLICK_NOISE, rng);
        let travel_ms = habit.ms_a_cell * f64::from(last.step.at.distance(click.step.at));
        let usual_ms = habit.click_ms + travel_ms + habit.pair_ms * click.thoughts.len() as f64;
        let chances =
            slow_on.map_or(1, |name| click.thoughts.iter().filter(|&&own| own == name).count());
        let slow_ms = slow_ms * (0..chances).filter(|_| uniform(rng) < slow_chance).count() as f64;
        planted_ms += factor * (slow_ms + if click.is_spare { usual_ms } else { 0.0 });
        times.push(times[times.len() - 1] + (factor * (usual_ms + slow_ms)) as u64);
    }
    (times, planted_ms)
}

fn set_times(record: &mut PlayRecord, times: &[u64]) {
    let mut last_ms = 0;
    for timed in &mut record.moves {
        timed.wait_ms = times[timed.index] - std::mem::replace(&mut last_ms, times[timed.index]);
    }
    for lapse in &mut record.lapses {
        lapse.stake_ms = times[lapse.index];
        lapse.gap_ms = lapse.stake_ms - times[lapse.index - 1];
    }
}

pub(super) fn trial(pool: &[PooledGame], habit: Habit, seed: u64) -> Trial {
    let rng = &mut SeededRng::new(seed);
    let mut left = Vec::from_iter(pool);
    let (mut games, mut form, mut planted_ms) = (Vec::new(), 1.0, 0.0);
    for index in 0..GAMES {
        let (day, nth) = (index / GAMES_A_DAY, index % GAMES_A_DAY);
        if nth == 0 {
            form = log_normal(habit.form_noise, rng);
        }
        let PooledGame { clicks, reviewed } = left.swap_remove(rng.below(left.len()));
        let pace = form * habit.last_pace.powf(index as f64 / (GAMES - 1) as f64);
        let (times, slow_ms) = clock(clicks, habit, pace, rng);
        let mut game = reviewed.clone();
        set_times(&mut game.record, &times);
        let summary = &mut game.summary;
        (summary.id, summary.last_turn) = (index as i64, index as i64);
        summary.played_at = (day * 86_400_000 + nth * 600_000) as i64;
        summary.state.time_ms = times[times.len() - 1];
        planted_ms += slow_ms + summary.loss_cause.map_or(0.0, |_| summary.state.time_ms as f64);
        games.push(game);
    }
    let summaries = Vec::from_iter(games.iter().map(|game| game.summary));
    let total_ms: u64 = summaries.iter().map(|game| game.state.time_ms).sum();
    let history = KindHistory::new(summaries[0].kind(), &summaries);
    Trial {
        progress: Progress::of(&history, WeakSpots::of(RecentLogic::default(), &games)),
        game_ms: total_ms as f64 / GAMES as f64,
        planted_ms: planted_ms / GAMES as f64,
    }
}
