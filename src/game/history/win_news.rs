//! What a win means beside the player's other games, and what to try next.

use jiff::civil::Date;

use super::{Record, Stats};
use crate::core::Spec;
use crate::game::{Dealing, Summary};

/// After this many wins on a standard board, the next size is suggested.
const WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WinNews {
    pub(crate) record: Option<Record>,
    pub(crate) next: Option<NextGoal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextGoal {
    /// Tomorrow's daily board, after a run of this many days.
    Tomorrow {
        days: usize,
    },
    LargerBoard(Spec),
    /// The time of the best game, or of the next one up among the best.
    Time {
        ms: u64,
    },
}

impl WinNews {
    /// `games` are all those of the kind of `win`. `has_played` tells whether a size has been tried.
    pub(crate) fn of(
        win: &Summary,
        games: &[Summary],
        today: Date,
        has_played: impl Fn(Spec) -> bool,
    ) -> Self {
        let kind = win.kind();
        let stats = Stats::of_kind(kind, games.iter().collect(), win.last_turn, today);
        let larger = Spec::STANDARD.into_iter().skip_while(|&spec| spec != kind.spec).nth(1);
        let is_ready =
            stats.wins.len() >= WINS_TO_MOVE_UP && !matches!(kind.dealing, Dealing::Graded(_));
        let best = stats.best_times();
        let next = match larger.filter(|&spec| is_ready && !has_played(spec)) {
            _ if win.no_record().is_some() => None,
            _ if kind.daily => Some(NextGoal::Tomorrow { days: stats.streak.now.max(1) }),
            Some(spec) => Some(NextGoal::LargerBoard(spec)),
            None => best
                .iter()
                .rfind(|&&ms| ms < win.state.time_ms)
                .or(best.first())
                .map(|&ms| NextGoal::Time { ms }),
        };
        Self { record: Record::set_by(win.id, games), next }
    }
}
