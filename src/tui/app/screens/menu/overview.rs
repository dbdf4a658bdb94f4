//! What the menu says is waiting for the player.

use crate::core::Spec;
use crate::derived;
use crate::game::{BoardKind, Stats};
use crate::message::Message;
use crate::store::Store;
use crate::text::daily::DailyStanding;
use crate::tui::app::Calendar;

#[derive(Debug)]
pub(super) struct Overview {
    pub(super) dailies: [DailyStanding; 3],
    pub(super) best_times: Vec<(BoardKind, u64)>,
    pub(super) drills_due: usize,
    pub(super) next_lesson: Option<usize>,
}

impl Overview {
    /// `kinds` are those whose best times are wanted.
    pub(super) fn read(
        store: &mut Store,
        kinds: &[BoardKind],
        now: &Calendar,
    ) -> Result<Self, Message> {
        let games = store.history().games_of(|kind| kind.daily)?;
        let stats = Stats::of(&games, now.today);
        let log = derived::practice_log(store, now.local_day);
        Ok(Self {
            dailies: Spec::STANDARD.map(|spec| DailyStanding::new(spec, now.today, &games, &stats)),
            best_times: store.history().best_times(kinds)?,
            drills_due: log.cards_due_in(0),
            next_lesson: log.next_lesson(),
        })
    }
}
