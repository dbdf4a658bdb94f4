//! `progress`: whether the player is improving, for each kind of board.

use std::collections::BTreeMap;
use std::io::Write;

use jiff::Timestamp;
use serde::Serialize;

use super::args::ProgressArgs;
use super::flag::flag;
use super::kind_json::KindJson;
use super::{CommandContext, Failure, output};
use crate::core::Spec;
use crate::derived;
use crate::files::config::Choice;
use crate::game::{BoardKind, Dealing, Guesses, Measure};
use crate::learn::coach::progress::{Answer, Figure, Progress, Shift, TopicCost, Trend};
use crate::learn::coach::{Cost, CostKind, Topic};
use crate::learn::practice::{PracticeLog, Tally};
use crate::message::{Message, msg};
use crate::solver::Rung;
use crate::text::{practice_results, progress as words};
use crate::tui::terminal;

#[derive(Serialize)]
struct ProgressJson {
    #[serde(flatten)]
    kind: KindJson,
    grade: Option<&'static str>,
    played: usize,
    won: usize,
    imported_games: usize,
    answer: &'static str,
    /// Null for a figure that no game has.
    trend: BTreeMap<&'static str, Option<TrendJson>>,
    recent: usize,
    lost_to_guesses: usize,
    lost_to_mistakes: usize,
    reviewed: usize,
    miss_price_ms: Option<u64>,
    /// The share of the reviewed games' time that went on moving.
    moving: Option<f64>,
    costs: Vec<CostJson>,
    logic: Vec<TopicJson>,
    patterns: Vec<TopicJson>,
    /// Drills are of no kind of board, so these are the same on every line.
    drills: Vec<DrillsJson>,
}

#[derive(Serialize)]
struct CostJson {
    kind: &'static str,
    name: Option<&'static str>,
    cost_ms: u64,
}

impl CostJson {
    fn of(cost: &Cost) -> Self {
        let (kind, name) = match cost.kind {
            CostKind::Pattern(pattern) => ("pattern", Some(pattern.name())),
            CostKind::Rung(rung) => ("rung", Some(rung.name())),
            CostKind::Pauses => ("pauses", None),
            CostKind::SpareClicks => ("spare_clicks", None),
            CostKind::Backtracking => ("backtracking", None),
            CostKind::Risk => ("risk", None),
        };
        Self { kind, name, cost_ms: cost.cost_ms }
    }
}

/// The recent drills of one pattern.
#[derive(Serialize)]
struct DrillsJson {
    name: &'static str,
    met: u32,
    missed: u32,
    median_ms: Option<u64>,
}

#[derive(Serialize)]
struct TrendJson {
    games: usize,
    last: f64,
    before: Option<f64>,
    change: Option<&'static str>,
    window: usize,
    means: Vec<MeanJson>,
}

#[derive(Serialize)]
struct MeanJson {
    played_at: Option<String>,
    mean: f64,
}

#[derive(Serialize)]
struct TopicJson {
    name: &'static str,
    met: u32,
    missed: u32,
    median_ms: Option<u64>,
    cost_ms: u64,
}

impl TrendJson {
    fn of(trend: &Trend) -> Option<Self> {
        let mut means = Vec::new();
        for point in &trend.points {
            if let Some(mean) = point.mean {
                let when = Timestamp::from_millisecond(point.played_at).ok();
                means.push(MeanJson { played_at: when.map(|when| when.to_string()), mean });
            }
        }
        Some(Self {
            games: trend.games,
            last: trend.latest?,
            before: trend.lately.map(|comparison| comparison.before),
            change: trend.lately.map(|comparison| match comparison.shift {
                Shift::Better => "better",
                Shift::Worse => "worse",
                Shift::Unclear => "unclear",
            }),
            window: trend.window,
            means,
        })
    }
}

fn key(figure: Figure) -> &'static str {
    match figure {
        Figure::WinRate => "win_rate",
        Figure::OfWins(measure) => {
            Measure::with_keys().find(|keyed| keyed.0 == measure).map_or("seconds", |keyed| keyed.1)
        }
    }
}

impl ProgressJson {
    fn new(progress: &Progress, log: &PracticeLog) -> Self {
        let drills = log.skills.iter().map(|(skill, record)| {
            let Tally { asked, right, median_ms } = record.recent();
            DrillsJson { name: skill.name(), met: asked, missed: asked - right, median_ms }
        });
        let (kind, spots) = (progress.kind, &progress.weak_spots);
        let mut logic = Vec::new();
        let mut patterns = Vec::new();
        for &TopicCost { topic, met, missed, median_ms, cost_ms } in &spots.topics {
            let list = if matches!(topic, Topic::Rung(_)) { &mut logic } else { &mut patterns };
            list.push(TopicJson { name: topic.name(), met, missed, median_ms, cost_ms });
        }
        let trends = progress.trends.iter();
        Self {
            kind: kind.into(),
            grade: kind.dealing.grade().map(Choice::word),
            played: progress.games,
            won: progress.wins,
            imported_games: progress.imported_games,
            answer: match progress.answer {
                Answer::Improving(_) => "improving",
                Answer::Mixed { .. } => "mixed",
                Answer::Slipping(_) => "slipping",
                Answer::ImprovedSinceStart(_) => "improved_since_start",
                Answer::DeclinedSinceStart(_) => "declined_since_start",
                Answer::Steady { .. } => "steady",
                Answer::TooFewGames { .. } => "too_few_games",
            },
            trend: trends.map(|trend| (key(trend.figure), TrendJson::of(trend))).collect(),
            recent: progress.losses.games,
            lost_to_guesses: progress.losses.to_luck,
            lost_to_mistakes: progress.losses.to_mistakes,
            reviewed: spots.games,
            miss_price_ms: spots.miss_price_ms,
            moving: (spots.time.total_ms > 0.0).then(|| spots.time.share(spots.time.moving_ms)),
            costs: spots.costs.iter().map(CostJson::of).collect(),
            logic,
            patterns,
            drills: drills.collect(),
        }
    }
}

/// Which kinds the flags ask for. Each flag narrows the choice, and no setting does.
fn wanted(
    args: &ProgressArgs,
    context: &CommandContext,
) -> Result<impl Fn(BoardKind) -> bool, Failure> {
    let board = &args.board;
    let settings = board.applied_to(&context.settings)?;
    let spec = board.names_a_size().then_some(settings.board);
    // An imported history has its beginner games on the smaller board.
    let is_beginner = spec == Some(Spec::BEGINNER) && board.rows.is_none() && board.cols.is_none();
    let preset = settings.chosen_preset;
    let logic = flag("--logic", board.logic.as_ref(), Rung::parse)?;
    let logic = logic.or(preset.and_then(|preset| preset.grade()));
    let no_guess =
        board.no_guess || preset.is_some_and(|preset| preset.dealing == Some(Dealing::NoGuess));
    let guesses = flag("--guesses", board.guesses.as_ref(), Guesses::parse)?;
    let guesses = guesses.or(preset.and_then(|preset| preset.guesses));
    Ok(move |kind: BoardKind| {
        (spec.is_none_or(|spec| kind.spec == spec)
            || is_beginner && kind.spec == Spec::CLASSIC_BEGINNER)
            && (logic.is_none() || kind.dealing.grade() == logic)
            && (kind.dealing.is_no_guess() || !no_guess)
            && guesses.is_none_or(|guesses| kind.guesses == guesses)
            && (kind.ranked || !board.ranked)
            && (kind.quick || !board.quick)
            && (kind.daily || !args.daily)
    })
}

pub(super) fn run(args: &ProgressArgs, context: &CommandContext) -> Result<(), Failure> {
    let wanted = wanted(args, context)?;
    let (kinds, log) = context.with_store(|store| {
        Ok::<_, Failure>((
            derived::reviewed_progress(store, wanted)?,
            derived::practice_log(store, terminal::local_day()),
        ))
    })?;
    let mut out = output::stdout();
    if kinds.is_empty() && !args.json {
        writeln!(out, "{}", context.say(&msg!("progress.none")))?;
    }
    for (nth, progress) in kinds.iter().enumerate() {
        if args.json {
            output::json(&mut out, &ProgressJson::new(progress, &log))?;
            continue;
        }
        if nth > 0 {
            writeln!(out)?;
        }
        write_section(&mut out, &words::sentences(progress), context)?;
    }
    let drilled = practice_results::drilled_patterns(&log);
    if !args.json && !drilled.is_empty() {
        writeln!(out)?;
        write_section(&mut out, &drilled, context)?;
    }
    Ok(out.flush()?)
}

/// A heading, with the lines after it indented.
fn write_section(
    out: &mut impl Write,
    lines: &[Message],
    context: &CommandContext,
) -> std::io::Result<()> {
    for (nth, line) in lines.iter().enumerate() {
        let indent = if nth == 0 { "" } else { "  " };
        writeln!(out, "{indent}{}", context.say(line))?;
    }
    Ok(())
}
