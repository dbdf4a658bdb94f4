//! How far a figure has moved, and how often chance alone would move it so far.
//!
//! It is a least-squares fit within each skill, so that harder drills do not pass for a decline.
//! The answers of one day share that day's form, so the error has a part for each day too.

use std::collections::BTreeMap;

use super::skill::Skill;
use crate::learn::coach::chance;

/// One answer's figure. Days are counted from 0, and only those with practice.
pub(super) struct Reading {
    pub(super) day: usize,
    pub(super) skill: Skill,
    pub(super) value: f64,
}

pub(super) struct Difference {
    pub(super) size: f64,
    /// The two-sided p-value.
    pub(super) chance: f64,
}

/// A reading, with `x` and `y` measured from the means of its skill.
struct CentredReading {
    day: usize,
    x: f64,
    y: f64,
    /// How many of its skill's readings are of its day, as a share.
    share_on_day: f64,
}

#[derive(Default)]
struct DaySums {
    count: f64,
    x: f64,
    residual: f64,
    share_on_day: f64,
}

impl Difference {
    /// The change in `readings`, if `share_of_change` says how much of it each day has had, from 0
    /// to 1. `None` if there are too few days to tell their spread.
    pub(super) fn fit(
        readings: &[Reading],
        share_of_change: impl Fn(usize) -> f64,
    ) -> Option<Self> {
        let (points, skills) = centred(readings, share_of_change);
        let sum = |of: &dyn Fn(&CentredReading) -> f64| points.iter().map(of).sum::<f64>();
        let xx = Some(sum(&|point| point.x.powi(2))).filter(|&xx| xx > 0.0)?;
        let size = sum(&|point| point.x * point.y) / xx;
        let residual = |point: &CentredReading| point.y - size * point.x;
        let mut days = BTreeMap::<usize, DaySums>::new();
        for point in &points {
            let day = days.entry(point.day).or_default();
            day.count += 1.0;
            day.x += point.x;
            day.residual += residual(point);
            day.share_on_day += point.share_on_day;
        }
        let over_days = |of: &dyn Fn(&DaySums) -> f64| days.values().map(of).sum::<f64>();

        // An analysis of variance. Each day is a degree of freedom, less what the skills' means
        // and the fit have taken from it.
        let day_freedom =
            over_days(&|day| 1.0 - (day.share_on_day + day.x.powi(2) / xx) / day.count);
        let freedom = Some(day_freedom.round() as usize).filter(|&freedom| freedom >= 1)?;
        let day_squares = over_days(&|day| day.residual.powi(2) / day.count);
        let between_days = day_squares / day_freedom;
        let answer_freedom = (points.len() - skills - 1) as f64 - day_freedom;
        let answer_variance = if answer_freedom < 1.0 {
            between_days
        } else {
            (sum(&|point| residual(point).powi(2)) - day_squares) / answer_freedom
        };
        let answers_a_day = points.len() as f64 / days.len() as f64;
        let form_variance = (between_days - answer_variance).max(0.0) / answers_a_day;

        // Some skills vary more than others, so the answers' own residuals count if they are larger.
        let of_answers =
            (answer_variance * xx).max(sum(&|point| (point.x * residual(point)).powi(2)));
        let error = (of_answers + form_variance * over_days(&|day| day.x.powi(2))).sqrt() / xx;
        Some(Self { size, chance: chance::of_t(size / error, freedom) })
    }
}

/// The readings of the skills that were drilled on more than one day, and how many skills those are.
fn centred(readings: &[Reading], x_of_day: impl Fn(usize) -> f64) -> (Vec<CentredReading>, usize) {
    let mut by_skill = BTreeMap::<Skill, Vec<&Reading>>::new();
    for reading in readings {
        by_skill.entry(reading.skill).or_default().push(reading);
    }
    by_skill.retain(|_, own| own.iter().any(|reading| reading.day != own[0].day));
    let mut points = Vec::new();
    for own in by_skill.values_mut() {
        own.sort_by_key(|reading| reading.day);
        let count = own.len() as f64;
        let mean_x = own.iter().map(|reading| x_of_day(reading.day)).sum::<f64>() / count;
        let mean_y = own.iter().map(|reading| reading.value).sum::<f64>() / count;
        for of_day in own.chunk_by(|one, other| one.day == other.day) {
            points.extend(of_day.iter().map(|reading| CentredReading {
                day: reading.day,
                x: x_of_day(reading.day) - mean_x,
                y: reading.value - mean_y,
                share_on_day: of_day.len() as f64 / count,
            }));
        }
    }
    (points, by_skill.len())
}
