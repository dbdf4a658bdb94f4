mod course;
mod moves;

use super::*;
use crate::core::{Mark, Pos};
use crate::game::{Move, MoveKind};

/// Every puzzle in order, with the index of its lesson and its name in `assets/lessons.toml`.
fn puzzles() -> Vec<(usize, &'static str, Puzzle)> {
    let mut found = Vec::new();
    for (index, lesson) in all().iter().enumerate() {
        for step in &lesson.steps {
            if let LessonStep::Puzzle { text, puzzle } = step {
                found.push((index, text.key.name().trim_start_matches("lesson."), puzzle.clone()));
            }
        }
    }
    found
}

fn puzzle(name: &str) -> Puzzle {
    puzzles().into_iter().find(|found| found.1 == name).unwrap().2
}

fn unflagged(puzzle: &Puzzle) -> Vec<Pos> {
    let view = puzzle.view();
    view.size().positions().filter(|&at| view.cell(at).is_unflagged()).collect()
}

fn flag(at: Pos) -> Move {
    MoveKind::Mark(Mark::Flag).on(at)
}
