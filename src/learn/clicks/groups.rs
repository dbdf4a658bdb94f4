//! How the chords and areas so far hang together. Each group of them takes one pick.

use arrayvec::ArrayVec;

use super::frontier::{ClickFrontier, Step};
use crate::core::bits;
use crate::solver::Exhausted;

const MOST_GROUPS: usize = 24;

/// The groups that may still grow, each as its *reach*: the undecided chords next to it, and its
/// areas, which stand for all the chords that touch them. They are sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Groups(ArrayVec<u64, MOST_GROUPS>);

impl Groups {
    /// The groups after `step`, and how many more picks they take. An area's pick counts from the
    /// start, as part of the 3BV. Fails if there are too many groups.
    pub(super) fn after(
        &self,
        step: &Step,
        is_chorded: bool,
        frontier: &ClickFrontier<'_>,
    ) -> Result<(Self, i32), Exhausted> {
        let mut next = Self::default();
        let (mut joined, mut picks) = (step.touching, i32::from(is_chorded));
        for reach in self.0.iter().copied().chain(bits(step.new_areas).map(|slot| 1 << slot)) {
            if is_chorded && reach & (step.own | step.areas) != 0 {
                joined |= reach;
                picks -= 1;
            } else {
                next.add(reach, step, frontier)?;
            }
        }
        if is_chorded {
            next.add(joined, step, frontier)?;
        }
        next.0.sort_unstable();
        Ok((next, picks))
    }

    fn add(
        &mut self,
        reach: u64,
        step: &Step,
        frontier: &ClickFrontier<'_>,
    ) -> Result<(), Exhausted> {
        let reach = bits(reach & frontier.areas)
            .fold(reach & !step.own & !step.finished, |reach, area| reach & !frontier.links[area]);
        if reach == 0 { Ok(()) } else { self.0.try_push(reach).map_err(|_| Exhausted) }
    }

    /// Larger for groups that can save more picks.
    pub(super) fn promise(&self) -> u32 {
        self.0.iter().map(|reach| reach.count_ones() + 1).sum()
    }

    /// Whether, whatever is chorded later, these groups save at most `lead` picks fewer than `other`.
    ///
    /// Each group of `other` is matched with groups here that cover its reach. That is free for a
    /// group not yet matched, and may cost a pick for one that is. The reach that is left may cost
    /// a pick for each set of chords that are all linked to each other.
    ///
    /// The caller has already allowed a click for each lone number in `allowed`. Chording it opens
    /// it, so the same click does for the pick.
    pub(super) fn keep_up_with(
        &self,
        other: &Self,
        mut lead: i32,
        mut allowed: u64,
        frontier: &ClickFrontier<'_>,
    ) -> bool {
        let mut unmatched: u64 = (1 << self.0.len()) - 1;
        for &reach in &other.0 {
            if let Some(index) = bits(unmatched).find(|&index| reach & !self.0[index] == 0) {
                unmatched &= !(1 << index);
                continue;
            }
            let mut left = reach & !allowed;
            allowed &= !reach;
            for index in bits(unmatched) {
                if left & self.0[index] != 0 {
                    left &= !self.0[index];
                    unmatched &= !(1 << index);
                }
            }
            for &matched in &self.0 {
                lead -= i32::from(left & matched != 0);
                left &= !matched;
            }
            while left != 0 {
                left &= !linked_set(left, frontier);
                lead -= 1;
            }
            if lead < 0 {
                return false;
            }
        }
        true
    }
}

/// Some of `chords` that are all linked to each other.
fn linked_set(mut chords: u64, frontier: &ClickFrontier<'_>) -> u64 {
    let mut set = 0;
    while let Some(slot) = bits(chords).next() {
        set |= 1 << slot;
        chords &= frontier.links[slot];
    }
    set
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::core::bit_count;
    use crate::core::tests::seeded;

    const CHORDS: usize = 6;
    const SETS: u64 = 1 << CHORDS;

    /// How many more picks there are once the chords in `chosen` are made.
    fn added_picks(groups: &[u64], links: &[(usize, usize)], chosen: u64) -> i32 {
        let pairs = links.iter().map(|&(one, other)| 1 << one | 1 << other);
        let mut joined: Vec<u64> = bits(chosen).map(|slot| 1 << slot).collect();
        for reach in groups.iter().copied().chain(pairs) {
            let merged: u64 = joined.extract_if(.., |group| *group & reach != 0).sum();
            joined.extend((merged != 0).then_some(merged));
        }
        let grown = groups.iter().filter(|&reach| reach & chosen != 0).count();
        joined.len() as i32 - grown as i32
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn groups_never_keep_up_with_a_lead_that_some_chords_would_use_up(
            own in vec(1..SETS, 0..4),
            other in vec(1..SETS, 0..4),
            links in vec((0..CHORDS, 0..CHORDS), 0..6),
            allowed in 0..SETS,
        ) {
            let mut frontier = ClickFrontier::new(&[], 0);
            for &(one, other) in links.iter().filter(|link| link.0 != link.1) {
                frontier.links[one] |= 1 << other;
                frontier.links[other] |= 1 << one;
            }
            let loss = |chosen| {
                let [own, other] = [&own, &other].map(|groups| added_picks(groups, &links, chosen));
                own - other - bit_count(chosen & allowed)
            };
            let worst = (0..SETS).map(loss).max().unwrap();
            let [own, other] = [own, other].map(|groups| Groups(groups.into_iter().collect()));
            prop_assert!(worst == 0 || !own.keep_up_with(&other, worst - 1, allowed, &frontier));
        }
    }
}
