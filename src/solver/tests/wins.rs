use super::guesses::BruteForce;
use super::*;
use crate::core::tests::spec;
use crate::files::formats::position;
use crate::solver::{BEST_FEW, ChancesToWin, JobControl, WhyBest, analyse, next_picks};

fn chances(view: &View) -> Option<ChancesToWin> {
    ChancesToWin::in_full(view, &analyse(view).unwrap(), &JobControl::default())
}

#[test]
fn exact_chances_to_win_are_those_of_a_brute_force() {
    let (mut guesses, mut safe) = (0, 0);
    for seed in 0..300 {
        let board = [spec(4, 3, 3), spec(4, 4, 5), spec(6, 2, 4), spec(3, 3, 2)][seed % 4];
        // With one pick or none, some positions are their own mirror images.
        let view = scattered(board, seed as u64, seed % 9).view().clone();
        if view.covered() > 9 {
            continue;
        }
        let covered =
            Vec::from_iter(view.size().positions().filter(|&at| view.cell(at).is_covered()));
        let (layouts, mut brute) = (all_layouts(&view), BruteForce::default());
        let mut chance =
            |at| brute.wins_after(at, &covered, &layouts) as f64 / layouts.len() as f64;
        let found = chances(&view).unwrap();
        let ranked = found.ranked();
        assert!(found.is_exact());
        for cell in &ranked {
            assert_eq!((cell.chance, cell.interval), (chance(cell.at), None), "seed {seed}");
        }
        let all =
            Vec::from_iter(covered.iter().map(|&at| chance(at)).filter(|&chance| chance > 0.0));
        assert!(all.iter().all(|&chance| chance <= ranked[0].chance), "seed {seed}");
        if ranked[0].risk > 0.0 {
            assert_eq!(
                ranked.len(),
                all.len(),
                "seed {seed}: so small a search reaches every cell"
            );
            guesses += 1;
        } else {
            safe += 1;
        }
    }
    assert!(guesses > 40 && safe > 20, "{guesses} and {safe}");
}

#[test]
fn an_estimate_is_narrow_and_near_the_wins_of_the_solver_on_dealt_boards() {
    const GAMES: u64 = 300;
    let (board, corner) = (spec(9, 9, 8), Pos::new(0, 0));
    let found = chances(&View::new(board)).unwrap();
    let ranked = found.ranked();
    assert!(!found.is_exact() && (2..=BEST_FEW).contains(&ranked.len()));
    for cell in &ranked {
        let [low, high] = cell.interval.unwrap();
        assert!(low <= cell.chance && cell.chance <= high && high - low <= 0.04, "{cell:?}");
    }
    let wins = |&seed: &u64| {
        let mut field =
            Minefield::new(deal::random(board, seed, corner, FirstPick::Any)).pick(corner);
        while field.status() == Status::Playing {
            field = next_picks(field.view()).into_iter().fold(field, Minefield::pick);
        }
        field.status() == Status::Won
    };
    let share = (0..GAMES).filter(wins).count() as f64 / GAMES as f64;
    let estimate = ranked.iter().find(|cell| cell.at == corner).unwrap().chance;
    assert!((estimate - share).abs() < 0.07, "{estimate} against {share}");
}

#[test]
fn a_toss_is_a_tie_and_a_position_with_no_total_has_no_chance() {
    let toss = chances(&position::read("2x2x1\nHH\n11").unwrap()).unwrap();
    assert_eq!((toss.ranked()[0].chance, toss.why_best()), (0.5, WhyBest::Tied));
    assert!(chances(&position::read("2x2\nHH\n11").unwrap()).is_none());
}
