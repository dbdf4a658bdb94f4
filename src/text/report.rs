//! The report on a game, in words.

use super::advice::{chance, why_lost};
use super::patterns;
use super::phrases::{percent, seconds};
use crate::learn::coach::{
    AfterPause, ComparedWith, Finding, FindingKind, Luck, PacePoint, Report, TimeSpent, Topic,
};
use crate::message::{Arg, Message, msg};
use crate::solver::Rung;

/// How many patterns are listed, of those that took the longest.
const MOST_PATTERNS: usize = 5;

/// A heading, and under it labels with their figures.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Section {
    pub(crate) heading: Message,
    pub(crate) rows: Vec<(Message, Message)>,
}

/// A topic as a label in a list.
pub(crate) fn topic(topic: Topic) -> Message {
    match topic {
        Topic::Rung(Rung::Single) => msg!("report.single"),
        Topic::Rung(Rung::Pair) => msg!("report.pair"),
        Topic::Rung(Rung::Chain) => msg!("report.chain"),
        Topic::Rung(Rung::Count) => msg!("report.count"),
        Topic::Pattern(pattern) => msg!("report.pattern", name = patterns::name(pattern)),
    }
}

/// So many proofs of a topic, as part of a sentence.
fn proofs(topic: Topic, count: usize) -> Message {
    match topic {
        Topic::Rung(Rung::Single) => msg!("finding.single", count = count),
        Topic::Rung(Rung::Pair) => msg!("finding.pair", count = count),
        Topic::Rung(Rung::Chain) => msg!("finding.chain", count = count),
        Topic::Rung(Rung::Count) => msg!("finding.count", count = count),
        Topic::Pattern(pattern) => match pattern.rung() {
            // These names do not read well before the word "pattern".
            Some(rung) if rung > Rung::Pair => msg!(
                "move.by_pattern",
                what = proofs(Topic::Rung(rung), count),
                name = patterns::name(pattern)
            ),
            _ => msg!("finding.pattern", count = count, name = patterns::name(pattern)),
        },
    }
}

/// A sum of waits, which needs less precision than a result.
fn rough_seconds(ms: u64) -> Message {
    msg!("number.seconds", value = Arg::Decimal(ms as f64 / 1000.0, 1))
}

pub(crate) fn finding(finding: &Finding) -> Message {
    match finding.kind {
        FindingKind::Loss { verdict, missed } => {
            let why = why_lost(verdict).unwrap_or_else(|| msg!("result.lost"));
            match missed {
                Some(topic) => why.then(msg!("finding.missed", proof = proofs(topic, 1))),
                None => why,
            }
        }
        FindingKind::SlowTopic { topic, count, ms, ratio, against } => {
            let (proofs, time) = (proofs(topic, count), rough_seconds(ms));
            let ratio = Arg::Decimal(ratio, 1);
            match against {
                ComparedWith::Usual => {
                    msg!("finding.slower_than_usual", proofs = proofs, time = time, ratio = ratio)
                }
                ComparedWith::EasyMoves => {
                    msg!("finding.slower_than_easy", proofs = proofs, time = time, ratio = ratio)
                }
            }
        }
        FindingKind::Pauses { count, ms, longest_ms, next } => {
            let next = match next {
                AfterPause::Proof(topic) => proofs(topic, 1),
                AfterPause::Guess => msg!("finding.guess"),
                AfterPause::Travel => msg!("finding.jump"),
                AfterPause::Mark => msg!("finding.mark"),
            };
            let (time, longest) = (rough_seconds(ms), rough_seconds(longest_ms));
            if count == 1 {
                msg!("finding.pause", time = time, next = next)
            } else {
                msg!("finding.pauses", count = count, time = time, longest = longest, next = next)
            }
        }
        FindingKind::IdleClicks { count } => msg!("finding.idle", count = count),
        FindingKind::UnusedFlags { count } => msg!("finding.flags", count = count),
        FindingKind::ChosenGuesses { count, risk } => {
            msg!("finding.chosen", count = count, risk = chance(risk))
        }
    }
}

/// What to say in place of the findings when there are none.
pub(crate) fn no_findings() -> Message {
    msg!("finding.none")
}

/// The figures of a report. A section with nothing to say is left out.
pub(crate) fn sections(report: &Report) -> Vec<Section> {
    let by_topic = |&(of, spent): &(Topic, TimeSpent)| (topic(of), spent);
    let by_logic = report.by_rung.iter().map(by_topic).chain([
        (msg!("report.guessing"), report.guessing),
        (msg!("report.other"), report.other),
        (msg!("report.travel"), report.travel),
    ]);
    let by_pattern = report.by_pattern.iter().take(MOST_PATTERNS).map(by_topic);
    let mut sections = vec![
        Section { heading: msg!("report.pace"), rows: pace_rows(report) },
        Section { heading: msg!("report.time"), rows: time_rows(by_logic) },
        Section { heading: msg!("report.patterns"), rows: time_rows(by_pattern) },
        Section { heading: msg!("report.clicks"), rows: click_rows(report) },
        Section { heading: msg!("report.luck"), rows: luck_rows(report.luck) },
    ];
    sections.retain(|section| !section.rows.is_empty());
    sections
}

/// The pace where there is no graph: when each quarter of the 3BV was cleared.
pub(crate) fn splits(report: &Report) -> Section {
    let mut rows = Vec::new();
    for quarter in 1..=4 {
        let reached = |pace: &[PacePoint], bbbv: usize| {
            let point = pace.iter().find(|point| point.cleared * 4 >= bbbv * quarter)?;
            Some(msg!("number.seconds", value = Arg::Decimal(point.seconds, 1)))
        };
        let Some(time) = reached(&report.pace, report.bbbv) else { break };
        let times = match reached(&report.best_pace, report.best_bbbv()) {
            Some(best) => msg!("report.split", time = time, best = best),
            None => time,
        };
        rows.push((percent(quarter as f64 * 25.0, 0), times));
    }
    Section { heading: msg!("report.splits"), rows }
}

fn figure(value: impl Into<Arg>) -> Message {
    msg!("report.figure", value = value.into())
}

fn pace_rows(report: &Report) -> Vec<(Message, Message)> {
    let mut rows = Vec::new();
    if let Some(ms) = report.heading_for_ms {
        rows.push((msg!("report.heading_for"), rough_seconds(ms)));
    }
    if let Some(end) = report.best_pace.last() {
        rows.push((msg!("report.best"), seconds((end.seconds * 1000.0).round() as u64)));
    }
    rows
}

fn time_rows(times: impl Iterator<Item = (Message, TimeSpent)>) -> Vec<(Message, Message)> {
    let mut rows = Vec::new();
    for (label, spent) in times.filter(|(_, spent)| spent.moves > 0) {
        rows.push((
            label,
            msg!("report.spent", time = rough_seconds(spent.ms), count = spent.moves),
        ));
    }
    rows
}

fn click_rows(report: &Report) -> Vec<(Message, Message)> {
    let mut rows = Vec::new();
    if !report.idle_clicks.is_empty() {
        rows.push((msg!("report.idle"), figure(report.idle_clicks.len())));
    }
    if !report.unused_flags.is_empty() {
        let unused = msg!("report.part", part = report.unused_flags.len(), whole = report.flags);
        rows.push((msg!("report.unused_flags"), unused));
    }
    rows
}

fn luck_rows(luck: Luck) -> Vec<(Message, Message)> {
    if luck.forced + luck.chosen == 0 {
        return Vec::new();
    }
    let survival = chance(luck.survival);
    let outcome = if luck.was_fatal {
        msg!("report.did_not_survive", chance = survival)
    } else {
        msg!("report.survived", chance = survival)
    };
    let counts = [(msg!("report.forced"), luck.forced), (msg!("report.chosen"), luck.chosen)];
    let counts =
        counts.into_iter().filter(|row| row.1 > 0).map(|(label, count)| (label, figure(count)));
    counts.chain([(msg!("report.survival"), outcome)]).collect()
}
