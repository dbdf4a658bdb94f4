//! Whether a draft makes a drill of logic.

use super::cells::CellMask;
use super::definition::Drill;
use super::draft::Draft;
use super::tricks::{Trick, resists};
use crate::core::{Pos, View};
use crate::solver::{
    self, Analysis, Budget, Claim, Grid, JobControl, Pattern, Premises, Proof, ProofStep, Rung,
};

/// A drill made to order has a proof of at most this many pages.
const LONGEST_PROOF: usize = 12;
/// A longer dependency chain is too much to see.
const LONGEST_CHAIN: usize = 7;

/// A draft whose flags can be proved, and whose easiest deductions are on `rung`. Nothing in it
/// rests on a number at a cut side, or on a total that is not shown.
pub(super) struct SoundDraft<'a> {
    draft: &'a Draft,
    view: View,
    rung: Rung,
    flags: Vec<Pos>,
    /// The safe cells, and the mines that have no flag.
    certain: Vec<Pos>,
}

impl<'a> SoundDraft<'a> {
    pub(super) fn new(draft: &'a Draft, rung: Rung) -> Option<Self> {
        if draft.blanks().grown().meets(draft.unknown()) {
            return None;
        }
        let view = draft.view()?;
        let analysis = solver::analyse(&view).ok().filter(Analysis::is_exact)?;
        let (flags, mut certain): (Vec<Pos>, Vec<Pos>) =
            analysis.mines().partition(|&at| draft.flags.contains(at));
        certain.extend(analysis.safe());
        if certain.is_empty() || flags.len() < draft.flags.len() {
            return None;
        }
        let sound = Self { draft, view, rung, flags, certain };
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let premises = sound.premises();
        let is_hidden = |at| draft.cut.hide_neighbours_of(at, draft.size);
        let is_sound = premises.lowest_rung(budget)? == rung
            && (rung == Rung::Count
                || premises.without_numbers(is_hidden).count_proved(budget)?
                    == sound.certain.len());
        is_sound.then_some(sound)
    }

    /// The drill, if `pattern` is the only way in, and neither a pick at random nor one of `tricks`
    /// is likely to be right.
    pub(super) fn showing_only(&self, pattern: Pattern, tricks: &[Trick]) -> Option<Drill> {
        if !resists(self.draft, self.draft.answers_among(CellMask::of(&self.certain)), tricks) {
            return None;
        }
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let premises = self.premises();
        let short = premises.short_steps(self.rung, budget);
        let key = match short.iter().find(|step| step.pattern == Some(pattern)) {
            Some(key) => Some(key.clone()).filter(|key| self.all_follows_from(key))?,
            None if short.is_empty() => {
                let proofs = self.certain.iter().filter_map(|&at| premises.prove(at, budget));
                proofs.map(|proof| proof.key_step().clone()).min_by_key(|key| key.numbers.len())?
            }
            None => return None,
        };
        if key.pattern != Some(pattern) || !short.iter().all(|step| self.is_like(step, &key)) {
            return None;
        }
        let drill = self.drill(&key.numbers);
        let length = key.numbers.len();
        let suits_pattern = match pattern {
            Pattern::B1 => drill.safe().is_empty(),
            Pattern::TShape | Pattern::DependencyChain => {
                length <= LONGEST_CHAIN
                    && !premises.has_proof_within(length.min(5) - 1, &self.certain, budget)
            }
            Pattern::MineCounting => length >= 2,
            _ => true,
        };
        let is_good = suits_pattern
            && drill.pattern() == Some(pattern)
            && 5 * drill.answers().len() <= 2 * self.draft.unknown().len()
            && drill.proofs(drill.answers()).iter().all(|(_, proof)| self.shows(pattern, proof));
        is_good.then_some(drill)
    }

    /// The drill of `key`, if that keeps its name here and leads to an answer.
    pub(super) fn with_key(&self, key: &ProofStep, is_alone: bool) -> Option<Drill> {
        let drill = self.drill(&key.numbers);
        let is_good = (!is_alone || self.all_follows_from(key))
            && (drill.rung(), drill.pattern()) == (Some(key.rung), key.pattern)
            && drill.is_about_key()
            && explains_its_name(&drill);
        is_good.then_some(drill)
    }

    /// The drill of the deduction that proves `cell`.
    pub(super) fn proving(&self, cell: Pos) -> Option<Drill> {
        let proof =
            self.premises().prove(cell, &mut Budget::for_position(&JobControl::default()))?;
        Some(self.drill(&proof.key_step().numbers)).filter(explains_its_name)
    }

    fn premises(&self) -> Premises<'_> {
        Premises::new(&self.view, Grid::whole(self.view.size()), self.flags.iter().copied())
    }

    fn drill(&self, key: &[Pos]) -> Drill {
        Drill::new(self.view.clone(), self.draft.cut, key.to_vec(), Vec::new())
    }

    /// Whether every certain cell is proved by `key`, or by single numbers after it.
    fn all_follows_from(&self, key: &ProofStep) -> bool {
        let Draft { size, cut, open, .. } = *self.draft;
        let numbers: CellMask =
            open.positions().filter(|&pos| !cut.hide_neighbours_of(pos, size)).collect();
        let mut unknown = self.draft.unknown();
        let mut proved = CellMask::of(&key.safe) | CellMask::of(&key.mines);
        while !proved.is_empty() {
            unknown = unknown - proved;
            let beside = numbers & (self.draft.unknown() - unknown).grown();
            proved = self.draft.proved_by_singles(beside, unknown);
        }
        !unknown.meets(CellMask::of(&self.certain))
    }

    /// Whether `step` has the name of `key`, or says the same of the same cells. The number behind
    /// a hole often touches the same cells as the one in it.
    fn is_like(&self, step: &ProofStep, key: &ProofStep) -> bool {
        let cells = |step: &ProofStep| CellMask::of(&step.numbers).grown() & self.draft.unknown();
        step.pattern == key.pattern
            || (step.safe == key.safe && step.mines == key.mines && cells(step) == cells(key))
    }

    /// Whether `proof` begins with `pattern`, and ends in a few pages with no case left out.
    fn shows(&self, pattern: Pattern, proof: &Proof) -> bool {
        let points = solver::argue(&self.view, proof.steps());
        [&proof.steps()[0], proof.key_step()].iter().all(|step| step.pattern == Some(pattern))
            && points.len() <= LONGEST_PROOF
            && !points.iter().any(|point| matches!(point.claim, Claim::EveryWay { .. }))
    }
}

/// Whether the proof of some answer has the step that the drill is named for.
fn explains_its_name(drill: &Drill) -> bool {
    drill.proofs(drill.answers()).iter().any(|(_, proof)| drill.is_named_for(proof))
}
