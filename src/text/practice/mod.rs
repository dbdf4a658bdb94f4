//! A drill or a lesson's step in words, for the full screen and plain mode alike.

pub(crate) mod patch;

use super::phrases::{self, percent};
use super::{lessons, patterns, progress};
use crate::core::Pos;
use crate::game::Move;
use crate::learn::coach::Topic;
use crate::learn::drill::{DrillTask, WeakMove};
use crate::learn::lesson;
use crate::learn::lesson::{Goal, Mistake, Puzzle};
use crate::learn::practice::{
    Exercise, Judgement, RUN_MISS_MS, Reason, Sitting, SittingPlan, Skill, Tally,
};
use crate::message::{Arg, Message, label, msg};
use crate::solver::Pattern;
use crate::text::phrases::tenths;

pub(crate) fn skill_name(skill: Skill) -> Arg {
    match skill {
        // A beginner meets these two first, and their names alone say nothing.
        Skill::Pattern(Pattern::B1) => msg!("practice.b1").into(),
        Skill::Pattern(Pattern::B2) => msg!("practice.b2").into(),
        Skill::Pattern(pattern) => patterns::name(pattern),
        Skill::Unnamed(rung) => progress::topic_name(Topic::Rung(rung)),
        Skill::Guess => msg!("practice.guess").into(),
        Skill::FewestClicks => msg!("patch.name").into(),
    }
}

/// What a skill is in plain words, and its code if it has one.
pub(crate) fn description_and_code(skill: Skill) -> (Arg, Option<Arg>) {
    match skill {
        Skill::Pattern(pattern) => {
            (patterns::description(pattern).into(), Some(patterns::name(pattern)))
        }
        Skill::Guess => (label!("practice.guess_described").into(), None),
        Skill::Unnamed(_) | Skill::FewestClicks => (skill_name(skill), None),
    }
}

pub(crate) fn described(skill: Skill) -> Arg {
    match description_and_code(skill) {
        (description, Some(code)) => {
            msg!("move.by_pattern", what = description, name = code).into()
        }
        (description, None) => description,
    }
}

pub(crate) fn about_skill(skill: Skill) -> Message {
    match skill {
        Skill::Pattern(pattern) => {
            msg!(
                "progress.about",
                name = patterns::name(pattern),
                description = patterns::description(pattern)
            )
        }
        Skill::Unnamed(_) => msg!("practice.about_unnamed", name = skill_name(skill)),
        Skill::Guess => msg!("practice.about_guess"),
        Skill::FewestClicks => msg!("patch.about"),
    }
}

pub(super) fn accuracy(tally: Tally) -> Option<Message> {
    Some(percent(100.0 * tally.accuracy()?, 0))
}

pub(crate) fn accuracy_and_time(tally: Tally) -> Option<Message> {
    let accuracy = accuracy(tally)?;
    Some(tally.median_ms.map(tenths).into_iter().fold(accuracy, Message::tagged))
}

pub(crate) fn title(sitting: &Sitting) -> Message {
    let practise = msg!("practice.title");
    match sitting.plan() {
        SittingPlan::Lesson(index) => lessons::numbered_title(*index),
        SittingPlan::Run => msg!("practice.run"),
        SittingPlan::OneSkill(skill, _) | SittingPlan::Seeded { skill: Some(skill), .. } => {
            msg!("join.tags", first = practise, second = skill_name(*skill))
        }
        _ => practise,
    }
}

/// What the lesson says here, or where the drill comes from. A mixed sitting never names the
/// pattern beforehand, as finding it is half of the skill.
pub(crate) fn introduction(sitting: &Sitting) -> Option<Message> {
    if let Some(place) = sitting.lesson() {
        return Some(place.text());
    }
    match (sitting.reason(), sitting.plan()) {
        (Reason::OwnGame(WeakMove::Loss), _) => Some(msg!("practice.from_loss")),
        (Reason::OwnGame(WeakMove::Mistake), _) => Some(msg!("practice.from_mistake")),
        (Reason::OwnGame(WeakMove::Slow), _) => Some(msg!("practice.from_slow")),
        (Reason::Due, _) => Some(msg!("practice.is_due")),
        (Reason::Retry, _) => Some(msg!("practice.is_retry")),
        (
            Reason::MadeToOrder,
            SittingPlan::OneSkill(skill, _) | SittingPlan::Seeded { skill: Some(skill), .. },
        ) => Some(about_skill(*skill)),
        (Reason::MadeToOrder, SittingPlan::OwnMove(_)) => Some(msg!("practice.like_own")),
        (Reason::MadeToOrder, _) => None,
    }
}

/// Why the drill lacks its flags, if it is the sitting's first and does.
pub(crate) fn why_unflagged(sitting: &Sitting) -> Option<Message> {
    let is_first = sitting.marks().iter().all(Option::is_none);
    matches!(sitting.exercise()?, Exercise::Drill(attempt) if is_first && attempt.is_unflagged())
        .then(|| msg!("practice.unflagged"))
}

/// What the player is asked to do.
pub(crate) fn task(exercise: &Exercise) -> Message {
    let task = match exercise {
        Exercise::Drill(attempt) => match attempt.drill.task() {
            DrillTask::ClearPatch if attempt.clicks == 0 => msg!("patch.task"),
            DrillTask::ClearPatch => msg!("patch.task").then(patch::clicks_so_far(attempt)),
            DrillTask::OpenSafe => msg!("practice.open_safe"),
            DrillTask::FlagMine => msg!("practice.flag_mine"),
            DrillTask::BestGuess => msg!("practice.best_guess"),
        },
        Exercise::Puzzle(puzzle) => match puzzle.goal() {
            Goal::Clear => msg!("lessons_page.clear"),
            Goal::Flag => msg!("lessons_page.flag"),
            Goal::Chord => msg!("lessons_page.chord"),
            Goal::Guess if puzzle.needs_guess() => msg!("practice.best_guess"),
            Goal::Guess => msg!("practice.open_safe"),
        },
    };
    match exercise.mines_left() {
        Some(left) => msg!("practice.mines_left", count = left).then(task),
        None => task,
    }
}

/// What to say of a move that was neither right nor wrong.
pub(crate) fn remark(judgement: Judgement, step: Move, sitting: &Sitting) -> Option<Message> {
    let exercise = sitting.exercise()?;
    let knows_no_chord = sitting.lesson().is_some_and(|place| place.index < lesson::CHORDS);
    match judgement {
        Judgement::Noted => Some(msg!("practice.noted").then(task(exercise))),
        Judgement::KnownMine => Some(msg!("practice.known_mine")),
        Judgement::OutsidePatch => Some(msg!("patch.outside")),
        Judgement::UseChord => Some(msg!("lessons_page.use_chord")),
        Judgement::Nothing if knows_no_chord && !exercise.view().cell(step.at).is_covered() => {
            Some(msg!("lessons_page.is_open"))
        }
        Judgement::Nothing => phrases::why_move_does_nothing(exercise.view(), step),
        Judgement::Progress
        | Judgement::TooManyClicks
        | Judgement::Solved(_)
        | Judgement::Wrong(..) => None,
    }
}

/// That the answer was right, in what time and by which pattern. A lesson uses no name that it has
/// not taught, and no clock.
pub(crate) fn solved(sitting: &Sitting) -> Message {
    if let Some(attempt) = sitting.exercise().and_then(Exercise::patch) {
        return msg!("patch.right", clicks = attempt.clicks, time = tenths(sitting.thinking_ms()));
    }
    match sitting.exercise().and_then(Exercise::drill).filter(|_| sitting.lesson().is_none()) {
        Some(drill) => msg!(
            "practice.right",
            what = described(Skill::of(drill)),
            time = tenths(sitting.thinking_ms())
        ),
        None => msg!("lessons_page.solved"),
    }
}

pub(crate) fn mistake(why: Mistake, sitting: &Sitting) -> Message {
    let said = match why {
        Mistake::IsMine => msg!("practice.is_mine"),
        Mistake::IsSafe => msg!("practice.is_safe"),
        Mistake::NotProved => msg!("practice.not_proved"),
        Mistake::WorseGuess => msg!("practice.worse_guess"),
    };
    match sitting.plan() {
        SittingPlan::Run => said.then(msg!("practice.costs", seconds = RUN_MISS_MS / 1000)),
        _ => comes_back(sitting).into_iter().fold(said, Message::then),
    }
}

/// That the drill just missed makes the sitting one longer, if it does.
pub(crate) fn comes_back(sitting: &Sitting) -> Option<Message> {
    sitting.asks_misses_again().then(|| msg!("practice.comes_back"))
}

/// Where the cells are that a screen would light, shade or show as mines.
pub(crate) fn pointed_at(puzzle: &Puzzle) -> Vec<Message> {
    let (shaded, lit): (Vec<Pos>, Vec<Pos>) =
        puzzle.lit.iter().partition(|&&at| puzzle.view().cell(at).is_covered());
    let lines = [
        (lit.len(), msg!("practice_plain.lit", list = phrases::places(&lit))),
        (shaded.len(), msg!("practice_plain.shaded", list = phrases::places(&shaded))),
        (
            puzzle.shown_mines.len(),
            msg!(
                "tip.mines",
                list = phrases::places(&puzzle.shown_mines),
                count = puzzle.shown_mines.len()
            ),
        ),
    ];
    lines.into_iter().filter(|line| line.0 > 0).map(|line| line.1).collect()
}
