//! Which proof a move calls for, when it is looked back on.

use std::cmp::Reverse;

use super::{GuessChoice, Move, MoveKind, Verdict};
use crate::core::{Mark, Pos, View};
use crate::solver::{self, Budget, JobControl, Rung, Tip};

/// Why `step`, which got `verdict` on `view`, was right or wrong: the proofs of the cell that it
/// opened or flagged, and of the safe cell that it passed over. For a forced guess it is the tip
/// that was on offer. Before any cell is open there is nothing to explain.
pub(crate) fn explain_move(
    view: &View,
    step: Move,
    verdict: Option<Verdict>,
    control: &JobControl,
) -> Option<Tip> {
    if view.is_untouched() {
        return None;
    }
    let mut cells = cells_decided(view, step).into_iter();
    let proof_of = |cell| Some((cell, proof_of(view, cell, control)?));
    let own = match verdict {
        Some(Verdict::Forced { choice: GuessChoice::SealedToss, .. }) => {
            return cells.find_map(|cell| solver::explain_toss(view, cell, control));
        }
        // One mine is enough to make the move wrong, but it is right only if every cell is. Among
        // equals the first counts, as in the review.
        Some(Verdict::Mine { .. }) => cells
            .filter_map(proof_of)
            .filter(|(cell, proof)| proof.steps().iter().any(|step| step.mines.contains(cell)))
            .min_by_key(|(_, proof)| highest_rung(proof)),
        Some(Verdict::Safe) | None => {
            cells.filter_map(proof_of).min_by_key(|(_, proof)| Reverse(highest_rung(proof)))
        }
        Some(_) => None,
    };
    let passed_over = verdict.and_then(Verdict::missed).and_then(proof_of);
    let tip = match (own, passed_over) {
        (Some((_, own)), Some((safe, proof))) => own.then(safe, proof),
        (Some((_, proof)), None) | (None, Some((_, proof))) => proof,
        (None, None) => solver::tip(view, step.at, control)?,
    };
    Some(match tip {
        // The move is past, so no cell is offered.
        Tip::Proof { steps, wrong_flag, .. } => Tip::Proof { steps, wrong_flag, to_open: None },
        guess => guess,
    })
}

/// The proof that the review names. If that was too costly to find, a tip's will do.
fn proof_of(view: &View, cell: Pos, control: &JobControl) -> Option<Tip> {
    match solver::prove(view, cell, &mut Budget::for_position(control)) {
        Some(proof) => Some(Tip::offering(view, cell, proof.steps().to_vec())),
        None => solver::explain(view, cell, control),
    }
}

fn highest_rung(proof: &Tip) -> Option<Rung> {
    proof.steps().iter().map(|step| step.rung).max()
}

/// The cells that `step` takes to be safe, or to be mines.
fn cells_decided(view: &View, step: Move) -> Vec<Pos> {
    match step.kind {
        MoveKind::Pick | MoveKind::Mark(Mark::Flag) if view.cell(step.at).is_covered() => {
            vec![step.at]
        }
        MoveKind::Chord | MoveKind::FlagAround => view.unflagged_around(step.at).collect(),
        _ => Vec::new(),
    }
}

/// The numbers that `tip` rests on. A guess has none.
pub(crate) fn numbers_used(tip: &Tip) -> Vec<Pos> {
    tip.steps().iter().flat_map(|step| step.numbers.iter().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Spec;
    use crate::files::formats::Replay;
    use crate::game::{Game, review_moves};
    use crate::learn::drill::tests::cut::careless_game;
    use crate::solver::{Claim, Logic, argue};

    /// Panics unless each move's explanation has the pattern of its review, and shows each cell that
    /// its verdict speaks of. Returns how many moves took more than single numbers.
    fn check(game: &Game) -> usize {
        let control = JobControl::default();
        let (mut field, mut named) = (game.field_after(0).unwrap(), 0);
        for (played, review) in game.moves().iter().zip(review_moves(game, &control)) {
            let made = review.logic.map(|rung| Logic { rung, pattern: review.pattern });
            let logic = review.missed.or(made.filter(|logic| logic.rung > Rung::Single));
            if let Some(logic) = logic {
                check_move(field.view(), played.step, review.verdict, logic);
                named += usize::from(logic.rung > Rung::Single);
            }
            field = played.step.made_on(field);
        }
        named
    }

    fn check_move(view: &View, step: Move, verdict: Option<Verdict>, logic: Logic) {
        let tip = explain_move(view, step, verdict, &JobControl::default()).unwrap();
        let (steps, points) = (tip.steps(), argue(view, tip.steps()));
        assert!(
            steps.iter().any(|step| (step.rung, step.pattern) == (logic.rung, logic.pattern)),
            "{logic:?} in {steps:#?}"
        );
        for two in points.windows(2) {
            if matches!(two[0].claim, Claim::Look { step } if steps[step].rung > Rung::Single) {
                assert!(
                    !matches!(two[1].claim, Claim::Full | Claim::NeedsAll { .. }),
                    "a name heads another step: {two:#?}"
                );
            }
        }
        let proved = || points.iter().filter(|point| point.depth == 0).map(|point| &point.found);
        let is_shown_safe = |at: &Pos| proved().any(|found| found.safe.contains(at));
        let is_shown_mine = |at: &Pos| proved().any(|found| found.mines.contains(at));
        let cells = cells_decided(view, step);
        assert!(verdict.and_then(Verdict::missed).iter().all(is_shown_safe), "{steps:#?}");
        match verdict {
            Some(Verdict::Safe) => assert!(cells.iter().any(is_shown_safe)),
            Some(Verdict::Mine { .. }) | None => assert!(cells.iter().any(is_shown_mine)),
            Some(_) => {}
        }
    }

    #[test]
    fn an_explanation_has_the_reviews_pattern_and_shows_every_cell_of_the_verdict() {
        let games = (0..90).map(|seed| careless_game(Spec::STANDARD[seed as usize % 3], seed));
        let named: usize = games.map(|game| check(&game)).sum();
        assert!(named > 100, "{named}");
    }

    #[test]
    #[ignore = "needs PESCAMINES_TEST_DATA"]
    fn explanations_of_real_games_agree_with_their_reviews() {
        let data = std::path::PathBuf::from(std::env::var("PESCAMINES_TEST_DATA").unwrap());
        let mut named = 0;
        for entry in
            ["history", "replays"].iter().flat_map(|folder| data.join(folder).read_dir().unwrap())
        {
            let path = entry.unwrap().path();
            let extension = crate::files::formats::extension(&path);
            if ["avf", "evf", "mvf", "rmv", "rawvf"].contains(&extension.as_str())
                && let Ok(replay) = Replay::read(&extension, &std::fs::read(path).unwrap())
            {
                named += check(&replay.game);
            }
        }
        println!("{named} moves took more than single numbers");
        assert!(named > 500, "{named}");
    }
}
