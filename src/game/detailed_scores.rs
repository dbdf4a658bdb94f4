//! The scores that ranked players use. They are worked out from a game when asked for.

use super::click_counts::ClickCounts;
use super::{Game, Scores};
use crate::core::{Layout, Spec, zini};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DetailedScores {
    pub(crate) basic: Scores,
    pub(crate) counts: ClickCounts,
    spec: Spec,
    /// `None` on a huge board.
    pub(crate) zini: Option<usize>,
    pub(crate) openings: usize,
    pub(crate) islands: usize,
}

fn ratio(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

impl DetailedScores {
    pub(crate) fn ioe(&self) -> Option<f64> {
        ratio(self.basic.cleared, self.basic.clicks)
    }

    pub(crate) fn correctness(&self) -> Option<f64> {
        ratio(self.counts.effective, self.basic.clicks)
    }

    pub(crate) fn throughput(&self) -> Option<f64> {
        ratio(self.basic.cleared, self.counts.effective)
    }

    /// What the whole board would take at the pace of the part that was cleared.
    pub(crate) fn estimated_seconds(&self) -> Option<f64> {
        Some(self.basic.seconds() * ratio(self.basic.bbbv, self.basic.cleared)?)
    }

    pub(crate) fn rqp(&self) -> Option<f64> {
        let seconds = self.estimated_seconds()?;
        Some(seconds * (seconds + 1.0) / self.basic.bbbv as f64)
    }

    /// Only the three ranked boards have one. Their factors are those in use since 2023.
    pub(crate) fn stnb(&self) -> Option<f64> {
        const TIME_EXPONENT: f64 = 1.7;
        let size = self.spec.size();
        let factor = match (size.cols(), size.rows(), self.spec.mines()) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) => 435.0,
            _ => return None,
        };
        let Scores { time_ms, cleared, bbbv, .. } = self.basic;
        let work = cleared as f64 * ratio(cleared, bbbv)?.sqrt();
        (time_ms > 0).then(|| factor * work / self.basic.seconds().powf(TIME_EXPONENT))
    }

    /// This reads the whole board several times, so keep the result.
    pub(crate) fn of(game: &Game) -> Self {
        let layout = game.layout();
        Self {
            basic: Scores::of(game),
            counts: ClickCounts::of(game),
            spec: game.spec(),
            zini: layout.and_then(zini),
            openings: layout.map_or(0, Layout::openings),
            islands: layout.map_or(0, Layout::islands),
        }
    }
}
