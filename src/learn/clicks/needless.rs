//! Drops the chords that some best solution does without.
//!
//! A chord is needless if, whichever of its neighbours are chorded, it costs nothing to leave it
//! out or to chord another neighbour in its place. Half of an expert board's numbers are.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::window::{Chord, Id};
use crate::core::{bit_count, bits};
use crate::solver::{Budget, Exhausted};

const WORK_PER_CHORD: usize = 700;
const WORK_PER_CHOICE: usize = 50;

/// Chords go one at a time, since of two that are alike only one may.
pub(super) fn without_needless(
    mut chords: Vec<Chord>,
    ids: usize,
    budget: &mut Budget<'_>,
) -> Result<Vec<Chord>, Exhausted> {
    let mut index_of = vec![0; ids];
    // How many chords need each mine, or open each lone number.
    let mut users = vec![0; ids];
    for (index, chord) in chords.iter().enumerate() {
        index_of[chord.id] = index;
        for &id in chord.mines.iter().chain(&chord.lone_numbers) {
            users[id] += 1;
        }
    }
    let mut is_kept = vec![true; chords.len()];
    let mut is_due = vec![true; chords.len()];
    let mut due: VecDeque<usize> = (0..chords.len()).collect();
    while let Some(index) = due.pop_front() {
        is_due[index] = false;
        let chord = chords[index].clone();
        let near: ArrayVec<&Chord, 8> =
            chord.touching.iter().map(|&id| &chords[index_of[id]]).collect();
        let neighbourhood = Neighbourhood::new(&chord, &near, &users);
        let choices = 1 << near.len();
        drop(near);
        let needed_at = (0..choices).position(|chosen| neighbourhood.needs_centre(chosen));
        budget.spend(WORK_PER_CHORD + WORK_PER_CHOICE * needed_at.unwrap_or(choices as usize))?;
        if needed_at.is_some() {
            continue;
        }
        is_kept[index] = false;
        for &id in chord.mines.iter().chain(&chord.lone_numbers) {
            users[id] -= 1;
        }
        for other in chord.touching.iter().map(|&id| index_of[id]) {
            chords[other].touching.retain(|id| *id != chord.id);
            if !std::mem::replace(&mut is_due[other], true) {
                due.push_back(other);
            }
        }
    }
    chords.retain(|chord| is_kept[index_of[chord.id]]);
    Ok(chords)
}

/// A chord or an area. Each set has a bit for each cell, or each member, of its neighbourhood.
#[derive(Clone, Copy, Default)]
struct Member {
    mines: u64,
    lone_numbers: u64,
    links: u64,
}

/// A chord, which is its centre, and all that touches it.
struct Neighbourhood {
    centre: Member,
    /// The chords, and then the areas.
    members: ArrayVec<Member, 12>,
    chords: u64,
    areas: u64,
    /// The mines and lone numbers that no chord further away touches.
    enclosed: u64,
}

impl Neighbourhood {
    fn new(centre: &Chord, near: &[&Chord], users: &[u8]) -> Self {
        // Each cell of the 5x5 block that has come up, and how many of its users have not.
        let mut cells: ArrayVec<(Id, u8), 25> = ArrayVec::new();
        let mut set_of = |ids: &[Id]| {
            let mut set = 0;
            for &id in ids {
                let bit = cells.iter().position(|cell| cell.0 == id).unwrap_or(cells.len());
                if bit == cells.len() {
                    cells.push((id, users[id]));
                }
                cells[bit].1 -= 1;
                set |= 1 << bit;
            }
            set
        };
        let mut member = |chord: &Chord| {
            let to_chords = near.iter().map(|other| chord.is_linked_to(other));
            let to_areas = centre.areas.iter().map(|area| chord.areas.contains(area));
            Member {
                mines: set_of(&chord.mines),
                lone_numbers: set_of(&chord.lone_numbers),
                links: set_where(to_chords.chain(to_areas)),
            }
        };
        let mut members: ArrayVec<Member, 12> = near.iter().map(|chord| member(chord)).collect();
        for area in &centre.areas {
            let links = set_where(near.iter().map(|chord| chord.areas.contains(area)));
            members.push(Member { links, ..Member::default() });
        }
        let chords = (1 << near.len()) - 1;
        Self {
            centre: member(centre),
            chords,
            areas: ((1 << members.len()) - 1) & !chords,
            members,
            enclosed: set_where(cells.iter().map(|cell| cell.1 == 0)),
        }
    }

    /// Whether the centre may be better than its alternatives when, of its neighbours, just those
    /// in `chosen` are chorded. The rest of the board is taken to be as it suits the centre best.
    fn needs_centre(&self, chosen: u64) -> bool {
        let (mut flagged, mut opened) = (0, 0);
        for member in bits(chosen).map(|index| self.members[index]) {
            flagged |= member.mines;
            opened |= member.lone_numbers;
        }
        let groups = self.groups(chosen | self.areas);
        let lost = self.centre.lone_numbers & !opened;
        let spared_flags = self.centre.mines & self.enclosed & !flagged;
        // With no chord here, its own click and pick are saved, and each group needs a pick.
        const CHORD_AND_PICK: i32 = 2;
        if groups.len() as i32 + bit_count(lost) <= CHORD_AND_PICK + bit_count(spared_flags) {
            return false;
        }
        bits(self.chords & !chosen).map(|index| self.members[index]).all(|other| {
            let cut_off = groups.iter().filter(|&group| group & other.links == 0).count() as i32;
            let new_flags = other.mines & !self.centre.mines & !flagged;
            let gained = other.lone_numbers & self.enclosed & !self.centre.lone_numbers & !opened;
            cut_off + bit_count(lost & !other.lone_numbers) + bit_count(new_flags)
                > bit_count(spared_flags & !other.mines) + bit_count(gained)
        })
    }

    /// How the members in `left` hang together without the centre.
    fn groups(&self, mut left: u64) -> ArrayVec<u64, 12> {
        let mut groups = ArrayVec::new();
        while let Some(first) = bits(left).next() {
            let (before, mut pending) = (left, 1 << first);
            while let Some(index) = bits(pending).next() {
                left &= !(1 << index);
                pending = (pending | self.members[index].links) & left;
            }
            groups.push(before & !left);
        }
        groups
    }
}

fn set_where(flags: impl Iterator<Item = bool>) -> u64 {
    flags.enumerate().map(|(bit, flag)| u64::from(flag) << bit).sum()
}
