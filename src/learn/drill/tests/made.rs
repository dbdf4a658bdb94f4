use std::collections::BTreeSet;

use super::brute_force;
use crate::learn::drill;
use crate::learn::drill::{Drill, DrillTask};
use crate::solver::{JobControl, Pattern, Rung, SolvedPosition, Tip};

/// Drills of `pattern`, each checked by brute force.
fn checked(pattern: Pattern, count: u64) -> Vec<Drill> {
    let drills = Vec::from_iter((0..count).map(|seed| drill::make(pattern, seed).unwrap()));
    for drill in &drills {
        assert_eq!((drill.pattern(), drill.rung()), (Some(pattern), pattern.rung()));
        brute_force::check(drill);
        for &answer in drill.answers().iter().filter(|_| pattern.rung().is_some()) {
            assert_eq!(drill.proof(Some(answer)).unwrap().steps()[0].pattern, Some(pattern));
        }
    }
    let different = BTreeSet::from_iter(drills.iter().map(crate::learn::drill::rows));
    assert_eq!(different.len(), drills.len(), "{pattern:?}");
    assert_eq!(drill::make(pattern, 0).as_ref(), drills.first());
    for drill in drills.iter().filter(|drill| !drill.safe().is_empty()) {
        let solution = SolvedPosition::of(drill.view(), &JobControl::default()).unwrap();
        assert!(solution.patterns.contains(&pattern), "{}", drill::to_text(drill));
    }
    drills
}

/// Whether two numbers are what `docs/patterns.md` says of `pattern`.
fn is_pair_of(pattern: Pattern, [lower, higher, shared, mines, safe]: [i32; 5]) -> bool {
    use Pattern::*;
    let shape = (lower, higher, shared);
    match pattern {
        OneOne => shape == (1, 1, 2) && safe == 1,
        OneOnePlus => shape == (1, 1, 2) && safe > 1,
        OneOneReduced | H1 | H2 | H3 => lower == higher && shared == 2,
        OneTwo => shape == (1, 2, 2) && safe == 0,
        OneTwoC => shape == (1, 2, 2) && safe > 0,
        OneTwoPlus => (lower, shared) == (1, 2) && mines > 1 && safe == 0,
        OneTwoCPlus => (lower, shared) == (1, 2) && mines > 1 && safe > 0,
        OneTwoOne | OneTwoTwoOne | OneTwoOneReduced | T5 => shape == (1, 2, 2),
        OneTwoReduced => (lower, shared) == (1, 2) && mines > 0,
        T1 => lower == higher && shared == 3,
        T2 => shape == (1, 2, 3),
        T3 => shape == (2, 3, 3),
        T4 => shape == (2, 4, 3),
        _ => false,
    }
}

fn of_rung(rung: Option<Rung>) -> impl Iterator<Item = Pattern> {
    Pattern::all().filter(move |pattern| pattern.rung() == rung)
}

#[test]
fn a_drill_of_one_number_asks_for_a_flag_only_if_nothing_is_safe() {
    assert!(checked(Pattern::B1, 100).iter().all(|drill| drill.task() == DrillTask::FlagMine));
    assert!(checked(Pattern::B2, 100).iter().all(|drill| drill.task() == DrillTask::OpenSafe));
}

#[test]
fn every_pair_that_proves_anything_is_the_pattern_asked_for() {
    for pattern in of_rung(Some(Rung::Pair)) {
        for drill in checked(pattern, 80) {
            let pairs = brute_force::pairs(&drill);
            let is_pure = pairs.iter().all(|&pair| is_pair_of(pattern, pair));
            assert!(is_pure && !pairs.is_empty(), "{}", drill::to_text(&drill));
        }
    }
}

#[test]
fn no_fewer_numbers_than_a_chain_has_prove_anything() {
    for pattern in of_rung(Some(Rung::Chain)) {
        let numbers = match pattern {
            Pattern::DependencyChain => None,
            Pattern::TShape => Some(4),
            _ => Some(3),
        };
        for drill in checked(pattern, 30) {
            assert_eq!(
                brute_force::shortest_proof(&drill, 4),
                numbers,
                "{}",
                drill::to_text(&drill)
            );
        }
    }
}

#[test]
fn a_count_shows_the_total_and_needs_it() {
    for pattern in of_rung(Some(Rung::Count)) {
        assert!(checked(pattern, 40).iter().all(Drill::shows_total));
    }
}

/// Panics unless the answers are just the guesses that win the most, and others win clearly less.
fn check_guesses(drill: &Drill) -> Vec<(bool, f64)> {
    let guesses = brute_force::guesses(drill);
    let most = guesses.iter().map(|guess| guess.2).max().unwrap();
    let best = guesses.iter().filter(|guess| guess.2 == most).map(|guess| guess.0);
    assert_eq!(Vec::from_iter(best), drill.answers(), "{}", drill::to_text(drill));
    assert!(guesses.len() >= drill.answers().len() + 3);
    let layouts = brute_force::layouts(drill).len();
    let is_clearly_worse = |wins: usize| 20 * (most - wins) > layouts && 5 * wins <= 4 * most;
    assert!(
        guesses.iter().all(|guess| guess.2 == most || is_clearly_worse(guess.2)),
        "{}",
        drill::to_text(drill)
    );
    guesses.into_iter().map(|(_, risk, wins)| (wins == most, risk)).collect()
}

#[test]
fn a_fifty_fifty_is_the_guess_that_wins_the_most() {
    for drill in of_rung(None).flat_map(|pattern| checked(pattern, 20)) {
        check_guesses(&drill);
        let Some(Tip::Guess { toss: Some(toss), .. }) = drill.proof(None) else { panic!() };
        for (at, risk, _) in brute_force::guesses(&drill) {
            assert!(!toss.cells.contains(&at) || (risk == 0.5 && drill.answers().contains(&at)));
        }
        let others = drill.answers().len() - toss.cells.len();
        assert!(others == 0 || drill.pattern() == Some(Pattern::TossSquare));
    }
}

#[test]
fn the_best_guess_is_clearly_the_safest_and_wins_the_most() {
    for seed in 0..40 {
        let drill = drill::make_guess(seed).unwrap();
        brute_force::check(&drill);
        let guesses = check_guesses(&drill);
        let lowest = guesses.iter().map(|guess| guess.1).fold(1.0, f64::min);
        let is_clear =
            |&(is_best, risk)| if is_best { risk == lowest } else { risk > lowest + 0.099 };
        assert!(guesses.iter().all(is_clear), "{}", drill::to_text(&drill));
    }
}
