//! What the wait before each move was spent on.

use std::collections::HashMap;

use crate::core::{Pos, View};
use crate::game::{Game, Move, MoveKind, MoveReview, Verdict};
use crate::solver::{Logic, Rung};

/// A move at most this many cells from the last takes no travel, so its wait measures thinking.
pub(super) const NEAR: u16 = 2;

/// A move of the player's own that changed the board while the clock ran.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimedMove {
    pub(super) index: usize,
    pub(super) wait_ms: u64,
    pub(super) is_long_think: bool,
    pub(super) is_travel: bool,
    pub(super) is_guess: bool,
    /// What the player had to work out. A move that only uses an earlier proof counts as a single.
    pub(super) proof: Option<Logic>,
}

pub(super) fn timed_moves(game: &Game, reviews: &[MoveReview]) -> Vec<TimedMove> {
    let Some(mut field) = game.field_after(0) else { return Vec::new() };
    let mut earlier = EarlierProofs::default();
    let mut last_at = None;
    let mut timed = Vec::new();
    for (index, (played, review)) in game.moves().iter().zip(reviews).enumerate() {
        let at = played.step.at;
        if played.changed && !played.automatic {
            if !field.view().is_untouched() {
                let proof = review.logic.map(|rung| Logic { rung, pattern: review.pattern });
                timed.push(TimedMove {
                    index,
                    wait_ms: review.wait_ms,
                    is_long_think: review.long_think.is_some(),
                    is_travel: last_at.is_some_and(|last| at.distance(last) > NEAR),
                    is_guess: review.verdict.is_some_and(|verdict| verdict != Verdict::Safe),
                    proof: proof.map(|proof| earlier.charge(field.view(), played.step, proof)),
                });
            }
            last_at = Some(at);
        }
        field = played.step.made_on(field);
    }
    timed
}

/// The indices of the moves whose wait went on logic above a single number, the slowest first. A
/// move counts if it was a long think, or if it took no travel and still twice the usual wait.
pub(crate) fn long_thinks(game: &Game, reviews: &[MoveReview]) -> Vec<usize> {
    let mut moves = timed_moves(game, reviews);
    let usual = median(moves.iter().map(|timed| timed.wait_ms)).unwrap_or(0);
    let travel = median(moves.iter().filter(|timed| timed.is_travel).map(|timed| timed.wait_ms));
    let thinking = |timed: &TimedMove| match travel {
        Some(travel) if timed.is_travel => timed.wait_ms.saturating_sub(travel),
        _ => timed.wait_ms,
    };
    moves.retain(|timed| {
        timed.proof.is_some_and(|proof| proof.rung > Rung::Single)
            && (timed.is_long_think
                || (!timed.is_travel && timed.wait_ms > usual.saturating_mul(2)))
    });
    moves.sort_by_key(|timed| std::cmp::Reverse(thinking(timed)));
    moves.iter().map(|timed| timed.index).collect()
}

/// For each covered cell that was near a proof and beside a number at the time, that proof.
#[derive(Default)]
struct EarlierProofs(HashMap<Pos, Logic>);

impl EarlierProofs {
    /// `proof` if `step` is the first move to use it, and otherwise a single.
    fn charge(&mut self, view: &View, step: Move, proof: Logic) -> Logic {
        if proof.rung == Rung::Single {
            return proof;
        }
        let size = view.size();
        let follows_from_flags = match step.kind {
            MoveKind::Chord => true,
            MoveKind::Pick => size.neighbours(step.at).any(|next| view.can_chord(next)),
            _ => false,
        };
        if follows_from_flags || self.0.get(&step.at) == Some(&proof) {
            return Logic { rung: Rung::Single, pattern: None };
        }
        let reach = NEAR as i16;
        for down in -reach..=reach {
            for pos in (-reach..=reach).filter_map(|right| size.step(step.at, down, right)) {
                let is_covered = |pos| view.cell(pos).is_covered();
                if is_covered(pos) && !size.neighbours(pos).all(is_covered) {
                    self.0.insert(pos, proof);
                }
            }
        }
        proof
    }
}

/// The middle one of some times.
pub(crate) fn median(times: impl Iterator<Item = u64>) -> Option<u64> {
    let mut times: Vec<u64> = times.collect();
    let middle = times.len() / 2;
    (!times.is_empty()).then(|| *times.select_nth_unstable(middle).1)
}
