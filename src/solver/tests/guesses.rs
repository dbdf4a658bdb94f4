use std::collections::{BTreeMap, HashMap};

use super::*;
use crate::core::tests::spec;
use crate::files::formats::position;
use crate::solver::guess::endgame;
use crate::solver::{Budget, GuessReason, JobControl, analyse, best_guess, next_picks};

/// Tries every order of picks, with none of the search's short cuts.
#[derive(Default)]
pub(super) struct BruteForce(HashMap<(Vec<Pos>, Vec<Vec<Pos>>), usize>);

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

    pub(super) fn wins_after(&mut self, pick: Pos, covered: &[Pos], layouts: &[Vec<Pos>]) -> usize {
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

/// Tries every pick that rules out some layout. It is quick enough for larger positions than
/// [`BruteForce`], and has none of the search's other short cuts.
struct FullSearch {
    /// Each cell's bit, and the bits of its neighbours.
    cells: Vec<(u64, u64)>,
    solved: HashMap<Vec<u64>, usize>,
}

impl FullSearch {
    fn wins(&mut self, layouts: Vec<u64>) -> usize {
        if let Some(&wins) = self.solved.get(&layouts) {
            return wins;
        }
        let picks = (0..self.cells.len()).filter_map(|cell| self.wins_after(cell, &layouts));
        let wins = picks.fold(1, usize::max);
        self.solved.insert(layouts, wins);
        wins
    }

    fn wins_after(&mut self, cell: usize, layouts: &[u64]) -> Option<usize> {
        let (itself, around) = self.cells[cell];
        let mut by_number: BTreeMap<u32, Vec<u64>> = BTreeMap::new();
        for &mines in layouts.iter().filter(|&mines| mines & itself == 0) {
            by_number.entry((mines & around).count_ones()).or_default().push(mines);
        }
        let rules_some_out = by_number.values().all(|left| left.len() < layouts.len());
        rules_some_out.then(|| by_number.into_values().map(|left| self.wins(left)).sum())
    }
}

#[test]
fn the_endgame_search_agrees_with_a_full_search_where_there_are_two_regions() {
    let mut searched = 0;
    for seed in 0..600 {
        let board = [spec(9, 3, 7), spec(8, 4, 9), spec(12, 2, 7)][seed % 3];
        let size = board.size();
        // The middle is opened, which leaves a region at each end.
        let layout = deal::random(board, seed as u64, size.centre(), FirstPick::Safe);
        let is_middle = |at: &Pos| at.col.abs_diff(size.centre().col) <= 1;
        let middle = size.positions().filter(is_middle).filter(|&at| !layout.is_mine(at));
        let mut field = middle.fold(Minefield::new(layout.clone()), Minefield::pick);
        while field.status() == Status::Playing
            && let Some(safe) = analyse(field.view()).unwrap().safe().next()
        {
            field = field.pick(safe);
        }
        let bit = |at: Pos| 1_u64 << (at.row * size.cols() + at.col);
        let bits = |mines: Vec<Pos>| mines.into_iter().map(bit).sum();
        let layouts: Vec<u64> = all_layouts(field.view()).into_iter().map(bits).collect();
        if !(16..=100).contains(&layouts.len()) {
            continue;
        }
        let cells = size.positions().map(|at| (bit(at), size.neighbours(at).map(bit).sum()));
        let mut full = FullSearch { cells: cells.collect(), solved: HashMap::new() };
        let most = full.wins(layouts.clone());

        let (analysis, control) = (analyse(field.view()).unwrap(), JobControl::default());
        let found = endgame::best_pick(&analysis, &mut Budget::new(u64::MAX, &control));
        let share = found.map_or(1.0 / layouts.len() as f64, |found| found.1);
        assert_eq!(share, most as f64 / layouts.len() as f64, "seed {seed}");
        let pick = bit(best_guess(&analysis).unwrap().at).trailing_zeros() as usize;
        assert_eq!(full.wins_after(pick, &layouts), Some(most), "seed {seed}");
        searched += 1;
    }
    assert!(searched > 75, "{searched} searched");
}

#[test]
fn a_search_that_runs_out_of_budget_keeps_the_pick_of_a_narrower_one() {
    let text = format!("5x5x3\n1HHHH\n{}", "HHHHH\n".repeat(4));
    let (analysis, control) =
        (analyse(&position::read(&text).unwrap()).unwrap(), JobControl::default());
    let [starved, narrow, exact] = [1000, 600_000, u64::MAX].map(|units| {
        let found = endgame::best_pick(&analysis, &mut Budget::new(units, &control));
        found.map(|(_, share)| (share * 630.0).round() as usize)
    });
    assert_eq!((starved, exact), (None, Some(523)), "of 630 layouts");
    assert!(narrow.is_some_and(|wins| (500..523).contains(&wins)), "{narrow:?}");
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
