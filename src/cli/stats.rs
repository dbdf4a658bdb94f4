//! `stats`: totals and records for each kind of board.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::kind_json::KindJson;
use super::{CommandContext, Failure, games, output};
use crate::files::config::Choice;
use crate::game::{Measure, Stats};
use crate::text::records;
use crate::tui::terminal;

#[derive(Serialize)]
struct StatsJson {
    #[serde(flatten)]
    kind: KindJson,
    logic: Option<&'static str>,
    played: usize,
    won: usize,
    unfinished: usize,
    marked: usize,
    lost_to_guesses: usize,
    lost_to_mistakes: usize,
    streak: usize,
    best_streak: usize,
    best_times_ms: Vec<u64>,
    no_flag_wins: usize,
    best_no_flag_times_ms: Vec<u64>,
    #[serde(flatten, serialize_with = "as_fields")]
    measures: Vec<(String, Option<f64>)>,
}

fn as_fields<S: Serializer>(fields: &[(String, Option<f64>)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(fields.iter().map(|(name, value)| (name, value)))
}

impl From<&Stats> for StatsJson {
    fn from(stats: &Stats) -> Self {
        let kind = stats.kind;
        let mut measures = Vec::new();
        for (measure, key) in Measure::with_keys() {
            measures.push((format!("best_{key}"), stats.best(measure)));
            measures.push((format!("mean_{key}"), stats.mean(measure)));
        }
        Self {
            kind: kind.into(),
            logic: kind.dealing.grade().map(Choice::word),
            played: stats.played,
            won: stats.won,
            unfinished: stats.unfinished,
            marked: stats.marked,
            lost_to_guesses: stats.lost_to_luck,
            lost_to_mistakes: stats.lost_to_mistakes,
            streak: stats.streak.now,
            best_streak: stats.streak.best,
            best_times_ms: stats.best_times(),
            no_flag_wins: stats.no_flag_times_ms.len(),
            best_no_flag_times_ms: stats.best_no_flag_times(),
            measures,
        }
    }
}

pub(super) fn run(json: bool, context: &CommandContext) -> Result<(), Failure> {
    let games = context.with_store(games::scored_summaries)?;
    let kinds = Stats::of(&games, terminal::today());
    let mut out = output::stdout();
    if kinds.is_empty() && !json {
        writeln!(out, "{}", context.say(&records::none_yours(!games.is_empty())))?;
    }
    for (nth, stats) in kinds.iter().enumerate() {
        if json {
            output::json(&mut out, &StatsJson::from(stats))?;
            continue;
        }
        if nth > 0 {
            writeln!(out)?;
        }
        writeln!(out, "{}", context.say(&records::kind(stats.kind)))?;
        for [label, figures] in records::stats_table(context.text(), stats) {
            writeln!(out, "  {label}  {}", figures.trim_end())?;
        }
    }
    Ok(out.flush()?)
}
