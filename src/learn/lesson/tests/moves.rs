//! How a puzzle judges a move.

use super::*;
use crate::core::tests::picture;
use crate::solver::{self, Tip};

fn pick(puzzle: &mut Puzzle, row: u16, col: u16) -> PuzzleReply {
    puzzle.play(MoveKind::Pick.on(Pos::new(row, col)))
}

fn refused(row: u16, col: u16, why: Mistake) -> PuzzleReply {
    PuzzleReply::Refused { at: Pos::new(row, col), why }
}

#[test]
fn the_first_puzzle_takes_one_move_and_then_no_more() {
    let mut first = puzzle("numbers_1");
    assert_eq!(unflagged(&first), [Pos::new(0, 2), Pos::new(0, 3)]);
    assert_eq!(pick(&mut first, 0, 3), PuzzleReply::Made);
    assert!(first.is_solved());
    assert_eq!(first.play(MoveKind::Mark(Mark::None).on(Pos::new(0, 2))), PuzzleReply::Nothing);
    assert_eq!(first.hint(Pos::new(0, 0)), None);
}

#[test]
fn wrong_and_lucky_moves_are_refused_with_the_reason() {
    let mut puzzle = puzzle("numbers_2");
    assert_eq!(pick(&mut puzzle, 2, 1), refused(2, 1, Mistake::IsMine));
    assert_eq!(puzzle.play(flag(Pos::new(2, 0))), refused(2, 0, Mistake::IsSafe));
    let mut puzzle = super::puzzle("numbers_3");
    assert_eq!(pick(&mut puzzle, 0, 0), refused(0, 0, Mistake::NotProved), "safe, but by luck");
    let mut puzzle = super::puzzle("flags_3");
    assert_eq!(pick(&mut puzzle, 2, 0), refused(2, 0, Mistake::NotProved), "a hidden mine");
    assert_eq!(puzzle.play(flag(Pos::new(2, 0))), refused(2, 0, Mistake::NotProved));
}

#[test]
fn no_puzzle_takes_a_move_that_the_odds_leave_in_doubt_or_changes_when_it_refuses() {
    for (_, name, start) in puzzles().into_iter().filter(|found| found.2.goal() != Goal::Guess) {
        let odds = solver::analyse(start.view()).unwrap();
        for at in unflagged(&start) {
            for (step, certain) in [(MoveKind::Pick.on(at), 0.0), (flag(at), 1.0)] {
                let mut puzzle = start.clone();
                let is_made = puzzle.play(step) == PuzzleReply::Made;
                assert!(!is_made || odds.chance(at) == Some(certain), "{name}: {step:?}");
                assert_eq!(is_made, puzzle.view() != start.view(), "{name}: {step:?}");
            }
        }
    }
}

#[test]
fn the_total_proves_a_cell_only_where_it_is_shown() {
    let mut hidden = puzzle("one_one_1");
    assert_eq!(solver::analyse(hidden.view()).unwrap().chance(Pos::new(0, 0)), Some(0.0));
    assert_eq!(pick(&mut hidden, 0, 0), refused(0, 0, Mistake::NotProved));
    assert_eq!(pick(&mut puzzle("counting_1"), 4, 6), PuzzleReply::Made);
}

#[test]
fn a_move_with_no_meaning_does_nothing() {
    let mut puzzle = puzzle("numbers_3");
    let number = Pos::new(2, 3);
    for step in [
        MoveKind::Pick.on(number),
        MoveKind::Chord.on(number),
        MoveKind::FlagAround.on(number),
        flag(number),
        MoveKind::Chord.on(Pos::new(4, 7)),
        MoveKind::Mark(Mark::None).on(Pos::new(0, 0)),
        MoveKind::Pick.on(Pos::new(50, 50)),
    ] {
        assert_eq!(puzzle.play(step), PuzzleReply::Nothing, "{step:?}");
    }
}

#[test]
fn mines_can_be_flagged_when_every_safe_cell_is_open() {
    let mut puzzle = puzzle("flags_1");
    assert_eq!(puzzle.play(MoveKind::FlagAround.on(Pos::new(0, 5))), PuzzleReply::Made);
    assert_eq!(puzzle.play(flag(Pos::new(0, 0))), PuzzleReply::Made);
    let Some(Tip::Proof { steps, .. }) = puzzle.hint(Pos::new(0, 0)) else { panic!("no proof") };
    assert_eq!(steps[0].mines, [Pos::new(3, 3)]);
    assert!(!puzzle.is_solved());
    puzzle.play(flag(Pos::new(3, 3)));
    assert!(puzzle.is_solved());
}

#[test]
fn picks_wait_for_the_first_chord() {
    let mut puzzle = puzzle("chords_3");
    assert_eq!(pick(&mut puzzle, 3, 4), PuzzleReply::UseChord);
    assert_eq!(pick(&mut puzzle, 1, 4), refused(1, 4, Mistake::NotProved), "a hidden mine");
    assert_eq!(pick(&mut puzzle, 0, 0), refused(0, 0, Mistake::NotProved), "safe, but by luck");
    puzzle.play(flag(Pos::new(3, 5)));
    assert_eq!(puzzle.play(MoveKind::Chord.on(Pos::new(3, 6))), PuzzleReply::Made);
    assert_eq!(pick(&mut puzzle, 3, 4), PuzzleReply::Made);

    let mut first = super::puzzle("chords_1");
    first.play(MoveKind::Chord.on(Pos::new(1, 3)));
    assert!(first.is_solved(), "its text promises one move");
}

#[test]
fn just_the_safest_cells_are_good_guesses_and_none_hits_a_mine() {
    for (name, good) in [("guessing_1", 5), ("guessing_2", 10)] {
        let start = puzzle(name);
        let odds = solver::analyse(start.view()).unwrap();
        let mut accepted = 0;
        for at in unflagged(&start) {
            let mut puzzle = start.clone();
            let played = puzzle.play(MoveKind::Pick.on(at));
            if odds.chance(at).unwrap() > odds.lowest() + 0.01 {
                assert_eq!(played, PuzzleReply::Refused { at, why: Mistake::WorseGuess }, "{name}");
                continue;
            }
            assert!(played == PuzzleReply::Made && puzzle.is_solved(), "{name}: {at:?}");
            assert!(matches!(puzzle.view().cell(at), crate::core::Cell::Open(_)), "{name}: {at:?}");
            accepted += 1;
        }
        assert_eq!(accepted, good, "{name}");
    }
}

#[test]
fn a_guess_waits_until_nothing_is_safe() {
    let mut puzzle = puzzle("guessing_3");
    assert_eq!(pick(&mut puzzle, 0, 0), refused(0, 0, Mistake::NotProved));
    assert_eq!(pick(&mut puzzle, 0, 8), PuzzleReply::Made);
    assert!(!puzzle.is_solved());
    assert_eq!(pick(&mut puzzle, 0, 0), PuzzleReply::Made);
    assert!(puzzle.is_solved());
    assert_eq!(picture(puzzle.view())[0], "1#F2  1#1");
}

#[test]
fn a_refusal_that_says_what_a_cell_is_goes_on_to_prove_that_cell() {
    let mut refusals = 0;
    for (_, name, start) in puzzles() {
        for step in unflagged(&start).into_iter().flat_map(|at| [MoveKind::Pick.on(at), flag(at)]) {
            if let PuzzleReply::Refused { at, why: why @ (Mistake::IsMine | Mistake::IsSafe) } =
                start.clone().play(step)
            {
                let tip = start.answer_to(at, why).unwrap();
                let last = tip.steps().last().unwrap();
                assert_eq!(
                    if why == Mistake::IsMine { last.mines[0] } else { last.safe[0] },
                    at,
                    "{name}"
                );
                refusals += 1;
            }
        }
    }
    assert!(refusals > 100, "{refusals}");
}
