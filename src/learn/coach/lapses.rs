//! Finds the moves that had a better play. Only what could be proved at the time counts.

use std::collections::{HashMap, HashSet};

use super::better_play::{BetterPlay, Lapse};
use super::reader::Reader;
use super::timing::NEAR;
use crate::core::{Cell, Pos, View};
use crate::game::{Game, Move, MoveKind};
use crate::solver::CellState;

/// A move longer than this leaves the place where the player was.
const AWAY: u16 = 2 * NEAR;
/// Until one of this many parts of the board is open, a click among covered cells seeks an opening.
const OPENING_PARTS: usize = 5;

pub(super) struct LapseFinder<'a> {
    game: &'a Game,
    found: Vec<Lapse>,
    /// The cells that the player opens with a click each, and that no missed chord has yet claimed.
    picked: HashSet<Pos>,
    /// The flags that no chord has used so far, each with the index of its move.
    idle_flags: HashMap<Pos, usize>,
    /// The safe cells that were beside the player when they went away, with the index of that move.
    left_behind: HashMap<Pos, usize>,
}

impl<'a> LapseFinder<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let picks = game.moves().iter().filter(|played| {
            played.step.kind == MoveKind::Pick && played.changed && !played.automatic
        });
        Self {
            game,
            found: Vec::new(),
            picked: picks.map(|played| played.step.at).collect(),
            idle_flags: HashMap::new(),
            left_behind: HashMap::new(),
        }
    }

    pub(super) fn add(&mut self, index: usize, better: BetterPlay) {
        let moves = self.game.moves();
        let clock_ms = moves[index].ms;
        let gap_ms = clock_ms.saturating_sub(moves[index.saturating_sub(1)].ms);
        // A game can be lost only once, so all its risks together never cost more than its time.
        let survived = self.found.iter().map(|lapse| lapse.better.survival());
        let is_risk = matches!(better, BetterPlay::OpenSafe { .. } | BetterPlay::AvoidMine { .. });
        let stake_ms =
            if is_risk { (clock_ms as f64 * survived.product::<f64>()) as u64 } else { clock_ms };
        self.found.push(Lapse { index, stake_ms, gap_ms, better });
    }

    /// Notes which flags the move at `index`, which is about to be made on `view`, puts on or uses.
    pub(super) fn follow_flags(&mut self, index: usize, view: &View) {
        let played = self.game.moves()[index];
        let at = played.step.at;
        let put_on = match played.step.kind {
            MoveKind::Chord => {
                for pos in view.size().neighbours(at) {
                    self.idle_flags.remove(&pos);
                }
                return;
            }
            // One key puts on all the flags around a number, so it is a single click to spare.
            MoveKind::FlagAround => view.unflagged_around(at).next(),
            MoveKind::Mark(mark) => Some(at).filter(|_| Cell::Covered(mark) == Cell::FLAG),
            _ => None,
        };
        // A flag that was here before has been taken off unused.
        let put_on = put_on.filter(|_| !played.automatic);
        if let Some(earlier) = put_on.and_then(|pos| self.idle_flags.insert(pos, index)) {
            self.add(earlier, BetterPlay::SkipFlag);
        }
    }

    /// Notes the chord that would best have taken the place of a pick at `at`, and of later ones.
    pub(super) fn check_chords(&mut self, index: usize, view: &View, reader: &Reader, at: Pos) {
        let chord_on = |number: Pos| {
            let mut flags = Vec::new();
            let mut picks = 0;
            for pos in view.size().neighbours(number) {
                let is_flagged = view.cell(pos) == Cell::FLAG;
                match reader.state(pos) {
                    CellState::Mine if !is_flagged => flags.push(pos),
                    CellState::Safe if !is_flagged => {
                        picks += usize::from(self.picked.contains(&pos));
                    }
                    CellState::Safe | CellState::Unknown => return None,
                    _ => {}
                }
            }
            Some((number, BetterPlay::Chord { number, flags, picks }))
        };
        let numbers = view.size().neighbours(at).filter(|&pos| !view.cell(pos).is_covered());
        let best = numbers.filter_map(chord_on).max_by_key(|chord| chord.1.clicks_saved());
        let best = best.filter(|chord| chord.1.clicks_saved() > 0 && self.picked.contains(&at));
        if let Some((number, chord)) = best {
            for pos in view.size().neighbours(number) {
                self.picked.remove(&pos);
            }
            self.add(index, chord);
        }
    }

    /// Notes what the move at `index` comes back for, and what it leaves behind at `hand`.
    pub(super) fn check_route(&mut self, index: usize, view: &View, reader: &Reader, hand: Pos) {
        let (size, at) = (view.size(), self.game.moves()[index].step.at);
        let distance = hand.distance(at);
        if distance <= AWAY {
            return;
        }
        let opened = self.game.moves()[index].step.cells_opened(view);
        let left = opened.iter().find_map(|&cell| Some((cell, *self.left_behind.get(&cell)?)));
        if let Some((cell, left_at)) = left {
            self.add(left_at, BetterPlay::OpenFirst { cell, back_at: index, distance });
        }
        let reach = NEAR as i16;
        for down in -reach..=reach {
            for pos in (-reach..=reach).filter_map(|right| size.step(hand, down, right)) {
                if reader.state(pos) == CellState::Safe {
                    self.left_behind.insert(pos, index);
                }
            }
        }
    }

    /// All that were found, in the order of their moves.
    pub(super) fn finish(mut self) -> Vec<Lapse> {
        let (game, view) = (self.game, self.game.view());
        for (flag, index) in std::mem::take(&mut self.idle_flags) {
            // In a game that stopped early, a flag might still have served.
            if game.is_won() || !view.size().neighbours(flag).any(|pos| view.has_work(pos)) {
                self.add(index, BetterPlay::SkipFlag);
            }
        }
        self.found.sort_by_key(|lapse| lapse.index);
        self.found
    }
}

/// Whether `step` clicks for an opening, as fast players do at the start of a game.
pub(super) fn seeks_opening(view: &View, step: Move) -> bool {
    let size = view.size();
    let is_early = (size.cells() - view.covered()) * OPENING_PARTS < size.cells();
    let has_opening = || size.positions().any(|pos| view.cell(pos) == Cell::Open(0));
    is_early && (size.neighbours(step.at).all(|pos| view.cell(pos).is_covered()) || !has_opening())
}
