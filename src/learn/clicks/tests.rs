use std::collections::HashSet;

use super::*;
use crate::core::tests::{layout, spec};
use crate::core::{Mark, Minefield, Spec, Status, zini};
use crate::deal::{self, FirstPick};
use crate::game::MoveKind;

fn dealt(spec: Spec, seed: u64) -> Layout {
    deal::random(spec, seed, Pos::default(), FirstPick::Any)
}

/// Plays `moves` by the real rules, and gives their number. Each must do something, and the last win.
fn replayed(layout: &Layout, moves: &[Move]) -> usize {
    let mut field = Minefield::new(layout.clone());
    for step in moves {
        let next = step.made_on(field.clone());
        assert_ne!(next, field, "{step:?} does nothing on {layout:?}");
        field = next;
    }
    assert_eq!(field.status(), Status::Won, "{layout:?}");
    moves.len()
}

fn proved(layout: &Layout) -> usize {
    let solution = fewest(layout, &JobControl::default()).unwrap();
    assert!(solution.is_proved, "{layout:?}");
    replayed(layout, &solution.moves)
}

fn unproved(layout: &Layout, improving_work: u64) -> usize {
    let control = JobControl::default();
    let budgets = [0, improving_work].map(|work| Budget::new(work, &control));
    let solution = fewest_within(layout, budgets);
    assert!(!solution.is_proved);
    replayed(layout, &solution.moves)
}

/// Tries every game, the shortest first. It knows nothing but the rules.
fn by_every_game(layout: &Layout) -> usize {
    let size = layout.size();
    let mut seen = HashSet::new();
    let mut fields = vec![Minefield::new(layout.clone())];
    let mut clicks = 0;
    while fields.iter().all(|field| field.status() != Status::Won) {
        let mut next = Vec::new();
        for (field, pos) in
            fields.iter().flat_map(|field| size.positions().map(move |pos| (field, pos)))
        {
            let kind = match field.view().cell(pos).is_covered() {
                true if layout.is_mine(pos) => MoveKind::Mark(Mark::Flag),
                true => MoveKind::Pick,
                false => MoveKind::Chord,
            };
            let after = kind.on(pos).made_on(field.clone());
            if seen.insert(size.positions().map(|pos| after.view().cell(pos)).collect::<Vec<_>>()) {
                next.push(after);
            }
        }
        fields = next;
        clicks += 1;
    }
    clicks
}

/// Tries every set of chords inside `window`, with those of `chorded` outside it.
fn by_every_set_of_chords(layout: &Layout, window: Window, chorded: &[bool]) -> usize {
    let numbers: Vec<Pos> =
        window.positions().filter(|&pos| layout.number(pos) > Some(0)).collect();
    let mut chorded = chorded.to_vec();
    let clicks = (0..1 << numbers.len()).map(|set| {
        for (bit, &pos) in numbers.iter().enumerate() {
            chorded[layout.size().index(pos)] = set >> bit & 1 == 1;
        }
        clicks_with(layout, &chorded)
    });
    clicks.min().unwrap()
}

/// The clicks of a game that makes all of these chords, even those that open nothing.
fn clicks_with(layout: &Layout, chorded: &[bool]) -> usize {
    let size = layout.size();
    let spreads = |pos| chorded[size.index(pos)] || layout.number(pos) == Some(0);
    let mut is_seen = vec![false; size.cells()];
    let mut clicks = chorded.iter().filter(|&&chorded| chorded).count();
    for start in size.positions() {
        if !spreads(start) {
            // A mine beside a chord takes a flag, and a number beside none a pick.
            clicks += usize::from(layout.is_mine(start) == size.neighbours(start).any(spreads));
        } else if !is_seen[size.index(start)] {
            clicks += 1;
            let mut pending = vec![start];
            while let Some(pos) = pending.pop() {
                if spreads(pos) && !std::mem::replace(&mut is_seen[size.index(pos)], true) {
                    pending.extend(size.neighbours(pos));
                }
            }
        }
    }
    clicks
}

fn chosen(layout: &Layout, window: Window, mut chorded: Vec<bool>) -> usize {
    let control = JobControl::default();
    choose_chords(layout, window, &mut chorded, &mut Budget::new(PROOF_WORK, &control)).unwrap();
    clicks_with(layout, &chorded)
}

fn eight_way(layout: &Layout) -> usize {
    Symmetry::all().map(|way| zini(&reflection::of(layout, way)).unwrap()).min().unwrap()
}

#[test]
fn the_smallest_boards_take_the_clicks_that_they_plainly_need() {
    assert_eq!(proved(&layout(&["...", ".*.", "..."])), 5);
    assert_eq!(proved(&layout(&["***", "*.*", "***"])), 1);
    assert_eq!(proved(&layout(&["*."])), 1);
}

#[test]
fn no_game_on_a_small_board_is_shorter() {
    let specs = [spec(4, 3, 2), spec(4, 3, 3), spec(6, 2, 2), spec(5, 4, 2), spec(11, 1, 3)];
    for (seed, &spec) in (0..100).zip(specs.iter().cycle()) {
        let layout = dealt(spec, seed);
        assert_eq!(proved(&layout), by_every_game(&layout), "{layout:?}");
    }
}

#[test]
fn no_set_of_chords_in_a_window_is_better() {
    for seed in 0..40 {
        let layout = dealt(spec(8, 7, 6 + seed % 10), seed);
        let size = layout.size();
        // Any chords will do outside, so these are those of a third of the numbers.
        let scattered = dealt(spec(8, 7, 18), seed + 100);
        let chorded: Vec<bool> = size
            .positions()
            .map(|pos| scattered.is_mine(pos) && layout.number(pos) > Some(0))
            .collect();
        let window = Window::covering(size, 4).nth(seed as usize % 6).unwrap();
        let best = by_every_set_of_chords(&layout, window, &chorded);
        assert_eq!(chosen(&layout, window, chorded), best, "{window:?} of {layout:?}");
    }
}

/// Each reflection is swept in another order, and has other chords and states dropped.
#[test]
fn every_reflection_has_the_same_minimum_and_it_often_beats_zini() {
    let mut saved = 0;
    for (seed, spec) in
        (0..24).zip([Spec::INTERMEDIATE, spec(14, 12, 36), spec(20, 9, 55)].repeat(8))
    {
        let layout = dealt(spec, seed);
        let clicks = proved(&layout);
        for reflected in Symmetry::all().map(|way| reflection::of(&layout, way)) {
            let size = reflected.size();
            assert_eq!(chosen(&reflected, Window::whole(size), vec![false; size.cells()]), clicks);
        }
        saved += eight_way(&layout).checked_sub(clicks).unwrap();
    }
    assert!(saved > 12, "{saved}");
}

#[test]
fn with_no_proof_the_answer_lies_between_the_minimum_and_8_way_zini() {
    let mut saved = 0;
    for layout in (0..6).map(|seed| dealt(Spec::EXPERT, seed)) {
        let (unimproved, improved) = (unproved(&layout, 0), unproved(&layout, 10_000_000));
        assert!(proved(&layout) <= improved && improved <= unimproved);
        assert!(unimproved <= eight_way(&layout));
        saved += unimproved - improved;
    }
    assert!(saved > 0);
}

#[test]
fn reflections_agree_with_no_proof_too() {
    let layout = dealt(Spec::EXPERT, 1);
    let clicks = Symmetry::all().map(|way| unproved(&reflection::of(&layout, way), 2_000_000));
    assert_eq!(clicks.collect::<HashSet<_>>().len(), 1);
}

#[test]
fn a_frontier_too_wide_for_its_slots_ends_the_proof() {
    let (layout, control) = (dealt(spec(90, 90, 2000), 1), JobControl::default());
    let (window, mut budget) = (Window::whole(layout.size()), Budget::new(PROOF_WORK, &control));
    let chords = window.chords(&layout, &[false; 8100], &mut budget).unwrap();
    let mut frontier = frontier::ClickFrontier::new(&chords, window.ids());
    assert!((0..chords.len()).any(|place| frontier.advance(place).is_err()));
}

#[test]
fn a_cancelled_search_stops_with_no_proof() {
    let (layout, control) = (dealt(Spec::EXPERT, 1), JobControl::default());
    control.cancel();
    assert!(!fewest(&layout, &control).unwrap().is_proved);
}

#[test]
fn a_board_past_the_limit_is_refused() {
    assert_eq!(proved(&dealt(spec(256, 256, 1), 1)), 1);
    assert_eq!(fewest(&dealt(spec(256, 257, 1), 1), &JobControl::default()), None);
}
