//! Cuts a drill out of a player's position, changing as little of it as will do.

use super::cells::{CellMask, MOST_COLS, MOST_ROWS};
use super::definition::Drill;
use super::guess;
use super::logic::SoundDraft;
use super::sides::Sides;
use super::sketch::Sketch;
use crate::core::{Cell, Pos, Size, View};
use crate::deal::SeededRng;
use crate::solver::{self, Analysis, CellState, Proof, ProofStep, Rung};

/// How many windows are tried in each round, and how often the hidden mines of each are dealt.
const WINDOWS: usize = 12;
const DEALS: usize = 12;
/// Far enough to keep all that a window holds.
const WHOLE: u16 = MOST_COLS;
/// The rounds, in order: how far from the deduction's numbers the position is kept, and whether the
/// deduction must be the only one left.
const ROUNDS: [(u16, bool); 7] =
    [(WHOLE, true), (3, true), (2, true), (WHOLE, false), (2, false), (1, true), (1, false)];

/// A drill of the key step in the `proof` of the cell `at`.
pub(super) fn around_step(view: &View, at: Pos, proof: &Proof) -> Option<Drill> {
    let [mines, safe] =
        [CellState::Mine, CellState::Safe].map(|state| proof.known_before_key(state));
    let board = KnownBoard { view, mines: &mines, safe: &safe };
    let step = proof.key_step();
    if step.rung == Rung::Count {
        return board.whole_windows(at, |sketch, window, rng| {
            let at = window.local(at)?;
            let mut drafts = sketch.drafts(DEALS, Rung::Count, rng);
            drafts.find_map(|draft| SoundDraft::new(&draft, Rung::Count)?.proving(at))
        });
    }
    let rng = &mut SeededRng::new(view.covered() as u64);
    let around = step.numbers.iter().flat_map(|&number| view.size().neighbours(number));
    let heart: Vec<Pos> = around.chain(step.numbers.iter().copied()).collect();
    let with_cell = [&heart[..], &[at]].concat();
    ROUNDS.into_iter().find_map(|(reach, is_alone)| {
        (0..WINDOWS).find_map(|_| {
            let window = Cutout::holding(&with_cell, view.size(), rng)
                .or_else(|| Cutout::holding(&heart, view.size(), rng))?;
            let local =
                |cells: &[Pos]| Vec::from_iter(cells.iter().filter_map(|&at| window.local(at)));
            let numbers = local(&step.numbers);
            let key = ProofStep {
                numbers: numbers.clone(),
                mines: local(&step.mines),
                safe: local(&step.safe),
                ..step.clone()
            };
            let distance = |at: Pos| step.numbers.iter().map(|number| number.distance(at)).min();
            let mut sketch = board.sketch(window, window.cut(view.size()), |at| {
                distance(at).is_some_and(|distance| distance <= reach)
            });
            if reach == 1 {
                sketch.numbers.retain(|(number, _)| numbers.contains(number));
            }
            sketch.keep = (CellMask::of(&numbers).grown() & CellMask::all(window.size))
                - sketch.open
                - sketch.mines;
            let given = CellMask::of(&numbers).grown() & sketch.mines;
            // The less is kept, the more there is to deal.
            let deals = if reach > 2 { DEALS } else { 8 * DEALS };
            let drafts = sketch.drafts(deals, step.rung, rng);
            drafts
                .filter(|draft| given.is_within(draft.flags))
                .find_map(|draft| SoundDraft::new(&draft, step.rung)?.with_key(&key, is_alone))
        })
    })
}

/// A drill of a better guess than the one `at`, on a view with no safe cell.
pub(super) fn around_guess(view: &View, at: Pos, analysis: &Analysis) -> Option<Drill> {
    if !guess::is_clearly_riskier(analysis, at) || solver::best_guess(analysis)?.at == at {
        return None;
    }
    let mines: Vec<Pos> = analysis.mines().collect();
    KnownBoard { view, mines: &mines, safe: &[] }.whole_windows(at, |sketch, window, rng| {
        let at = window.local(at)?;
        let mut drafts = sketch.drafts(DEALS, Rung::Count, rng);
        drafts.find_map(|draft| guess::better_than(&draft, at))
    })
}

/// A player's position, with the `mines` and `safe` cells that are proved, each in reading order.
struct KnownBoard<'a> {
    view: &'a View,
    mines: &'a [Pos],
    safe: &'a [Pos],
}

impl KnownBoard<'_> {
    fn is_unknown(&self, at: Pos) -> bool {
        self.view.cell(at).is_covered()
            && self.mines.binary_search(&at).is_err()
            && self.safe.binary_search(&at).is_err()
    }

    /// The cells of `window` that are kept. A number is fixed if all its unknown cells are kept.
    fn sketch(&self, window: Cutout, cut: Sides, is_kept: impl Fn(Pos) -> bool) -> Sketch {
        let mut sketch = Sketch { needs_opening: false, ..Sketch::empty(window.size, cut) };
        let is_inside = |at: Pos| window.local(at).is_some() && is_kept(at);
        for pos in window.size.positions() {
            let at = window.global(pos);
            if !is_kept(at) || self.is_unknown(at) {
                continue;
            }
            if self.mines.binary_search(&at).is_ok() {
                sketch.mines |= CellMask::one(pos);
                continue;
            }
            sketch.open |= CellMask::one(pos);
            let outside = || self.view.size().neighbours(at).filter(|&next| !is_inside(next));
            let is_whole = self
                .view
                .size()
                .neighbours(at)
                .all(|next| window.local(next).is_none() || is_kept(next));
            if let Cell::Open(number) = self.view.cell(at)
                && is_whole
                && !outside().any(|next| self.is_unknown(next))
            {
                let lost = outside().filter(|next| self.mines.binary_search(next).is_ok()).count();
                sketch.numbers.push((pos, number.saturating_sub(lost as u8)));
            }
        }
        sketch
    }

    /// The first drill that `judge` finds in a window around `at`, taken as a whole board. The
    /// windows hold every unknown cell if they can, and then only those near `at`.
    fn whole_windows(
        &self,
        at: Pos,
        judge: impl Fn(&Sketch, Cutout, &mut SeededRng) -> Option<Drill>,
    ) -> Option<Drill> {
        let (size, rng) = (self.view.size(), &mut SeededRng::new(self.view.covered() as u64));
        [WHOLE, 6, 4, 2, 1].into_iter().find_map(|reach| {
            let span = reach as i16;
            let steps =
                (-span..=span).flat_map(|down| (-span..=span).map(move |right| (down, right)));
            let near = steps.filter_map(|(down, right)| size.step(at, down, right));
            let unknown = near.filter(|&pos| self.is_unknown(pos));
            let heart: Vec<Pos> =
                unknown.flat_map(|pos| size.neighbours(pos)).chain([at]).collect();
            (0..WINDOWS).find_map(|_| {
                let window = Cutout::holding(&heart, size, rng)?;
                let mut sketch = self.sketch(window, Sides::default(), |_| true);
                sketch.keep = CellMask::one(window.local(at)?);
                judge(&sketch, window, rng)
            })
        })
    }
}

/// A rectangle of a larger board.
#[derive(Clone, Copy, Debug)]
struct Cutout {
    corner: Pos,
    size: Size,
}

impl Cutout {
    /// A window of a drill's size, anywhere that it holds `cells`. `None` if none can.
    fn holding(cells: &[Pos], board: Size, rng: &mut SeededRng) -> Option<Self> {
        let mut span = |along: fn(&Pos) -> u16, usual: u16, most: u16, side: u16| {
            let (first, last) = (cells.iter().map(along).min()?, cells.iter().map(along).max()?);
            let needed = Some(last - first + 1).filter(|&needed| needed <= most)?;
            let length = (usual + rng.below(3) as u16).max(needed + 2).min(most).min(side);
            let latest = first.min(side - length);
            let earliest = (last + 1).saturating_sub(length);
            Some((earliest + rng.below(usize::from(latest - earliest) + 1) as u16, length))
        };
        let (row, rows) = span(|pos| pos.row, 6, MOST_ROWS, board.rows())?;
        let (col, cols) = span(|pos| pos.col, 8, MOST_COLS, board.cols())?;
        Some(Self { corner: Pos::new(row, col), size: Size::new(cols.into(), rows.into()).ok()? })
    }

    fn cut(self, board: Size) -> Sides {
        Sides {
            top: self.corner.row > 0,
            bottom: self.corner.row + self.size.rows() < board.rows(),
            left: self.corner.col > 0,
            right: self.corner.col + self.size.cols() < board.cols(),
        }
    }

    /// Where a cell of the board lies in the window, if it does.
    fn local(self, at: Pos) -> Option<Pos> {
        self.size
            .checked(at.row.checked_sub(self.corner.row)?, at.col.checked_sub(self.corner.col)?)
    }

    fn global(self, pos: Pos) -> Pos {
        Pos::new(self.corner.row + pos.row, self.corner.col + pos.col)
    }
}
