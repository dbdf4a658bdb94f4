//! What a sweep's half-decided clues still need, packed in one number.

use super::budget::Exhausted;
use super::frontier::{Frontier, indices};

/// What each half-decided clue still needs, packed in fields of [`FIELD_BITS`] bits.
pub(super) type Needs = u128;
const FIELD_BITS: u8 = 4;
pub(super) const FIELD_MASK: u8 = (1 << FIELD_BITS) - 1;

/// How deciding one group changes the needs.
#[derive(Default)]
pub(super) struct Decision {
    /// The full needs of the clues for which this is the first group.
    pub(super) begun: Needs,
    /// What each mine in the group subtracts: 1 in the field of each of its clues.
    pub(super) per_mine: Needs,
    /// The fields of the group's clues, in order. Any beyond those are unused.
    pub(super) fields: [Field; 8],
}

/// A clue's field in [`Needs`].
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    /// The position of its lowest bit.
    pub(super) shift: u8,
    /// How many of the clue's cells are in groups that are not decided yet.
    pub(super) undecided: u8,
}

/// Gives a clue a field when its first group is decided, and frees it after its last.
pub(super) struct FieldAllocator {
    /// A bit for each field that is not in use.
    free: u32,
    by_clue: Vec<Field>,
}

impl FieldAllocator {
    pub(super) fn new(frontier: &Frontier) -> Self {
        let unassigned = frontier
            .clues
            .iter()
            .map(|clue| Field { shift: 0, undecided: clue.unknown_neighbours });
        Self { free: u32::MAX, by_clue: unassigned.collect() }
    }

    /// Fails if more clues would be half decided than [`Needs`] has fields.
    pub(super) fn decide(
        &mut self,
        frontier: &Frontier,
        group: usize,
    ) -> Result<Decision, Exhausted> {
        let group = &frontier.groups[group];
        let mut decision = Decision::default();
        let mut finished = 0;
        for (nth, index) in indices(&group.clues).enumerate() {
            let clue = &frontier.clues[index];
            let field = &mut self.by_clue[index];
            if field.undecided == clue.unknown_neighbours {
                if self.free == 0 {
                    return Err(Exhausted);
                }
                let first_free = self.free.trailing_zeros() as u8;
                self.free &= !(1 << first_free);
                field.shift = first_free * FIELD_BITS;
                decision.begun |= Needs::from(clue.need) << field.shift;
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
