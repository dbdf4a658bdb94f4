//! The fewest clicks that clear a board whose mines are known. `docs/internals/coach.md` has the method.
//!
//! A solution is a set of numbers to chord, from which its picks and flags follow.

mod clusters;
mod dominance;
mod frontier;
mod groups;
mod moves;
mod needless;
mod order;
mod reflection;
mod sweep;
#[cfg(test)]
mod tests;
mod window;

use crate::core::{Layout, Pos, Symmetry, greedy_game};
use crate::game::{Game, Move, Origin};
use crate::solver::{Budget, Exhausted, JobControl};
use window::Window;

/// Larger boards are refused: their eight ZiNis alone would take too long.
pub(crate) const MOST_CELLS: usize = 256 * 256;

/// The work that the proof may take, and then the search for a good answer in its place.
/// A unit takes one to two nanoseconds, and an answer is due within two seconds.
const PROOF_WORK: u64 = 650_000_000;
const IMPROVING_WORK: u64 = 300_000_000;
/// The sides of the windows that improve an answer, in turn. Small ones are quick, so they reach
/// all of a large board before the work runs out.
const WINDOW_SIDES: [u16; 7] = [6, 10, 13, 16, 18, 20, 22];

/// The time between two clicks when a solution is watched.
const PACE_MS: u64 = 350;

/// A way to clear a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// Picks, flags and chords, each of them one click.
    pub(crate) moves: Vec<Move>,
    /// Whether no way has fewer clicks.
    pub(crate) is_proved: bool,
}

impl Solution {
    /// The solution as a game on its board, to be played back.
    pub(crate) fn played_on(&self, layout: &Layout) -> Game {
        let mut game = Game::on(layout.clone(), Origin::default());
        for &step in &self.moves {
            game.advance(PACE_MS);
            game.play(step);
        }
        game
    }
}

/// [`fewest`] for the board of `game`, unless that would show the mines of a game that can go on.
pub(crate) fn of_finished(game: &Game, control: &JobControl) -> Option<Solution> {
    fewest(game.field().filter(|_| game.is_over())?.layout(), control)
}

/// The shortest way to clear `layout`, or the best that was found in the work allowed, which is
/// never longer than 8-way ZiNi. `None` past [`MOST_CELLS`].
pub(crate) fn fewest(layout: &Layout, control: &JobControl) -> Option<Solution> {
    let budgets = [PROOF_WORK, IMPROVING_WORK].map(|work| Budget::new(work, control));
    (layout.size().cells() <= MOST_CELLS).then(|| fewest_within(layout, budgets))
}

fn fewest_within(layout: &Layout, [mut proof, mut improving]: [Budget<'_>; 2]) -> Solution {
    // All reflections of a board are searched as one, so that they agree even with no proof.
    let symmetry = reflection::to_standard(layout);
    let standard = reflection::of(layout, symmetry);
    let mut chorded = vec![false; layout.size().cells()];
    let whole = Window::whole(standard.size());
    let is_proved = choose_chords(&standard, whole, &mut chorded, &mut proof).is_ok();
    if !is_proved {
        for pos in eight_way_zini(&standard) {
            chorded[standard.size().index(pos)] = true;
        }
        improve(&standard, &mut chorded, &mut improving);
    }
    let mut moves = moves::with_chords(&standard, &chorded);
    for step in &mut moves {
        step.at = symmetry.pos(step.at, standard.size());
    }
    Solution { moves, is_proved }
}

/// Makes `chorded` the best that it can be inside `window`, given what it is outside.
/// It is unchanged if the budget runs out.
fn choose_chords(
    layout: &Layout,
    window: Window,
    chorded: &mut [bool],
    budget: &mut Budget<'_>,
) -> Result<(), Exhausted> {
    let ids = window.ids();
    let chords = window.chords(layout, chorded, budget)?;
    let chords = needless::without_needless(chords, ids, budget)?;
    let chords = order::for_sweep(chords, ids, budget)?;
    let best = sweep::best_chords(&chords, ids, budget)?;
    for pos in window.positions() {
        chorded[layout.size().index(pos)] = false;
    }
    for pos in best {
        chorded[layout.size().index(pos)] = true;
    }
    Ok(())
}

/// Chooses the chords again in one window after another, until one of them proves too much work.
fn improve(layout: &Layout, chorded: &mut [bool], budget: &mut Budget<'_>) {
    for window in WINDOW_SIDES.into_iter().flat_map(|side| Window::covering(layout.size(), side)) {
        if choose_chords(layout, window, chorded, budget).is_err() {
            return;
        }
    }
}

/// The chords of the best greedy game on any reflection of the board.
fn eight_way_zini(layout: &Layout) -> Vec<Pos> {
    let games = Symmetry::all().map(|way| (way, greedy_game(&reflection::of(layout, way))));
    let (way, game) = games.min_by_key(|(_, game)| game.clicks).unwrap_or_default();
    game.chords.into_iter().map(|pos| way.pos(pos, way.size(layout.size()))).collect()
}
