//! Which of a game's moves make drills, and what each drill is about.

use std::cmp::Reverse;

use super::definition::Drill;
use super::window;
use crate::core::{Mark, Pos, View};
use crate::game::{Game, MoveKind, MoveReview, Verdict};
use crate::learn::coach;
use crate::solver::{self, Analysis, Budget, JobControl, Proof, Rung, Toss};

const MOST_OF_GAME: usize = 4;
/// The mistakes leave room for a slow move.
const MOST_MISTAKES: usize = 2;
/// How many mistakes, and how many slow moves, are tried.
const MOST_TRIED: usize = 8;
/// How many of the safe cells that a guess passed over are tried, the nearest first.
const SAFE_CELLS_TRIED: usize = 4;

/// Why a move was worth a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WeakMove {
    Loss,
    Mistake,
    Slow,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CutDrill {
    pub move_index: usize,
    pub source: WeakMove,
    pub drill: Drill,
}

/// A few drills from a game: its loss, then its mistakes, then its slowest thinking. Only the loss
/// may be as easy as a single number.
pub(crate) fn cut_from(game: &Game, reviews: &[MoveReview]) -> Vec<CutDrill> {
    let fatal = game.fatal_index();
    let is_mistake = |&index: &usize| {
        let review = &reviews[index];
        review.is_mistake() && review.missed.is_none_or(|logic| logic.rung > Rung::Single)
    };
    let loss = fatal.filter(|&index| reviews.get(index).is_some_and(MoveReview::is_mistake));
    let mistakes = (0..reviews.len()).filter(is_mistake).filter(|&index| Some(index) != fatal);
    let sources = [
        (WeakMove::Loss, Vec::from_iter(loss), 1),
        (WeakMove::Mistake, mistakes.collect(), MOST_MISTAKES),
        (WeakMove::Slow, coach::long_thinks(game, reviews), MOST_OF_GAME),
    ];
    let mut found: Vec<CutDrill> = Vec::new();
    for (source, moves, most) in sources {
        let limit = MOST_OF_GAME.min(found.len() + most);
        for move_index in moves.into_iter().take(MOST_TRIED) {
            if found.len() < limit
                && let Some(drill) = cut_at(game, reviews, move_index)
                && (source == WeakMove::Loss || drill.rung() != Some(Rung::Single))
                && !found.iter().any(|earlier| are_alike(&earlier.drill, &drill))
            {
                found.push(CutDrill { move_index, source, drill });
            }
        }
    }
    found
}

/// Whether two drills have the same numbers, in the same places around their deductions. Several
/// guesses in a row often pass over one safe cell.
fn are_alike(one: &Drill, other: &Drill) -> bool {
    let heart = |drill: &Drill| {
        let around = drill.key.iter().flat_map(|&number| drill.view().size().neighbours(number));
        Vec::from_iter(around.map(|pos| drill.view().cell(pos).is_covered()))
    };
    one.pattern() == other.pattern() && heart(one) == heart(other)
}

/// A drill of what a move took or missed: the provable mine that it opened, the safe cell that it
/// passed over, the better guess, or else its own logic.
pub(crate) fn cut_at(game: &Game, reviews: &[MoveReview], move_index: usize) -> Option<Drill> {
    let (review, step) = (reviews.get(move_index)?, game.moves().get(move_index)?.step);
    let field = game.field_after(move_index)?;
    let view = field.view();
    let cells: Vec<Pos> = match step.kind {
        MoveKind::Pick | MoveKind::Mark(Mark::Flag) => vec![step.at],
        MoveKind::Chord | MoveKind::FlagAround => view.unflagged_around(step.at).collect(),
        _ => return None,
    };
    if review.verdict.is_some_and(|verdict| verdict != Verdict::Safe) {
        return instead_of(view, &cells);
    }
    review.logic?;
    let proofs = cells.into_iter().filter_map(|at| Some((at, proof_of(view, at)?)));
    let (at, proof) = proofs.min_by_key(|(_, proof)| Reverse(proof.key_step().rung))?;
    window::around_step(view, at, &proof)
}

fn proof_of(view: &View, at: Pos) -> Option<Proof> {
    solver::prove(view, at, &mut Budget::for_position(&JobControl::default()))
}

/// A drill of what would have avoided the mine `at`. `view` is the board before it was hit.
pub(crate) fn cut_loss(view: &View, at: Pos) -> Option<Drill> {
    view.get(at)?;
    instead_of(view, &[at])
}

/// A drill of why it was wrong to open `cells`. It is never wrong to take a sealed toss.
fn instead_of(view: &View, cells: &[Pos]) -> Option<Drill> {
    let first = *cells.first().filter(|_| !view.is_untouched())?;
    let analysis = Analysis::near(view, first, &JobControl::default()).ok()?;
    let risk = |at: Pos| analysis.chance(at).unwrap_or(0.0);
    let riskiest =
        cells.iter().copied().max_by(|&one, &other| risk(one).total_cmp(&risk(other)))?;
    if Toss::sealed_at(&analysis, riskiest, &mut Budget::for_position(&JobControl::default()))
        .is_some()
    {
        return None;
    }
    let mut safe: Vec<Pos> = analysis.safe().collect();
    safe.sort_by_key(|at| at.distance(first));
    let mines = cells.iter().filter(|&&at| risk(at) == 1.0);
    let of_logic = mines
        .chain(safe.iter().take(SAFE_CELLS_TRIED))
        .find_map(|&at| window::around_step(view, at, &proof_of(view, at)?));
    if of_logic.is_some() || !safe.is_empty() {
        return of_logic;
    }
    window::around_guess(view, riskiest, &analysis)
}
