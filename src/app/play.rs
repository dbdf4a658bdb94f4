//! The game on the board, and what is remembered around it.

use super::assist::{Heat, Reading};
use super::work::Asked;
use super::{Notice, Tone, Viewport};
use crate::config::Action;
use crate::core::Pos;
use crate::deal::NotFound;
use crate::game::{Game, Record, Scores, Verdict};
use crate::message::{Message, msg};
use crate::solver::Analysis;
use crate::text::{advice, phrases, records};

/// A key sequence that has begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pending {
    #[default]
    Nothing,
    /// How often to repeat the next move of the cursor.
    Count(u16),
    /// The row and column typed so far.
    GoTo(String),
    /// An action that takes a second press.
    Confirm(Action),
}

/// Why a cell is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Focus,
    Safe,
    Mine,
}

#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) game: Game,
    pub(crate) viewport: Viewport,
    pub(crate) pending: Pending,
    /// Worked out once, at the end.
    pub(crate) scores: Option<Scores>,
    pub(super) dealing: Asked<NotFound>,
    pub(super) tip: Asked<Reading>,
    /// The words that offer an unfinished game, until this one begins.
    pub(super) offer: Option<Message>,
    pub(super) record: Option<Record>,
    /// A first pick off the daily board's start, which takes a second press.
    pub(super) stray_pick: Option<Pos>,
    pub(super) heat: Option<Heat>,
    /// On the move that lost the game.
    pub(super) verdict: Asked<Verdict>,
}

impl Play {
    pub(super) fn new(game: Game) -> Self {
        let viewport =
            Viewport::new(game.size(), game.origin.start.unwrap_or(game.size().centre()));
        Self {
            game,
            viewport,
            pending: Pending::Nothing,
            scores: None,
            dealing: Asked::No,
            tip: Asked::No,
            offer: None,
            record: None,
            stray_pick: None,
            heat: None,
            verdict: Asked::No,
        }
    }

    /// What the lines under the board say.
    pub(crate) fn notices(&self) -> Vec<Notice> {
        match &self.pending {
            Pending::Count(count) => vec![Tone::Plain.say(msg!("play.repeat", times = *count))],
            Pending::GoTo(typed) => {
                vec![Tone::Plain.say(msg!("play.go_to", typed = typed.as_str()))]
            }
            _ if self.game.is_over() => self.ending(),
            _ => {
                let offer = self
                    .offer
                    .clone()
                    .filter(|_| self.awaits_first_pick())
                    .map(|offer| Tone::Plain.say(offer));
                self.status().into_iter().chain(offer).collect()
            }
        }
    }

    fn status(&self) -> Option<Notice> {
        Some(match (&self.dealing, &self.tip, &self.heat) {
            (Asked::Waiting(task), ..) => Tone::Plain
                .say(msg!("deal.progress", done = phrases::percent(task.percent().into(), 0))),
            (Asked::Known(_), ..) => Tone::Warning.say(msg!("deal.offer")),
            (_, Asked::Waiting(_), _) => Tone::Quiet.say(msg!("play.thinking")),
            (_, Asked::Known(reading), _) => Tone::Plain.say(reading.page().message.clone()),
            (.., Some(heat)) => heat.notice(self.viewport.cursor),
            _ if self.game.view().is_untouched() => Tone::Quiet.say(phrases::welcome(&self.game)),
            _ => return None,
        })
    }

    fn ending(&self) -> Vec<Notice> {
        let tone = if self.game.is_won() { Tone::Good } else { Tone::Bad };
        let why = match &self.game {
            game if !game.is_won() => {
                self.verdict.known().and_then(|&verdict| advice::why_lost(verdict))
            }
            game if game.assisted => Some(msg!("end.assisted")),
            game => game.origin.known.then(|| msg!("end.known")),
        };
        let outcome = phrases::outcome(&self.game).map(|outcome| tone.say(outcome));
        outcome
            .into_iter()
            .chain(why.map(|why| Tone::Plain.say(why)))
            .chain(self.record.map(|record| Tone::Warning.say(records::record(record))))
            .collect()
    }

    fn awaits_first_pick(&self) -> bool {
        matches!(self.dealing, Asked::No) && !self.game.has_started()
    }

    pub(crate) fn is_dealing(&self) -> bool {
        self.dealing.task().is_some()
    }

    pub(crate) fn has_more_tip(&self) -> bool {
        self.tip.known().is_some_and(Reading::has_more)
    }

    pub(crate) fn odds(&self) -> Option<&Analysis> {
        self.heat.as_ref().filter(|_| !self.game.is_over())?.analysis.as_deref()
    }

    /// The cells that are pointed at: by a tip, as the start, or as what was safe before a loss.
    pub(crate) fn emphasis(&self) -> Vec<(Pos, Emphasis)> {
        let start = self.game.origin.start.filter(|_| self.game.view().is_untouched());
        let missed = self.verdict.known().and_then(|verdict| verdict.missed());
        // A flag there is already marked as wrong.
        let missed = missed.filter(|&pos| self.game.view().cell(pos).is_unflagged());
        let mut cells: Vec<_> =
            start.into_iter().chain(missed).map(|pos| (pos, Emphasis::Safe)).collect();
        if let Some(page) = self.tip.known().map(Reading::page) {
            for (places, why) in [
                (&page.focus, Emphasis::Focus),
                (&page.safe, Emphasis::Safe),
                (&page.mines, Emphasis::Mine),
            ] {
                cells.extend(places.iter().map(|&pos| (pos, why)));
            }
        }
        cells
    }
}
