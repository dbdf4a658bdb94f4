//! The lessons, and the order of their steps.

use std::sync::LazyLock;

use super::{Puzzle, boards};
use crate::message::{Label, Message, label};
use crate::solver::Pattern;

#[derive(Debug)]
pub(crate) struct Lesson {
    /// Progress is stored under it, so it never changes.
    pub(crate) id: String,
    pub(crate) title: Message,
    pub(crate) steps: Vec<LessonStep>,
    /// The patterns that it adds to those of the lessons before.
    pub(super) teaches: &'static [Pattern],
}

/// Something to solve, and the text that is shown meanwhile.
#[derive(Clone, Debug)]
pub(crate) enum LessonStep {
    Puzzle {
        text: Message,
        puzzle: Puzzle,
    },
    /// A drill that is made to order. With no pattern, it asks for the best guess.
    Drill {
        text: Message,
        pattern: Option<Pattern>,
    },
}

/// The indices of the lessons that first speak of flags, and of chords.
pub(crate) const FLAGS: usize = 1;
pub(crate) const CHORDS: usize = 2;

/// The lessons in order. Their boards are read at the first call.
pub(crate) fn all() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let boards = boards::read();
        COURSE.iter().map(|outline| outline.with_boards(&boards)).collect()
    });
    &LESSONS
}

/// A lesson without its boards.
struct Outline {
    id: &'static str,
    title: Label,
    teaches: &'static [Pattern],
    /// Each text's key also names its board.
    puzzles: &'static [Label],
    drills: &'static [(Label, Option<Pattern>)],
}

impl Outline {
    fn with_boards(&self, boards: &[(String, Puzzle)]) -> Lesson {
        let puzzles = self.puzzles.iter().filter_map(|&text| {
            let name = text.0.name().strip_prefix("lesson.")?;
            let (_, puzzle) = boards.iter().find(|board| board.0 == name)?;
            Some(LessonStep::Puzzle { text: text.into(), puzzle: puzzle.clone() })
        });
        let drills = self.drills.iter();
        let drills =
            drills.map(|&(text, pattern)| LessonStep::Drill { text: text.into(), pattern });
        let steps = puzzles.chain(drills).collect();
        Lesson { id: self.id.to_owned(), title: self.title.into(), steps, teaches: self.teaches }
    }
}

const COURSE: [Outline; 12] = [
    Outline {
        id: "numbers",
        title: label!("lesson.numbers"),
        teaches: &[Pattern::B1, Pattern::B2],
        puzzles: &[
            label!("lesson.numbers_1"),
            label!("lesson.numbers_2"),
            label!("lesson.numbers_3"),
            label!("lesson.numbers_4"),
        ],
        drills: &[],
    },
    Outline {
        id: "flags",
        title: label!("lesson.flags"),
        teaches: &[],
        puzzles: &[label!("lesson.flags_1"), label!("lesson.flags_2"), label!("lesson.flags_3")],
        drills: &[],
    },
    Outline {
        id: "chords",
        title: label!("lesson.chords"),
        teaches: &[],
        puzzles: &[label!("lesson.chords_1"), label!("lesson.chords_2"), label!("lesson.chords_3")],
        drills: &[],
    },
    Outline {
        id: "one_one",
        title: label!("lesson.one_one"),
        teaches: &[Pattern::OneOne, Pattern::OneOnePlus],
        puzzles: &[
            label!("lesson.one_one_1"),
            label!("lesson.one_one_2"),
            label!("lesson.one_one_3"),
        ],
        drills: &[(label!("lesson.one_one_4"), Some(Pattern::OneOne))],
    },
    Outline {
        id: "one_two",
        title: label!("lesson.one_two"),
        teaches: &[Pattern::OneTwo, Pattern::OneTwoPlus, Pattern::OneTwoC, Pattern::OneTwoCPlus],
        puzzles: &[
            label!("lesson.one_two_1"),
            label!("lesson.one_two_2"),
            label!("lesson.one_two_3"),
        ],
        drills: &[(label!("lesson.one_two_4"), Some(Pattern::OneTwoC))],
    },
    Outline {
        id: "one_two_one",
        title: label!("lesson.one_two_one"),
        teaches: &[Pattern::OneTwoOne, Pattern::OneTwoTwoOne],
        puzzles: &[
            label!("lesson.one_two_one_1"),
            label!("lesson.one_two_one_2"),
            label!("lesson.one_two_one_3"),
        ],
        drills: &[
            (label!("lesson.one_two_one_4"), Some(Pattern::OneTwoOne)),
            (label!("lesson.one_two_one_5"), Some(Pattern::OneTwoTwoOne)),
        ],
    },
    Outline {
        id: "reduction",
        title: label!("lesson.reduction"),
        teaches: &[Pattern::OneOneReduced, Pattern::OneTwoReduced, Pattern::OneTwoOneReduced],
        puzzles: &[
            label!("lesson.reduction_1"),
            label!("lesson.reduction_2"),
            label!("lesson.reduction_3"),
        ],
        drills: &[
            (label!("lesson.reduction_4"), Some(Pattern::OneOneReduced)),
            (label!("lesson.reduction_5"), Some(Pattern::OneTwoReduced)),
        ],
    },
    Outline {
        id: "holes",
        title: label!("lesson.holes"),
        teaches: &[Pattern::H1, Pattern::H2, Pattern::H3],
        puzzles: &[label!("lesson.holes_1"), label!("lesson.holes_2"), label!("lesson.holes_3")],
        drills: &[
            (label!("lesson.holes_4"), Some(Pattern::H1)),
            (label!("lesson.holes_5"), Some(Pattern::H3)),
        ],
    },
    Outline {
        id: "triangles",
        title: label!("lesson.triangles"),
        teaches: &[Pattern::T1, Pattern::T2, Pattern::T3],
        puzzles: &[
            label!("lesson.triangles_1"),
            label!("lesson.triangles_2"),
            label!("lesson.triangles_3"),
        ],
        drills: &[(label!("lesson.triangles_4"), Some(Pattern::T1))],
    },
    Outline {
        id: "corners",
        title: label!("lesson.corners"),
        teaches: &[Pattern::TwoTwoTwoCorner, Pattern::OneThreeOneCorner],
        puzzles: &[
            label!("lesson.corners_1"),
            label!("lesson.corners_2"),
            label!("lesson.corners_3"),
        ],
        drills: &[(label!("lesson.corners_4"), Some(Pattern::TwoTwoTwoCorner))],
    },
    Outline {
        id: "counting",
        title: label!("lesson.counting"),
        teaches: &[Pattern::MineCounting],
        puzzles: &[
            label!("lesson.counting_1"),
            label!("lesson.counting_2"),
            label!("lesson.counting_3"),
        ],
        drills: &[(label!("lesson.counting_4"), Some(Pattern::MineCounting))],
    },
    Outline {
        id: "guessing",
        title: label!("lesson.guessing"),
        teaches: &[],
        puzzles: &[
            label!("lesson.guessing_1"),
            label!("lesson.guessing_2"),
            label!("lesson.guessing_3"),
        ],
        drills: &[(label!("lesson.guessing_4"), None)],
    },
];
