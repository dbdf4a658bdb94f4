//! How much of the board's 3BV was cleared as time went by.

use std::collections::VecDeque;

use crate::game::Game;

/// A chart with fewer points than this shows nothing, and is not drawn.
pub(crate) const FEWEST_POINTS: usize = 8;
/// In place of a move's index, for a cell that is still covered.
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PacePoint {
    pub(crate) seconds: f64,
    pub(crate) cleared: usize,
}

/// A point for the start, for each move that cleared some 3BV, and for the end.
pub(super) fn pace(game: &Game) -> Vec<PacePoint> {
    let Some(field) = game.field() else { return Vec::new() };
    let opened_by = opened_by(game);
    let mut cleared_by: Vec<u32> =
        field.layout().bbbv_parts(|pos| opened_by[game.size().index(pos)]).collect();
    let own_moves = game.set_up_moves() as u32..NEVER;
    cleared_by.retain(|index| own_moves.contains(index));
    cleared_by.sort_unstable();
    let point = |ms: u64, cleared| PacePoint { seconds: ms as f64 / 1000.0, cleared };
    let mut points = vec![point(0, 0)];
    let mut cleared = 0;
    for by_one_move in cleared_by.chunk_by(PartialEq::eq) {
        cleared += by_one_move.len();
        points.push(point(game.moves()[by_one_move[0] as usize].ms, cleared));
    }
    let end = point(game.elapsed_ms(), cleared);
    if points.last() != Some(&end) {
        points.push(end);
    }
    points
}

/// For each cell in reading order, the index of the move that opened it.
pub(super) fn opened_by(game: &Game) -> Vec<u32> {
    let size = game.size();
    let mut opened_by = vec![NEVER; size.cells()];
    let Some(mut field) = game.field_after(0) else { return opened_by };
    for (index, played) in (0..).zip(game.moves()) {
        field = played.step.made_on(field);
        // What a move opens hangs together with the cell that it was made on.
        let mut pending = VecDeque::from([played.step.at]);
        while let Some(from) = pending.pop_front() {
            for pos in size.neighbours(from).chain([from]) {
                if opened_by[size.index(pos)] == NEVER && !field.view().cell(pos).is_covered() {
                    opened_by[size.index(pos)] = index;
                    pending.push_back(pos);
                }
            }
        }
    }
    opened_by
}
