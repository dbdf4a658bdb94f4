//! The results of the games that were played out, and how far they can be trusted.

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// How the game on one layout went after one first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayedOut {
    /// The first cell was a mine.
    LostAtOnce,
    LostLater,
    Won,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PlayoutTally {
    /// For each layout, the result from each first cell.
    results: Vec<Vec<PlayedOut>>,
    /// What they cost, in the budget's units.
    pub(super) work: u64,
}

impl PlayoutTally {
    pub(super) fn add(&mut self, results: Vec<PlayedOut>, work: u64) {
        self.results.push(results);
        self.work += work;
    }

    pub(super) fn layouts(&self) -> usize {
        self.results.len()
    }

    fn count(&self, counts: impl Fn(&[PlayedOut]) -> bool) -> f64 {
        self.results.iter().filter(|results| counts(results)).count() as f64
    }

    /// The share of wins among the games in which the `nth` cell was safe, and its 95% interval.
    pub(super) fn wins_if_safe(&self, nth: usize) -> (f64, [f64; 2]) {
        let games = self.count(|results| results[nth] != PlayedOut::LostAtOnce);
        let wins = self.count(|results| results[nth] == PlayedOut::Won);
        (wins / games.max(1.0), wilson_interval(wins, games))
    }

    /// Whether two cells have won on just the same layouts.
    pub(super) fn always_agree(&self, one: usize, other: usize) -> bool {
        self.results
            .iter()
            .all(|results| (results[one] == PlayedOut::Won) == (results[other] == PlayedOut::Won))
    }

    /// Whether cell `one` wins more than `other` beyond chance. Both were tried on the same layouts,
    /// so only those where they differ matter (McNemar's test).
    pub(super) fn clearly_beats(&self, one: usize, other: usize) -> bool {
        let only = |winner: usize, loser: usize| {
            self.count(|results| {
                results[winner] == PlayedOut::Won && results[loser] != PlayedOut::Won
            })
        };
        let (ahead, behind) = (only(one, other), only(other, one));
        ahead - behind > Z * (ahead + behind).sqrt()
    }
}

/// The 95% interval of a rate. Unlike the normal approximation, it holds at 0% and 100% too.
pub(crate) fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    let share = wins / games.max(1.0);
    let spread = Z * (share * (games - wins) + Z * Z / 4.0).sqrt();
    let bound = |spread: f64| (wins + Z * Z / 2.0 + spread) / (games + Z * Z);
    [bound(-spread).clamp(0.0, share), bound(spread).clamp(share, 1.0)]
}
