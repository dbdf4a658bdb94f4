//! The few things most worth saying about a game: how it differs from the player's usual.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::bbbv_effect::BbbvEffect;
use super::better_play::{BetterPlay, CostKind, Lapse};
use super::costs::{LEAST_GAMES, ReviewedGame};
use super::play_record::{PlayRecord, slow_move};
use super::timing::{TimedMove, UsualWait};
use super::topic::Topic;
use crate::game::history::stats::{mean, median};
use crate::game::{Game, MoveReview, Record, Scores, Verdict};
use crate::solver::Rung;

const MOST_FINDINGS: usize = 3;
/// A finding must make a difference this long, and of this share of the game.
const LEAST_COST_MS: u64 = 300;
const LEAST_COST_SHARE: f64 = 0.02;
/// A game with fewer moves than this has no typical move to compare the others with.
const FEWEST_MOVES: usize = 8;
/// Another game tells what is usual only if it cleared this share of as much 3BV. Scaled up to a whole
/// board, one pause in a short loss would outweigh all the other games.
const LEAST_CLEARED_SHARE: f64 = 1.0 / 3.0;
/// A figure is news if at most this share of the other games went as far that way.
const RARE_SHARE: f64 = 0.15;
/// A topic is called slow only if it came up this often, and has a usual only after more.
const FEWEST_PROOFS: usize = 3;
const FEWEST_FOR_USUAL: usize = 8;
/// A topic is slow if it takes this many times the player's usual for it.
const SLOWER_THAN_USUAL: f64 = 2.0;
/// With no usual, it is slow at this many times an easy move. Strong players take twice as long.
const SLOWER_THAN_EASY: f64 = 3.0;

/// What the player's other games of the same kind say.
#[derive(Clone, Debug, Default)]
pub(crate) struct Baseline {
    pub(crate) best: Option<Game>,
    /// The record that the game set when it was played.
    pub(crate) record: Option<Record>,
    /// The games that were played nearest to it in time.
    pub(crate) games: Vec<ReviewedGame>,
    /// The same for wins, which need no review.
    pub(crate) wins: Vec<Scores>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) kind: FindingKind,
    /// The index of the move that shows it best. It is 0 for a finding about the whole game.
    pub(crate) index: usize,
    /// What would have been better at that move.
    pub(crate) better: Option<BetterPlay>,
    /// The time that it took, and what is usual for as much of a board.
    pub(crate) ms: u64,
    pub(crate) usual_ms: Option<u64>,
}

impl Finding {
    fn new(kind: FindingKind, ms: u64, usual_ms: Option<u64>) -> Self {
        Self { kind, index: 0, better: None, ms, usual_ms }
    }

    fn at(self, lapse: &Lapse) -> Self {
        Self { index: lapse.index, better: Some(lapse.better.clone()), ..self }
    }

    /// The move to look at, unless it is about the whole game.
    pub(crate) fn place(&self) -> Option<usize> {
        let has_move = matches!(self.kind, FindingKind::Loss { .. } | FindingKind::Pauses { .. });
        (has_move || self.better.is_some()).then_some(self.index)
    }

    pub(crate) fn is_about_clicks(&self) -> bool {
        matches!(self.kind, FindingKind::SpareClicks { .. } | FindingKind::Backtracking { .. })
    }

    fn difference_ms(&self) -> u64 {
        self.ms.abs_diff(self.usual_ms.unwrap_or(0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FindingKind {
    /// The move that lost the game, and the topic that it overlooked.
    Loss {
        verdict: Verdict,
        missed: Option<Topic>,
    },
    Record(Record),
    /// A win that was quick or slow for its 3BV.
    Pace,
    /// `count` proofs each took about `ratio` times what they are compared with.
    SlowTopic {
        topic: Topic,
        count: usize,
        ratio: f64,
        against: ComparedWith,
    },
    /// `next` ended the longest of them.
    Pauses {
        count: usize,
        next: AfterPause,
    },
    SpareClicks {
        count: usize,
    },
    Backtracking {
        count: usize,
    },
    /// Guesses that worked, made while a cell was safe, and the chance that one would have lost.
    ChosenGuesses {
        count: usize,
        risk: f64,
    },
    /// Less time than usual went on this.
    Saved(CostKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ComparedWith {
    /// The same topic in the player's other games.
    Usual,
    /// This game's moves that needed one number.
    EasyMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterPause {
    Proof(Topic),
    Guess,
    /// A flag that nothing proved, or any other change of a mark.
    Mark,
}

/// All that findings are drawn from.
pub(super) struct Evidence<'a> {
    pub(super) game: &'a Game,
    pub(super) reviews: &'a [MoveReview],
    pub(super) scores: Scores,
    pub(super) record: &'a PlayRecord,
    pub(super) baseline: &'a Baseline,
    pub(super) usual: UsualWait,
}

impl Evidence<'_> {
    pub(super) fn findings(&self) -> Vec<Finding> {
        let mut found = Vec::new();
        if self.record.moves.len() >= FEWEST_MOVES {
            found.extend(self.pace());
            found.extend(self.slow_topics());
            let habits = [CostKind::Pauses, CostKind::SpareClicks, CostKind::Backtracking];
            found.extend(habits.into_iter().filter_map(|kind| self.habit(kind)));
        }
        found.extend(self.habit(CostKind::Risk));
        let least = LEAST_COST_MS.max((self.scores.time_ms as f64 * LEAST_COST_SHARE) as u64);
        found.retain(|finding| finding.difference_ms() >= least);
        found.sort_by_key(|finding| Reverse(finding.difference_ms()));
        let record =
            self.baseline.record.map(|set| Finding::new(FindingKind::Record(set), 0, None));
        self.loss().into_iter().chain(record).chain(found).take(MOST_FINDINGS).collect()
    }

    fn loss(&self) -> Option<Finding> {
        let index = self.game.fatal_index()?;
        let review = self.reviews.get(index)?;
        let kind =
            FindingKind::Loss { verdict: review.verdict?, missed: review.missed.map(Topic::of) };
        Some(Finding { index, ..Finding::new(kind, self.scores.time_ms, None) })
    }

    fn pace(&self) -> Option<Finding> {
        let effect = BbbvEffect::of(&self.baseline.wins);
        let others = Vec::from_iter(self.baseline.wins.iter().map(|&win| effect.log_ms(win)));
        let (own, ms) = (effect.log_ms(self.scores), self.scores.time_ms);
        let usual_ms = (ms as f64 * (mean(&others)? - own).exp()) as u64;
        (self.game.is_won() && others.len() >= LEAST_GAMES && is_rare(own, &others))
            .then(|| Finding::new(FindingKind::Pace, ms, Some(usual_ms)))
    }

    fn lapses(&self, kind: CostKind, record: &PlayRecord) -> Vec<Lapse> {
        if kind == CostKind::Pauses {
            let pauses = record.moves.iter().filter(|timed| self.usual.is_pause(timed));
            let topic = |timed: &TimedMove| timed.topic().unwrap_or(Topic::Rung(Rung::Single));
            return pauses.map(|timed| slow_move(timed, topic(timed), self.usual)).collect();
        }
        // The mine that lost a game has a finding of its own.
        let is_fatal = |lapse: &Lapse| matches!(lapse.better, BetterPlay::AvoidMine { .. });
        let lapses = record.lapses.iter().filter(|lapse| lapse.kind() == kind && !is_fatal(lapse));
        lapses.cloned().collect()
    }

    fn total_ms(&self, lapses: &[Lapse]) -> f64 {
        lapses.iter().map(|lapse| lapse.cost_ms(self.usual)).sum()
    }

    /// With too few other games to tell what is usual, any cost is news.
    fn habit(&self, kind: CostKind) -> Option<Finding> {
        let mut lapses = self.lapses(kind, self.record);
        if kind == CostKind::Risk {
            lapses.retain(|lapse| Some(lapse.index) != self.game.fatal_index());
        }
        let ms = self.total_ms(&lapses);
        let cleared = self.scores.cleared as f64;
        // The cost in each other game, and the 3BV that it cleared.
        let (costs, cleared_there): (Vec<f64>, Vec<f64>) = (self.baseline.games.iter())
            .filter(|game| game.record.moves.len() >= FEWEST_MOVES)
            .filter_map(|game| Some((&game.record, game.summary.scores()?.cleared.max(1) as f64)))
            .filter(|&(_, there)| there >= LEAST_CLEARED_SHARE * cleared)
            .map(|(record, there)| (self.total_ms(&self.lapses(kind, record)), there))
            .unzip();
        let others = Vec::from_iter(
            costs.iter().zip(&cleared_there).map(|(ms, there)| ms * cleared / there),
        );
        let usual_ms = (others.len() >= LEAST_GAMES)
            .then(|| cleared * costs.iter().sum::<f64>() / cleared_there.iter().sum::<f64>());
        let finding = |kind| Finding::new(kind, ms as u64, usual_ms.map(|ms| ms as u64));
        match usual_ms {
            Some(_) if !is_rare(ms, &others) => None,
            // A short loss had little chance to go wrong, so only a win is praised.
            Some(usual_ms) if ms < usual_ms => {
                self.game.is_won().then(|| finding(FindingKind::Saved(kind)))
            }
            _ => {
                let worst = self.costliest(&lapses)?;
                let mut finding = finding(self.habit_kind(kind, &lapses, worst)).at(worst);
                if let FindingKind::Pauses { next: AfterPause::Guess | AfterPause::Mark, .. } =
                    finding.kind
                {
                    // There was no proof to see sooner.
                    finding.better = None;
                }
                Some(finding)
            }
        }
    }

    fn costliest<'a>(&self, lapses: &'a [Lapse]) -> Option<&'a Lapse> {
        lapses.iter().max_by_key(|lapse| lapse.cost_ms(self.usual) as u64)
    }

    fn habit_kind(&self, kind: CostKind, lapses: &[Lapse], worst: &Lapse) -> FindingKind {
        let count = lapses.len();
        match (kind, &worst.better) {
            (_, &BetterPlay::SeeSooner { topic, .. }) => {
                let next = match self
                    .reviews
                    .get(worst.index)
                    .map(|review| (review.verdict, review.logic))
                {
                    Some((None, None)) => AfterPause::Mark,
                    None | Some((None | Some(Verdict::Safe), _)) => AfterPause::Proof(topic),
                    Some(_) => AfterPause::Guess,
                };
                FindingKind::Pauses { count, next }
            }
            (CostKind::Backtracking, _) => FindingKind::Backtracking { count },
            (CostKind::Risk, _) => {
                let survival = lapses.iter().map(|lapse| lapse.better.survival());
                FindingKind::ChosenGuesses { count, risk: 1.0 - survival.product::<f64>() }
            }
            _ => FindingKind::SpareClicks {
                count: lapses.iter().map(|lapse| lapse.better.clicks_saved()).sum(),
            },
        }
    }

    /// A rung is named only if none of its patterns is, since they are the same moves.
    fn slow_topics(&self) -> Vec<Finding> {
        let own = by_topic(self.record.moves.iter());
        let others = by_topic(self.baseline.games.iter().flat_map(|game| &game.record.moves));
        let mut found = Vec::new();
        let mut named_rungs = Vec::new();
        // Patterns sort after rungs, so this takes them first.
        for (&topic, moves) in own.iter().rev().filter(|topic| topic.1.len() >= FEWEST_PROOFS) {
            if topic == Topic::Rung(topic.rung()) && named_rungs.contains(&topic.rung()) {
                continue;
            }
            if let Some(finding) = self.slow_topic(topic, moves, others.get(&topic)) {
                named_rungs.push(topic.rung());
                found.push(finding);
            }
        }
        found
    }

    fn slow_topic(
        &self,
        topic: Topic,
        moves: &[&TimedMove],
        others: Option<&Vec<&TimedMove>>,
    ) -> Option<Finding> {
        // A median, so that one long pause does not make a topic slow.
        let times_easy = |moves: &[&TimedMove]| {
            let percent = |timed: &&TimedMove| {
                (100.0 * timed.wait_ms as f64 / self.usual.at(timed.distance).max(1.0)) as u64
            };
            Some(median(moves.iter().map(percent))?.max(1) as f64 / 100.0)
        };
        let (expected, against, slow) = match others.filter(|all| all.len() >= FEWEST_FOR_USUAL) {
            Some(others) => (times_easy(others)?, ComparedWith::Usual, SLOWER_THAN_USUAL),
            // A player who has a usual is compared only with their own times.
            None if self.baseline.games.len() >= LEAST_GAMES => return None,
            None => (1.0, ComparedWith::EasyMoves, SLOWER_THAN_EASY),
        };
        let ratio = times_easy(moves)? / expected;
        let easy_ms: f64 = moves.iter().map(|timed| self.usual.at(timed.distance)).sum();
        let ms = moves.iter().map(|timed| timed.wait_ms).fold(0, u64::saturating_add);
        let lapses = Vec::from_iter(moves.iter().map(|timed| slow_move(timed, topic, self.usual)));
        let kind = FindingKind::SlowTopic { topic, count: moves.len(), ratio, against };
        let finding = Finding::new(kind, ms, Some((easy_ms * expected) as u64));
        Some(finding.at(self.costliest(&lapses)?)).filter(|_| ratio >= slow && easy_ms > 0.0)
    }
}

/// Whether few of `others` are as high as `value`, or few as low.
fn is_rare(value: f64, others: &[f64]) -> bool {
    let as_high = others.iter().filter(|&&other| other >= value).count();
    let as_low = others.iter().filter(|&&other| other <= value).count();
    as_high.min(as_low) as f64 <= RARE_SHARE * others.len() as f64
}

/// The moves that needed more than one number, under their patterns and under their rungs.
fn by_topic<'a>(moves: impl Iterator<Item = &'a TimedMove>) -> BTreeMap<Topic, Vec<&'a TimedMove>> {
    let mut sorted = BTreeMap::<_, Vec<_>>::new();
    for timed in moves.filter(|timed| !timed.is_single()) {
        for topic in timed.topic().into_iter().flat_map(Topic::with_rung) {
            sorted.entry(topic).or_default().push(timed);
        }
    }
    sorted
}
