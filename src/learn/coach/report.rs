//! The report on one game.

use std::collections::BTreeMap;

use super::findings::{self, Finding};
use super::pace::{PacePoint, pace};
use super::timing::{TimedMove, timed_moves};
use super::{Topic, waste};
use crate::game::DetailedScores;
use crate::game::Scores;
use crate::game::{Game, MoveReview, Verdict};

/// A loss is given a final time only if it cleared this much 3BV.
const FEWEST_CLEARED: usize = 5;

/// What the player's other games of the same kind say.
#[derive(Clone, Debug, Default)]
pub(crate) struct Baseline {
    pub(crate) best: Option<Game>,
    /// The usual thinking time of each topic that has been met often enough to have one.
    pub(crate) usual_ms: Vec<(Topic, u32)>,
}

/// Some moves, and the waits before them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TimeSpent {
    pub(crate) moves: usize,
    pub(crate) ms: u64,
}

impl TimeSpent {
    pub(super) fn add(&mut self, timed: &TimedMove) {
        self.moves += 1;
        self.ms = self.ms.saturating_add(timed.wait_ms);
    }
}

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
    /// At most three: what lost the game, then what cost the most time.
    pub(crate) findings: Vec<Finding>,
    /// The board's 3BV, which the pace of a win reaches.
    pub(crate) bbbv: usize,
    pub(crate) pace: Vec<PacePoint>,
    /// The pace of the baseline's best game. It is empty if there is none.
    pub(crate) best_pace: Vec<PacePoint>,
    /// Thinking by rung, from the lowest. With `guessing`, `other` and `travel`, it is all the moves.
    pub(crate) by_rung: Vec<(Topic, TimeSpent)>,
    /// The part of that thinking which had a named pattern, the longest first.
    pub(crate) by_pattern: Vec<(Topic, TimeSpent)>,
    pub(crate) guessing: TimeSpent,
    /// Flags with no proof, question marks, and taking marks off.
    pub(crate) other: TimeSpent,
    /// The moves that were far from the one before, whatever their logic.
    pub(crate) travel: TimeSpent,
    /// The index of each move that changed nothing.
    pub(crate) idle_clicks: Vec<usize>,
    /// How many flags the player put on.
    pub(crate) flags: usize,
    /// For each flag that served no chord, the index of its move.
    pub(crate) unused_flags: Vec<usize>,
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
        let (flags, unused_flags) = waste::flags(game);

        let mut report = Self {
            findings: Vec::new(),
            bbbv: Scores::of(&game).bbbv,
            pace: pace(game),
            best_pace: baseline.best.as_ref().map(pace).unwrap_or_default(),
            by_rung: Vec::new(),
            by_pattern: Vec::new(),
            guessing: TimeSpent::default(),
            other: TimeSpent::default(),
            travel: TimeSpent::default(),
            idle_clicks: waste::idle_clicks(game),
            flags,
            unused_flags,
            luck: Luck::of(game, reviews),
            heading_for_ms: heading_for_ms(game),
        };
        let timed = timed_moves(game, reviews);
        report.share_out_time(&timed);
        let evidence = findings::Evidence {
            game,
            reviews,
            timed: &timed,
            usual_ms: &baseline.usual_ms,
            idle_clicks: &report.idle_clicks,
            unused_flags: &report.unused_flags,
        };
        report.findings = evidence.findings();
        report
    }

    fn share_out_time(&mut self, moves: &[TimedMove]) {
        let mut thinking = BTreeMap::<Topic, TimeSpent>::new();
        for timed in moves {
            match timed.proof {
                _ if timed.is_travel => self.travel.add(timed),
                Some(proof) => {
                    for topic in Topic::all_of(proof) {
                        thinking.entry(topic).or_default().add(timed);
                    }
                }
                None if timed.is_guess => self.guessing.add(timed),
                None => self.other.add(timed),
            }
        }
        for (topic, spent) in thinking {
            match topic {
                Topic::Rung(_) => self.by_rung.push((topic, spent)),
                Topic::Pattern(_) => self.by_pattern.push((topic, spent)),
            }
        }
        self.by_pattern.sort_by_key(|(_, spent)| std::cmp::Reverse(spent.ms));
    }
}

fn heading_for_ms(game: &Game) -> Option<u64> {
    game.fatal_index()?;
    let scores = DetailedScores::of(&game);
    let went_far = scores.basic.cleared >= FEWEST_CLEARED && scores.basic.time_ms > 0;
    went_far.then_some((scores.estimated_seconds()? * 1000.0).round() as u64)
}
