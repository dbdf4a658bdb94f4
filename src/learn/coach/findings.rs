//! The few things most worth saying about a game, ranked by the time that they cost.

use std::collections::BTreeMap;

use super::Topic;
use super::timing::{TimedMove, median};
use crate::game::{Game, MoveReview, Verdict};
use crate::solver::Rung;

const MOST_FINDINGS: usize = 3;
/// A finding must cost this long, and this share of the game.
const LEAST_COST_MS: u64 = 300;
const LEAST_COST_SHARE: f64 = 0.02;
/// A game with fewer moves than this has no typical move to compare the others with.
const FEWEST_MOVES: usize = 8;
/// A topic is called slow only if it was timed this often.
const FEWEST_PROOFS: usize = 3;
/// Fewer wasted clicks of one kind than this are not a habit.
const FEWEST_CLICKS: usize = 5;
/// A topic is slow if it takes this many times the player's usual for it.
const SLOWER_THAN_USUAL: f64 = 1.5;
/// With no usual, it is slow at this many times an easy move. Strong players take twice as long.
const SLOWER_THAN_EASY: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) kind: FindingKind,
    /// The index of the move that shows it best.
    pub(crate) index: usize,
    /// An estimate of the time that it cost, for ranking.
    pub(crate) cost_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FindingKind {
    /// The move that lost the game, and the topic that it overlooked.
    Loss {
        verdict: Verdict,
        missed: Option<Topic>,
    },
    /// `count` proofs took `ms` in all, which is `ratio` times what they are compared with.
    SlowTopic {
        topic: Topic,
        count: usize,
        ms: u64,
        ratio: f64,
        against: ComparedWith,
    },
    /// `count` pauses took `ms` in all.  `next` ended the longest.
    Pauses {
        count: usize,
        ms: u64,
        longest_ms: u64,
        next: AfterPause,
    },
    IdleClicks {
        count: usize,
    },
    UnusedFlags {
        count: usize,
    },
    /// Guesses that worked, made while a cell was safe, and the chance that one would have lost.
    ChosenGuesses {
        count: usize,
        risk: f64,
    },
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
    /// An easy move far from the last, so the time went on finding it.
    Travel,
    Mark,
}

/// All that findings are drawn from.
pub(super) struct Evidence<'a> {
    pub(super) game: &'a Game,
    pub(super) reviews: &'a [MoveReview],
    pub(super) timed: &'a [TimedMove],
    pub(super) usual_ms: &'a [(Topic, u32)],
    pub(super) idle_clicks: &'a [usize],
    pub(super) unused_flags: &'a [usize],
}

impl Evidence<'_> {
    pub(super) fn findings(&self) -> Vec<Finding> {
        let mut found = Vec::new();
        let typical_ms = median(self.timed.iter().map(|timed| timed.wait_ms));
        if let Some(typical_ms) = typical_ms.filter(|_| self.timed.len() >= FEWEST_MOVES) {
            found.extend(self.slow_topics());
            found.extend(self.pauses(typical_ms));
            let idle = FindingKind::IdleClicks { count: self.idle_clicks.len() };
            found.extend(self.wasted(idle, self.idle_clicks, typical_ms));
            let flags = FindingKind::UnusedFlags { count: self.unused_flags.len() };
            found.extend(self.wasted(flags, self.unused_flags, typical_ms));
        }
        let least = LEAST_COST_MS.max((self.game.elapsed_ms() as f64 * LEAST_COST_SHARE) as u64);
        found.retain(|finding| finding.cost_ms >= least);
        found.sort_by_key(|finding| std::cmp::Reverse(finding.cost_ms));
        let ranked = self.loss().into_iter().chain(found).chain(self.chosen_guesses());
        ranked.take(MOST_FINDINGS).collect()
    }

    fn loss(&self) -> Option<Finding> {
        let index = self.game.fatal_index()?;
        let review = self.reviews.get(index)?;
        let kind =
            FindingKind::Loss { verdict: review.verdict?, missed: review.missed.map(Topic::of) };
        Some(Finding { kind, index, cost_ms: self.game.elapsed_ms() })
    }

    /// A rung is named only if none of its patterns is, since they are the same moves.
    fn slow_topics(&self) -> Vec<Finding> {
        let mut thinks = BTreeMap::<Topic, Vec<&TimedMove>>::new();
        for timed in self.timed.iter().filter(|timed| !timed.is_travel) {
            for topic in timed.proof.into_iter().flat_map(Topic::all_of) {
                thinks.entry(topic).or_default().push(timed);
            }
        }
        let easy = thinks.get(&Topic::Rung(Rung::Single)).filter(|easy| easy.len() >= FEWEST_MOVES);
        let easy_ms = easy.and_then(|easy| median(easy.iter().map(|timed| timed.wait_ms)));
        let mut found = Vec::new();
        let mut named_rungs = Vec::new();
        // Patterns sort after rungs, so this takes them first.
        for (&topic, moves) in thinks.iter().rev() {
            let Some(finding) = self.slow_topic(topic, moves, easy_ms) else { continue };
            match topic {
                Topic::Pattern(pattern) => named_rungs.extend(pattern.rung()),
                Topic::Rung(rung) if named_rungs.contains(&rung) => continue,
                Topic::Rung(_) => {}
            }
            found.push(finding);
        }
        found
    }

    fn slow_topic(
        &self,
        topic: Topic,
        moves: &[&TimedMove],
        easy_ms: Option<u64>,
    ) -> Option<Finding> {
        let (expected_ms, against, slow) = match self.usual_ms.iter().find(|usual| usual.0 == topic)
        {
            Some(&(_, ms)) => (u64::from(ms), ComparedWith::Usual, SLOWER_THAN_USUAL),
            // A player who has a usual for other topics is compared only with their own times.
            None if !self.usual_ms.is_empty() => return None,
            None => (easy_ms?, ComparedWith::EasyMoves, SLOWER_THAN_EASY),
        };
        let count = moves.len();
        // Medians are compared, so that one long pause does not make a topic slow.
        let ratio = median(moves.iter().map(|timed| timed.wait_ms))? as f64 / expected_ms as f64;
        if count < FEWEST_PROOFS || expected_ms == 0 || ratio < slow {
            return None;
        }
        let ms = total_ms(moves);
        Some(Finding {
            kind: FindingKind::SlowTopic { topic, count, ms, ratio, against },
            index: longest(moves)?.index,
            cost_ms: ms.saturating_sub(expected_ms.saturating_mul(count as u64)),
        })
    }

    fn pauses(&self, typical_ms: u64) -> Option<Finding> {
        let pauses: Vec<_> = self.timed.iter().filter(|timed| timed.is_long_think).collect();
        let (count, ms, longest) = (pauses.len(), total_ms(&pauses), longest(&pauses)?);
        let next = match longest.proof {
            Some(proof) if proof.rung == Rung::Single && longest.is_travel => AfterPause::Travel,
            Some(proof) => AfterPause::Proof(Topic::of(proof)),
            None if longest.is_guess => AfterPause::Guess,
            None => AfterPause::Mark,
        };
        Some(Finding {
            kind: FindingKind::Pauses { count, ms, longest_ms: longest.wait_ms, next },
            index: longest.index,
            cost_ms: ms.saturating_sub(typical_ms.saturating_mul(count as u64)),
        })
    }

    /// Each click costs the time since the click before. Beyond a typical move, that was thinking.
    fn wasted(&self, kind: FindingKind, indices: &[usize], typical_ms: u64) -> Option<Finding> {
        if indices.len() < FEWEST_CLICKS {
            return None;
        }
        let moves = self.game.moves();
        let mut cost_ms = 0_u64;
        // One move can put on several flags.
        for same_move in indices.chunk_by(PartialEq::eq) {
            let index = same_move[0];
            let gap = moves[index].ms.saturating_sub(moves[index.saturating_sub(1)].ms);
            cost_ms = cost_ms.saturating_add(gap.min(typical_ms));
        }
        Some(Finding { kind, index: indices[0], cost_ms })
    }

    /// These cost no time, and fast players make them on purpose, so they rank last.
    fn chosen_guesses(&self) -> Option<Finding> {
        let mut guesses = Vec::new();
        let mut survival = 1.0;

        for (index, review) in self.reviews.iter().enumerate() {
            if let Some(Verdict::Needless { risk, .. }) = review.verdict
                && self.game.fatal_index() != Some(index)
            {
                guesses.push((index, risk));
                survival *= 1.0 - risk;
            }
        }
        let &(index, _) = guesses.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let kind = FindingKind::ChosenGuesses { count: guesses.len(), risk: 1.0 - survival };
        Some(Finding { kind, index, cost_ms: 0 })
    }
}

fn total_ms(moves: &[&TimedMove]) -> u64 {
    moves.iter().map(|timed| timed.wait_ms).fold(0, u64::saturating_add)
}

fn longest<'a>(moves: &[&'a TimedMove]) -> Option<&'a TimedMove> {
    moves.iter().copied().max_by_key(|timed| timed.wait_ms)
}
