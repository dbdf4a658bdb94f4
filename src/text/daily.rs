//! How a daily board stands today, in words.

use jiff::civil::Date;

use super::{phrases, sharing};
use crate::core::Spec;
use crate::game::{Outcome, Stats, Summary};
use crate::message::{Message, msg};

/// Today's result on the daily board of `spec`, and the run of days.
#[derive(Debug)]
pub(crate) struct DailyStanding {
    spec: Spec,
    state: Message,
    is_tried: bool,
    days_now: usize,
    days_best: usize,
}

impl DailyStanding {
    pub(crate) fn new(spec: Spec, today: Date, games: &[Summary], stats: &[Stats]) -> Self {
        let tries =
            games.iter().filter(|game| game.spec == spec && game.state.origin.daily == Some(today));
        // The first win, or else the first try.
        let shown = tries.min_by_key(|game| (game.state.outcome != Outcome::Won, game.first_turn));
        let state = match shown {
            None => msg!("daily.not_played"),
            Some(game) => match game.state.outcome {
                Outcome::Unfinished => msg!("daily.unfinished"),
                Outcome::Lost => msg!("daily.lost"),
                Outcome::Won => {
                    let won = msg!("daily.won", time = phrases::seconds(game.state.time_ms));
                    sharing::marked(won, game.no_record())
                }
            },
        };
        let mut standing =
            Self { spec, state, is_tried: shown.is_some(), days_now: 0, days_best: 0 };
        for stats in stats.iter().filter(|stats| stats.kind.daily && stats.kind.spec == spec) {
            standing.days_now = standing.days_now.max(stats.streak.now);
            standing.days_best = standing.days_best.max(stats.streak.best);
        }
        standing
    }

    /// Orders the sizes by which the player most wants to hear of.
    pub(crate) fn interest(&self) -> impl Ord + use<> {
        (self.days_now, self.is_tried)
    }

    /// Short enough for a row of a menu.
    pub(crate) fn brief(&self) -> Message {
        match self.days_now {
            0 => self.state.clone(),
            days => self.state.clone().tagged(msg!("daily.run", count = days)),
        }
    }

    pub(crate) fn in_full(&self) -> Message {
        let board = phrases::dimensions(self.spec);
        msg!("daily.summary", board = board, state = self.brief(), best = self.days_best)
    }
}
