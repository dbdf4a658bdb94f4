//! `stats`: totals and records for each kind of board.

use std::io::Write;

use serde::Serialize;

use super::{Context, Failure, output};
use crate::game::{Measure, Stats};
use crate::message::msg;
use crate::terminal;
use crate::text::records;

#[derive(Serialize)]
struct Json {
    width: u16,
    height: u16,
    mines: usize,
    no_guess: bool,
    daily: bool,
    played: usize,
    won: usize,
    unfinished: usize,
    marked: usize,
    lost_to_guesses: usize,
    lost_to_mistakes: usize,
    streak: usize,
    best_streak: usize,
    best_times_ms: Vec<u64>,
    best_bbbv_per_second: Option<f64>,
    mean_bbbv_per_second: Option<f64>,
    best_efficiency: Option<f64>,
    mean_efficiency: Option<f64>,
}

impl From<&Stats> for Json {
    fn from(stats: &Stats) -> Self {
        let &Stats {
            kind,
            played,
            won,
            unfinished,
            marked,
            lost_to_mistakes,
            streak,
            best_streak,
            ..
        } = stats;
        Self {
            width: kind.spec.size().cols(),
            height: kind.spec.size().rows(),
            mines: kind.spec.mines(),
            no_guess: kind.no_guess,
            daily: kind.daily,
            played,
            won,
            unfinished,
            marked,
            lost_to_guesses: stats.lost_to_luck,
            lost_to_mistakes,
            streak,
            best_streak,
            best_times_ms: stats.best_times(),
            best_bbbv_per_second: stats.highest(Measure::Speed),
            mean_bbbv_per_second: stats.mean(Measure::Speed),
            best_efficiency: stats.highest(Measure::Efficiency),
            mean_efficiency: stats.mean(Measure::Efficiency),
        }
    }
}

pub(super) fn run(json: bool, context: &Context) -> Result<(), Failure> {
    let kinds = Stats::of(&context.with_store(|store| store.summaries())?, terminal::today());
    let mut out = output::stdout();
    if kinds.is_empty() && !json {
        writeln!(out, "{}", context.say(&msg!("games.none")))?;
    }
    for (nth, stats) in kinds.iter().enumerate() {
        if json {
            output::json(&mut out, &Json::from(stats))?;
            continue;
        }
        writeln!(
            out,
            "{}{}",
            if nth > 0 { "\n" } else { "" },
            context.say(&records::kind(stats.kind))
        )?;
        for [label, figures] in context.text().stats_table(stats) {
            writeln!(out, "  {label}  {}", figures.trim_end())?;
        }
    }
    Ok(out.flush()?)
}
