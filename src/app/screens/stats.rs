//! The statistics, one kind of board at a time.

use std::sync::Arc;

use super::help::HelpPage;
use super::review::Review;
use crate::app::controller::{Controller, Next};
use crate::app::{Context, History, Input, Purpose, Reply, Request, list};
use crate::config::{Action, Direction, wrapped_index};
use crate::game::{BoardKind, Measure, Stats, Summary};
use crate::message::{Message, msg};

/// A record on the page, and the game that holds it.
#[derive(Debug)]
pub(crate) struct RecordHolder {
    /// The label of its row among the figures.
    pub(crate) label: Message,
    /// Its time, if it is one of a row of times.
    pub(crate) time_ms: Option<u64>,
    id: i64,
}

impl RecordHolder {
    fn of_time(label: Message, game: &Summary) -> Self {
        Self { label, time_ms: Some(game.state.time_ms), id: game.id }
    }
}

#[derive(Debug)]
pub(crate) struct StatsPage {
    /// `None` until the store has sent it.
    pub(crate) history: Option<Arc<History>>,
    pub(crate) selected: usize,
    /// The records of the selected kind, in the order that they are shown.
    pub(crate) records: Vec<RecordHolder>,
    pub(crate) selected_record: usize,
    opens_on: BoardKind,
}

impl StatsPage {
    pub(super) fn new(opens_on: BoardKind, cx: &mut Context) -> Self {
        cx.request(Request::History);
        Self { history: None, selected: 0, records: Vec::new(), selected_record: 0, opens_on }
    }

    fn select_kind(&mut self, index: usize) {
        self.selected = index;
        self.selected_record = 0;
        self.records.clear();
        if let Some(history) = &self.history
            && let Some(stats) = history.stats.get(index)
        {
            self.records = record_holders(stats, &history.games);
        }
    }

    fn turn_kind(&mut self, forward: bool) {
        let kinds = self.history.as_ref().map_or(0, |history| history.stats.len());
        self.select_kind(wrapped_index(self.selected, kinds.max(1), forward));
    }
}

/// The games with the best times, with flags and without, and then the best by each other measure.
fn record_holders(stats: &Stats, games: &[Summary]) -> Vec<RecordHolder> {
    let is_win = |game: &&Summary| game.is_record_win() && game.kind() == stats.kind;
    let mut wins: Vec<&Summary> = games.iter().filter(is_win).collect();
    wins.sort_by_key(|game| (game.state.time_ms, game.played_at));
    let mut holders = Vec::new();
    for game in wins.iter().take(stats.best_times().len()) {
        holders.push(RecordHolder::of_time(msg!("stats.best_times"), game));
    }
    for game in wins.iter().filter(|game| game.no_flag).take(stats.best_no_flag_times().len()) {
        holders.push(RecordHolder::of_time(msg!("measure.no_flag"), game));
    }
    for (measure, _) in Measure::with_keys() {
        let Some(best) = stats.best(measure) else { continue };
        let value = |game: &Summary| measure.of(game.scores()?);
        if let Some(game) = wins.iter().find(|game| value(game) == Some(best)) {
            holders.push(RecordHolder { label: measure.name().into(), time_ms: None, id: game.id });
        }
    }
    holders
}

impl Controller for StatsPage {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.selected_record =
            list::selection_after(input, self.selected_record, self.records.len());
        match input.action() {
            Some(Action::Move(Direction::Left)) => self.turn_kind(false),
            Some(Action::Move(Direction::Right)) => self.turn_kind(true),
            Some(Action::Choose | Action::Review) => {
                if let Some(record) = self.records.get(self.selected_record) {
                    cx.request(Request::Load(record.id, Purpose::Review));
                }
            }
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Back) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) -> Next {
        match reply {
            Reply::History(history) => {
                self.history = Some(history.clone());
                let first = history.stats.iter().position(|stats| stats.kind == self.opens_on);
                self.select_kind(first.unwrap_or(0));
            }
            Reply::Loaded(saved, Purpose::Review) => {
                return Review::open_stored(saved, cx);
            }
            Reply::Failed(_) if self.history.is_none() => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
