//! A lazy player tries rules of thumb. `benches/drills.py` tries more of them, on more drills.

use crate::core::{Cell, Pos, View};
use crate::learn::drill::{self, Drill};
use crate::solver::{Pattern, Rung};

/// How much a rule likes a cell that has these numbers around it, if it would choose it at all.
type Rule = fn(&[i32]) -> Option<i32>;

const RULES: [(&str, Rule); 6] = [
    ("touches no number", |numbers| numbers.is_empty().then_some(0)),
    ("touches any number", |numbers| numbers.first().map(|_| 0)),
    ("beside the smallest", |numbers| numbers.iter().min().map(|least| -least)),
    ("beside the largest", |numbers| numbers.iter().max().copied()),
    ("touches the most numbers", |numbers| Some(numbers.len() as i32)),
    ("has the smallest sum", |numbers| {
        numbers.iter().copied().reduce(|a, b| a + b).map(|sum| -sum)
    }),
];

/// The chance that `rule` answers the drill, when it is shown as `view`.
fn chance(rule: Rule, drill: &Drill, view: &View) -> f64 {
    let number =
        |at| if let Cell::Open(number) = view.cell(at) { Some(i32::from(number)) } else { None };
    let liking = |at: Pos| rule(&Vec::from_iter(view.size().neighbours(at).filter_map(number)));
    let cells = || view.size().positions().filter(|&at| view.cell(at) == Cell::BARE);
    let Some(most) = cells().filter_map(liking).max() else { return 0.0 };
    let choices = Vec::from_iter(cells().filter(|&at| liking(at) == Some(most)));
    choices.iter().filter(|at| drill.answers().contains(at)).count() as f64 / choices.len() as f64
}

#[test]
fn no_rule_of_thumb_wins_over_half_of_a_patterns_drills_with_flags_or_without() {
    for pattern in Pattern::all() {
        // Some counts end away from the numbers, so their share takes more drills to show.
        let count = if pattern.rung() == Some(Rung::Count) { 30 } else { 6 };
        let drills =
            Vec::from_iter((100..100 + count).map(|seed| drill::make(pattern, seed).unwrap()));
        for (name, rule) in RULES {
            let flagged = |drill: &Drill| chance(rule, drill, drill.view());
            let bare = |drill: &Drill| {
                drill::unflagged(drill).map_or(flagged(drill), |view| chance(rule, drill, &view))
            };
            for wins in [drills.iter().map(flagged).sum::<f64>(), drills.iter().map(bare).sum()] {
                assert!(2.0 * wins <= count as f64, "{name} wins {wins} of {count}: {pattern:?}");
            }
        }
    }
}
