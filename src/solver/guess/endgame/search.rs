//! The search of picks, and of the numbers that they may show.
//!
//! A position is the layouts that still fit it, and its value is how many of them are won. Each
//! function is told the wins `to_beat`. A result above that is the true value. Any other is only an
//! upper bound, because the search leaves a line as soon as it cannot do better.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::layouts::EndgameBoard;
use super::{CellBits, has_fixed_count, regions};
use crate::core::bits;
use crate::solver::budget::{Budget, Exhausted};

const MOST_CELLS: usize = CellBits::BITS as usize;
/// What a cell shows in a layout where it is a mine.
const MINE: usize = 9;
/// Fewer layouts than this are searched sooner than they are split into regions.
const LAYOUTS_TO_SPLIT: usize = 16;

/// What an earlier search found of a position's wins.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

/// A cell, and how many layouts are won by picking it.
#[derive(Clone, Copy)]
pub(super) struct WinningPick {
    pub(super) cell: usize,
    pub(super) wins: usize,
}

pub(super) struct EndgameSearch<'a, 'job> {
    board: &'a EndgameBoard,
    /// How many picks are tried at each guess after the first.
    width: usize,
    /// Whether the width has kept any pick from being tried.
    has_left_out: bool,
    /// The positions that needed a guess, by their [`fingerprint`].
    searched: FxHashMap<u64, Wins>,
    /// Room for [`EndgameSearch::sort_by_number`]: layouts, each with what the cell shows in it.
    unsorted: Vec<(CellBits, usize)>,
    budget: &'a mut Budget<'job>,
}

impl<'a, 'job> EndgameSearch<'a, 'job> {
    pub(super) fn new(board: &'a EndgameBoard, width: usize, budget: &'a mut Budget<'job>) -> Self {
        let searched = FxHashMap::default();
        Self { board, width, has_left_out: false, searched, unsorted: Vec::new(), budget }
    }

    /// Whether a wider search would find nothing more.
    pub(super) fn is_exact(&self) -> bool {
        !self.has_left_out
    }

    /// Spends at most `units` from here on.
    pub(super) fn limit_to(&mut self, units: u64) {
        self.budget.limit_to(units);
    }

    /// Replaces `best` with each first pick that wins more, so that a search which runs out of
    /// budget keeps what it has found. No cell is safe.
    pub(super) fn improve_first_pick(
        &mut self,
        layouts: &mut [CellBits],
        best: &mut Option<WinningPick>,
    ) -> Result<(), Exhausted> {
        let undecided = layouts.iter().fold(0, |some, mines| some | mines);
        let to_beat = best.map_or(0, |pick| pick.wins);
        self.best_guess(layouts, undecided, 0, usize::MAX, to_beat, best).map(drop)
    }

    /// The wins of a position in which the `covered` cells can still be picked.
    pub(super) fn wins(
        &mut self,
        layouts: &mut [CellBits],
        covered: CellBits,
        to_beat: usize,
    ) -> Result<usize, Exhausted> {
        self.wins_without(layouts, covered, 0, to_beat)
    }

    /// The same, where the `mirrored` cells need no try as the next guess: the position is its own
    /// mirror image, and each of them has an image that is tried.
    fn wins_without(
        &mut self,
        layouts: &mut [CellBits],
        mut covered: CellBits,
        mirrored: CellBits,
        to_beat: usize,
    ) -> Result<usize, Exhausted> {
        if layouts.len() <= to_beat.max(1) {
            return Ok(layouts.len());
        }
        self.budget.spend(layouts.len() / 2 + 8)?;
        let (mines_in_some, mines_in_all) = layouts
            .iter()
            .fold((0, CellBits::MAX), |(some, all), mines| (some | mines, all & mines));
        let undecided = mines_in_some & !mines_in_all;
        // A safe pick costs nothing, so no other needs to be tried.
        for cell in bits(covered & !mines_in_some) {
            covered &= !(1 << cell);
            let around = self.board.around[cell] & undecided;
            if around != 0 && !has_fixed_count(around, layouts.iter().copied()) {
                return self.wins_after(cell, layouts, covered, 0, to_beat);
            }
        }
        // Any guess between two layouts wins one of them.
        if layouts.len() == 2 {
            return Ok(1);
        }
        let key = fingerprint(layouts, undecided);
        match self.searched.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins as usize),
            Some(&Wins::AtMost(wins)) if wins as usize <= to_beat => return Ok(wins as usize),
            _ => {}
        }
        let wins = match self.wins_by_regions(layouts, undecided, mines_in_all, to_beat)? {
            Some(wins) => wins,
            None => {
                self.best_guess(layouts, undecided, mirrored, self.width, to_beat, &mut None)?
            }
        };
        let found = if wins > to_beat { Wins::Exactly } else { Wins::AtMost };
        self.searched.insert(key, found(wins as u32));
        Ok(wins)
    }

    /// The wins of a position that is two separate games, which must both be won.
    fn wins_by_regions(
        &mut self,
        layouts: &[CellBits],
        undecided: CellBits,
        mines: CellBits,
        to_beat: usize,
    ) -> Result<Option<usize>, Exhausted> {
        if layouts.len() < LAYOUTS_TO_SPLIT {
            return Ok(None);
        }
        self.budget.spend(self.board.around.len() + self.board.numbers.len())?;
        let Some([mut region, mut rest]) = regions::split(self.board, layouts, undecided, mines)
        else {
            return Ok(None);
        };
        let in_region = self.wins(&mut region, 0, 0)?;
        Ok(Some(in_region * self.wins(&mut rest, 0, to_beat / in_region)?))
    }

    /// The most wins of the `width` safest guesses that are worth trying, with the guess that has
    /// them put in `best` if they are over `to_beat`. With no such guess, any play wins exactly one layout.
    fn best_guess(
        &mut self,
        layouts: &mut [CellBits],
        undecided: CellBits,
        mirrored: CellBits,
        width: usize,
        to_beat: usize,
        best: &mut Option<WinningPick>,
    ) -> Result<usize, Exhausted> {
        self.budget.spend(layouts.len() * 2 + 30)?;
        let mut most_wins = 1;
        let mut tried: CellBits = 0;
        for (losses, _, cell) in self.safest_first(layouts, undecided) {
            let (cell, survivals) = (usize::from(cell), layouts.len() - losses as usize);
            let to_beat = to_beat.max(most_wins);
            if survivals <= to_beat {
                return Ok(most_wins.max(survivals));
            }
            if tried.count_ones() as usize == width {
                self.has_left_out = true;
                break;
            }
            self.budget.spend(layouts.len() / 2 + 4)?;
            if mirrored & 1 << cell == 0 && self.is_worth_trying(cell, layouts, tried) {
                tried |= 1 << cell;
                let wins = self.wins_after(cell, layouts, undecided & !(1 << cell), 0, to_beat)?;
                most_wins = most_wins.max(wins);
                if wins > to_beat {
                    *best = Some(WinningPick { cell, wins });
                }
            }
        }
        Ok(most_wins)
    }

    /// The `undecided` cells in order, each after what it is sorted by: the layouts in which it is
    /// a mine, then its undecided neighbours. With fewer of those, its number proves more.
    fn safest_first(
        &self,
        layouts: &[CellBits],
        undecided: CellBits,
    ) -> ArrayVec<(u32, u8, u8), MOST_CELLS> {
        let mut losses = [0; MOST_CELLS];
        for mines in layouts {
            for cell in bits(mines & undecided) {
                losses[cell] += 1;
            }
        }
        let neighbours = |cell: usize| (self.board.around[cell] & undecided).count_ones() as u8;
        let mut cells: ArrayVec<_, MOST_CELLS> =
            bits(undecided).map(|cell| (losses[cell], neighbours(cell), cell as u8)).collect();
        cells.sort_unstable();
        cells
    }

    /// A guess is not worth trying if it can show only one number. Nor is it if some `tried` cell
    /// is safe whenever it is, since picking that one first is at least as good.
    fn is_worth_trying(&self, cell: usize, layouts: &[CellBits], tried: CellBits) -> bool {
        let survived = || layouts.iter().copied().filter(|mines| mines & 1 << cell == 0);
        let mines_in_some = survived().fold(0, |some, mines| some | mines);
        tried & !mines_in_some == 0 && !has_fixed_count(self.board.around[cell], survived())
    }

    /// The wins after picking `cell`, added up over the numbers that it may show. After it, the
    /// `mirrored` cells are as for [`EndgameSearch::wins_without`].
    pub(super) fn wins_after(
        &mut self,
        cell: usize,
        layouts: &mut [CellBits],
        covered: CellBits,
        mirrored: CellBits,
        to_beat: usize,
    ) -> Result<usize, Exhausted> {
        self.budget.spend(layouts.len() + 12)?;
        let starts = self.sort_by_number(layouts, cell);
        // Layouts count as won until they have been searched.
        let mut at_most = starts[MINE];
        for number in 0..MINE {
            let showing_it = &mut layouts[starts[number]..starts[number + 1]];
            if showing_it.len() > 1 && at_most > to_beat {
                let others = at_most - showing_it.len();
                at_most = others
                    + self.wins_without(
                        showing_it,
                        covered,
                        mirrored,
                        to_beat.saturating_sub(others),
                    )?;
            }
        }
        Ok(at_most)
    }

    /// Puts `layouts` in order of what `cell` shows, by a counting sort. Returns where the layouts
    /// for each value start.
    fn sort_by_number(&mut self, layouts: &mut [CellBits], cell: usize) -> [usize; MINE + 1] {
        let around = self.board.around[cell];
        let shown = |mines: CellBits| {
            if mines & 1 << cell == 0 { (mines & around).count_ones() as usize } else { MINE }
        };
        self.unsorted.clear();
        self.unsorted.extend(layouts.iter().map(|&mines| (mines, shown(mines))));
        let mut bounds = [0; MINE + 1];
        for &(_, value) in &self.unsorted {
            bounds[value] += 1;
        }
        for value in 1..bounds.len() {
            bounds[value] += bounds[value - 1];
        }
        // Each bound is now the end of its range. Filling the range backwards moves it to the start.
        for &(mines, value) in &self.unsorted {
            bounds[value] -= 1;
            layouts[bounds[value]] = mines;
        }
        bounds
    }
}

/// A hash of a position that needs a guess. It ignores the order of the layouts, and the cells that
/// are decided, so lines of play that leave the same puzzle meet. Among a million positions, the
/// chance that two share a hash is under one in ten million, and the cost is at most a poorer guess.
fn fingerprint(layouts: &[CellBits], undecided: CellBits) -> u64 {
    /// Odd numbers with no pattern in their bits.
    const FACTORS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd134_2543_de82_ef95];
    let scramble = |value: u64, factor: u64| {
        let product = u128::from(value ^ factor) * u128::from(factor);
        product as u64 ^ (product >> u64::BITS) as u64
    };
    let hashes = layouts.iter().map(|mines| FACTORS.into_iter().fold(mines & undecided, scramble));
    hashes.fold(0, u64::wrapping_add)
}
