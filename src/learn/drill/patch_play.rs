//! The fewest clicks that open a patch of safe cells.

use super::cells::CellMask;
use crate::core::{Cell, Mark, Pos, View};
use crate::game::{Move, MoveKind};

/// A way to open a patch. Each of its cells is one click.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PatchPlay {
    pub(crate) flags: Vec<Pos>,
    pub(crate) chords: Vec<Pos>,
    pub(crate) picks: Vec<Pos>,
}

/// A number whose covered neighbours are all mines or cells of the patch.
struct UsableNumber {
    at: Pos,
    mines: CellMask,
}

impl PatchPlay {
    /// The shortest way to open `patch` that chords only on the numbers in `view`, and on any
    /// `hidden` ones, which are under cells of the patch.
    pub(super) fn shortest(view: &View, patch: CellMask, hidden: &[(Pos, u8)]) -> Self {
        let cells = || view.size().positions();
        let others = CellMask::from_iter(cells().filter(|&at| view.cell(at).is_covered())) - patch;
        let shown = cells().filter_map(|at| match view.cell(at) {
            Cell::Open(number) => Some((at, number)),
            _ => None,
        });
        let usable = |(at, number): (Pos, u8)| {
            let mines = CellMask::one(at).grown() & others;
            (mines.len() == usize::from(number)).then_some(UsableNumber { at, mines })
        };
        let numbers = Vec::from_iter(shown.chain(hidden.iter().copied()).filter_map(usable));
        let flags = cells().filter(|&at| view.cell(at) == Cell::FLAG).collect();
        Self::search(&numbers, patch, flags)
    }

    /// The shortest way to open the cells that are `left`, once these `flags` stand.
    fn search(numbers: &[UsableNumber], left: CellMask, flags: CellMask) -> Self {
        let mut best = Self { picks: left.positions().collect(), ..Self::default() };
        for number in numbers {
            let own_cell = CellMask::one(number.at);
            let opened = (own_cell.grown() - own_cell) & left;
            // A chord that opens one cell is no shorter than a pick.
            if opened.len() < 2 {
                continue;
            }
            let mut play = Self::search(numbers, left - own_cell.grown(), flags | number.mines);
            play.picks.extend((own_cell & left).positions());
            play.flags.extend((number.mines - flags).positions());
            play.chords.insert(0, number.at);
            if play.clicks() < best.clicks() {
                best = play;
            }
        }
        best
    }

    pub(crate) fn clicks(&self) -> usize {
        self.flags.len() + self.chords.len() + self.picks.len()
    }

    /// Its clicks, in an order that works.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let kinds = [
            (MoveKind::Mark(Mark::Flag), &self.flags),
            (MoveKind::Pick, &self.picks),
            (MoveKind::Chord, &self.chords),
        ];
        kinds.iter().flat_map(|(kind, cells)| cells.iter().map(|&at| kind.on(at))).collect()
    }
}
