//! How a win that sets no record compares with the player's others.

use super::stats::BEST_TIMES;

/// With fewer wins to compare with, a place or a mean would say little.
const FEWEST_OTHER_WINS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// Its place, if that is among the best times and in the quicker half. 1 is a tie with the best.
    pub(crate) place: Option<usize>,
    /// By how many per cent its time is over the mean of the others. Negative is quicker.
    pub(crate) percent_over_mean: i64,
}

impl Standing {
    pub(super) fn among(time_ms: u64, others_ms: &[u64]) -> Option<Self> {
        let total: f64 = others_ms.iter().map(|&ms| ms as f64).sum();
        if others_ms.len() < FEWEST_OTHER_WINS || total == 0.0 {
            return None;
        }
        let mean = total / others_ms.len() as f64;
        let place = 1 + others_ms.iter().filter(|&&other| other < time_ms).count();
        let is_notable = place <= BEST_TIMES.min(others_ms.len().div_ceil(2));
        Some(Self {
            place: is_notable.then_some(place),
            percent_over_mean: ((time_ms as f64 / mean - 1.0) * 100.0).round() as i64,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_placed_only_among_enough_others_and_only_near_the_top() {
        let others = [80, 90, 100, 110, 120];
        let standing = |place, percent_over_mean| Some(Standing { place, percent_over_mean });
        assert_eq!(Standing::among(92, &others), standing(Some(3), -8));
        assert_eq!(Standing::among(80, &others), standing(Some(1), -20));
        assert_eq!(Standing::among(105, &others), standing(None, 5));
        assert_eq!(Standing::among(92, &others[..4]), None);
        assert_eq!(Standing::among(92, &[0; 5]), None);
    }
}
