//! The table of measures. The scores line, records, statistics, charts and JSON all read it.

use super::{DetailedScores, Scores};
use crate::message::{Arg, Label, Message, label, msg};

/// How a measure's values are written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NumberFormat {
    Seconds,
    Percent,
    /// A bare number, with this many decimals.
    Decimals(usize),
    /// 1 is yes, and 0 is no.
    YesOrNo,
}

#[derive(Clone, Copy, Debug)]
enum Better {
    Lower,
    Higher,
    /// The measure describes the board, or games are not compared by it.
    Neither,
}

/// What a measure is worked out from.
#[derive(Clone, Copy)]
enum Formula {
    /// The counts that are stored with every finished game.
    Basic(fn(Scores) -> Option<f64>),
    Detailed(fn(&DetailedScores) -> Option<f64>),
}

/// Puts words around a value.
type Phrasing = fn(Arg) -> Message;

/// One row of the table.
pub(crate) struct MeasureRow {
    name: Label,
    /// What it means, in one line.
    explanation: Label,
    value: Formula,
    better: Better,
    pub(crate) format: NumberFormat,
    /// Its figure in the scores line, if it is shown there.
    pub(crate) in_scores: Option<Phrasing>,
    /// What is said of the old best when it is beaten, if the measure has records.
    pub(crate) new_record: Option<Phrasing>,
    /// Its field in JSON and CSV. A measure with one also has its best and mean in the statistics.
    /// Time and 3BV have none, as they are exported as whole numbers with the game's other facts.
    key: Option<&'static str>,
}

impl MeasureRow {
    /// A measure that only a game's report shows.
    const fn detailed(
        name: Label,
        explanation: Label,
        value: fn(&DetailedScores) -> Option<f64>,
        format: NumberFormat,
    ) -> Self {
        Self {
            name,
            explanation,
            value: Formula::Detailed(value),
            better: Better::Neither,
            format,
            in_scores: None,
            new_record: None,
            key: None,
        }
    }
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
        explanation: label!("measure_means.time"),
        value: Formula::Basic(|scores| Some(scores.seconds())),
        better: Better::Lower,
        format: NumberFormat::Seconds,
        in_scores: Some(|value| msg!("score.time", value = value)),
        new_record: Some(|before| msg!("record.time", before = before)),
        key: None,
    },
    Bbbv => MeasureRow {
        name: label!("stats.bbbv"),
        explanation: label!("measure_means.bbbv"),
        value: Formula::Basic(|scores| Some(scores.bbbv as f64)),
        better: Better::Neither,
        format: NumberFormat::Decimals(0),
        in_scores: Some(|value| msg!("score.bbbv", value = value)),
        new_record: None,
        key: None,
    },
    Speed => MeasureRow {
        name: label!("stats.speed"),
        explanation: label!("measure_means.speed"),
        value: Formula::Basic(Scores::speed),
        better: Better::Higher,
        format: NumberFormat::Decimals(2),
        in_scores: Some(|value| msg!("score.speed", value = value)),
        new_record: Some(|before| msg!("record.speed", before = before)),
        key: Some("bbbv_per_second"),
    },
    Efficiency => MeasureRow {
        name: label!("stats.efficiency"),
        explanation: label!("measure_means.efficiency"),
        value: Formula::Basic(|scores| Some(scores.efficiency())),
        better: Better::Higher,
        format: NumberFormat::Percent,
        in_scores: Some(|value| msg!("score.efficiency", value = value)),
        new_record: Some(|before| msg!("record.efficiency", before = before)),
        key: Some("efficiency"),
    },
    EstimatedTime => MeasureRow::detailed(
        label!("measure.estimated"),
        label!("measure_means.estimated"),
        DetailedScores::estimated_seconds,
        NumberFormat::Seconds,
    ),
    Clicks => MeasureRow::detailed(
        label!("measure.clicks"),
        label!("measure_means.clicks"),
        |scores| Some(scores.basic.clicks as f64),
        NumberFormat::Decimals(0),
    ),
    Left => MeasureRow::detailed(
        label!("measure.left"),
        label!("measure_means.left"),
        |scores| Some(scores.counts.left as f64),
        NumberFormat::Decimals(0),
    ),
    Right => MeasureRow::detailed(
        label!("measure.right"),
        label!("measure_means.right"),
        |scores| Some(scores.counts.right as f64),
        NumberFormat::Decimals(0),
    ),
    Chords => MeasureRow::detailed(
        label!("measure.chord"),
        label!("measure_means.chord"),
        |scores| Some(scores.counts.chord as f64),
        NumberFormat::Decimals(0),
    ),
    Effective => MeasureRow::detailed(
        label!("measure.effective"),
        label!("measure_means.effective"),
        |scores| Some(scores.counts.effective as f64),
        NumberFormat::Decimals(0),
    ),
    Correctness => MeasureRow::detailed(
        label!("measure.correctness"),
        label!("measure_means.correctness"),
        DetailedScores::correctness,
        NumberFormat::Decimals(2),
    ),
    Throughput => MeasureRow::detailed(
        label!("measure.throughput"),
        label!("measure_means.throughput"),
        DetailedScores::throughput,
        NumberFormat::Decimals(2),
    ),
    Rqp => MeasureRow::detailed(
        label!("measure.rqp"),
        label!("measure_means.rqp"),
        DetailedScores::rqp,
        NumberFormat::Decimals(2),
    ),
    Stnb => MeasureRow::detailed(
        label!("measure.stnb"),
        label!("measure_means.stnb"),
        DetailedScores::stnb,
        NumberFormat::Decimals(1),
    ),
    Zini => MeasureRow::detailed(
        label!("measure.zini"),
        label!("measure_means.zini"),
        |scores| scores.zini.map(|zini| zini as f64),
        NumberFormat::Decimals(0),
    ),
    Openings => MeasureRow::detailed(
        label!("measure.openings"),
        label!("measure_means.openings"),
        |scores| Some(scores.openings as f64),
        NumberFormat::Decimals(0),
    ),
    Islands => MeasureRow::detailed(
        label!("measure.islands"),
        label!("measure_means.islands"),
        |scores| Some(scores.islands as f64),
        NumberFormat::Decimals(0),
    ),
    NoFlag => MeasureRow::detailed(
        label!("measure.no_flag"),
        label!("measure_means.no_flag"),
        |scores| Some(f64::from(scores.counts.no_flag)),
        NumberFormat::YesOrNo,
    ),
}

impl Measure {
    pub(crate) fn name(self) -> Label {
        self.row().name
    }

    pub(crate) fn explanation(self) -> Label {
        self.row().explanation
    }

    /// Its value in a game, if the basic counts give one. A game that took no time has no speed.
    pub(crate) fn of(self, scores: Scores) -> Option<f64> {
        match self.row().value {
            Formula::Basic(value) => value(scores),
            Formula::Detailed(_) => None,
        }
    }

    pub(crate) fn of_detailed(self, scores: &DetailedScores) -> Option<f64> {
        match self.row().value {
            Formula::Basic(value) => value(scores.basic),
            Formula::Detailed(value) => value(scores),
        }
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
