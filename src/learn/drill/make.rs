//! Drills made to order.

use super::definition::Drill;
use super::draft::Draft;
use super::logic::SoundDraft;
use super::sides::Sides;
use super::sketch::Sketch;
use super::tricks::{Trick, resists};
use super::{guess, shapes, toss};
use crate::core::Size;
use crate::deal::SeededRng;
use crate::solver::{Pattern, Rung};

/// Columns and rows.
const SIZES: [(u64, u64); 8] = [(7, 6), (8, 6), (8, 7), (9, 6), (9, 7), (9, 8), (10, 7), (10, 8)];
/// A sketch is dealt many times before the next, or the easiest to deal would be nearly the only ones.
const DEALS_OF_SKETCH: usize = 400;
const MOST_SKETCHES: usize = 50_000;
/// A count over more cells is a chore.
const MOST_TO_COUNT: usize = 16;
/// In so many counts of five, the answers may be the cells that touch no number.
const FIFTHS_AWAY_FROM_NUMBERS: usize = 2;

/// A drill of `pattern`, always the same for a seed.
pub(crate) fn make(pattern: Pattern, seed: u64) -> Option<Drill> {
    // Patterns with like shapes would otherwise get like drills from one seed.
    let rng = &mut SeededRng::new(SeededRng::new(seed).seed() ^ pattern as u64);
    let Some(rung) = pattern.rung() else { return toss::make(pattern, rng) };
    let mut tricks = Trick::against(pattern);
    // Counting often ends in the cells that touch no number, so some drills must.
    if rung == Rung::Count && rng.below(5) < FIFTHS_AWAY_FROM_NUMBERS {
        tricks.retain(|&trick| trick != Trick::TouchesNoNumber);
    }
    search(shapes::of(pattern), Some(rung), rng, |draft| {
        // The solver is slow, so what can be told without it goes first.
        let is_hopeless = match rung {
            Rung::Single | Rung::Pair => {
                !resists(draft, draft.answers_among(draft.plainly_proved()), &tricks)
            }
            Rung::Chain => false,
            Rung::Count => draft.unknown().len() > MOST_TO_COUNT,
        };
        SoundDraft::new((!is_hopeless).then_some(draft)?, rung)?.showing_only(pattern, &tricks)
    })
}

/// A drill with no safe cell, whose best guess is clearly better than the others.
pub(crate) fn make_guess(seed: u64) -> Option<Drill> {
    search(&[], None, &mut SeededRng::new(seed), guess::clear_best)
}

/// The first lifelike position around one of `shapes` that `judge` takes. A guess has no `rung`.
pub(super) fn search<T>(
    shapes: &[&str],
    rung: Option<Rung>,
    rng: &mut SeededRng,
    mut judge: impl FnMut(&Draft) -> Option<T>,
) -> Option<T> {
    let rung = rung.unwrap_or(Rung::Count);
    (0..MOST_SKETCHES).find_map(|_| {
        let (cols, rows) = SIZES[rng.below(SIZES.len())];
        let size = Size::new(cols, rows).ok()?;
        let cut = if rung == Rung::Count { Sides::default() } else { random_sides(rng) };
        let sketch = match shapes.len() {
            0 => Sketch::empty(size, cut),
            count => shapes::placed(shapes[rng.below(count)], size, cut, rng)?,
        };
        let drafts = sketch.drafts(DEALS_OF_SKETCH, rung, rng);
        drafts
            .filter(|draft| sketch.mines.is_within(draft.flags) && draft.is_lifelike())
            .find_map(|draft| judge(&draft))
    })
}

/// Mostly the middle of a board, and sometimes an edge or a corner.
fn random_sides(rng: &mut SeededRng) -> Sides {
    let (level_edge, upright_edge) = (rng.below(7), rng.below(7));
    Sides {
        top: level_edge != 0,
        bottom: level_edge != 1,
        left: upright_edge != 0,
        right: upright_edge != 1,
    }
}
