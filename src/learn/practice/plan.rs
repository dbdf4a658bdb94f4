//! What a sitting is to be about.

use super::{Card, Skill};
use crate::core::Status;
use crate::game::{Game, MoveReview, Verdict};
use crate::learn::coach::{AfterPause, Finding, FindingKind};
use crate::learn::drill::{self, Drill, WeakMove};

pub(crate) const DRILLS_IN_SITTING: usize = 10;
/// The player's own position and the ones like it that follow, together.
pub(super) const DRILLS_ON_OWN_MOVE: usize = 5;
pub(super) const RUN_MS: u64 = 3 * 60 * 1000;
/// What a miss takes off the clock of a run.
pub(crate) const RUN_MISS_MS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SittingPlan {
    /// This many drills: what is due, and then the weakest skills.
    Mixed(usize),
    OneSkill(Skill, usize),
    /// The drills that `drill --json` prints for the same flags.
    Seeded {
        skill: Option<Skill>,
        seed: u64,
        count: usize,
    },
    /// A position from the player's game, and then others like it.
    OwnMove(Box<Card>),
    /// Against the clock, each harder than the last.
    Run,
    /// The lesson with this index.
    Lesson(usize),
}

impl SittingPlan {
    /// A sitting of patches to clear in the fewest clicks.
    pub(crate) const fn fewest_clicks() -> Self {
        Self::OneSkill(Skill::FewestClicks, DRILLS_IN_SITTING)
    }

    /// Whether a loss with this verdict has anything to teach. A first pick has not.
    pub(crate) fn suits_loss(verdict: Verdict) -> bool {
        !matches!(verdict, Verdict::First | Verdict::OffStart { .. })
    }

    /// Practice for the move that lost `game`. It runs the solver.
    pub(crate) fn for_loss(game: &Game, verdict: Verdict) -> Self {
        let cut = match (game.fatal_move(), game.status()) {
            (Some((view, _)), Status::Lost(mine)) => drill::cut_loss(&view, mine),
            _ => None,
        };
        let was_forced = matches!(verdict, Verdict::Forced { .. });
        Self::around(cut, WeakMove::Loss, was_forced.then_some(Skill::Guess))
    }

    /// Whether drills can help with what a report has found. They cannot with wasted clicks.
    pub(crate) fn suits_finding(finding: &Finding) -> bool {
        source_and_skill(finding).is_some()
    }

    /// Practice for a finding of the report on `game`. It runs the solver.
    pub(crate) fn for_finding(game: &Game, reviews: &[MoveReview], finding: &Finding) -> Self {
        let (source, skill) = source_and_skill(finding).unwrap_or((WeakMove::Slow, None));
        Self::around(drill::cut_at(game, reviews, finding.index), source, skill)
    }

    /// Whether it is worth the wait to cut drills from the latest games first.
    pub(crate) fn wants_own_drills(&self) -> bool {
        matches!(self, Self::Mixed(_))
    }

    fn around(cut: Option<Drill>, source: WeakMove, otherwise: Option<Skill>) -> Self {
        match (cut, otherwise) {
            (Some(drill), _) => Self::OwnMove(Box::new(Card::new(drill, Some(source)))),
            (None, Some(skill)) => Self::OneSkill(skill, DRILLS_ON_OWN_MOVE),
            (None, None) => Self::Mixed(DRILLS_ON_OWN_MOVE),
        }
    }

    /// What to offer once this is over.
    pub(crate) fn next(&self) -> Self {
        match self {
            Self::Lesson(index) if index + 1 < crate::learn::lesson::all().len() => {
                Self::Lesson(index + 1)
            }
            Self::Mixed(_) | Self::OneSkill(..) | Self::Run => self.clone(),
            Self::OwnMove(card) => Self::OneSkill(Skill::of(&card.drill), DRILLS_IN_SITTING),
            Self::Seeded { skill: Some(skill), count, .. } => Self::OneSkill(*skill, *count),
            Self::Seeded { .. } | Self::Lesson(_) => Self::Mixed(DRILLS_IN_SITTING),
        }
    }
}

/// What the move of a finding was, and what to drill if no position can be cut from it.
fn source_and_skill(finding: &Finding) -> Option<(WeakMove, Option<Skill>)> {
    match finding.kind {
        FindingKind::Loss { verdict, missed } => {
            let skill = missed.map_or(Skill::Guess, Skill::from);
            SittingPlan::suits_loss(verdict).then_some((WeakMove::Loss, Some(skill)))
        }
        FindingKind::SlowTopic { topic, .. }
        | FindingKind::Pauses { next: AfterPause::Proof(topic), .. } => {
            Some((WeakMove::Slow, Some(topic.into())))
        }
        FindingKind::Pauses { next: AfterPause::Guess, .. } => {
            Some((WeakMove::Slow, Some(Skill::Guess)))
        }
        FindingKind::ChosenGuesses { .. } => Some((WeakMove::Mistake, None)),
        _ => None,
    }
}
