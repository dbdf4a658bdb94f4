//! The word at the end of a sitting, tried on simulated players whose truth is known.

use super::*;
use crate::deal::SeededRng;
use crate::solver::Pattern;

const PLAYERS: u64 = 200;

/// How a player answers. Times are log-normal, and each skill has its own pace and difficulty.
#[derive(Clone, Copy, Debug)]
struct Habit {
    days: Day,
    /// Whether the drills are those of the real chooser, or all of one pattern.
    is_mixed: bool,
    /// The spread of the log of the time from day to day. Misses vary three times as much.
    mood: f64,
    /// The times and the odds of a miss on the last day, as shares of those on the first.
    time: f64,
    misses: f64,
    /// Whether the whole change comes on the last day.
    is_sudden: bool,
}

const STEADY: Habit =
    Habit { days: 30, is_mixed: true, mood: 0.0, time: 1.0, misses: 1.0, is_sudden: false };
const MOODY: Habit = Habit { mood: 0.05, ..STEADY };
/// From one answer to the next, a time is often a third longer or shorter.
const ANSWER_SPREAD: f64 = 0.3;

fn uniform(rng: &mut SeededRng) -> f64 {
    (rng.below(1 << 30) as f64 + 0.5) / f64::from(1 << 30)
}

fn normal(rng: &mut SeededRng) -> f64 {
    (-2.0 * uniform(rng).ln()).sqrt() * (std::f64::consts::TAU * uniform(rng)).cos()
}

/// What a player is told at the end of their last day's sitting.
fn last_word(habit: Habit, seed: u64) -> Option<SkillChange> {
    let rng = &mut SeededRng::new(seed);
    let skills =
        Vec::from_iter(Skill::offered().map(|skill| (skill, 0.5 * normal(rng), normal(rng))));
    let (mut log, mut answers) = (PracticeLog::default(), Vec::new());
    for day in 0..habit.days {
        let done = day as f64 / (habit.days - 1) as f64;
        let done = if habit.is_sudden { done.floor() } else { done };
        let form = habit.mood * normal(rng);
        log.today = day;
        answers.clear();
        // The chooser favours what was missed, which could make chance look like progress.
        let weights = if habit.is_mixed {
            chooser::weights(&log)
        } else {
            vec![(Skill::Pattern(Pattern::T1), 1.0)]
        };
        for _ in 0..DRILLS_IN_SITTING {
            let skill = chooser::draw(&weights, rng);
            let &(_, pace, difficulty) = skills.iter().find(|own| own.0 == skill).unwrap();
            let miss_odds = 0.15 * (0.7 * difficulty + 3.0 * form).exp() * habit.misses.powf(done);
            let ms =
                4000.0 * (pace + form + ANSWER_SPREAD * normal(rng)).exp() * habit.time.powf(done);
            let is_right = uniform(rng) > miss_odds / (1.0 + miss_odds);
            let answer = DrillAnswer { skill, is_right, ms: ms as u32 };
            log.apply(&LogEntry::Answered(answer, day));
            answers.push(answer);
        }
    }
    Some(SittingSummary::of(&answers, &PracticeLog::default(), &log).change?.what)
}

/// In how many sittings of a hundred the player is told that they are better, and that they are worse.
fn told(habit: Habit) -> (f64, f64) {
    let words = Vec::from_iter((0..PLAYERS).filter_map(|seed| last_word(habit, seed)));
    let better = words.iter().filter(|word| word.is_better()).count();
    let [better, worse] =
        [better, words.len() - better].map(|count| 100.0 * count as f64 / PLAYERS as f64);
    println!("{habit:?}: better {better}%, worse {worse}%");
    (better, worse)
}

#[test]
fn an_unchanged_player_is_seldom_told_of_a_change_however_their_form_varies() {
    for (days, is_mixed) in [(3, false), (10, false), (30, false), (4, true), (15, true)] {
        for mood in [0.0, 0.05, 0.2] {
            let (better, worse) = told(Habit { days, is_mixed, mood, ..STEADY });
            assert!(better + worse <= 8.0);
        }
    }
}

#[test]
fn a_changed_player_is_told_the_right_way_and_never_the_wrong_one() {
    let one_pattern = Habit { is_mixed: false, ..MOODY };
    let sudden = Habit { days: 15, is_sudden: true, ..one_pattern };
    for (habit, is_better) in [
        (Habit { time: 0.7, ..one_pattern }, true),
        (Habit { time: 1.0 / 0.7, ..one_pattern }, false),
        (Habit { time: 0.6, ..MOODY }, true),
        (Habit { time: 1.0 / 0.6, ..MOODY }, false),
        (Habit { time: 0.5, ..sudden }, true),
        (Habit { time: 2.0, ..sudden }, false),
        (Habit { misses: 20.0, ..one_pattern }, false),
    ] {
        let (better, worse) = told(habit);
        let (right, wrong) = if is_better { (better, worse) } else { (worse, better) };
        assert!(right >= 90.0 && wrong == 0.0);
    }
}

#[test]
#[ignore = "prints the table of docs/internals/drills.md"]
fn how_large_a_change_is_found() {
    for (days, is_mixed) in [(10, false), (30, false), (30, true), (60, true)] {
        for time in [1.0, 0.8, 0.7, 0.6] {
            told(Habit { days, is_mixed, time, ..MOODY });
        }
    }
}
