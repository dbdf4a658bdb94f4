use std::collections::BTreeSet;

use super::Pattern;
use crate::core::{Layout, Minefield, Size, Spec, View};
use crate::solver::tests::{brute_force, scattered};
use crate::solver::{Budget, Grid, JobControl, Knowledge, LogicFinder, Rung, Solution, State};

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
    Solution::of(view, &JobControl::default()).unwrap().patterns
}

#[test]
fn the_table_is_in_the_order_of_the_enum_and_takes_any_letter_case() {
    for (index, pattern) in Pattern::all().enumerate() {
        assert_eq!(pattern as usize, index);
        assert_eq!(Pattern::named(&pattern.name().to_uppercase()), Some(pattern));
    }
    assert_eq!(Pattern::named("1-2-3"), None);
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
fn every_named_deduction_is_true_and_every_certain_cell_has_a_logic() {
    let control = JobControl::default();
    let size = Size::new(5, 4).unwrap();
    let mut seen = BTreeSet::new();
    for seed in 0..1500 {
        let field = scattered(Spec::new(size, 5).unwrap(), seed, 5 + seed as usize % 9);
        let (view, budget) = (field.view(), &mut Budget::for_position(&control));
        let chances = brute_force(view).unwrap();
        let mut known = Knowledge::read(view, Grid::whole(view.size()));
        known.apply_singles().unwrap();
        for rung in [Rung::Pair, Rung::Chain] {
            for deduction in known.deductions(rung, budget) {
                let chance = |&cell: &usize| chances[&known.grid.pos(cell)];
                assert!(deduction.mines.iter().all(|cell| chance(cell) == 1.0), "seed {seed}");
                assert!(deduction.safe.iter().all(|cell| chance(cell) == 0.0), "seed {seed}");
                assert!(deduction.pattern.is_none_or(|pattern| pattern.rung() == Some(rung)));
                seen.extend(deduction.pattern);
            }
        }
        for (&pos, &chance) in &chances {
            for (state, certain) in [(State::Safe, 0.0), (State::Mine, 1.0)] {
                let logic = LogicFinder::new(view).proving(view, &[pos], state, budget);
                assert_eq!(logic.is_some(), chance == certain, "seed {seed}, {pos:?}");
                if let Some(logic) = logic {
                    assert!(logic.pattern.is_none_or(|name| name.rung() == Some(logic.rung)));
                    seen.extend(logic.pattern);
                }
            }
        }
    }
    assert!(seen.len() >= 22, "{seen:?}");
}
