//! The report on a game, in words.

use super::advice::{chance, why_lost};
use super::costs::{self, proofs, rough_seconds};
use super::phrases::{percent, seconds};
use super::records;
use crate::learn::coach::{
    AfterPause, ComparedWith, Finding, FindingKind, Luck, PacePoint, Report, TimeSplit, Topic,
};
use crate::message::{Arg, Message, msg};

/// How many patterns are listed, of those that took the longest.
const MOST_PATTERNS: usize = 5;

/// A heading, and under it labels with their figures.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Section {
    pub(crate) heading: Message,
    pub(crate) rows: Vec<(Message, Message)>,
}

pub(crate) fn finding(finding: &Finding) -> Message {
    let time = rough_seconds(finding.ms as f64);
    let usual = finding.usual_ms.map(|ms| rough_seconds(ms as f64));
    let said = match finding.kind {
        FindingKind::Loss { verdict, missed } => {
            let why = why_lost(verdict).unwrap_or_else(|| msg!("result.lost"));
            match missed {
                Some(topic) => why.then(msg!("finding.missed", proof = proofs(topic, 1))),
                None => why,
            }
        }
        FindingKind::Record(record) => records::record(record),
        FindingKind::Pace if finding.usual_ms > Some(finding.ms) => {
            msg!("finding.quick", time = time)
        }
        FindingKind::Pace => msg!("finding.slow", time = time),
        FindingKind::SlowTopic { topic, count, ratio, against } => {
            let (proofs, ratio) = (proofs(topic, count), Arg::Decimal(ratio, 1));
            return match against {
                ComparedWith::Usual => {
                    msg!("finding.slower_than_usual", proofs = proofs, time = time, ratio = ratio)
                }
                ComparedWith::EasyMoves => {
                    msg!("finding.slower_than_easy", proofs = proofs, time = time, ratio = ratio)
                }
            };
        }
        FindingKind::Pauses { count, next } => {
            let next = match next {
                AfterPause::Proof(topic) => proofs(topic, 1),
                AfterPause::Guess => msg!("finding.guess"),
                AfterPause::Mark => msg!("finding.mark"),
            };
            msg!("finding.pauses", count = count, time = time, next = next)
        }
        FindingKind::SpareClicks { count } => msg!("finding.spare", count = count, time = time),
        FindingKind::Backtracking { count } => msg!("finding.back", count = count, time = time),
        FindingKind::ChosenGuesses { count, risk } => {
            msg!("finding.chosen", count = count, risk = chance(risk), time = time)
        }
        FindingKind::Saved(kind) if finding.ms == 0 => {
            msg!("finding.free", what = costs::name(kind))
        }
        FindingKind::Saved(kind) => msg!("finding.saved", what = costs::name(kind), time = time),
    };
    match usual {
        Some(_) if finding.usual_ms == Some(0) => said.then(msg!("finding.usually_none")),
        Some(usual) => said.then(msg!("finding.usual", time = usual)),
        None => said,
    }
}

/// What to say in place of the findings when there are none.
pub(crate) fn no_findings(report: &Report) -> Message {
    if report.has_usual { msg!("finding.as_usual") } else { msg!("finding.none") }
}

/// The figures of a report. A section with nothing to say is left out.
pub(crate) fn sections(report: &Report) -> Vec<Section> {
    let mut sections = vec![
        Section { heading: msg!("report.pace"), rows: pace_rows(report) },
        Section { heading: msg!("report.time"), rows: time_rows(&report.time) },
        Section { heading: msg!("report.patterns"), rows: pattern_rows(&report.time) },
        Section { heading: msg!("cost.spare_clicks"), rows: click_rows(report) },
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
        rows.push((msg!("report.heading_for"), rough_seconds(ms as f64)));
    }
    if let Some(end) = report.best_pace.last() {
        rows.push((msg!("report.best"), seconds((end.seconds * 1000.0).round() as u64)));
    }
    rows
}

fn time_rows(time: &TimeSplit) -> Vec<(Message, Message)> {
    let spent = |ms| msg!("report.share", time = rough_seconds(ms), share = costs::share(time, ms));
    costs::time_parts(time).into_iter().map(|(label, ms)| (label, spent(ms))).collect()
}

fn pattern_rows(time: &TimeSplit) -> Vec<(Message, Message)> {
    let mut patterns = Vec::from_iter(time.thinking.iter().filter(|(topic, spent)| {
        matches!(topic, Topic::Pattern(_)) && time.share(spent.ms) >= costs::LEAST_SHARE
    }));
    patterns.sort_by(|one, other| other.1.ms.total_cmp(&one.1.ms));
    let rows = patterns.into_iter().take(MOST_PATTERNS).map(|(&topic, spent)| {
        (
            costs::topic(topic),
            msg!("report.spent", time = rough_seconds(spent.ms), count = spent.moves),
        )
    });
    rows.collect()
}

fn click_rows(report: &Report) -> Vec<(Message, Message)> {
    let counts = [
        (msg!("report.idle"), report.idle_clicks),
        (msg!("report.unused_flags"), report.unused_flags),
        (msg!("report.missed_chords"), report.saved_by_chords),
    ];
    counts
        .into_iter()
        .filter(|row| row.1 > 0)
        .map(|(label, count)| (label, figure(count)))
        .collect()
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
