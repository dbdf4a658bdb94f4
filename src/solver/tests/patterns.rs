use std::collections::BTreeSet;

use super::{brute_force, scattered};
use crate::core::{Layout, Minefield, Size, Spec, View};
use crate::solver::{
    Budget, CellState, Grid, JobControl, Logic, LogicFinder, Pattern, Premises, Rung,
    SolvedPosition, prove,
};

/// The names that stand on a board where `*` is a mine, `#` a covered cell and `.` an open one.
fn names(rows: &[&str]) -> Vec<&'static str> {
    let layout: Layout = rows.join("\n").replace('#', ".").parse().unwrap();
    let mut field = Minefield::new(layout);
    for (pos, symbol) in field.view().size().positions().zip(rows.concat().chars()) {
        if symbol == '.' {
            field = field.pick(pos);
        }
    }
    standing(field.view()).into_iter().map(Pattern::name).collect()
}

fn standing(view: &View) -> BTreeSet<Pattern> {
    SolvedPosition::of(view, &JobControl::default()).unwrap().patterns
}

#[test]
fn every_pattern_keeps_the_key_that_release_1_1_stored() {
    let stored = "B1,B2,1-1,1-1+,1-2,1-2+,1-2C,1-2C+,1-2-1,1-2-2-1,1-1R,1-2R,1-2-1R,H1,H2,H3,T1,T2,\
                  T3,T4,T5,1-3-1 corner,2-2-2 corner,1>2<1,T-pattern,Dependency chain,\
                  Mine counting,Combinations,50/50 pair,50/50 square,50/50 chain";
    assert!(stored.split(',').map(Pattern::from_name).eq(Pattern::all().map(Some)));
    assert!(Pattern::all().enumerate().all(|(index, pattern)| pattern as usize == index));
}

#[test]
fn a_line_of_numbers_is_named_whole_and_by_its_halves() {
    let line = names(&["#*#*#", "....."]);
    assert!(line.contains(&"1-2C") && line.contains(&"1-2-1"), "{line:?}");
    assert!(!line.contains(&"1-2-2-1"));
    assert!(names(&["*##**##*", "........"]).contains(&"1-2-2-1"));
}

#[test]
fn a_fifty_fifty_is_named_only_if_nothing_can_tell_its_layouts_apart() {
    assert_eq!(names(&["*#", ".."]), ["50/50 pair"]);
    assert_eq!(names(&["*#.*#.*#", "........"]), ["50/50 chain"]);
    assert!(names(&["#*.", "*#.", "..*"]).contains(&"50/50 square"));
    assert!(!names(&["*#", "#*", "..", ".."]).contains(&"50/50 square"));
    assert!(!names(&["*#*", "#*#", "..#", "..#"]).contains(&"50/50 pair"));
}

#[test]
fn every_named_deduction_is_true_and_the_quick_way_to_a_cells_logic_agrees_with_its_proof() {
    let control = JobControl::default();
    let size = Size::new(5, 4).unwrap();
    let mut seen = BTreeSet::new();
    for seed in 0..1500 {
        let field = scattered(Spec::new(size, 5).unwrap(), seed, 5 + seed as usize % 9);
        let (view, budget) = (field.view(), &mut Budget::for_position(&control));
        let chances = brute_force(view).unwrap();
        let premises = Premises::new(view, Grid::whole(size), std::iter::empty());
        for rung in Rung::ALL {
            for step in premises.short_steps(rung, budget) {
                let is_true = |(at, state)| CellState::proved_by(chances[&at]) == Some(state);
                assert!(step.proved().all(is_true), "seed {seed}");
                assert!(step.pattern.is_none_or(|pattern| pattern.rung() == Some(rung)));
                seen.extend(step.pattern);
            }
        }
        for (&pos, &chance) in &chances {
            let proof = prove(view, pos, budget);
            let searched = proof
                .as_ref()
                .map(|proof| proof.key_step())
                .map(|key| Logic { rung: key.rung, pattern: key.pattern });
            for (state, certain) in [(CellState::Safe, 0.0), (CellState::Mine, 1.0)] {
                let logic = LogicFinder::new(view).proving(view, &[pos], state, budget);
                assert_eq!(logic.is_some(), chance == certain, "seed {seed}, {pos:?}");
                assert_eq!(logic, searched.filter(|_| chance == certain), "seed {seed}, {pos:?}");
                seen.extend(logic.and_then(|logic| logic.pattern));
            }
        }
    }
    assert!(seen.len() >= 22, "{seen:?}");
}
