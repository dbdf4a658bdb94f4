use std::collections::{BTreeMap, HashMap};

use super::*;
use crate::core::tests::spec;
use crate::formats::position;
use crate::solver::{Budget, GuessReason, JobControl, analyse, best_guess, endgame, next_picks};

/// Tries every order of picks, with none of the search's short cuts.
#[derive(Default)]
struct BruteForce(HashMap<(Vec<Pos>, Vec<Vec<Pos>>), usize>);

impl BruteForce {
    fn wins(&mut self, covered: &[Pos], layouts: Vec<Vec<Pos>>) -> usize {
        if covered.len() == layouts[0].len() {
            return 1;
        }
        let key = (covered.to_vec(), layouts);
        if !self.0.contains_key(&key) {
            let wins = covered.iter().map(|&at| self.wins_after(at, covered, &key.1)).max();
            self.0.insert(key.clone(), wins.unwrap());
        }
        self.0[&key]
    }

    fn wins_after(&mut self, pick: Pos, covered: &[Pos], layouts: &[Vec<Pos>]) -> usize {
        let mut by_number: BTreeMap<usize, Vec<Vec<Pos>>> = BTreeMap::new();
        for mines in layouts.iter().filter(|mines| !mines.contains(&pick)) {
            let number = mines.iter().filter(|mine| mine.distance(pick) == 1).count();
            by_number.entry(number).or_default().push(mines.clone());
        }
        let rest: Vec<Pos> = covered.iter().copied().filter(|&at| at != pick).collect();
        by_number.into_values().map(|layouts| self.wins(&rest, layouts)).sum()
    }
}

#[test]
fn the_endgame_search_agrees_with_brute_force() {
    let (mut searched, mut not_safest) = (0, 0);
    for seed in 0..1500 {
        let board = [spec(4, 3, 3), spec(4, 4, 5), spec(6, 2, 4), spec(3, 3, 3)][seed % 4];
        let field = scattered(board, seed as u64, 3 + seed % 7);
        let (view, analysis) = (field.view(), analyse(field.view()).unwrap());
        if view.covered() > 10 || analysis.lowest() == 0.0 {
            continue;
        }
        let covered: Vec<Pos> =
            view.size().positions().filter(|&at| view.cell(at).is_covered()).collect();
        let (layouts, mut brute) = (all_layouts(view), BruteForce::default());
        let most = brute.wins(&covered, layouts.clone());
        let guess = best_guess(&analysis).unwrap();
        assert_eq!(brute.wins_after(guess.at, &covered, &layouts), most, "seed {seed}");

        assert!(analysis.is_exact());
        let control = JobControl::default();
        let found = endgame::best_pick(&analysis, &mut Budget::new(u64::MAX, &control));
        let share = found.map_or(1.0 / layouts.len() as f64, |found| found.1);
        assert_eq!(share, most as f64 / layouts.len() as f64, "seed {seed}");
        searched += 1;
        not_safest += usize::from(matches!(guess.reason, GuessReason::Endgame(_)));
    }
    assert!(searched > 300 && not_safest > 5, "{searched} searched, {not_safest} not the safest");
}

#[test]
fn a_toss_that_no_number_can_settle_is_taken_first() {
    let blank = "H".repeat(12) + "\n";
    let text = format!("12x6x14\nHHIHHHHHHHHH\n24IHHHHHHHHH\nIHHHHHHHHHHH\n{}", blank.repeat(3));
    let analysis = analyse(&position::read(&text).unwrap()).unwrap();
    let guess = best_guess(&analysis).unwrap();
    assert!(analysis.lowest() == 0.0 && guess.risk == 0.0, "a safe cell goes before any toss");

    let text = format!("12x6x15\nHHIHHHHHHHHH\n36IHHHHHHHHH\nIIIHHHHHHHHH\n{}", blank.repeat(3));
    let analysis = analyse(&position::read(&text).unwrap()).unwrap();
    let guess = best_guess(&analysis).unwrap();
    assert!(analysis.lowest() < 0.2);
    assert_eq!((guess.at.row, guess.risk, guess.reason), (0, 0.5, GuessReason::Toss));
}

#[test]
fn the_next_picks_are_safe_or_else_the_best_guess() {
    for seed in 0..200 {
        let field = scattered(Spec::BEGINNER, seed, 1 + seed as usize % 9);
        let (analysis, picks) = (analyse(field.view()).unwrap(), next_picks(field.view()));
        match analysis.safe().next() {
            None => assert_eq!(picks, [best_guess(&analysis).unwrap().at]),
            Some(_) => {
                assert!(
                    !picks.is_empty() && picks.iter().all(|&at| analysis.chance(at) == Some(0.0))
                )
            }
        }
    }
}
