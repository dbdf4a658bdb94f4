//! The easiest way to a safe cell, as steps that a person can follow.

use super::budget::{Budget, JobControl};
use super::guess::{Guess, GuessReason};
use super::odds::{Analysis, Prover, SAME_RISK, Toss};
use super::proof::{Premises, ProofStep};
use super::state::{CellState, Grid};
use crate::core::{Cell, Pos, View};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tip {
    /// Steps that lead to a cell. `to_open` is that cell, if it is offered as the next move.
    Proof { steps: Vec<ProofStep>, wrong_flag: Option<Pos>, to_open: Option<Pos> },
    /// No cell is safe; or, if the odds are not `exact`, none was found. In a sealed `toss` that
    /// is explained after the move, a cell elsewhere may be safe: `lowest` is then 0.
    Guess { guess: Guess, lowest: f64, exact: bool, toss: Option<Toss> },
}

impl Tip {
    /// Offers the cell that `steps` lead to as the next move, if it is safe.
    pub(crate) fn offering(view: &View, cell: Pos, steps: Vec<ProofStep>) -> Self {
        let to_open = Some(cell).filter(|cell| steps.iter().any(|step| step.safe.contains(cell)));
        Self::Proof {
            steps,
            wrong_flag: to_open.filter(|&at| view.cell(at) == Cell::FLAG),
            to_open,
        }
    }

    /// This proof, followed by what else it takes to prove `cell` as `other` does.
    pub(crate) fn then(self, cell: Pos, other: Self) -> Self {
        let (Self::Proof { mut steps, .. }, Self::Proof { steps: more, wrong_flag, to_open }) =
            (self.clone(), other)
        else {
            return self;
        };
        for step in more {
            let is_shown = |at: Pos| steps.iter().any(|earlier| earlier.proves(at));
            if !is_shown(cell) && !step.proved().all(|(at, _)| is_shown(at)) {
                steps.push(step);
            }
        }
        Self::Proof { steps, wrong_flag, to_open }
    }

    /// The steps of a proof. A guess has none.
    pub(crate) fn steps(&self) -> &[ProofStep] {
        match self {
            Self::Proof { steps, .. } => steps,
            Self::Guess { .. } => &[],
        }
    }

    /// Orders proofs by their highest rung and then their length, and puts a guess after them all.
    pub(crate) fn difficulty(&self) -> impl Ord + use<> {
        let steps = self.steps();
        (steps.is_empty(), steps.iter().map(|step| step.rung).max(), steps.len())
    }
}

/// The tip for a game under way. Between equally easy ones, the nearest to `cursor` is given.
pub(crate) fn tip(view: &View, cursor: Pos, control: &JobControl) -> Option<Tip> {
    let budget = &mut Budget::for_position(control);
    let mut focus = tip_focus(view, cursor);
    let mut analysis = Analysis::on(view, Grid::near(view.size(), focus), budget).ok()?;
    if !analysis.known.has_total
        && analysis.safe().next().is_none()
        && let Some(elsewhere) = Prover::new(view).nearest_safe(focus, budget)
    {
        focus = elsewhere;
        analysis = Analysis::on(view, Grid::near(view.size(), focus), budget).ok()?;
    }
    if let Some(tip) = safe_move(view, &analysis, focus, budget) {
        return Some(tip);
    }
    let guess = Guess::best(&analysis, budget)?;
    Some(Tip::Guess {
        guess,
        toss: guess.toss(&analysis, budget),
        lowest: analysis.lowest(),
        exact: analysis.is_exact(),
    })
}

/// The tip near `focus`, if `analysis` has a safe cell.
pub(super) fn safe_move(
    view: &View,
    analysis: &Analysis,
    focus: Pos,
    budget: &mut Budget<'_>,
) -> Option<Tip> {
    let mut safe: Vec<Pos> = analysis.safe().collect();
    safe.sort_by_key(|pos| pos.distance(focus));
    let nearest = *safe.first()?;
    let premises = Premises::new(view, analysis.known.grid.clone(), analysis.mines());
    let wrong_flag = safe.iter().copied().find(|&pos| view.cell(pos) == Cell::FLAG);
    let proof = match wrong_flag {
        Some(flag) => premises.prove(flag, budget),
        None => premises.prove_any(&safe, focus, budget),
    };
    let steps = match proof {
        Some(proof) => proof.steps().to_vec(),
        None => vec![premises.step_from_everything(wrong_flag.unwrap_or(nearest), CellState::Safe)],
    };
    Some(Tip::offering(view, *steps.last()?.safe.first()?, steps))
}

/// The tip that proves `cell` to be a mine, or to be safe. `None` if neither can be proved.
pub(crate) fn explain(view: &View, cell: Pos, control: &JobControl) -> Option<Tip> {
    let budget = &mut Budget::for_position(control);
    let analysis = Analysis::on(view, Grid::near(view.size(), cell), budget).ok()?;
    let state =
        CellState::proved_by(analysis.chance(cell)?).filter(|_| view.cell(cell).is_covered())?;
    let other_mines = analysis.mines().filter(|&mine| mine != cell);
    let premises = Premises::new(view, analysis.known.grid.clone(), other_mines);
    let steps = match premises.prove(cell, budget) {
        Some(proof) => proof.steps().to_vec(),
        None => vec![premises.step_from_everything(cell, state)],
    };
    Some(Tip::offering(view, cell, steps))
}

/// The sealed toss that `cell` is part of.
pub(crate) fn explain_toss(view: &View, cell: Pos, control: &JobControl) -> Option<Tip> {
    let budget = &mut Budget::for_position(control);
    let analysis = Analysis::on(view, Grid::near(view.size(), cell), budget).ok()?;
    let toss = Some(Toss::sealed_at(&analysis, cell, budget)?);
    let (risk, lowest) = (analysis.chance(cell)?, analysis.lowest());
    let reason = if lowest + SAME_RISK < risk { GuessReason::Toss } else { GuessReason::Safest };
    Some(Tip::Guess {
        guess: Guess { at: cell, risk, reason },
        lowest,
        exact: analysis.is_exact(),
        toss,
    })
}

/// Where to look for a tip. That is `cursor`, except on a board too large to look at whole, where
/// it is the nearest number that still has unflagged covered neighbours.
fn tip_focus(view: &View, cursor: Pos) -> Pos {
    if Grid::near(view.size(), cursor) == Grid::whole(view.size()) {
        return cursor;
    }
    let mut rows: Vec<u16> = (0..view.size().rows()).collect();
    rows.sort_by_key(|row| row.abs_diff(cursor.row));
    let mut nearest: Option<Pos> = None;
    for row in rows {
        let reach = nearest.map_or(u16::MAX, |found| found.distance(cursor));
        if row.abs_diff(cursor.row) >= reach {
            break;
        }
        let end = cursor.col.saturating_add(reach).min(view.size().cols());
        for col in cursor.col.saturating_sub(reach)..end {
            let pos = Pos::new(row, col);
            if view.has_work(pos)
                && nearest.is_none_or(|best| pos.distance(cursor) < best.distance(cursor))
            {
                nearest = Some(pos);
            }
        }
    }
    nearest.unwrap_or(cursor)
}
