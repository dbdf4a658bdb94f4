//! What lies between the chords that are decided and those that are not.
//!
//! Each cell or area there holds one of 64 slots for as long as it matters, so that any set of
//! them is a `u64`. A lone number that may also be chorded has one slot for both.

use super::window::{Chord, Id};
use crate::core::bits;
use crate::solver::Exhausted;

const SLOTS: usize = u64::BITS as usize;

/// The decision on one chord, as sets of slots.
#[derive(Debug)]
pub(super) struct Step {
    pub(super) own: u64,
    pub(super) mines: u64,
    pub(super) lone_numbers: u64,
    pub(super) areas: u64,
    /// Those of its areas that no earlier chord touches.
    pub(super) new_areas: u64,
    /// The undecided chords next to it.
    pub(super) touching: u64,
    /// What no later chord affects.
    pub(super) finished: u64,
}

pub(super) struct ClickFrontier<'a> {
    chords: &'a [Chord],
    /// By id: the place of that chord in `chords`.
    place: Vec<Option<usize>>,
    /// By id: the place of the last chord that affects it.
    last_use: Vec<usize>,
    /// By id: its slot as a set, or 0 if it has had none yet.
    slot: Vec<u64>,
    holders: [Id; SLOTS],
    held: u64,
    /// The slots that areas hold.
    pub(super) areas: u64,
    /// For a chord's slot, the chords that it is linked to; for an area's, those that touch it.
    pub(super) links: [u64; SLOTS],
}

impl<'a> ClickFrontier<'a> {
    pub(super) fn new(chords: &'a [Chord], ids: usize) -> Self {
        let (mut place, mut last_use) = (vec![None; ids], vec![0; ids]);
        for (index, chord) in chords.iter().enumerate() {
            place[chord.id] = Some(index);
            for id in chord.affected() {
                last_use[id] = index;
            }
        }
        let (holders, links) = ([0; SLOTS], [0; SLOTS]);
        Self { chords, place, last_use, slot: vec![0; ids], holders, held: 0, areas: 0, links }
    }

    /// Moves past the chord at `place`, which must be the next. Fails if the slots run out.
    pub(super) fn advance(&mut self, place: usize) -> Result<Step, Exhausted> {
        let chord = &self.chords[place];
        let mut later = chord.touching.clone();
        later.retain(|id| self.place[*id] > Some(place));
        let areas = self.slots_of(&chord.areas)?;
        let step = Step {
            own: self.slots_of(&[chord.id])?,
            mines: self.slots_of(&chord.mines)?,
            lone_numbers: self.slots_of(&chord.lone_numbers)?,
            areas,
            new_areas: areas & !self.areas,
            touching: self.slots_of(&later)?,
            finished: (chord.affected().filter(|&id| self.last_use[id] == place))
                .fold(0, |set, id| set | self.slot[id]),
        };
        self.held &= !step.finished;
        self.areas = (self.areas | areas) & self.held;
        Ok(step)
    }

    fn slots_of(&mut self, ids: &[Id]) -> Result<u64, Exhausted> {
        let mut set = 0;
        for &id in ids {
            if self.slot[id] == 0 {
                self.add(id)?;
            }
            set |= self.slot[id];
        }
        Ok(set)
    }

    fn add(&mut self, id: Id) -> Result<(), Exhausted> {
        let free = bits(!self.held).next().ok_or(Exhausted)?;
        self.links[free] = 0;
        for other in bits(self.held) {
            let is_linked = u64::from(self.are_linked(id, self.holders[other]));
            self.links[other] = self.links[other] & !(1 << free) | is_linked << free;
            self.links[free] |= is_linked << other;
        }
        self.slot[id] = 1 << free;
        self.holders[free] = id;
        self.held |= 1 << free;
        Ok(())
    }

    fn are_linked(&self, one: Id, other: Id) -> bool {
        match [one, other].map(|id| self.place[id].map(|place| &self.chords[place])) {
            [Some(one), Some(other)] => one.is_linked_to(other),
            [Some(chord), None] => chord.areas.contains(&other),
            [None, Some(chord)] => chord.areas.contains(&one),
            [None, None] => false,
        }
    }
}
