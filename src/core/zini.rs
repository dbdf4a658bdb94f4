//! ZiNi: how many clicks a greedy player needs who knows the mines, and may flag and chord.
//!
//! A number's premium is the clicks saved by chording it: the 3BV that it would clear, less the
//! flags that it needs, the chord, and a pick if it is covered. The player chords the highest
//! premium unless that is negative, and then picks the first 3BV left. Cells are taken column by
//! column, as the community does: another order gives other counts.

use super::premium_queue::PremiumQueue;
use super::{Layout, Pos};

/// ZiNi is not worked out on larger boards, where it would take long and mean little.
const MOST_CELLS: usize = 250_000;

/// The greedy ZiNi, unless the board is too large.
pub(crate) fn zini(layout: &Layout) -> Option<usize> {
    (layout.size().cells() <= MOST_CELLS).then(|| greedy_game(layout).clicks)
}

/// The ZiNi of a player who picks every opening first, and then chords only numbers that are
/// already open; unless the board is too large.
pub(crate) fn human_zini(layout: &Layout) -> Option<usize> {
    (layout.size().cells() <= MOST_CELLS).then(|| {
        let mut player = GreedyPlayer::new(layout, Chords::OpenNumbers);
        for blank in layout.size().positions().filter(|&pos| layout.number(pos) == Some(0)) {
            player.pick(blank);
        }
        player.clear_board().clicks
    })
}

/// The game that the greedy ZiNi counts.
pub(crate) fn greedy_game(layout: &Layout) -> GreedyGame {
    GreedyPlayer::new(layout, Chords::AnyNumber).clear_board()
}

#[derive(Debug, Default)]
pub(crate) struct GreedyGame {
    pub(crate) clicks: usize,
    pub(crate) chords: Vec<Pos>,
}

/// Which numbers the player may choose to chord.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Chords {
    AnyNumber,
    OpenNumbers,
}

#[derive(Clone, Copy, Default)]
struct ZiniCell {
    /// Open, or flagged if it is a mine.
    is_done: bool,
    premium: i8,
    /// The opening of a blank; for a number, any opening that it borders.
    opening: Option<usize>,
}

struct GreedyPlayer<'a> {
    layout: &'a Layout,
    cells: Vec<ZiniCell>,
    /// The blanks of each opening, and the numbers around them.
    openings: Vec<Vec<Pos>>,
    /// A premium that has fallen since it was queued is put right when it comes up.
    candidates: PremiumQueue,
    chords: Chords,
    game: GreedyGame,
}

impl<'a> GreedyPlayer<'a> {
    fn new(layout: &'a Layout, chords: Chords) -> Self {
        const PICK_AND_CHORD: i8 = 2;
        let size = layout.size();
        let mut player = Self {
            layout,
            cells: vec![ZiniCell::default(); size.cells()],
            openings: Vec::new(),
            candidates: PremiumQueue::new(size),
            chords,
            game: GreedyGame::default(),
        };
        for pos in size.positions() {
            player.cell(pos).premium = -PICK_AND_CHORD - layout.number(pos).unwrap_or(0) as i8;
        }
        for pos in size.positions() {
            if layout.number(pos) == Some(0) && player.cell(pos).opening.is_none() {
                player.add_opening(pos);
            }
        }
        for lone in size.positions().filter(|&pos| layout.is_lone_number(pos)) {
            for near in size.neighbours(lone).chain([lone]) {
                player.cell(near).premium += 1;
            }
        }
        for pos in size.positions() {
            player.offer(pos);
        }
        player
    }

    fn cell(&mut self, pos: Pos) -> &mut ZiniCell {
        &mut self.cells[self.layout.size().index(pos)]
    }

    fn add_opening(&mut self, start: Pos) {
        let opening = Some(self.openings.len());
        let mut members = Vec::new();
        let mut pending = vec![start];
        while let Some(pos) = pending.pop() {
            if self.cell(pos).opening == opening {
                continue;
            }
            self.cell(pos).opening = opening;
            self.cell(pos).premium += 1;
            members.push(pos);
            if self.layout.number(pos) == Some(0) {
                pending.extend(self.layout.size().neighbours(pos));
            }
        }
        self.openings.push(members);
    }

    fn change_premium(&mut self, pos: Pos, change: i8) {
        self.cell(pos).premium += change;
        if change > 0 {
            self.offer(pos);
        }
    }

    /// Queues `pos`, if it is worth a chord.
    fn offer(&mut self, pos: Pos) {
        let ZiniCell { premium, is_done, .. } = *self.cell(pos);
        let may_chord = is_done || self.chords == Chords::AnyNumber;
        if premium >= 0 && may_chord && self.layout.number(pos) > Some(0) {
            self.candidates.raise(pos, premium);
        }
    }

    /// Changes the premium of `pos` too.
    fn change_premiums_around(&mut self, pos: Pos, change: i8) {
        for near in self.layout.size().neighbours(pos).chain([pos]) {
            self.change_premium(near, change);
        }
    }

    fn clear_board(mut self) -> GreedyGame {
        let size = self.layout.size();
        for col in 0..size.cols() {
            for row in 0..size.rows() {
                while let Some(best) = self.best_chord() {
                    self.chord(best);
                }
                let pos = Pos::new(row, col);
                if self.layout.number(pos) == Some(0) || self.layout.is_lone_number(pos) {
                    self.pick(pos);
                }
            }
        }
        self.game
    }

    fn best_chord(&mut self) -> Option<Pos> {
        while let Some((pos, premium)) = self.candidates.pop() {
            if self.cell(pos).premium == premium {
                return Some(pos);
            }
            self.offer(pos);
        }
        None
    }

    /// It costs nothing if the cell is open already.
    fn pick(&mut self, pos: Pos) {
        self.game.clicks += usize::from(!self.cell(pos).is_done);
        self.open(pos);
    }

    /// Opens the number and flags its mines first, where that is needed.
    fn chord(&mut self, pos: Pos) {
        self.pick(pos);
        self.game.clicks += 1;
        self.game.chords.push(pos);
        for near in self.layout.size().neighbours(pos) {
            if !self.layout.is_mine(near) {
                self.open(near);
            } else if !self.cell(near).is_done {
                self.cell(near).is_done = true;
                self.game.clicks += 1;
                self.change_premiums_around(near, 1);
            }
        }
    }

    fn open(&mut self, pos: Pos) {
        if self.cell(pos).is_done {
            return;
        }
        self.uncover(pos);
        let opening = self.cell(pos).opening;
        match opening {
            None => self.change_premiums_around(pos, -1),
            Some(opening) if self.layout.number(pos) == Some(0) => {
                for member in std::mem::take(&mut self.openings[opening]) {
                    self.change_premium(member, -1);
                    self.uncover(member);
                }
            }
            Some(_) => {}
        }
    }

    fn uncover(&mut self, pos: Pos) {
        if !self.cell(pos).is_done {
            self.cell(pos).is_done = true;
            self.change_premium(pos, 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Size;
    use crate::core::tests::layout;

    #[test]
    fn chords_are_used_where_they_save_clicks() {
        // A side of the ring, the flag and its chord; then two more chords clear the rest.
        let ring = layout(&["...", ".*.", "..."]);
        assert_eq!((ring.bbbv(), zini(&ring)), (8, Some(5)));
        assert_eq!(human_zini(&ring), Some(6), "it starts in a corner");
        assert_eq!(zini(&layout(&[".*."])), Some(2));
        assert_eq!(zini(&layout(&["*..."])), Some(1));
    }

    #[test]
    fn a_board_past_the_limit_has_none() {
        let zini = |rows| {
            let size = Size::new(500, rows).unwrap();
            zini(&Layout::from_fn(size, |pos| pos == Pos::new(0, 0)).unwrap())
        };
        assert_eq!((zini(500), zini(501)), (Some(1), None));
    }
}
