//! Which proof a move calls for, when it is looked back on.

use super::{GuessChoice, Move, MoveKind, Verdict};
use crate::core::{Mark, Pos, View};
use crate::solver::{self, JobControl, Tip};

/// Why `step`, which got `verdict` on `view`, was right or wrong. That is the proof of the cell
/// that it opened or flagged; or else of the safe cell that it passed over; or else the tip that
/// was on offer. Before any cell is open there is nothing to explain.
pub(crate) fn explain_move(
    view: &View,
    step: Move,
    verdict: Option<Verdict>,
    control: &JobControl,
) -> Option<Tip> {
    if view.is_untouched() {
        return None;
    }
    if let Some(Verdict::Forced { choice: GuessChoice::SealedToss, .. }) = verdict {
        let mut cells = cells_decided(view, step).into_iter();
        return cells.find_map(|cell| solver::explain_toss(view, cell, control));
    }
    let proofs = cells_decided(view, step)
        .into_iter()
        .filter_map(|cell| Some((cell, solver::explain(view, cell, control)?)));
    let own = match verdict {
        // One mine is enough to make the move wrong, but it is right only if every cell is.
        Some(Verdict::Mine { .. }) => proofs
            .filter(|(cell, proof)| finds_mine(proof, *cell))
            .min_by_key(|(_, proof)| proof.difficulty()),
        Some(Verdict::Safe) | None => proofs.max_by_key(|(_, proof)| proof.difficulty()),
        Some(_) => None,
    };
    if let Some((_, proof)) = own {
        return Some(proof);
    }
    let missed = verdict.and_then(Verdict::missed);
    missed
        .and_then(|safe| solver::explain(view, safe, control))
        .or_else(|| solver::tip(view, step.at, control))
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

fn finds_mine(proof: &Tip, cell: Pos) -> bool {
    proof.steps().iter().any(|step| step.mines.contains(&cell))
}

/// The numbers that `tip` rests on. A guess has none.
pub(crate) fn numbers_used(tip: &Tip) -> Vec<Pos> {
    tip.steps().iter().flat_map(|step| step.numbers.iter().copied()).collect()
}
