//! What the store adds to the end of a game.

use crate::derived;
use crate::game::WinNews;
use crate::store::{GameFilter, Store};
use crate::tui::app::Calendar;

/// After a loss among this many first games, a newcomer is offered the first lesson again.
const FIRST_GAMES: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    pub(super) news: Option<WinNews>,
    /// Whether the player has won enough for scores to mean something to them.
    pub(super) knows_scores: bool,
    /// The lesson to offer: the first to a newcomer who has lost, or the next after a lesson's game.
    pub(super) lesson: Option<usize>,
    pub(super) offers_fair: bool,
}

impl Ending {
    pub(super) fn find(
        store: &mut Store,
        now: Calendar,
        lesson_before: Option<usize>,
        could_be_fair: bool,
    ) -> Self {
        let news = derived::score_current(store, now.today);
        let wins = store.history().wins().unwrap_or_default();
        let is_learning = lesson_before.is_some() || wins <= 1;
        let next = is_learning
            .then(|| derived::practice_log(store, now.local_day).next_lesson())
            .flatten();
        let has_just_begun = store
            .history()
            .totals()
            .is_ok_and(|totals| GameFilter::default().count(&totals) <= FIRST_GAMES);
        let lesson = next.filter(|&index| {
            // A lesson's game may have been left and resumed, so a first win leads on too.
            let is_first_win = wins == 1 && news.is_some();
            lesson_before.is_some()
                || if index == 0 { wins == 0 && has_just_begun } else { is_first_win }
        });
        // It is said once, so not where the lesson takes its line.
        let offers_fair = could_be_fair && lesson.is_none() && derived::should_offer_fair(store);
        Self { news, knows_scores: wins > 1, lesson, offers_fair }
    }
}
