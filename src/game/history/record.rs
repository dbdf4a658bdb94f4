//! Which record a win has set.

use super::{Standing, Stats};
use crate::game::{Measure, NoRecord, Summary};

/// A record that a win has just set, and the one that it beat; or what is said in place of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Record {
    FirstWin,
    Best {
        measure: Measure,
        before: f64,
    },
    BestNoFlag {
        before_ms: u64,
    },
    /// The win beats no record, and this is how it compares.
    Missed(Standing),
    /// The win sets none, for a reason that only the store knew.
    Withheld(NoRecord),
}

impl Record {
    pub(crate) fn is_set(self) -> bool {
        matches!(self, Self::FirstWin | Self::Best { .. } | Self::BestNoFlag { .. })
    }

    /// The most notable record that the win `id` holds against the rest of `games`.
    pub(crate) fn set_by(id: i64, games: &[Summary]) -> Option<Self> {
        let game = games.iter().find(|game| game.id == id)?;
        if let Some(reason) = game.no_record() {
            return Some(Self::Withheld(reason));
        }
        let mut others = Stats::new(game.kind());
        for other in games {
            if other.id != id && other.kind().shares_records_with(game.kind()) {
                others.add(other);
            }
        }
        let scores = game.scores()?;
        if others.wins.is_empty() {
            return Some(Self::FirstWin);
        }
        for &measure in Measure::ALL {
            if measure.row().new_record.is_some()
                && let Some(value) = measure.of(scores)
                && let Some(before) = others.best(measure)
                && measure.beats(value, before)
            {
                return Some(Self::Best { measure, before });
            }
        }
        // A win that is yet to be scored may hold the record without flags.
        let is_unscored = |other: &Summary| other.is_record_win() && other.no_flag.is_none();
        if game.no_flag == Some(true)
            && !games.iter().any(is_unscored)
            && let Some(&before_ms) = others.best_no_flag_times().first()
            && scores.time_ms < before_ms
        {
            return Some(Self::BestNoFlag { before_ms });
        }
        Some(Self::Missed(Standing::among(scores.time_ms, &others.times_ms())))
    }
}
