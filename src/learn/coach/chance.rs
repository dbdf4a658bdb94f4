//! How often chance alone gives a result like this one.

use std::f64::consts::FRAC_2_PI;

use crate::game::history::stats::mean;

/// The chance that Student's t with this many degrees of `freedom` is further from zero than `t`.
/// It sums the series of Abramowitz and Stegun, 26.7.3 and 26.7.4.
pub(crate) fn of_t(t: f64, freedom: usize) -> f64 {
    if freedom == 0 || t.is_nan() {
        return 1.0;
    }
    let angle = (t.abs() / (freedom as f64).sqrt()).atan();
    let (sin, cos) = angle.sin_cos();
    let is_odd = freedom % 2 == 1;
    let (mut sum, mut term) = (0.0, if is_odd { cos } else { 1.0 });
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum += term;
        term *= cos * cos * (power + 1) as f64 / (power + 2) as f64;
    }
    1.0 - if is_odd { FRAC_2_PI * (angle + sin * sum) } else { sin * sum }
}

/// The chance of an estimate this far above zero, if the truth is zero.
pub(super) fn of_excess(estimate: f64, error: f64, freedom: usize) -> f64 {
    if estimate > 0.0 { of_t(estimate / error, freedom) / 2.0 } else { 1.0 }
}

/// The chance of `hits` or more in `tries`, if each is a hit with the chance `rate`.
pub(super) fn of_hits(hits: usize, tries: usize, rate: f64) -> f64 {
    let mut chances = vec![0.0; tries + 1];
    chances[0] = 1.0;
    for done in 1..=tries {
        for count in (1..=done).rev() {
            chances[count] = chances[count] * (1.0 - rate) + chances[count - 1] * rate;
        }
        chances[0] *= 1.0 - rate;
    }
    chances.iter().skip(hits).sum()
}

/// The standard error of the mean of two values or more.
pub(super) fn standard_error(values: &[f64]) -> f64 {
    let (centre, count) = (mean(values).unwrap_or(0.0), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    (squares / (count - 1.0) / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_are_those_of_the_printed_tables() {
        for (t, freedom) in [(12.706, 1), (4.303, 2), (3.182, 3), (2.306, 8), (1.962, 999)] {
            assert!((of_t(t, freedom) - 0.05).abs() < 1e-4, "{freedom}");
        }
        assert!(of_t(f64::INFINITY, 5) < 1e-12);
        assert!((of_hits(8, 10, 0.5) - 56.0 / 1024.0).abs() < 1e-12);
    }

    #[test]
    fn the_tails_are_those_of_the_printed_tables() {
        for (t, freedom, tails) in
            [(12.706, 1, 0.05), (9.925, 2, 0.01), (-2.571, 5, 0.05), (2.750, 30, 0.01)]
        {
            assert!((of_t(t, freedom) - tails).abs() < 1e-4, "{freedom}");
        }
    }
}
