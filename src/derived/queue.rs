//! The one way in which finished games get their scores, their logic and their drills.

use std::collections::VecDeque;

use super::play_rows;
use crate::game::{ClickCounts, Game, Scores, Verdict, review_moves};
use crate::learn::coach::TopicTally;
use crate::learn::coach::progress::GameLogic;
use crate::learn::drill;
use crate::learn::practice::Card;
use crate::solver::JobControl;
use crate::store::{DerivedRows, GameScores, LoadedGame, LogicRows, Store, TallyRow};

/// How many games one transaction gives scores to. So few never keep a save waiting.
pub(super) const BATCH_GAMES: usize = 32;
/// How far back games are reviewed without being asked for. That many give most topics a usual time.
const LATEST_GAMES: i64 = 30;

/// What is to be worked out from a game. Its scores are brought up to date in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Scores,
    /// These two run the solver on every move.
    Logic,
    Drills,
}

/// Games that wait for work, in order. A fault is not reported: those games just go on lacking it.
#[derive(Debug, Default)]
pub(crate) struct Queue {
    waiting: VecDeque<(i64, Need)>,
    /// Once a write has failed, no more are tried.
    pub(crate) is_unwritable: bool,
}

impl Queue {
    pub(crate) fn of(ids: impl IntoIterator<Item = i64>, need: Need) -> Self {
        Self { waiting: ids.into_iter().map(|id| (id, need)).collect(), is_unwritable: false }
    }

    /// The reviews that the last few games lack.
    pub(super) fn of_latest(store: &mut Store) -> Self {
        let mut games = store.derived().unreviewed(LATEST_GAMES).unwrap_or_default();
        games.retain(|game| game.counts_for_progress() && GameLogic::is_wanted_for(game.spec));
        Self::of(games.iter().map(|game| game.id), Need::Logic)
    }

    /// All that is worth doing unasked: those reviews, and then every outdated score.
    pub(crate) fn of_all_due(store: &mut Store) -> Self {
        let mut queue = Self::of_latest(store);
        let outdated = store.derived().outdated().unwrap_or_default();
        queue.waiting.extend(outdated.into_iter().map(|id| (id, Need::Scores)));
        queue
    }

    /// Works out the next few games and stores the results. `None` once no game waits.
    pub(crate) fn step(&mut self, store: &mut Store) -> Option<Vec<DerivedRows>> {
        let need = self.waiting.front()?.1;
        let most = if need == Need::Scores { BATCH_GAMES } else { 1 };
        let count = self.waiting.iter().take(most).take_while(|next| next.1 == need).count();
        let ids = Vec::from_iter(self.waiting.drain(..count).map(|next| next.0));
        let games = store.derived().load(&ids).unwrap_or_default();
        let finished = games.iter().filter(|loaded| loaded.game.is_over());
        let batch = Vec::from_iter(finished.map(|loaded| work_out(loaded, need)));
        if !batch.is_empty() && !self.is_unwritable {
            self.is_unwritable = store.derived().write(&batch).is_err();
        }
        Some(batch)
    }

    /// Gives all the results, whether or not they could be stored.
    pub(crate) fn finish(mut self, store: &mut Store, control: &JobControl) -> Vec<DerivedRows> {
        let (total, mut results) = (self.waiting.len(), Vec::new());
        while let Some(batch) = self.step(store) {
            results.extend(batch);
            control.report((total - self.waiting.len()) as u64, total as u64);
        }
        results
    }

    /// For a caller that then reads the store, so that work which cannot be stored is no use.
    pub(crate) fn run(mut self, store: &mut Store) {
        while !self.is_unwritable && self.step(store).is_some() {}
    }
}

/// For a loss, this runs the solver.
pub(crate) fn scores_of(game: &Game) -> GameScores {
    GameScores {
        scores: Scores::of(game),
        no_flag: ClickCounts::of(game).no_flag,
        loss_cause: Verdict::on_loss(game).and_then(|verdict| verdict.cause_in(game)),
    }
}

fn work_out(loaded: &LoadedGame, need: Need) -> DerivedRows {
    let game = &loaded.game;
    let mut rows = DerivedRows::new(loaded, scores_of(game));
    match need {
        Need::Scores => {}
        Need::Logic => {
            let (logic, record) = GameLogic::of(game);
            rows.logic = Some((logic_rows(logic), play_rows::to_text(&record)));
        }
        Need::Drills => {
            let cuts =
                drill::cut_from(game, &review_moves(game, &JobControl::default())).into_iter();
            rows.cards =
                Some(cuts.map(|cut| Card::new(cut.drill, Some(cut.source)).to_row()).collect());
        }
    }
    rows
}

fn logic_rows(logic: GameLogic) -> LogicRows {
    let row = |TopicTally { topic, met, missed, think_ms }| TallyRow {
        topic: topic.name().to_owned(),
        met,
        missed,
        think_ms,
    };
    LogicRows {
        tallies: logic.tallies.into_iter().map(row).collect(),
        fatal: logic.fatal.map(|topic| topic.name().to_owned()),
    }
}
