//! What a sweep's half-decided constraints still need, packed in one number.

use super::frontier::{Frontier, indices};
use crate::solver::budget::Exhausted;

/// What each half-decided constraint still needs, packed in fields of [`FIELD_BITS`] bits.
pub(super) type Needs = u128;
const FIELD_BITS: u8 = 4;
pub(super) const FIELD_MASK: u8 = (1 << FIELD_BITS) - 1;

/// How deciding one group changes the needs.
#[derive(Default)]
pub(super) struct Decision {
    /// The full needs of the constraints for which this is the first group.
    pub(super) begun: Needs,
    /// What each mine in the group subtracts: 1 in the field of each of its constraints.
    pub(super) per_mine: Needs,
    /// The fields of the group's constraints, in order. Any beyond those are unused.
    pub(super) fields: [Field; 8],
}

/// A constraint's field in [`Needs`].
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    /// The position of its lowest bit.
    pub(super) shift: u8,
    /// How many of the constraint's cells are in groups that are not decided yet.
    pub(super) undecided: u8,
}

/// Gives a constraint a field when its first group is decided, and frees it after its last.
pub(super) struct FieldAllocator {
    /// A bit for each field that is not in use.
    free: u32,
    by_constraint: Vec<Field>,
}

impl FieldAllocator {
    pub(super) fn new(frontier: &Frontier) -> Self {
        let unassigned = frontier
            .constraints
            .iter()
            .map(|constraint| Field { shift: 0, undecided: constraint.unknown_neighbours });
        Self { free: u32::MAX, by_constraint: unassigned.collect() }
    }

    /// Fails if more constraints would be half decided than [`Needs`] has fields.
    pub(super) fn decide(
        &mut self,
        frontier: &Frontier,
        group: usize,
    ) -> Result<Decision, Exhausted> {
        let group = &frontier.groups[group];
        let mut decision = Decision::default();
        let mut finished = 0;
        for (nth, index) in indices(&group.constraints).enumerate() {
            let constraint = &frontier.constraints[index];
            let field = &mut self.by_constraint[index];
            if field.undecided == constraint.unknown_neighbours {
                if self.free == 0 {
                    return Err(Exhausted);
                }
                let first_free = self.free.trailing_zeros() as u8;
                self.free &= !(1 << first_free);
                field.shift = first_free * FIELD_BITS;
                decision.begun |= Needs::from(constraint.need) << field.shift;
            }
            field.undecided -= group.cells.len() as u8;
            finished |= u32::from(field.undecided == 0) << (field.shift / FIELD_BITS);
            decision.per_mine |= 1 << field.shift;
            decision.fields[nth] = *field;
        }
        self.free |= finished;
        Ok(decision)
    }
}
