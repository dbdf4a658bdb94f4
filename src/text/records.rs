//! Statistics and stored games, in words, for the screen and for the commands alike.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::phrases::{self, percent, seconds};
use super::table::align;
use super::{Catalogue, logic};
use crate::game::{
    BoardKind, Guesses, LossCause, Measure, NextGoal, NoRecord, NumberFormat, Outcome, Record,
    Standing, Stats, Summary, WinNews,
};
use crate::message::{Arg, Message, msg};

pub(crate) fn record(record: Record) -> Message {
    match record {
        Record::Withheld(reason) => no_record(reason),
        Record::FirstWin => msg!("record.first"),
        Record::BestNoFlag { before_ms } => msg!("record.no_flag", before = seconds(before_ms)),
        Record::Missed(standing) => comparison(standing),
        Record::Best { measure, before } => match measure.row().new_record {
            Some(wording) => wording(phrases::measured(measure, Some(before))),
            None => measure.name().into(),
        },
    }
}

fn comparison(Standing { place, wins, percent_over_mean }: Standing) -> Message {
    let place = if place == 1 {
        msg!("standing.tie")
    } else {
        msg!("standing.place", place = place, wins = wins)
    };
    let Some(over) = percent_over_mean else { return msg!("standing.alone", place = place) };
    let gap = percent(over.unsigned_abs() as f64, 0);
    let against_mean = match over {
        ..0 => msg!("standing.under", gap = gap),
        0 => msg!("standing.level"),
        1.. => msg!("standing.over", gap = gap),
    };
    msg!("standing.with_mean", place = place, against_mean = against_mean)
}

/// Where a win stands, and the next goal.
pub(crate) fn win_news(news: WinNews) -> Option<Message> {
    // Of a daily board, the run of days is the news.
    let is_told = |record: &Record| {
        record.is_set() && *record != Record::FirstWin
            || !matches!(news.next, Some(NextGoal::Tomorrow { .. }))
    };
    let next = news.next.map(|goal| match goal {
        NextGoal::Tomorrow { days } => msg!("goal.tomorrow", count = days),
        NextGoal::LargerBoard(spec) => msg!("goal.larger", board = phrases::level(spec)),
        NextGoal::Time { ms } => msg!("goal.time", time = seconds(ms)),
    });
    news.record.filter(is_told).map(record).into_iter().chain(next).reduce(Message::then)
}

pub(crate) fn no_record(reason: NoRecord) -> Message {
    match reason {
        NoRecord::Assisted => msg!("end.assisted"),
        NoRecord::KnownBoard => msg!("end.known"),
        NoRecord::Exposed => msg!("record.exposed"),
    }
}

/// What sets a kind apart from others of its size.
pub(super) fn kind_tags(kind: BoardKind) -> Vec<Message> {
    let mut tags = Vec::new();
    if kind.daily {
        tags.push(msg!("tag.daily"));
    } else if kind.dealing.is_no_guess() {
        tags.push(logic::tag(kind.dealing.grade()));
    }
    tags.extend(rule_tag(kind));
    if kind.quick {
        tags.push(msg!("quick.tag"));
    }
    if kind.imported {
        tags.push(msg!("record.imported"));
    }
    tags
}

/// The rule for guesses, or the ranked rules, if either applies.
pub(crate) fn rule_tag(kind: BoardKind) -> Option<Message> {
    match kind.guesses {
        Guesses::Luck => kind.ranked.then(|| msg!("ranked.tag")),
        Guesses::Fair => Some(msg!("guesses.tag_fair")),
        Guesses::Strict => Some(msg!("guesses.tag_strict")),
    }
}

pub(crate) fn kind(kind: BoardKind) -> Message {
    let name = logic::board_name(kind).tagged(phrases::dimensions(kind.spec));
    kind_tags(kind).into_iter().fold(name, Message::tagged)
}

/// The rules that set `kind` apart, if any do.
pub(crate) fn rules(kind: BoardKind) -> Option<Message> {
    kind_tags(kind).into_iter().reduce(Message::tagged)
}

/// Why there are no statistics of `games`: there are none, or they are all other people's.
pub(crate) fn none_yours(has_games: bool) -> Message {
    if has_games { msg!("games.none_yours") } else { msg!("games.none") }
}

/// The figures of one kind of board: a label, and what to say of it.
pub(crate) fn figures(stats: &Stats) -> Vec<(Message, Message)> {
    [totals(stats), bests(stats)].concat()
}

/// The games, the losses and the streak.
pub(super) fn totals(stats: &Stats) -> Vec<(Message, Message)> {
    let rate = percent(stats.won as f64 * 100.0 / stats.played.max(1) as f64, 0);
    let streak = if stats.kind.daily { msg!("stats.days") } else { msg!("stats.streak") };
    // Archives keep wins and few losses, so they give no rate.
    let mut games = match stats.played - stats.won {
        _ if stats.played == 0 => msg!("stats.none_finished"),
        0 if stats.kind.imported => msg!("record.only_wins", count = stats.won),
        lost if stats.kind.imported => msg!("record.no_rate", won = stats.won, lost = lost),
        _ => msg!("stats.games_are", played = stats.played, count = stats.won, rate = rate),
    };
    if stats.unfinished > 0 {
        games = games.and(msg!("stats.left_out", count = stats.unfinished));
    }
    let mut lines = vec![(msg!("stats.games"), games)];
    if stats.marked > 0 {
        lines.push((msg!("stats.marked"), msg!("stats.marked_are", marked = stats.marked)));
    }
    let (luck, mistakes) = (stats.lost_to_luck, stats.lost_to_mistakes);
    if luck + mistakes > 0 {
        lines.push((
            msg!("stats.losses"),
            msg!("stats.losses_are", luck = luck, mistakes = mistakes),
        ));
    }
    if stats.streak.best > 0 {
        lines.push((
            streak,
            msg!("stats.streak_is", now = stats.streak.now, best = stats.streak.best),
        ));
    }
    lines
}

fn bests(stats: &Stats) -> Vec<(Message, Message)> {
    let mut lines = Vec::new();
    for (label, times) in [
        (msg!("stats.best_times"), stats.best_times()),
        (msg!("measure.no_flag"), stats.best_no_flag_times()),
    ] {
        if let Some(times) = times.into_iter().map(seconds).reduce(Message::tagged) {
            lines.push((label, times));
        }
    }
    for (measure, _) in Measure::with_keys() {
        if let Some(best) = stats.best(measure) {
            let best = phrases::measured(measure, Some(best));
            let mean = phrases::measured(measure, stats.mean(measure));
            lines.push((
                measure.name().into(),
                msg!("stats.best_and_mean", best = best, mean = mean),
            ));
        }
    }
    lines
}

/// A value on a chart's axis, where times have fewer decimals to save room.
pub(crate) fn axis_label(measure: Measure, value: f64) -> Arg {
    match measure.row().format {
        NumberFormat::Seconds => {
            let places = if value < 100.0 { 1 } else { 0 };
            msg!("number.seconds", value = Arg::Decimal(value, places)).into()
        }
        _ => phrases::measured(measure, Some(value)),
    }
}

/// The columns of a list of games.
pub(crate) fn headings() -> [Arg; 7] {
    [
        msg!("games.id"),
        msg!("games.date"),
        msg!("games.board"),
        msg!("games.result"),
        Measure::Seconds.name().into(),
        Measure::Speed.name().into(),
        msg!("games.notes"),
    ]
    .map(Arg::from)
}

pub(crate) fn columns(game: &Summary, zone: &TimeZone) -> [Arg; 7] {
    let size = game.spec.size();
    let state = game.state;
    let date = Timestamp::from_millisecond(game.played_at)
        .map(|when| zone.to_datetime(when).strftime("%Y-%m-%d %H:%M").to_string());
    let result = match (state.outcome, game.loss_cause) {
        (Outcome::Unfinished, _) => msg!("result.unfinished"),
        (Outcome::Won, _) => msg!("result.won"),
        (Outcome::Lost, Some(LossCause::Luck)) => msg!("result.luck"),
        (Outcome::Lost, Some(LossCause::Mistake)) => msg!("result.mistake"),
        (Outcome::Lost, None) => msg!("result.lost"),
    };
    let mark = game.no_record().map(|reason| match reason {
        NoRecord::Assisted => msg!("tag.assisted"),
        NoRecord::KnownBoard => msg!("tag.known"),
        NoRecord::Exposed => msg!("tag.exposed"),
    });
    let mark = state.origin.by_other.then(|| msg!("record.by_other")).or(mark);
    [
        game.id.into(),
        date.unwrap_or_default().into(),
        format!("{}x{}/{}", size.cols(), size.rows(), game.spec.mines()).into(),
        result.into(),
        seconds(state.time_ms).into(),
        phrases::measured(
            Measure::Speed,
            game.scores().and_then(|scores| Measure::Speed.of(scores)),
        ),
        mark.or(rules(game.kind())).map_or("".into(), Arg::from),
    ]
}

/// Whether a column holds figures, which line up on the right.
pub(crate) fn is_figure(column: usize) -> bool {
    const ID: usize = 0;
    const TIME: usize = 4;
    const SPEED: usize = 5;
    matches!(column, ID | TIME | SPEED)
}

/// The headings, and then a row for each game.
pub(crate) fn games_table(
    text: Catalogue,
    games: &[Summary],
    zone: &jiff::tz::TimeZone,
) -> Vec<[String; 7]> {
    let rows = std::iter::once(headings()).chain(games.iter().map(|game| columns(game, zone)));
    align(&rows.map(|row| row.map(|cell| text.show(&cell))).collect::<Vec<_>>(), is_figure)
}

/// A label and its figures on each row.
pub(crate) fn stats_table(text: Catalogue, stats: &Stats) -> Vec<[String; 2]> {
    let rows =
        figures(stats).into_iter().map(|(label, figures)| [text.say(&label), text.say(&figures)]);
    align(&rows.collect::<Vec<_>>(), |_| false)
}
