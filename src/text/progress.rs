//! A player's progress in words, for the screen and for the commands alike.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::phrases::{self, percent, seconds};
use super::table::align;
use super::{Catalogue, patterns, records};
use crate::game::{GRADE_NAMES, Measure};
use crate::learn::coach::Topic;
use crate::learn::coach::progress::{
    Answer, COMPARED, Comparison, Figure, GameLogic, LEAST_GAMES, Progress, Shift, TopicCost, Trend,
};
use crate::message::{Arg, Label, Message, label, msg};

/// How many of the topics that lost games are named.
const FATAL_NAMED: usize = 3;
/// How many weak spots the text lists.
const SPOTS_LISTED: usize = 5;

pub(crate) fn figure_name(figure: Figure) -> Label {
    match figure {
        Figure::OfWins(measure) => measure.name(),
        Figure::WinRate => label!("progress.win_rate"),
    }
}

pub(crate) fn value(figure: Figure, value: Option<f64>) -> Arg {
    match figure {
        Figure::OfWins(measure) => phrases::measured(measure, value),
        Figure::WinRate => value.map_or("-".into(), |rate| percent(rate, 0).into()),
    }
}

fn moved(Comparison { figure, before, now, .. }: Comparison) -> Message {
    let what = match figure {
        Figure::OfWins(Measure::Seconds) => label!("progress.your_time"),
        Figure::OfWins(Measure::Speed) => label!("progress.your_speed"),
        Figure::OfWins(Measure::Efficiency) => label!("progress.your_efficiency"),
        Figure::OfWins(other) => other.name(),
        Figure::WinRate => label!("progress.your_win_rate"),
    };
    let (before, now) = (value(figure, Some(before)), value(figure, Some(now)));
    msg!("progress.moved", what = what, before = before, now = now)
}

/// Whether the player is improving.
pub(crate) fn answer(progress: &Progress) -> Message {
    match progress.answer {
        Answer::Improving(better) => msg!("progress.improving", change = moved(better)),
        Answer::Mixed { better, worse } => {
            msg!("progress.mixed", better = moved(better), worse = moved(worse))
        }
        Answer::Slipping(worse) => msg!("progress.slipping", change = moved(worse)),
        Answer::ImprovedSinceStart(better) => {
            msg!("progress.since_start", games = better.games, change = moved(better))
        }
        Answer::Steady => msg!("progress.steady", games = COMPARED),
        Answer::TooFewGames => {
            msg!("progress.too_few", needed = 2 * COMPARED, wins = progress.wins)
        }
    }
}

/// The difference with its sign: in points for a percentage, and otherwise as a share.
fn change(Comparison { figure, before, now, .. }: Comparison) -> Message {
    // A change too small for a whole number keeps its sign by a decimal.
    let signed = |value: f64| {
        let places = usize::from(value.abs() < 0.5 && value != 0.0);
        let sign = if value == 0.0 {
            ""
        } else if value > 0.0 {
            "+"
        } else {
            "-"
        };
        msg!("number.signed", sign = sign, value = Arg::Decimal(value.abs(), places))
    };
    match figure {
        Figure::WinRate | Figure::OfWins(Measure::Efficiency) => {
            let points = now.round() - before.round();
            msg!("progress.points", value = signed(points), count = points.abs() as u64)
        }
        _ if before == 0.0 => msg!("number.seconds", value = signed(now)),
        _ => msg!("number.percent", value = signed((now / before - 1.0) * 100.0)),
    }
}

fn has_no_win_rate(trend: &Trend) -> bool {
    trend.figure == Figure::WinRate && trend.games == 0
}

/// What a trend's comparison shows, or why it has none.
fn shift(trend: &Trend) -> Message {
    match trend.lately.map(|comparison| comparison.shift) {
        Some(Shift::Better) => msg!("progress.better"),
        Some(Shift::Worse) => msg!("progress.worse"),
        Some(Shift::Unclear) => msg!("progress.unclear"),
        None if has_no_win_rate(trend) => msg!("progress.only_wins"),
        None => msg!("progress.short", games = trend.games, needed = 2 * COMPARED),
    }
}

fn trend_sentence(trend: &Trend) -> Message {
    let (name, now) = (figure_name(trend.figure), value(trend.figure, trend.latest));
    match trend.lately {
        Some(comparison) => msg!(
            "progress.compared",
            name = name,
            now = now,
            games = COMPARED,
            before = value(trend.figure, Some(comparison.before)),
            change = change(comparison),
            shift = shift(trend)
        ),
        None if has_no_win_rate(trend) => msg!("progress.no_win_rate"),
        None => msg!(
            "progress.not_compared",
            name = name,
            now = now,
            needed = 2 * COMPARED,
            games = trend.games
        ),
    }
}

pub(crate) fn counted(progress: &Progress) -> Message {
    msg!("progress.counted", count = progress.games, wins = progress.wins)
}

pub(crate) fn no_chart(trend: &Trend) -> Message {
    if has_no_win_rate(trend) {
        msg!("progress.no_win_rate")
    } else {
        msg!("progress.no_chart", name = figure_name(trend.figure))
    }
}

/// A date on an axis that spans `span_ms`. A short axis has the time of day in place of the year.
pub(crate) fn axis_date(ms: i64, span_ms: i64, zone: &TimeZone) -> String {
    const THREE_DAYS_MS: i64 = 3 * 24 * 3600 * 1000;
    let format = if span_ms < THREE_DAYS_MS { "%m-%d %H:%M" } else { "%Y-%m-%d" };
    let date = Timestamp::from_millisecond(ms).map(|when| zone.to_datetime(when));
    date.map(|date| date.strftime(format).to_string()).unwrap_or_default()
}

pub(super) fn topic_name(topic: Topic) -> Arg {
    match topic {
        Topic::Pattern(pattern) => patterns::name(pattern),
        Topic::Rung(rung) => GRADE_NAMES[rung as usize].2.into(),
    }
}

/// What a ranked topic is. The only rung among those is the lowest.
pub(crate) fn about(topic: Topic) -> Message {
    let description = match topic {
        Topic::Pattern(pattern) => patterns::description(pattern),
        Topic::Rung(_) => label!("progress.plain_step"),
    };
    msg!("progress.about", name = topic_name(topic), description = description)
}

pub(crate) fn losses(progress: &Progress) -> Message {
    let losses = progress.losses;
    if losses.lost == 0 {
        return msg!("progress.no_losses", count = losses.games);
    }
    let causes = msg!("stats.losses_are", luck = losses.to_luck, mistakes = losses.to_mistakes);
    let said = msg!("progress.lost", lost = losses.lost, count = losses.games, causes = causes);
    let fatal = progress.weak_spots.fatal.iter().take(FATAL_NAMED);
    let named = fatal.map(|&(topic, games)| {
        msg!("progress.fatal_topic", name = topic_name(topic), count = games)
    });
    match named.reduce(|first, second| msg!("logic.list", first = first, second = second)) {
        Some(topics) => said.then(msg!("progress.fatal", topics = topics)),
        None => said,
    }
}

fn time(ms: Option<u64>) -> Arg {
    ms.map_or("-".into(), |ms| seconds(ms).into())
}

/// How the cost of a weak spot is worked out, or why none is ranked.
pub(crate) fn pricing(progress: &Progress) -> Message {
    let spots = &progress.weak_spots;
    let said = if !GameLogic::is_wanted_for(progress.kind.spec) {
        msg!("progress.too_large")
    } else if spots.games < LEAST_GAMES {
        msg!("progress.too_few_reviewed", needed = LEAST_GAMES, games = spots.games)
    } else if spots.ranked().is_empty() {
        msg!("progress.no_cost", games = spots.games)
    } else {
        let price = match spots.miss_price_ms {
            Some(ms) => msg!("progress.miss_price", price = seconds(ms)),
            None => msg!("progress.misses_free"),
        };
        msg!("progress.pricing", games = spots.games, plain = time(spots.plain_ms)).then(price)
    };
    let waiting = msg!("progress.waiting", count = spots.waiting.len());
    match spots.waiting.len() {
        0 => said,
        _ if spots.ranked().is_empty() => waiting,
        _ => waiting.then(said),
    }
}

/// All of it as sentences, a line each, the answer first.
pub(crate) fn sentences(progress: &Progress) -> Vec<Message> {
    let first =
        msg!("progress.heading", kind = records::kind(progress.kind), answer = answer(progress));
    let mut lines = vec![first, counted(progress)];
    lines.extend(progress.trends.iter().map(trend_sentence));
    lines.push(losses(progress));
    for spot in progress.weak_spots.ranked().iter().take(SPOTS_LISTED) {
        lines.push(msg!(
            "progress.spot",
            name = topic_name(spot.topic),
            cost = seconds(spot.cost_ms),
            met = spot.met,
            missed = spot.missed,
            usual = time(spot.median_ms)
        ));
    }
    lines.push(pricing(progress));
    lines
}

/// The headings, and then a row for each figure.
pub(crate) fn comparison_table(text: Catalogue, progress: &Progress) -> Vec<[String; 5]> {
    let mut rows: Vec<[Arg; 5]> = vec![[
        "".into(),
        msg!("progress.last", games = COMPARED).into(),
        msg!("progress.before", games = COMPARED).into(),
        msg!("progress.change").into(),
        "".into(),
    ]];
    for trend in &progress.trends {
        rows.push([
            figure_name(trend.figure).into(),
            value(trend.figure, trend.latest),
            value(trend.figure, trend.lately.map(|comparison| comparison.before)),
            trend.lately.map_or("-".into(), |comparison| change(comparison).into()),
            shift(trend).into(),
        ]);
    }
    align(&text.show_rows(rows), |column| (1..=3).contains(&column))
}

/// The headings, and then a row for each of `spots`.
pub(crate) fn weak_spots_table(text: Catalogue, spots: &[TopicCost]) -> Vec<[String; 5]> {
    let headings = [
        label!("progress.pattern"),
        label!("progress.met"),
        label!("progress.missed"),
        label!("progress.usual"),
        label!("progress.cost"),
    ];
    let mut rows = vec![headings.map(Arg::from)];
    for spot in spots {
        rows.push([
            topic_name(spot.topic),
            spot.met.into(),
            spot.missed.into(),
            time(spot.median_ms),
            seconds(spot.cost_ms).into(),
        ]);
    }
    align(&text.show_rows(rows), |column| column > 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::Language;

    #[test]
    fn a_small_change_keeps_its_sign_and_one_point_is_singular() {
        let said = |figure, before, now| {
            let comparison = Comparison { figure, before, now, games: 20, shift: Shift::Unclear };
            Catalogue::new(Language::English).say(&change(comparison))
        };
        assert_eq!(said(Figure::OfWins(Measure::Speed), 2.58, 2.57), "-0.4%");
        assert_eq!(said(Figure::OfWins(Measure::Speed), 2.0, 2.0), "0%");
        assert_eq!(said(Figure::WinRate, 41.0, 40.0), "-1 point");
        assert_eq!(said(Figure::WinRate, 40.0, 42.0), "+2 points");
    }
}
