//! What a drill trains.

use crate::learn::coach::Topic;
use crate::learn::drill::{self, Drill, DrillTask};
use crate::message::Message;
use crate::solver::{Pattern, Rung};

const GUESS_NAME: &str = "guess";
const CLICKS_NAME: &str = "clicks";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skill {
    Pattern(Pattern),
    /// A proof on this rung that has no name.
    Unnamed(Rung),
    /// Choosing the best guess.
    Guess,
    /// Clearing a patch in the fewest clicks.
    FewestClicks,
}

impl Skill {
    /// The skills that a player can ask for, roughly the easiest first.
    pub(crate) fn offered() -> impl Iterator<Item = Self> {
        Pattern::all().map(Self::Pattern).chain([Self::Guess, Self::FewestClicks])
    }

    pub(crate) fn of(drill: &Drill) -> Self {
        match (drill.pattern(), drill.rung()) {
            (Some(pattern), _) => Self::Pattern(pattern),
            (None, Some(rung)) => Self::Unnamed(rung),
            (None, None) if drill.task() == DrillTask::ClearPatch => Self::FewestClicks,
            (None, None) => Self::Guess,
        }
    }

    /// Its name in JSON and in the store, which is the same in every language.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pattern(pattern) => pattern.name(),
            Self::Unnamed(rung) => rung.name(),
            Self::Guess => GUESS_NAME,
            Self::FewestClicks => CLICKS_NAME,
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        match name {
            GUESS_NAME => Some(Self::Guess),
            CLICKS_NAME => Some(Self::FewestClicks),
            _ => Topic::from_name(name).map(Self::from),
        }
    }

    /// The skill that a player has typed the name of, or else which name is nearest.
    pub(crate) fn asked_for(name: &str) -> Result<Self, Message> {
        match name.trim().to_ascii_lowercase().as_str() {
            GUESS_NAME => Ok(Self::Guess),
            CLICKS_NAME => Ok(Self::FewestClicks),
            _ => drill::pattern_named(name).map(Self::Pattern),
        }
    }

    /// The rung that proves it. Guesses and clicks have none.
    pub(super) fn rung(self) -> Option<Rung> {
        match self {
            Self::Pattern(pattern) => pattern.rung(),
            Self::Unnamed(rung) => Some(rung),
            Self::Guess | Self::FewestClicks => None,
        }
    }

    /// What it is counted as in games. There, the two patterns of one number are counted together.
    pub(super) fn topic(self) -> Option<Topic> {
        match (self, self.rung()?) {
            (_, Rung::Single) => Some(Topic::Rung(Rung::Single)),
            (Self::Pattern(pattern), _) => Some(Topic::Pattern(pattern)),
            _ => None,
        }
    }

    /// A drill made to order. For a proof with no name, the seed picks a pattern of its rung.
    pub(crate) fn make(self, seed: u64) -> Option<Drill> {
        match self {
            Self::Pattern(pattern) => drill::make(pattern, seed),
            Self::Guess => drill::make_guess(seed),
            Self::FewestClicks => drill::make_patch(seed),
            Self::Unnamed(rung) => {
                let patterns = Vec::from_iter(Pattern::all().filter(|p| p.rung() == Some(rung)));
                drill::make(patterns[(seed % patterns.len() as u64) as usize], seed)
            }
        }
    }
}

impl From<Topic> for Skill {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Pattern(pattern) => Self::Pattern(pattern),
            Topic::Rung(rung) => Self::Unnamed(rung),
        }
    }
}
