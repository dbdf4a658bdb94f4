//! A drill that is kept to be asked again, and when it is due.

use crate::learn::drill;
use crate::learn::drill::{Drill, WeakMove};
use crate::store::CardRow;

/// Days since 1970, where the player is.
pub(crate) type Day = i64;

/// The days until a card comes back, by how often in a row it has been answered rightly since its
/// last miss. A right answer after the last gap retires it.
const GAPS: [Day; 5] = [1, 3, 7, 16, 35];
/// A card from a game that is answered rightly at first sight starts at this gap.
const LEVEL_IF_NEVER_MISSED: usize = 2;

/// The name of each source in the store.
const SOURCES: [(WeakMove, &str); 3] =
    [(WeakMove::Loss, "loss"), (WeakMove::Mistake, "mistake"), (WeakMove::Slow, "slow")];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub(crate) drill: Drill,
    /// What it was in the player's own game, if it was cut from one.
    pub(crate) source: Option<WeakMove>,
    /// An index into the gaps.
    pub(crate) level: usize,
    /// `None` until it is first asked.
    pub(crate) asked_on: Option<Day>,
}

impl Card {
    pub(crate) fn new(drill: Drill, source: Option<WeakMove>) -> Self {
        Self { drill, source, level: 0, asked_on: None }
    }

    pub(crate) fn to_row(&self) -> CardRow {
        let source = SOURCES.iter().find(|named| Some(named.0) == self.source);
        CardRow {
            drill: drill::to_text(&self.drill),
            source: source.map(|named| named.1.to_owned()),
            level: self.level as u8,
            asked_on: self.asked_on,
        }
    }

    /// `None` if the row is damaged.
    pub(crate) fn from_row(row: &CardRow) -> Option<Self> {
        let source = SOURCES.iter().find(|named| Some(named.1) == row.source.as_deref());
        Some(Self {
            drill: drill::from_text(&row.drill)?,
            source: source.map(|named| named.0),
            level: row.level.into(),
            asked_on: row.asked_on,
        })
    }

    /// The days until it is due, which is 0 if it is.
    pub(super) fn days_left(&self, today: Day) -> Day {
        match self.asked_on {
            // A date in the future means that the clock is wrong, or was. Waiting for that date
            // could hide the card for years. One day is allowed for a change of time zone.
            Some(day) if day <= today.saturating_add(1) => {
                let gap = GAPS[self.level.min(GAPS.len() - 1)];
                day.saturating_add(gap).saturating_sub(today).max(0)
            }
            _ => 0,
        }
    }

    /// The card after an answer, or `None` if it is now learnt.
    pub(super) fn answered(self, is_right: bool, today: Day) -> Option<Self> {
        let level = match (is_right, self.asked_on) {
            // An answer before its time does not show that it would have been remembered until then.
            (true, _) if self.days_left(today) > 0 => return Some(self),
            (false, _) => 0,
            (true, None) => LEVEL_IF_NEVER_MISSED,
            (true, Some(_)) => self.level.saturating_add(1),
        };
        (level < GAPS.len()).then_some(Self { level, asked_on: Some(today), ..self })
    }
}
