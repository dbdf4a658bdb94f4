//! Patches are checked against a search of every click, which shares no code with their making.

use std::collections::BTreeSet;

use crate::core::{Cell, Pos};
use crate::learn::drill::{self, Drill, DrillTask};
use crate::solver;

/// The fewest clicks that open the patch and nothing else, for one who knows its hidden numbers.
fn fewest_by_trying_all(drill: &Drill) -> usize {
    let (view, size) = (drill.view(), drill.view().size());
    let patch = BTreeSet::from_iter(drill.answers().iter().copied());
    let near = |at: &Pos| patch.iter().any(|cell| cell.distance(*at) <= 1);
    let number = |at: Pos| match view.cell(at) {
        Cell::Open(number) => Some((at, number)),
        _ => Some((at, drill.number_under(at)?)),
    };
    let mut chords = Vec::new();
    for (at, number) in size.positions().filter(near).filter_map(number) {
        let others = size
            .neighbours(at)
            .filter(|next| view.cell(*next).is_covered() && !patch.contains(next));
        let others = Vec::from_iter(others);
        if others.len() == usize::from(number) {
            chords.push((at, others));
        }
    }
    let flags = BTreeSet::from_iter(size.positions().filter(|&at| view.cell(at) == Cell::FLAG));
    let mut states = BTreeSet::from([(patch.clone(), flags)]);
    for clicks in 0.. {
        let mut next = BTreeSet::new();
        for (left, flags) in &states {
            if left.is_empty() {
                return clicks;
            }
            next.extend(left.iter().map(|&at| (left - &[at].into(), flags.clone())));
            for (at, mines) in chords.iter().filter(|chord| !left.contains(&chord.0)) {
                next.insert(match mines.iter().find(|mine| !flags.contains(mine)) {
                    Some(&mine) => (left.clone(), flags | &[mine].into()),
                    None => (left - &size.neighbours(*at).collect(), flags.clone()),
                });
            }
        }
        states = next;
    }
    unreachable!()
}

#[test]
fn the_best_play_is_proved_by_what_is_shown_and_no_hidden_number_beats_it() {
    for seed in 0..25 {
        let drill = drill::make_patch(seed).unwrap();
        let (play, text) = (drill.best_play(), drill::to_text(&drill));
        let odds = solver::analyse(drill.view()).unwrap();
        assert_eq!((drill.task(), drill.shows_total()), (DrillTask::ClearPatch, false));
        assert_eq!(drill.answers().len(), drill.patch.len(), "all of it is safe: {text}");
        assert!(play.flags.iter().all(|&at| odds.chance(at) == Some(1.0)), "{text}");
        assert!(play.chords.iter().all(|&at| !drill.view().cell(at).is_covered()), "{text}");
        assert_eq!(play.clicks(), fewest_by_trying_all(&drill), "{text}");
        assert!(play.clicks() + 2 <= drill.answers().len(), "{text}");
    }
}

#[test]
fn a_patch_keeps_its_hidden_numbers_when_it_is_turned_and_stored() {
    let drill = drill::make_patch(1).unwrap();
    for symmetry in 0..8 {
        let turned = drill.turned(symmetry);
        let read = drill::from_text(&drill::to_text(&turned)).unwrap();
        assert_eq!((&read, &read.patch), (&turned, &turned.patch));
        assert_eq!(fewest_by_trying_all(&read), drill.best_play().clicks());
    }
}
