//! The table of measures. The scores line, records, statistics, charts and JSON all read it.

use super::Scores;
use crate::message::{Arg, Label, Message, label, msg};

/// How a measure's values are written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NumberFormat {
    Seconds,
    Percent,
    /// A bare number, with this many decimals.
    Decimals(usize),
}

#[derive(Clone, Copy, Debug)]
enum Better {
    Lower,
    Higher,
    /// The measure describes the board, and says nothing of the player.
    Neither,
}

/// Puts words around a value.
type Wording = fn(Arg) -> Message;

/// One row of the table.
pub(crate) struct MeasureRow {
    name: Label,
    value: fn(Scores) -> Option<f64>,
    better: Better,
    pub(crate) format: NumberFormat,
    /// Its figure in the scores line, if it is shown there.
    pub(crate) in_scores: Option<Wording>,
    /// What is said of the old best when it is beaten, if the measure has records.
    pub(crate) new_record: Option<Wording>,
    /// Its field in JSON and CSV. A measure with one also has its best and mean in the statistics.
    /// Time and 3BV have none, as they are exported as whole numbers with the game's other facts.
    key: Option<&'static str>,
}

/// Makes a variant of [`Measure`] from each row, so that a measure is declared in one place.
macro_rules! measures {
    ($($variant:ident => $row:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Measure { $($variant),* }

        impl Measure {
            /// In the order that they are shown. Of two records in one game, the first is told.
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn row(self) -> &'static MeasureRow {
                match self { $(Self::$variant => &const { $row }),* }
            }
        }
    };
}

measures! {
    Seconds => MeasureRow {
        name: label!("games.time"),
        value: |scores| Some(scores.time_ms as f64 / 1000.0),
        better: Better::Lower,
        format: NumberFormat::Seconds,
        in_scores: Some(|value| msg!("score.time", value = value)),
        new_record: Some(|before| msg!("record.time", before = before)),
        key: None,
    },
    Bbbv => MeasureRow {
        name: label!("stats.bbbv"),
        value: |scores| Some(scores.bbbv as f64),
        better: Better::Neither,
        format: NumberFormat::Decimals(0),
        in_scores: Some(|value| msg!("score.bbbv", value = value)),
        new_record: None,
        key: None,
    },
    Speed => MeasureRow {
        name: label!("stats.speed"),
        value: Scores::speed,
        better: Better::Higher,
        format: NumberFormat::Decimals(2),
        in_scores: Some(|value| msg!("score.speed", value = value)),
        new_record: Some(|before| msg!("record.speed", before = before)),
        key: Some("bbbv_per_second"),
    },
    Efficiency => MeasureRow {
        name: label!("stats.efficiency"),
        value: |scores| Some(scores.efficiency()),
        better: Better::Higher,
        format: NumberFormat::Percent,
        in_scores: Some(|value| msg!("score.efficiency", value = value)),
        new_record: Some(|before| msg!("record.efficiency", before = before)),
        key: Some("efficiency"),
    },
}

impl Measure {
    pub(crate) fn name(self) -> Label {
        self.row().name
    }

    /// Its value in a game. Some games have none: one that took no time has no speed.
    pub(crate) fn of(self, scores: Scores) -> Option<f64> {
        (self.row().value)(scores)
    }

    /// Whether `value` is strictly better than `other`.
    pub(crate) fn beats(self, value: f64, other: f64) -> bool {
        match self.row().better {
            Better::Lower => value < other,
            Better::Higher => value > other,
            Better::Neither => false,
        }
    }

    /// The measures that have a field in JSON and CSV, each with the field's name.
    pub(crate) fn with_keys() -> impl Iterator<Item = (Self, &'static str)> {
        Self::ALL.iter().filter_map(|&measure| Some((measure, measure.row().key?)))
    }
}
