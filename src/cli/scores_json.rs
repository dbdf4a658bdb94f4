//! The `scores` of `review --json`.

use serde::Serialize;

use crate::game::DetailedScores;

#[derive(Serialize)]
pub(super) struct ScoresJson {
    left: usize,
    right: usize,
    chord: usize,
    clicks: usize,
    effective: usize,
    ioe: Option<f64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    rqp: Option<f64>,
    stnb: Option<f64>,
    estimated_ms: Option<u64>,
    zini: Option<usize>,
    openings: usize,
    islands: usize,
    no_flag: bool,
}

impl From<DetailedScores> for ScoresJson {
    fn from(scores: DetailedScores) -> Self {
        Self {
            left: scores.counts.left,
            right: scores.counts.right,
            chord: scores.counts.chord,
            clicks: scores.basic.clicks,
            effective: scores.counts.effective,
            ioe: scores.ioe(),
            correctness: scores.correctness(),
            throughput: scores.throughput(),
            rqp: scores.rqp(),
            stnb: scores.stnb(),
            estimated_ms: scores.estimated_seconds().map(|time| (time * 1000.0).round() as u64),
            zini: scores.zini,
            openings: scores.openings,
            islands: scores.islands,
            no_flag: scores.counts.no_flag,
        }
    }
}
