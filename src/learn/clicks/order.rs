//! The order in which the sweep decides the chords.
//!
//! A mine or a lone number is *pending* from the first chord that affects it to the last.
//! The sweep's states multiply with each one that is pending, so a good order keeps them few.

use arrayvec::ArrayVec;

use super::clusters::clusters;
use super::window::{Chord, Id};
use crate::solver::{Budget, Exhausted};

/// How much each kind adds to the width of the frontier, and how the work grows with that width.
/// They were fitted to expert and evil boards.
const MINE_WIDTH: i32 = 4;
const LONE_NUMBER_WIDTH: i32 = 4;
const GROWTH: f64 = 1.08;
/// Wider frontiers all count as this wide. None of them can be swept.
const WIDEST: usize = 400;
/// How many places a chord may move at a time, and how often all of them are tried.
const FURTHEST_MOVE: usize = 40;
const ROUNDS: usize = 4;
const WORK_PER_CHORD: usize = 2_500;

/// Each cluster is swept to its end before the next begins.
pub(super) fn for_sweep(
    chords: Vec<Chord>,
    ids: usize,
    budget: &mut Budget<'_>,
) -> Result<Vec<Chord>, Exhausted> {
    budget.spend(chords.len() * WORK_PER_CHORD)?;
    let mut planner = Planner::new(&chords, ids);
    let mut ordered = Vec::with_capacity(chords.len());
    for cluster in clusters(&chords, ids) {
        let mut order = planner.best_scan(&cluster);
        for _ in 0..ROUNDS {
            // Chords only move later, so every other round goes backwards.
            order.reverse();
            planner.move_chords_later(&mut order);
        }
        ordered.extend(order.into_iter().map(|index| chords[index].clone()));
    }
    Ok(ordered)
}

/// Chords go by their index in `chords`, and an order is a list of those.
struct Planner<'a> {
    chords: &'a [Chord],
    /// By id: the chords that affect a mine or a lone number.
    users: Vec<ArrayVec<usize, 9>>,
    /// By chord: its place in the order that was last measured.
    place: Vec<usize>,
    /// By width: how much work a step is.
    work: Vec<f64>,
}

impl<'a> Planner<'a> {
    fn new(chords: &'a [Chord], ids: usize) -> Self {
        let mut users = vec![ArrayVec::new(); ids];
        for (index, chord) in chords.iter().enumerate() {
            for (id, _) in widths_of(chord) {
                users[id].push(index);
            }
        }
        let work = std::iter::successors(Some(1.0), |work| Some(work * GROWTH));
        Self { chords, users, place: vec![0; chords.len()], work: work.take(WIDEST + 1).collect() }
    }

    fn work_at(&self, width: i32) -> f64 {
        self.work[(width as usize).min(WIDEST)]
    }

    /// The best of four plain scans: by columns or by rows, each line one way or the other.
    fn best_scan(&mut self, cluster: &[usize]) -> Vec<usize> {
        let mut best = (f64::INFINITY, Vec::new());
        for (by_columns, way) in [(true, 1), (true, -1), (false, 1), (false, -1)] {
            let mut order = cluster.to_vec();
            order.sort_by_cached_key(|&index| {
                let at = self.chords[index].at;
                let (line, along) = if by_columns { (at.col, at.row) } else { (at.row, at.col) };
                (line, way * i32::from(along))
            });
            let work = self.widths(&order).into_iter().map(|width| self.work_at(width)).sum();
            if work < best.0 {
                best = (work, order);
            }
        }
        best.1
    }

    /// The width of the frontier after each chord of `order`.
    fn widths(&mut self, order: &[usize]) -> Vec<i32> {
        for (place, &index) in order.iter().enumerate() {
            self.place[index] = place;
        }
        let mut width = 0;
        let after = |(place, &index): (usize, &usize)| {
            for (first, last, added) in self.shared_by(index) {
                width += added * (i32::from(place < first) - i32::from(place > last));
            }
            width
        };
        order.iter().enumerate().map(after).collect()
    }

    /// For each cell that a chord shares: the first and last places of its other users, and its width.
    fn shared_by(&self, index: usize) -> impl Iterator<Item = (usize, usize, i32)> {
        widths_of(&self.chords[index]).filter_map(move |(id, width)| {
            let others = self.users[id].iter().filter(|&&other| other != index);
            let (first, last) = others.fold((usize::MAX, 0), |(first, last), &other| {
                (self.place[other].min(first), self.place[other].max(last))
            });
            (first <= last).then_some((first, last, width))
        })
    }

    /// Moves each chord to the later place, if any, that saves the most work.
    fn move_chords_later(&mut self, order: &mut [usize]) {
        let mut widths = self.widths(order);
        for from in (0..order.len()).rev() {
            let changes = self.changes_if_delayed(order[from]);
            let delayed = |widths: &[i32], place: usize| widths[place] + changes[place - from];
            let (mut saved, mut most_saved, mut best) = (0.0, 0.0, from);
            for to in from + 1..order.len().min(from + changes.len()) {
                saved += self.work_at(widths[to - 1]) - self.work_at(delayed(&widths, to));
                if saved >= most_saved {
                    (most_saved, best) = (saved, to);
                }
            }
            for to in from + 1..=best {
                widths[to - 1] = delayed(&widths, to);
                order.swap(to - 1, to);
                self.place.swap(order[to - 1], order[to]);
            }
        }
    }

    /// How the width 0, 1, 2... places after a chord would change if it were still undecided there.
    fn changes_if_delayed(&self, index: usize) -> [i32; FURTHEST_MOVE + 1] {
        let mut changes = [0; FURTHEST_MOVE + 1];
        for (first, last, width) in self.shared_by(index) {
            // The cell is no longer pending before its first other user, and now is after its last.
            changes[0] -= width;
            for place in [first, last] {
                if let Some(change) = changes.get_mut(place.saturating_sub(self.place[index])) {
                    *change += width;
                }
            }
        }
        for later in 1..changes.len() {
            changes[later] += changes[later - 1];
        }
        changes
    }
}

fn widths_of(chord: &Chord) -> impl Iterator<Item = (Id, i32)> {
    let mines = chord.mines.iter().map(|&id| (id, MINE_WIDTH));
    mines.chain(chord.lone_numbers.iter().map(|&id| (id, LONE_NUMBER_WIDTH)))
}
