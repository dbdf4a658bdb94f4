//! What costs a player time, and the better play at one move, in words.

use super::advice::{Wording, chance};
use super::patterns;
use super::phrases::{self, percent, seconds};
use crate::core::Pos;
use crate::learn::coach::{BetterPlay, Cost, CostKind, TimeSplit, Topic};
use crate::message::{Arg, Message, msg};
use crate::solver::{Pattern, Rung};

/// A smaller part of the time would be shown as 0%.
pub(super) const LEAST_SHARE: f64 = 0.005;

/// A topic as a label in a list.
pub(super) fn topic(topic: Topic) -> Message {
    match topic {
        Topic::Rung(Rung::Single) => msg!("report.single"),
        Topic::Rung(Rung::Pair) => msg!("report.pair"),
        Topic::Rung(Rung::Chain) => msg!("report.chain"),
        Topic::Rung(Rung::Count) => msg!("report.count"),
        Topic::Pattern(pattern) => msg!("report.pattern", name = patterns::name(pattern)),
    }
}

/// So many proofs of a topic, as part of a sentence.
pub(super) fn proofs(topic: Topic, count: usize) -> Message {
    match topic {
        Topic::Rung(Rung::Single) => msg!("finding.single", count = count),
        Topic::Rung(Rung::Pair) => msg!("finding.pair", count = count),
        Topic::Rung(Rung::Chain) => msg!("finding.chain", count = count),
        Topic::Rung(Rung::Count) => msg!("finding.count", count = count),
        // These names do not read well before the word "pattern".
        Topic::Pattern(pattern) if topic.rung() > Rung::Pair => msg!(
            "move.by_pattern",
            what = proofs(Topic::Rung(topic.rung()), count),
            name = patterns::name(pattern)
        ),
        Topic::Pattern(pattern) => {
            msg!("finding.pattern", count = count, name = patterns::name(pattern))
        }
    }
}

/// A sum of waits, which needs less precision than a result.
pub(super) fn rough_seconds(ms: f64) -> Message {
    let places = if ms < 95.0 { 2 } else { 1 };
    msg!("number.seconds", value = Arg::Decimal(ms / 1000.0, places))
}

pub(crate) fn name(kind: CostKind) -> Message {
    match kind {
        CostKind::Pattern(pattern) => match Topic::Pattern(pattern).family() {
            Topic::Pattern(Pattern::H1) if pattern != Pattern::T5 => msg!("cost.holes"),
            Topic::Pattern(Pattern::T1) => msg!("cost.triangles"),
            _ => msg!("cost.pattern", name = patterns::name(pattern)),
        },
        CostKind::Rung(Rung::Single | Rung::Pair) => msg!("cost.pairs"),
        CostKind::Rung(Rung::Chain) => msg!("cost.chains"),
        CostKind::Rung(Rung::Count) => msg!("cost.counts"),
        CostKind::Pauses => msg!("cost.pauses"),
        CostKind::SpareClicks => msg!("cost.spare_clicks"),
        CostKind::Backtracking => msg!("cost.backtracking"),
        CostKind::Risk => msg!("cost.risk"),
    }
}

/// What a cost is, and what it is measured against.
pub(crate) fn about(cost: &Cost) -> Message {
    match cost.kind {
        CostKind::Pattern(pattern) => {
            let (name, description) = (patterns::name(pattern), patterns::description(pattern));
            let what = msg!("cost.about_pattern", name = name, description = description);
            what.then(match cost.games_lost {
                0 => msg!("cost.slower"),
                count => msg!("cost.lost", count = count),
            })
        }
        CostKind::Rung(_) => msg!("cost.about_rung"),
        CostKind::Pauses => msg!("cost.about_pauses"),
        CostKind::SpareClicks => msg!("cost.about_spare_clicks"),
        CostKind::Backtracking => msg!("cost.about_backtracking"),
        CostKind::Risk => msg!("cost.about_risk"),
    }
}

pub(crate) fn better_play(better: &BetterPlay, wording: Wording) -> Message {
    let cell = |pos: Pos| match wording {
        Wording::Screen => Arg::from(phrases::short_place(pos)),
        Wording::Plain | Wording::Script => Arg::from(pos),
    };
    match *better {
        BetterPlay::SkipClick => msg!("better.skip_click"),
        BetterPlay::SkipFlag => msg!("better.skip_flag"),
        BetterPlay::Chord { number, ref flags, picks } if flags.is_empty() => {
            msg!("better.chord", place = cell(number), before = picks)
        }
        BetterPlay::Chord { number, ref flags, picks } => {
            let join = |first, second| msg!("logic.list", first = first, second = second).into();
            let mines = flags.iter().copied().map(cell).reduce(join).unwrap_or("".into());
            let (place, clicks) = (cell(number), flags.len() + 1);
            msg!(
                "better.flag_and_chord",
                mines = mines,
                place = place,
                clicks = clicks,
                before = picks
            )
        }
        BetterPlay::OpenFirst { cell: left, back_at, .. } => {
            msg!("better.open_first", place = cell(left), nth = back_at.saturating_add(1))
        }
        BetterPlay::OpenSafe { safe, risk } => {
            msg!("better.open_safe", place = cell(safe), risk = chance(risk))
        }
        BetterPlay::AvoidMine { topic } => msg!("better.avoid_mine", proof = proofs(topic, 1)),
        BetterPlay::SeeSooner { topic, wait_ms, usual_ms } => msg!(
            "better.see_sooner",
            proof = proofs(topic, 1),
            time = seconds(wait_ms),
            usual = seconds(usual_ms)
        ),
    }
}

/// The parts of the time that are large enough to show, each with its milliseconds.
pub(super) fn time_parts(time: &TimeSplit) -> Vec<(Message, f64)> {
    let mut parts = vec![(msg!("report.moving"), time.moving_ms)];
    let rungs = time.thinking.iter().filter(|part| matches!(part.0, Topic::Rung(_)));
    parts.extend(rungs.map(|(&rung, spent)| (topic(rung), spent.ms)));
    parts.push((msg!("report.guessing"), time.guessing_ms));
    parts.push((msg!("report.other"), time.other_marks_ms));
    parts.retain(|part| time.share(part.1) >= LEAST_SHARE);
    parts
}

pub(super) fn share(time: &TimeSplit, ms: f64) -> Message {
    percent(100.0 * time.share(ms), 0)
}

/// Where the time of many games went, the largest part first.
pub(crate) fn time_split(time: &TimeSplit) -> Option<Message> {
    let mut parts = time_parts(time);
    parts.sort_by(|one, other| other.1.total_cmp(&one.1));
    let part = |(what, ms)| msg!("cost.part", what = what, share = share(time, ms));
    Some(msg!("cost.split", parts = parts.into_iter().map(part).reduce(Message::and)?))
}
