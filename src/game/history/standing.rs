//! How a win that sets no record compares with the player's others.

/// With fewer wins to compare with, a mean would say little.
const FEWEST_FOR_MEAN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// Its place among all the wins by time. 1 is a tie with the best.
    pub(crate) place: usize,
    pub(crate) wins: usize,
    /// By how many per cent its time is over the mean of the others. Negative is quicker.
    pub(crate) percent_over_mean: Option<i64>,
}

impl Standing {
    pub(super) fn among(time_ms: u64, others_ms: &[u64]) -> Self {
        let mean = others_ms.iter().map(|&ms| ms as f64).sum::<f64>() / others_ms.len() as f64;
        let has_mean = others_ms.len() >= FEWEST_FOR_MEAN && mean > 0.0;
        Self {
            place: 1 + others_ms.iter().filter(|&&other| other < time_ms).count(),
            wins: others_ms.len() + 1,
            percent_over_mean: has_mean
                .then(|| ((time_ms as f64 / mean - 1.0) * 100.0).round() as i64),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_always_has_a_place_and_a_mean_only_after_five_others() {
        let others = [10, 20, 30, 40, 50];
        assert_eq!(
            Standing::among(15, &others),
            Standing { place: 2, wins: 6, percent_over_mean: Some(-50) }
        );
        assert_eq!(
            Standing::among(60, &others[..2]),
            Standing { place: 3, wins: 3, percent_over_mean: None }
        );
        assert_eq!(Standing::among(0, &[0; 5]).percent_over_mean, None);
    }
}
