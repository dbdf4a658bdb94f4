//! A race, in words, for the full screen and plain mode alike.

use std::cmp::Ordering;

use super::phrases;
use crate::core::Spec;
use crate::game::{Race, Rival, Split};
use crate::message::{Arg, Message, msg};
use crate::text::phrases::tenths;

/// A share of the cells. Only all of them are 100%.
fn share(share: f64) -> Message {
    phrases::percent((share * 100.0).floor(), 0)
}

pub(crate) fn name(rival: &Rival) -> Arg {
    rival.name.as_deref().map_or(msg!("race.rival").into(), Arg::from)
}

/// What there is to beat on a board of `spec`.
pub(crate) fn goal(rival: &Rival, spec: Spec) -> Message {
    let time = phrases::seconds(rival.time_ms);
    let open = rival.pace.open_at(u64::MAX) as f64 / spec.safe_cells() as f64;
    let goal = match (rival.is_won, rival.is_aided) {
        (false, _) => msg!("race.unfinished_rival", time = time, share = share(open)),
        (true, true) => msg!("beat.aided_time", time = time),
        (true, false) => msg!("beat.time", time = time),
    };
    match &rival.name {
        Some(name) => msg!("race.against", name = name.as_str()).then(goal),
        None => goal,
    }
}

/// A lead in a few words, to stand beside the bar.
pub(crate) fn lead(lead_ms: Option<i64>) -> Message {
    match lead_ms {
        None => msg!("race.past"),
        Some(ms) if ms.unsigned_abs() < Split::LEVEL_MS => msg!("race.level"),
        Some(ms @ 0..) => msg!("race.ahead", time = tenths(ms.unsigned_abs())),
        Some(ms) => msg!("race.behind", time = tenths(ms.unsigned_abs())),
    }
}

/// How the race stands, as a sentence.
pub(crate) fn standing(race: Race<'_>) -> Message {
    let ms = race.game.elapsed_ms();
    let [own, rival] = race.shares(ms).map(share);
    match race.lead_ms(ms) {
        None => msg!("race.lead_past", own = own),
        Some(ms) if ms.unsigned_abs() < Split::LEVEL_MS => msg!("race.lead_level", own = own),
        lead_ms => msg!("race.lead", lead = lead(lead_ms), own = own, rival = rival),
    }
}

/// Who won a race that is over.
pub(crate) fn result(race: Race<'_>) -> Message {
    let Race { game, rival } = race;
    if !rival.is_won {
        return if race.lead_ms(0).is_none() {
            msg!("race.further")
        } else {
            msg!("race.not_further")
        };
    }
    let time = phrases::seconds(rival.time_ms);
    // The rival's time has only hundredths, so this one is compared in hundredths too.
    let own_ms = game.elapsed_ms() / 10 * 10;
    let margin = phrases::seconds(own_ms.abs_diff(rival.time_ms));
    match own_ms.cmp(&rival.time_ms) {
        _ if !game.is_won() => msg!("beat.lost", time = time),
        Ordering::Less if game.is_assisted() => {
            msg!("beat.faster_with_help", time = time, margin = margin)
        }
        Ordering::Less => msg!("beat.faster", time = time, margin = margin),
        Ordering::Equal => msg!("beat.level", time = time),
        Ordering::Greater => msg!("beat.slower", time = time, margin = margin),
    }
}

/// The quarters in which the most was gained and lost.
pub(crate) fn turning_points(splits: &[Split]) -> Option<Message> {
    let clear = || splits.iter().filter(|split| split.gain_ms().unsigned_abs() >= Split::LEVEL_MS);
    let time = |split: &Split| tenths(split.gain_ms().unsigned_abs());
    let best = clear().filter(|split| split.gain_ms() > 0).max_by_key(|split| split.gain_ms());
    let worst = clear().filter(|split| split.gain_ms() < 0).min_by_key(|split| split.gain_ms());
    let best =
        best.map(|split| msg!("race.gained_most", quarter = split.quarter, time = time(split)));
    let worst =
        worst.map(|split| msg!("race.lost_most", quarter = split.quarter, time = time(split)));
    best.into_iter().chain(worst).reduce(Message::then)
}

pub(crate) fn split(split: Split) -> Message {
    let gain = match split.gain_ms() {
        ms if ms.unsigned_abs() < Split::LEVEL_MS => msg!("race.level"),
        ms @ 0.. => msg!("race.gained", time = tenths(ms.unsigned_abs())),
        ms => msg!("race.lost", time = tenths(ms.unsigned_abs())),
    };
    let (own, rival) = (tenths(split.own_ms), tenths(split.rival_ms));
    msg!("race.split", quarter = split.quarter, own = own, rival = rival, gain = gain)
}
