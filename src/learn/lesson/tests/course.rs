//! Proves each puzzle with the solver.

use std::collections::BTreeSet;

use super::*;
use crate::core::Cell;
use crate::core::tests::picture;
use crate::message::Language;
use crate::solver::{self, JobControl, Pattern, ProofStep, Rung, Tip};
use crate::text::Catalogue;

/// Each lesson's id, which is stored and must not change, and the patterns that it teaches.
const TAUGHT: [(&str, &[&str]); 12] = [
    ("numbers", &["B1", "B2"]),
    ("flags", &[]),
    ("chords", &[]),
    ("one_one", &["1-1", "1-1+"]),
    ("one_two", &["1-2", "1-2+", "1-2C", "1-2C+"]),
    ("one_two_one", &["1-2-1", "1-2-2-1"]),
    ("reduction", &["1-1R", "1-2R", "1-2-1R"]),
    ("holes", &["H1", "H2", "H3"]),
    ("triangles", &["T1", "T2", "T3"]),
    ("corners", &["2-2-2 corner", "1-3-1 corner", ANY_CHAIN]),
    ("counting", &["Mine counting"]),
    ("guessing", &[]),
];
const ANY_CHAIN: &str = "a chain with no name";

/// Whether one of the first `lessons` teaches `step`.
fn is_taught(step: &ProofStep, lessons: usize) -> bool {
    let name = step.pattern.map(Pattern::name).or((step.rung == Rung::Chain).then_some(ANY_CHAIN));
    name.is_some_and(|name| TAUGHT[..lessons].iter().any(|lesson| lesson.1.contains(&name)))
}

/// Flags the mines of `step`, and opens its safe cells: by a chord if it is a single number's.
fn follow(puzzle: &mut Puzzle, step: &ProofStep) {
    let mut moves: Vec<Move> =
        step.known_mines.iter().chain(&step.mines).map(|&at| flag(at)).collect();
    match step.pattern {
        Some(Pattern::B2) => moves.push(MoveKind::Chord.on(step.numbers[0])),
        _ => moves.extend(step.safe.iter().map(|&at| MoveKind::Pick.on(at))),
    }
    for made in moves {
        let played = puzzle.play(made);
        assert!(matches!(played, PuzzleReply::Made | PuzzleReply::Nothing), "{made:?}: {played:?}");
    }
}

/// The puzzle, as far as the patterns of the first `lessons` take it.
fn with_logic_of(lessons: usize, mut puzzle: Puzzle) -> Puzzle {
    while !puzzle.is_solved() {
        let first_step = |at| {
            match solver::explain(puzzle.view(), at, &JobControl::default())? {
                Tip::Proof { steps, .. } => steps.into_iter().next(),
                Tip::Guess { .. } => None,
            }
            .filter(|step| is_taught(step, lessons))
        };
        let steps: Vec<ProofStep> = unflagged(&puzzle).into_iter().filter_map(first_step).collect();
        if steps.is_empty() {
            break;
        }
        for step in &steps {
            follow(&mut puzzle, step);
        }
    }
    puzzle
}

#[test]
fn each_lesson_has_its_id_a_few_puzzles_and_then_drills_of_what_it_teaches() {
    assert_eq!(all().len(), TAUGHT.len());
    for (index, (lesson, (id, taught))) in all().iter().zip(TAUGHT).enumerate() {
        assert_eq!(lesson.id, id);
        let is_puzzle = |step: &&LessonStep| matches!(step, LessonStep::Puzzle { .. });
        let drills = &lesson.steps[lesson.steps.iter().take_while(is_puzzle).count()..];
        assert_eq!(lesson.steps.len() - drills.len(), if index == 0 { 4 } else { 3 }, "{id}");
        assert!(if index < 3 { 0..=0 } else { 1..=2 }.contains(&drills.len()), "{id}");
        for drill in drills {
            let LessonStep::Drill { pattern, .. } = drill else { panic!("{id} ends in a puzzle") };
            assert!(pattern.map_or(id == "guessing", |one| taught.contains(&one.name())), "{id}");
        }
    }
}

#[test]
fn every_board_of_the_file_is_used_and_shows_what_is_written() {
    let file: toml_edit::DocumentMut = boards::SOURCE.parse().unwrap();
    assert_eq!(file.len(), puzzles().len());
    for (lesson, name, puzzle) in puzzles() {
        let written = file[name]["board"].as_str().unwrap().replace('*', "#").replace('.', " ");
        assert_eq!(picture(puzzle.view()), Vec::from_iter(written.lines()), "{name}");
        let size = puzzle.view().size();
        assert!(size.cols() <= 9 && size.rows() <= 6, "{name}");
        assert_eq!(puzzle.shows_total(), lesson >= 10, "{name}");
        assert!(!puzzle.is_solved(), "{name}");
    }
}

#[test]
fn the_flags_that_a_puzzle_starts_with_can_be_proved() {
    for (_, name, mut puzzle) in puzzles() {
        for at in puzzle.view().size().positions() {
            if puzzle.view().cell(at) == Cell::FLAG {
                assert_eq!(puzzle.play(MoveKind::Mark(Mark::None).on(at)), PuzzleReply::Made);
                assert_eq!(puzzle.play(flag(at)), PuzzleReply::Made, "{name}, {at:?}");
            }
        }
    }
}

#[test]
fn each_puzzle_is_solved_by_the_logic_taught_so_far_and_needs_its_own_lesson() {
    for (lesson, name, puzzle) in puzzles() {
        let needs_guess = puzzle.goal() == Goal::Guess;
        assert_eq!(with_logic_of(lesson + 1, puzzle.clone()).is_solved(), !needs_guess, "{name}");
        if !TAUGHT[lesson].1.is_empty() {
            assert!(!with_logic_of(lesson, puzzle).is_solved(), "{name} is solved without it");
        }
    }
}

#[test]
fn hints_lead_to_the_end_and_use_only_what_has_been_taught() {
    for (lesson, name, start) in puzzles() {
        let size = start.view().size();
        for near in [Pos::new(0, 0), size.centre(), size.pos(size.cells() - 1)] {
            let mut puzzle = start.clone();
            while let Some(hint) = puzzle.hint(near) {
                let before = puzzle.view().clone();
                match hint {
                    Tip::Proof { steps, .. } => {
                        for step in &steps {
                            assert!(is_taught(step, lesson + 1), "{name}: {step:?}");
                            follow(&mut puzzle, step);
                        }
                    }
                    Tip::Guess { guess, .. } => {
                        assert_eq!(puzzle.play(MoveKind::Pick.on(guess.at)), PuzzleReply::Made);
                    }
                }
                assert_ne!(puzzle.view(), &before, "{name}");
            }
            assert!(puzzle.is_solved(), "{name}");
        }
    }
}

/// Flags prove nothing, so a state is a set of open cells, and a chord is the same as its picks.
#[test]
fn no_accepted_move_opens_a_mine_or_leads_to_a_dead_end() {
    for (_, name, mut start) in puzzles() {
        if start.goal() == Goal::Chord {
            start = start.with_goal(Goal::Clear);
        }
        let mut seen = BTreeSet::new();
        let mut pending = vec![start];
        while let Some(puzzle) = pending.pop() {
            assert!(!picture(puzzle.view()).concat().contains('*'), "{name}");
            if puzzle.is_solved() {
                continue;
            }
            let after = |step: Move| {
                let mut next = puzzle.clone();
                (next.play(step) == PuzzleReply::Made).then_some(next)
            };
            let cells = unflagged(&puzzle).into_iter();
            let next: Vec<Puzzle> = cells.filter_map(|at| after(MoveKind::Pick.on(at))).collect();
            if next.is_empty() {
                assert_eq!(puzzle.goal(), Goal::Flag, "{name}: {:#?}", picture(puzzle.view()));
                assert!(
                    unflagged(&puzzle).into_iter().all(|at| after(flag(at)).is_some()),
                    "{name}"
                );
            }
            pending.extend(next.into_iter().filter(|next| seen.insert(picture(next.view()))));
        }
    }
}

#[test]
fn every_text_fits_three_lines_in_each_language() {
    for language in [Language::English, Language::Catalan, Language::Spanish] {
        let catalogue = Catalogue::new(language);
        for step in all().iter().flat_map(|lesson| &lesson.steps) {
            let (LessonStep::Puzzle { text, .. } | LessonStep::Drill { text, .. }) = step;
            let said = catalogue.say(text);
            assert!(said.chars().count() < 215 && textwrap::wrap(&said, 76).len() <= 3, "{said}");
        }
    }
}

#[test]
fn a_text_speaks_of_lit_or_shaded_cells_only_if_there_are_some() {
    let english = Catalogue::new(Language::English);
    for step in all().iter().flat_map(|lesson| &lesson.steps) {
        let LessonStep::Puzzle { text, puzzle } = step else { continue };
        let (said, view) = (english.say(text), puzzle.view());
        let has =
            |is_covered| puzzle.lit.iter().any(|&at| view.cell(at).is_covered() == is_covered);
        assert!(has(false) || !said.contains(" lit "), "{said}");
        assert_eq!(has(true), said.contains("shaded"), "{said}");
        for digit in
            said.split(" lit ").skip(1).filter_map(|rest| rest.chars().next()?.to_digit(10))
        {
            assert!(
                puzzle.lit.iter().any(|&at| view.cell(at) == Cell::Open(digit as u8)),
                "{said}"
            );
        }
    }
}

#[test]
fn the_game_after_a_lesson_needs_it_and_nothing_later() {
    let control = JobControl::default();
    for (index, (id, taught)) in TAUGHT[..11].iter().enumerate() {
        let game = crate::learn::lesson::game_after(index, 1, &control);
        let met = crate::learn::lesson::next_game::patterns_met(
            game.layout().expect(id),
            game.start().unwrap(),
            &control,
        )
        .unwrap();
        let is_known = |name| TAUGHT[..=index].iter().any(|lesson| lesson.1.contains(&name));
        assert!(met.iter().all(|pattern| is_known(pattern.name())), "{id}: {met:?}");
        assert!(
            taught.is_empty() || met.iter().any(|pattern| taught.contains(&pattern.name())),
            "{id}"
        );
    }
}
