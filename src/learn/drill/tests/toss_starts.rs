//! The search for the positions that drills of a 50/50 start from.

use crate::deal::SeededRng;
use crate::learn::drill::cells::CellMask;
use crate::learn::drill::draft::Draft;
use crate::learn::drill::tricks::{self, MOST_CHANCE, Trick};
use crate::learn::drill::{guess, make, toss};
use crate::solver::Pattern;

const STARTS_OF_PATTERN: u64 = 32;
const ALTERATIONS: usize = 6000;

/// Alters a position with a 50/50 until it makes a drill. Each change is kept unless it helps the tricks.
fn with_look_alikes(mut draft: Draft, pattern: Pattern, rng: &mut SeededRng) -> Option<Draft> {
    let (cells, tricks) = (guess::only_toss(&draft, pattern)?, Trick::against(pattern));
    let excess = |draft: &Draft| -> f64 {
        tricks::chances(draft, cells, &tricks).map(|chance| (chance - MOST_CHANCE).max(0.0)).sum()
    };
    let mut least = excess(&draft);
    // Most pairs resist the tricks at once, and then fail for having a guess as good beside them.
    let alterations = if pattern == Pattern::TossPair { ALTERATIONS / 10 } else { ALTERATIONS };
    for _ in 0..alterations {
        if let Some(next) = toss::altered(&draft, cells, rng)
            && excess(&next) <= least
            && guess::only_toss(&next, pattern) == Some(cells)
        {
            (draft, least) = (next, excess(&next));
            if guess::toss(&draft, pattern, cells, &tricks).is_some() {
                return Some(draft);
            }
        }
    }
    None
}

fn start(pattern: Pattern, seed: u64) -> String {
    let shapes: &[&str] =
        if pattern == Pattern::TossSquare { &["f..f .##. .##. F22F"] } else { &[] };
    let (rng, other_rng) = (&mut SeededRng::new(seed), &mut SeededRng::new(!seed));
    let draft =
        make::search(shapes, None, rng, |draft| with_look_alikes(*draft, pattern, other_rng))
            .unwrap();
    let symbol = |cell: CellMask| {
        let kinds = [(draft.open, '.'), (draft.flags, 'F'), (draft.mines, '*')];
        kinds.iter().find(|kind| kind.0.meets(cell)).map_or('#', |kind| kind.1)
    };
    let symbols = Vec::from_iter(draft.board.each().map(symbol));
    let rows = Vec::from_iter(symbols.chunks(draft.size.cols().into()).map(String::from_iter));
    format!("{}: {}\n", pattern.name(), rows.join(" "))
}

/// Writes `toss_starts.txt`. It takes a few minutes in a release build.
#[test]
#[ignore = "run it with PESCAMINES_REWRITE=1 after a change to the tricks, or to the judging of guesses"]
fn find_the_starts() {
    if std::env::var_os("PESCAMINES_REWRITE").is_some() {
        let patterns = Pattern::all().filter(|pattern| pattern.rung().is_none());
        let lines = patterns
            .flat_map(|pattern| (0..STARTS_OF_PATTERN).map(move |seed| start(pattern, seed)));
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learn/drill/toss_starts.txt");
        std::fs::write(file, String::from_iter(lines)).unwrap();
    }
}
