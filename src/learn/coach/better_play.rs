//! The ways in which time is lost, and what would have been better at one move.

use super::timing::UsualWait;
use super::topic::Topic;
use crate::core::Pos;
use crate::solver::{Pattern, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CostKind {
    /// A pattern and its variants, against the other patterns of its rung.
    Pattern(Pattern),
    /// All the patterns of a rung, against moves with one number.
    Rung(Rung),
    Pauses,
    SpareClicks,
    Backtracking,
    Risk,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BetterPlay {
    /// The click changed nothing.
    SkipClick,
    /// The flag served no chord.
    SkipFlag,
    /// These `flags` and a chord on `number` would have done the work of `picks` clicks.
    Chord { number: Pos, flags: Vec<Pos>, picks: usize },
    /// The player left `cell` behind, and came `distance` cells back for it at the move `back_at`.
    OpenFirst { cell: Pos, back_at: usize, distance: u16 },
    /// The move was a guess, while `safe` was on offer.
    OpenSafe { safe: Pos, risk: f64 },
    /// The move opened a mine that `topic` proves.
    AvoidMine { topic: Topic },
    /// The wait before the move was long. `topic` is what the move took.
    SeeSooner { topic: Topic, wait_ms: u64, usual_ms: u64 },
}

impl BetterPlay {
    /// How many clicks it saves.
    pub(crate) fn clicks_saved(&self) -> usize {
        match self {
            Self::SkipClick | Self::SkipFlag => 1,
            Self::Chord { flags, picks, .. } => picks.saturating_sub(flags.len() + 1),
            _ => 0,
        }
    }

    /// The chance of surviving the guess that was made in its place, or 1 if that was no guess.
    pub(super) fn survival(&self) -> f64 {
        if let Self::OpenSafe { risk, .. } = self { 1.0 - risk } else { 1.0 }
    }
}

/// A move for which there was a better play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lapse {
    pub(crate) index: usize,
    /// The most that it can cost. For a risk, that is the time on the clock, times the chance of having
    /// come through the needless risks before. For a slow move, it is the wait, capped.
    pub(crate) stake_ms: u64,
    /// The time since the click before.
    pub(crate) gap_ms: u64,
    pub(crate) better: BetterPlay,
}

impl Lapse {
    pub(super) fn kind(&self) -> CostKind {
        match self.better {
            BetterPlay::SkipClick | BetterPlay::SkipFlag | BetterPlay::Chord { .. } => {
                CostKind::SpareClicks
            }
            BetterPlay::OpenFirst { .. } => CostKind::Backtracking,
            BetterPlay::OpenSafe { .. } | BetterPlay::AvoidMine { .. } => CostKind::Risk,
            BetterPlay::SeeSooner { .. } => CostKind::Pauses,
        }
    }

    /// The time that the better play would have saved, on average.
    pub(super) fn cost_ms(&self, usual: UsualWait) -> f64 {
        match self.better {
            // Beyond a usual click, the gap was thinking, which would have been done anyway.
            BetterPlay::SkipClick | BetterPlay::SkipFlag => usual.at(1).min(self.gap_ms as f64),
            BetterPlay::Chord { .. } => self.better.clicks_saved() as f64 * usual.at(1),
            BetterPlay::OpenFirst { distance, .. } => usual.at(distance) - usual.at(1),
            BetterPlay::OpenSafe { risk, .. } => risk * self.stake_ms as f64,
            BetterPlay::AvoidMine { .. } => self.stake_ms as f64,
            BetterPlay::SeeSooner { usual_ms, .. } => self.stake_ms.saturating_sub(usual_ms) as f64,
        }
    }
}
