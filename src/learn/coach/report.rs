//! The report on one game.

use super::better_play::BetterPlay;
use super::costs::LEAST_GAMES;
use super::findings::{Baseline, Evidence, Finding};
use super::pace::{PacePoint, pace};
use super::play_record::PlayRecord;
use super::time_split::TimeSplit;
use super::timing::UsualWait;
use crate::game::{DetailedScores, Game, MoveReview, Scores, Verdict};

/// A loss is given a final time only if it cleared this much 3BV.
const FEWEST_CLEARED: usize = 5;

/// How the guesses went. The first pick is not one of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Luck {
    /// Guesses made when no cell was safe.
    pub(crate) forced: usize,
    /// Guesses made while some cell was safe.
    pub(crate) chosen: usize,
    /// The chance of surviving them all.
    pub(crate) survival: f64,
    /// Whether one of them opened a mine.
    pub(crate) was_fatal: bool,
}

impl Luck {
    fn of(game: &Game, reviews: &[MoveReview]) -> Self {
        let mut luck = Self { forced: 0, chosen: 0, survival: 1.0, was_fatal: false };
        for (index, review) in reviews.iter().enumerate() {
            let (count, risk) = match review.verdict {
                Some(Verdict::Forced { risk, .. }) => (&mut luck.forced, risk),
                Some(Verdict::Needless { risk, .. }) => (&mut luck.chosen, risk),
                _ => continue,
            };
            *count += 1;
            luck.survival *= 1.0 - risk;
            luck.was_fatal = game.fatal_index() == Some(index);
        }
        luck
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    /// At most three: what lost the game or the record that it set, then the largest differences.
    pub(crate) findings: Vec<Finding>,
    /// Whether there were other games enough to tell what is usual.
    pub(crate) has_usual: bool,
    /// The board's 3BV, which the pace of a win reaches.
    pub(crate) bbbv: usize,
    pub(crate) pace: Vec<PacePoint>,
    /// The pace of the baseline's best game. It is empty if there is none.
    pub(crate) best_pace: Vec<PacePoint>,
    pub(crate) time: TimeSplit,
    /// How many clicks changed nothing, how many flags served no chord, and how many more clicks
    /// chords would have saved.
    pub(crate) idle_clicks: usize,
    pub(crate) unused_flags: usize,
    pub(crate) saved_by_chords: usize,
    pub(crate) luck: Luck,
    /// For a loss that went far enough to tell, the time of a win at the same pace.
    pub(crate) heading_for_ms: Option<u64>,
}

impl Report {
    /// The 3BV of the best game's board, or 0 if there is no such game.
    pub(crate) fn best_bbbv(&self) -> usize {
        self.best_pace.last().map_or(0, |end| end.cleared)
    }

    pub(crate) fn of(game: &Game, reviews: &[MoveReview], baseline: &Baseline) -> Self {
        let (record, scores) = (PlayRecord::of(game, reviews), Scores::of(game));
        let other_moves = baseline.games.iter().flat_map(|other| &other.record.moves);
        let usual = UsualWait::of(record.moves.iter().chain(other_moves));
        let evidence = Evidence { game, reviews, scores, record: &record, baseline, usual };
        let spare = |is_wanted: fn(&BetterPlay) -> bool| {
            let plays = record.lapses.iter().map(|lapse| &lapse.better);
            plays.filter(|play| is_wanted(play)).map(BetterPlay::clicks_saved).sum()
        };
        Self {
            findings: evidence.findings(),
            has_usual: baseline.games.len() >= LEAST_GAMES,
            bbbv: scores.bbbv,
            pace: pace(game),
            best_pace: baseline.best.as_ref().map(pace).unwrap_or_default(),
            time: TimeSplit::of(record.moves.iter(), usual),
            idle_clicks: spare(|play| *play == BetterPlay::SkipClick),
            unused_flags: spare(|play| *play == BetterPlay::SkipFlag),
            saved_by_chords: spare(|play| matches!(play, BetterPlay::Chord { .. })),
            luck: Luck::of(game, reviews),
            heading_for_ms: heading_for_ms(game),
        }
    }
}

fn heading_for_ms(game: &Game) -> Option<u64> {
    game.fatal_index()?;
    let scores = DetailedScores::of(game);
    let went_far = scores.basic.cleared >= FEWEST_CLEARED && scores.basic.time_ms > 0;
    went_far.then_some((scores.estimated_seconds()? * 1000.0).round() as u64)
}
