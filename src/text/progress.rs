//! A player's progress in words, for the screen and for the commands alike.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::advice::Wording;
use super::costs::{self, rough_seconds};
use super::phrases::{self, percent, seconds};
use super::table::align;
use super::{Catalogue, patterns, records};
use crate::game::{GRADE_NAMES, Measure, Stats};
use crate::learn::coach::progress::{
    Answer, BestAt, BestGame, COMPARED, FEWEST_FOR_ANSWER, Figure, GameLogic, Headline,
    HeadlineChange, Progress, Trend,
};
use crate::learn::coach::{Cost, CostPlace, FEWEST_POINTS, LEAST_GAMES, Topic};
use crate::message::{Arg, Label, Message, label, msg};

/// How many places of each cost the text lists.
const PLACES_LISTED: usize = 3;
/// The length of the bar of the largest cost.
const LONGEST_BAR: u64 = 20;

pub(crate) fn figure_name(figure: Figure) -> Label {
    match figure {
        Figure::OfWins(measure) => measure.name(),
        Figure::WinRate => label!("progress.win_rate"),
    }
}

pub(crate) fn value(figure: Figure, value: f64) -> Arg {
    match figure {
        Figure::OfWins(measure) => phrases::measured(measure, Some(value)),
        Figure::WinRate => percent(value, 0).into(),
    }
}

fn moved(HeadlineChange { headline, games, before, now }: HeadlineChange) -> Message {
    match headline {
        Headline::Time => {
            let [before, now] = [before, now].map(|ms| seconds(ms.round() as u64));
            msg!("progress.time_moved", games = games, before = before, now = now)
        }
        Headline::Mistakes => {
            let [before, now] = [before, now].map(|share| percent(100.0 * share, 0));
            msg!("progress.mistakes_moved", games = games, before = before, now = now)
        }
    }
}

/// Whether the player is improving.
pub(crate) fn answer(progress: &Progress) -> Message {
    let needed = FEWEST_FOR_ANSWER;
    let said = match progress.answer {
        Answer::Improving(change) => msg!("progress.improving", change = moved(change)),
        Answer::Slipping(change) => msg!("progress.slipping", change = moved(change)),
        Answer::Mixed { lately } => msg!("progress.mixed", change = moved(lately)),
        Answer::ImprovedSinceStart(change) => msg!("progress.improved", change = moved(change)),
        Answer::DeclinedSinceStart(change) => msg!("progress.declined", change = moved(change)),
        Answer::Steady { headline: Headline::Time, games } => {
            msg!("progress.steady", games = games)
        }
        Answer::Steady { games, .. } => msg!("progress.steady_mistakes", games = games),
        Answer::TooFewGames { headline: Headline::Time, games } => {
            msg!("progress.too_few", needed = needed, wins = games)
        }
        Answer::TooFewGames { games, .. } => {
            msg!("progress.too_few_games", needed = needed, games = games)
        }
    };
    match progress.switched_at {
        None => said,
        Some(_) if progress.is_answer_from_imports => said.then(msg!("progress.from_imports")),
        Some(_) => said.then(msg!("progress.from_here")),
    }
}

/// A figure's mean in the latest games, if any game has it.
pub(crate) fn trend_sentence(trend: &Trend) -> Option<Message> {
    let (name, now) = (figure_name(trend.figure), value(trend.figure, trend.latest?));
    Some(match trend.lately {
        Some(earlier) => {
            let before = value(trend.figure, earlier.before);
            msg!("progress.compared", name = name, now = now, games = COMPARED, before = before)
        }
        None => msg!("progress.not_compared", name = name, now = now),
    })
}

pub(crate) fn no_chart() -> Message {
    msg!("progress.no_chart", needed = FEWEST_POINTS)
}

fn date(ms: i64, format: &str, zone: &TimeZone) -> String {
    let date = Timestamp::from_millisecond(ms).map(|when| zone.to_datetime(when));
    date.map(|date| date.strftime(format).to_string()).unwrap_or_default()
}

/// A date on an axis that spans `span_ms`. A short axis has the time of day in place of the year.
pub(crate) fn axis_date(ms: i64, span_ms: i64, zone: &TimeZone) -> String {
    const THREE_DAYS_MS: i64 = 3 * 24 * 3600 * 1000;
    date(ms, if span_ms < THREE_DAYS_MS { "%m-%d %H:%M" } else { "%Y-%m-%d" }, zone)
}

pub(super) fn topic_name(topic: Topic) -> Arg {
    match topic {
        Topic::Pattern(pattern) => patterns::name(pattern),
        Topic::Rung(rung) => GRADE_NAMES[rung as usize].2.into(),
    }
}

fn losses(progress: &Progress) -> Option<Message> {
    let losses = Some(progress.losses).filter(|losses| losses.lost > 0)?;
    let causes = msg!("stats.losses_are", luck = losses.to_luck, mistakes = losses.to_mistakes);
    Some(msg!("progress.lost", lost = losses.lost, count = losses.games, causes = causes))
}

/// Which games the costs come from, or why none is listed.
pub(crate) fn about_costs(progress: &Progress) -> Message {
    let spots = &progress.weak_spots;
    if !GameLogic::is_wanted_for(progress.kind.spec) {
        msg!("progress.too_large")
    } else if !spots.waiting.is_empty() {
        msg!("progress.waiting", count = spots.waiting.len())
    } else if spots.games < LEAST_GAMES {
        msg!("progress.too_few_reviewed", needed = LEAST_GAMES, games = spots.games)
    } else if spots.costs.is_empty() {
        msg!("progress.no_cost", games = spots.games)
    } else {
        msg!("progress.pricing", games = spots.games)
    }
}

/// All of it as sentences, a line each, the answer first.
pub(crate) fn sentences(progress: &Progress) -> Vec<Message> {
    let mut lines = vec![
        msg!("progress.heading", kind = records::kind(progress.kind), answer = answer(progress)),
        msg!("progress.counted", count = progress.games, wins = progress.wins),
    ];
    lines.extend(progress.trends.iter().filter_map(trend_sentence));
    lines.extend(losses(progress));
    lines.extend(costs::time_split(&progress.weak_spots.time));
    lines.push(about_costs(progress));
    for cost in &progress.weak_spots.costs {
        let (name, time) = (costs::name(cost.kind), rough_seconds(cost.cost_ms as f64));
        lines.push(msg!(
            "progress.cost_line",
            name = name,
            time = time,
            about = costs::about(cost)
        ));
        for place in cost.places.iter().take(PLACES_LISTED) {
            let (nth, better) =
                (place.index + 1, costs::better_play(&place.better, Wording::Plain));
            lines.push(msg!("progress.place_line", game = place.game, nth = nth, better = better));
        }
    }
    lines
}

/// The totals that the table of best games does not show, a line each.
pub(crate) fn totals(stats: &[Stats]) -> Vec<Message> {
    let mut lines = Vec::new();
    for stats in stats {
        for (label, figures) in records::totals(stats) {
            let label =
                if stats.kind.imported { label.tagged(msg!("record.imported")) } else { label };
            lines.push(msg!("join.labelled", label = label, value = figures));
        }
    }
    lines
}

/// The headings, and then a row for each game.
pub(crate) fn best_games_table(
    text: Catalogue,
    best: &[BestGame],
    zone: &TimeZone,
) -> Vec<[String; 4]> {
    let mut rows = vec![["".into(), "".into(), msg!("games.date").into(), "".into()]];
    // Where every game is imported, no row needs to say so.
    let is_mixed = best.iter().any(|best| !best.game.state.origin.imported);
    for (index, &BestGame { at, game }) in best.iter().enumerate() {
        let (name, measure) = match at {
            BestAt::Time => (Measure::Seconds.name(), Measure::Seconds),
            BestAt::TimeHere => (label!("progress.best_here"), Measure::Seconds),
            BestAt::TimeWithNoFlag => (label!("measure.no_flag"), Measure::Seconds),
            BestAt::Measure(measure, _) => (measure.name(), measure),
        };
        let mut notes = Vec::from_iter(
            (is_mixed && game.state.origin.imported).then(|| msg!("record.imported")),
        );
        match at {
            BestAt::Measure(_, mean) => {
                notes.push(msg!("progress.mean", mean = phrases::measured(measure, Some(mean))));
            }
            BestAt::TimeWithNoFlag => {}
            _ => notes.extend((game.no_flag == Some(true)).then(|| msg!("progress.no_flags"))),
        }
        let is_first = index == 0 || best[index - 1].at != at;
        rows.push([
            if is_first { name.into() } else { "".into() },
            phrases::measured(measure, game.scores().and_then(|scores| measure.of(scores))),
            date(game.played_at, "%Y-%m-%d", zone).into(),
            notes.into_iter().reduce(Message::tagged).map_or("".into(), Arg::from),
        ]);
    }
    align(&text.show_rows(rows), |column| column == 1)
}

/// The headings, and then a row for each of `all`, which has the largest first.
pub(crate) fn costs_table(text: Catalogue, all: &[Cost]) -> Vec<[String; 3]> {
    let largest = all.first().map_or(0, |cost| cost.cost_ms).max(1);
    let mut rows = vec![["".into(), msg!("progress.cost").into(), "".into()]];
    for cost in all {
        let bar = "━".repeat(cost.cost_ms.saturating_mul(LONGEST_BAR).div_ceil(largest) as usize);
        let time = rough_seconds(cost.cost_ms as f64);
        rows.push([costs::name(cost.kind).into(), time.into(), bar.into()]);
    }
    align(&text.show_rows(rows), |column| column == 1)
}

pub(crate) fn places_heading(cost: &Cost) -> Message {
    msg!("progress.places", name = costs::name(cost.kind))
}

/// The headings, and then a row for each place.
pub(crate) fn places_table(
    text: Catalogue,
    places: &[CostPlace],
    zone: &TimeZone,
) -> Vec<[String; 4]> {
    let headings = [
        label!("progress.game"),
        label!("games.date"),
        label!("progress.move"),
        label!("progress.lost_there"),
    ];
    let mut rows = vec![headings.map(Arg::from)];
    for place in places {
        rows.push([
            place.game.into(),
            date(place.played_at, "%Y-%m-%d %H:%M", zone).into(),
            (place.index + 1).into(),
            rough_seconds(place.cost_ms as f64).into(),
        ]);
    }
    align(&text.show_rows(rows), |column| column != 1)
}
