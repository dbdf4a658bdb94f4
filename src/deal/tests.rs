use std::collections::HashMap;

use super::*;
use crate::core::tests::spec;

#[test]
fn the_generator_gives_its_published_values() {
    let mut dice = Dice::new(1);
    assert_eq!([dice.seed(), dice.seed()], [0xcfc5_d07f_6f03_c29b, 0xbf42_4132_963f_e08d]);
}

/// Whether `kinds` layouts all turn up, about equally often.
fn assert_uniform(kinds: usize, deal: impl Fn(u64) -> Layout) {
    let each = 300;
    let mut seen: HashMap<String, f64> = HashMap::new();
    (0..kinds as u64 * each)
        .for_each(|seed| *seen.entry(deal(seed).to_string()).or_default() += 1.0);
    assert_eq!(seen.len(), kinds);
    let chi_square: f64 = seen.values().map(|n| (n - each as f64).powi(2) / each as f64).sum();
    let freedom = (kinds - 1) as f64;
    assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_square} on {freedom}");
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    let corner = Pos::new(0, 0);
    assert_uniform(28, |seed| random(spec(4, 3, 2), seed, corner, FirstPick::Opening));
    assert_uniform(28, |seed| random(spec(4, 3, 6), seed, corner, FirstPick::Opening));
    assert_uniform(56, |seed| random(spec(3, 3, 3), seed, corner, FirstPick::Safe));
    assert_uniform(36, |seed| random(spec(3, 3, 2), seed, corner, FirstPick::Any));
}

#[test]
fn a_full_board_keeps_as_much_of_the_promise_as_it_can() {
    let centre = Pos::new(2, 2);
    let deal = |mines| random(spec(5, 5, mines), 3, centre, FirstPick::Opening);
    assert_eq!(deal(16).number(centre), Some(0));
    assert!(deal(17).number(centre).is_some_and(|number| number > 0));
    assert_eq!(deal(24).number(centre), Some(8));
    assert_eq!([16, 17, 24].map(|mines| deal(mines).mines().count()), [16, 17, 24]);
}

#[test]
fn seeds_deal_the_boards_they_always_have() {
    let deal = |spec, seed, first_pick| {
        format!("{first_pick:?} {seed}\n{}", random(spec, seed, Pos::new(2, 3), first_pick))
    };
    let boards = [
        deal(Spec::BEGINNER, 1, FirstPick::Opening),
        deal(Spec::BEGINNER, 1, FirstPick::Safe),
        deal(Spec::BEGINNER, u64::MAX, FirstPick::Any),
        deal(Spec::EXPERT, 2026, FirstPick::Opening),
        deal(spec(7, 5, 22), 0, FirstPick::Opening),
    ];
    assert_eq!(boards.join("\n"), include_str!("../../tests/frozen/seeds.txt"));
}
