use super::*;
use crate::core::tests::spec;
use crate::core::{Minefield, Spec, Status};
use crate::deal::{self, FirstPick};
use crate::solver::guess::endgame;
use crate::solver::tests::all_layouts;
use crate::solver::{Analysis, Guess, JobControl, analyse};

/// The position in which logic first sticks on the board of `seed`, unless it clears the board.
fn first_guess(spec: Spec, seed: u64) -> Option<(Minefield, Analysis)> {
    let start = spec.size().centre();
    let mut field = Minefield::new(deal::random(spec, seed, start, FirstPick::Opening)).pick(start);
    while field.status() == Status::Playing {
        let analysis = analyse(field.view()).unwrap();
        if analysis.lowest() > 0.0 {
            return Some((field, analysis));
        }
        field = analysis.safe().fold(field, Minefield::pick);
    }
    None
}

#[test]
fn each_outcome_is_as_likely_as_its_share_of_the_layouts() {
    let (control, mut checked) = (JobControl::default(), 0);
    let budget = &mut Budget::new(u64::MAX, &control);
    for (field, analysis) in (0..100).filter_map(|seed| first_guess(spec(5, 5, 6), seed)) {
        let (layouts, position) =
            (all_layouts(field.view()), CountedPosition::of(&analysis).unwrap());
        for cell in position.known.unknown_cells() {
            let at = position.known.grid.pos(cell);
            let mut by_number = [0_u32; 9];
            for mines in layouts.iter().filter(|mines| !mines.contains(&at)) {
                by_number[mines.iter().filter(|mine| mine.distance(at) == 1).count()] += 1;
            }
            let mut outcomes = position.outcomes(cell);
            for count in by_number.into_iter().filter(|&count| count > 0) {
                let share = f64::from(count) / layouts.len() as f64;
                // Only a rare number may be left out.
                let chance = outcomes.next(budget).unwrap().map(|outcome| outcome.chance);
                assert!(chance.map_or(share < 0.002, |chance| (chance - share).abs() < 1e-9));
                checked += 1;
            }
            assert!(outcomes.next(budget).unwrap().is_none());
        }
    }
    assert!(checked > 200, "{checked} checked");
}

#[test]
fn following_the_lines_finds_the_perfect_pick_more_often_than_one_move_does() {
    let control = JobControl::default();
    let budget = &mut Budget::new(u64::MAX, &control);
    let (mut by_one_move, mut by_lines) = (0, 0);
    for (_, analysis) in (0..1500).filter_map(|seed| first_guess(spec(7, 6, 11), seed)) {
        let position = CountedPosition::of(&analysis).unwrap();
        let candidates = safest_first(&position, budget);
        if !(20.0..300.0).contains(&position.layouts.share_of(1.0.into()))
            || candidates[0].unavoidable > 0.0
        {
            continue;
        }
        let Some((perfect, _)) = endgame::best_pick(&analysis, budget) else { continue };
        let finalists = finalists(&position, &candidates, Scorer::new(&position), budget);
        by_one_move += usize::from(finalists[0].cell == perfect);
        by_lines += usize::from(best(&position, budget).unwrap().cell == perfect);
    }
    assert!(by_lines > by_one_move + 5, "{by_lines} against {by_one_move}");
}

#[test]
fn any_budget_gives_a_guess_that_is_not_a_proved_mine() {
    let control = JobControl::default();
    for (_, analysis) in (0..10).filter_map(|seed| first_guess(Spec::EXPERT, seed)) {
        for units in [1, 3000, 30_000, 300_000] {
            let guess = Guess::best(&analysis, &mut Budget::new(units, &control)).unwrap();
            assert!(analysis.chance(guess.at) == Some(guess.risk) && guess.risk < 1.0);
        }
    }
}
