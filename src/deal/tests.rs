use std::collections::HashMap;

use super::*;
use crate::core::tests::spec;
use crate::core::{Minefield, Status};
use crate::solver;
use crate::solver::tests::brute_force;

#[test]
fn the_generator_gives_its_published_values() {
    let mut rng = SeededRng::new(1);
    assert_eq!([rng.seed(), rng.seed()], [0xcfc5_d07f_6f03_c29b, 0xbf42_4132_963f_e08d]);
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

/// Plays by the rules alone, picking what `safe` finds in the view.
fn is_cleared_by(
    layout: &Layout,
    start: Pos,
    safe: impl Fn(&crate::core::View) -> Vec<Pos>,
) -> bool {
    let mut field = Minefield::new(layout.clone()).pick(start);
    while field.status() == Status::Playing {
        let cells = safe(field.view());
        if cells.is_empty() {
            return false;
        }
        field = cells.into_iter().fold(field, Minefield::pick);
    }
    field.status() == Status::Won
}

fn needs_no_guess(layout: &Layout, start: Pos) -> bool {
    is_cleared_by(layout, start, |view| solver::analyse(view).unwrap().safe().collect())
}

#[test]
fn logic_clears_a_no_guess_board_from_any_first_pick() {
    let boards = [
        (Spec::BEGINNER, 81),
        (Spec::EXPERT, 60),
        (spec(30, 16, 170), 60),
        (spec(9, 9, 35), 40),
        (spec(70, 70, 1000), 3),
        (spec(40, 1, 6), 10),
        (spec(5, 5, 24), 3),
        (spec(5, 5, 16), 3),
    ];
    for (spec, deals) in boards {
        for seed in 0..deals {
            let start = spec.size().pos(seed * 37 % spec.size().cells());
            let layout = no_guess(spec, seed as u64, start).unwrap();
            assert_eq!(layout.mines().count(), spec.mines());
            assert!(layout.number(start) == Some(0) || spec.mines() == 24, "{layout:?}");
            assert!(needs_no_guess(&layout, start), "{start:?} {layout:?}");
        }
    }
}

#[test]
fn every_no_guess_board_is_equally_likely() {
    let (spec, corner) = (spec(4, 4, 3), Pos::new(0, 0));
    let all: HashMap<String, Layout> = (0..5000)
        .map(|seed| random(spec, seed, corner, FirstPick::Opening))
        .map(|layout| (layout.to_string(), layout))
        .collect();
    assert_eq!(all.len(), 220);
    let proved = |view: &crate::core::View| {
        brute_force(view)
            .unwrap()
            .into_iter()
            .filter(|cell| cell.1 == 0.0)
            .map(|cell| cell.0)
            .collect()
    };
    let solvable = all.values().filter(|layout| is_cleared_by(layout, corner, proved)).count();
    assert_uniform(solvable, |seed| no_guess(spec, seed, corner).unwrap());
}

#[test]
fn repaired_boards_stay_as_rich_and_as_even_as_random_ones() {
    let (spec, start) = (spec(30, 16, 170), Pos::new(8, 15));
    let boards: Vec<Layout> = (0..100).map(|seed| no_guess(spec, seed, start).unwrap()).collect();
    let bbbv = boards.iter().map(Layout::bbbv).sum::<usize>() / boards.len();
    assert!(bbbv > 210, "{bbbv}");
    for band in 0..10 {
        let mines =
            boards.iter().flat_map(Layout::mines).filter(|mine| mine.col / 3 == band).count();
        assert!(
            (1300..2100).contains(&mines),
            "band {band} has {mines} mines, against 1700 expected"
        );
    }
}

#[test]
fn a_hopeless_or_cancelled_deal_says_so() {
    assert_eq!(no_guess(spec(5, 5, 20), 1, Pos::new(2, 2)), Err(NotFound));
    let control = JobControl::default();
    control.cancel();
    assert_eq!(no_guess_with_control(Spec::EXPERT, 1, Pos::new(2, 2), &control), Err(NotFound));
}

#[test]
fn the_daily_board_is_the_first_drawn_that_logic_clears() {
    for (level, spec) in (0..).zip(Spec::STANDARD) {
        for day in 20270101..20270121 {
            let (layout, start) = daily(spec, day).unwrap();
            let (mut sampler, mut rng) = (
                MineSampler::new(spec, start, FirstPick::Opening),
                SeededRng::new(u64::from(day) * 10 + level),
            );
            let mut drawn =
                std::iter::repeat_with(|| Layout::from_mines(spec, sampler.draw(&mut rng)));
            assert_eq!(drawn.find(|layout| needs_no_guess(layout, start)), Some(layout));
        }
    }
}

#[test]
fn daily_boards_and_no_guess_seeds_are_frozen() {
    let days = [(20261225, "2026-12-25"), (20280229, "2028-02-29")]
        .into_iter()
        .flat_map(|day| Spec::STANDARD.map(|spec| (day, spec)));
    let dailies: String = days
        .map(|((day, date), spec)| format!("{date}\n{}\n", daily(spec, day).unwrap().0))
        .collect();
    assert_eq!(dailies, include_str!("../../tests/frozen/daily.txt"));
    let seeded = [Spec::EXPERT, spec(30, 16, 170)]
        .map(|spec| no_guess(spec, 1, Pos::new(8, 15)).unwrap().to_string());
    assert_eq!(
        format!("version {NO_GUESS_VERSION}\n{}", seeded.join("\n")),
        include_str!("../../tests/frozen/no-guess.txt")
    );
}
