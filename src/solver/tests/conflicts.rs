//! Positions that were typed in: impossible ones, and those with no total.

use super::*;
use crate::core::tests::spec;
use crate::solver::{Budget, Impossible, JobControl, analyse, conflicting_numbers};

fn split(view: &View) -> (Vec<Pos>, Vec<Pos>) {
    view.size().positions().partition(|&pos| view.cell(pos).is_covered())
}

#[test]
fn the_numbers_to_blame_conflict_and_none_of_them_can_be_spared() {
    let (control, mut several) = (JobControl::default(), 0);
    for seed in 0..400 {
        let view = scattered(spec(5, 4, 6), seed, 16).view().clone();
        let (covered, numbers) = split(&view);
        let changed = numbers[seed as usize % numbers.len()];
        let view = view.with_cell(changed, Cell::Open(seed as u8 % 4));
        let Err(Impossible::Numbers(at)) = analyse(&view) else { continue };
        let blamed = conflicting_numbers(&view, at, &mut Budget::for_position(&control));
        let can_be_met = |numbers: &[Pos]| {
            let touches = |cell: &&Pos| numbers.iter().any(|number| number.distance(**cell) == 1);
            !layouts(&view, numbers, &Vec::from_iter(covered.iter().filter(touches).copied()), None)
                .is_empty()
        };
        assert!(blamed.contains(&changed) && !can_be_met(&blamed), "seed {seed}");
        for spared in &blamed {
            assert!(
                can_be_met(&Vec::from_iter(blamed.iter().copied().filter(|at| at != spared))),
                "seed {seed}"
            );
        }
        several += usize::from(blamed.len() > 1);
    }
    assert!(several > 50, "{several}");
}

#[test]
fn with_no_total_only_what_the_numbers_prove_has_a_chance() {
    for seed in 0..150 {
        let view = scattered(spec(4, 4, 4), seed, 8).view().clone().without_total();
        let (covered, numbers) = split(&view);
        if covered.len() > 11 {
            continue;
        }
        let (all, odds) = (layouts(&view, &numbers, &covered, None), analyse(&view).unwrap());
        for pos in covered {
            let mines = all.iter().filter(|mines| mines.contains(&pos)).count();
            let proved = (mines % all.len() == 0).then_some((mines / all.len()) as f64);
            assert_eq!(odds.chance(pos), proved, "seed {seed}");
        }
    }
}
