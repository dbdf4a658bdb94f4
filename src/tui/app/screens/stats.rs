//! The statistics, one kind of board at a time.

use jiff::civil::Date;

use super::help::HelpPage;
use super::review::Review;
use crate::derived;
use crate::files::config::{Action, Direction};
use crate::game::{BoardKind, Measure, Stats, Summary};
use crate::message::{Message, msg};
use crate::store::{LoadedGame, Store};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, FallibleTask};
use crate::tui::app::{Context, Input, Tone, list};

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

/// What the page shows of one kind.
#[derive(Debug, Default)]
pub(crate) struct KindStats {
    /// All the player's kinds, the most played first.
    pub(crate) kinds: Vec<BoardKind>,
    /// Whether the store has any game, be it someone else's.
    pub(crate) has_games: bool,
    /// `None` if there are no kinds.
    pub(crate) stats: Option<Stats>,
    /// In the order that they are shown.
    pub(crate) records: Vec<RecordHolder>,
}

impl KindStats {
    /// Those of the kind that is `wanted`, or else of the most played.
    fn read(store: &mut Store, wanted: BoardKind, today: Date) -> Result<Self, Message> {
        derived::score_newest(store);
        let mut kinds = Vec::from_iter(store.history().totals()?.iter().map(|totals| totals.kind));
        let has_games = !kinds.is_empty();
        kinds.retain(|kind| !kind.by_other);
        let Some(&kind) = kinds.iter().find(|&&kind| kind == wanted).or(kinds.first()) else {
            return Ok(Self { has_games, ..Self::default() });
        };
        let games = store.history().games_of(|other| other == kind)?;
        let stats =
            Stats::of_kind(kind, games.iter().collect(), store.history().latest_turn()?, today);
        Ok(Self { kinds, has_games, records: record_holders(&stats, &games), stats: Some(stats) })
    }
}

#[derive(Debug)]
pub(crate) struct StatsPage {
    /// `None` until the store has answered.
    pub(crate) shown: Option<KindStats>,
    pub(crate) selected_record: usize,
    kind: BoardKind,
    task: Option<FallibleTask<KindStats>>,
    game_task: Option<FallibleTask<LoadedGame>>,
}

impl StatsPage {
    pub(super) fn new(kind: BoardKind, cx: &mut Context) -> Self {
        let mut page = Self { shown: None, selected_record: 0, kind, task: None, game_task: None };
        page.show(kind, cx);
        page
    }

    fn show(&mut self, kind: BoardKind, cx: &mut Context) {
        self.kind = kind;
        self.task = Some(cx.slow_query(move |store, now| KindStats::read(store, kind, now.today)));
    }

    pub(crate) fn records(&self) -> &[RecordHolder] {
        self.shown.as_ref().map_or(&[], |shown| &shown.records)
    }

    fn turn_kind(&mut self, forward: bool, cx: &mut Context) {
        if let Some(kind) =
            self.shown.as_ref().and_then(|shown| list::neighbour(&shown.kinds, self.kind, forward))
        {
            self.show(kind, cx);
        }
    }
}

/// The games with the best times, with flags and without, and then the best by each other measure.
fn record_holders(stats: &Stats, games: &[Summary]) -> Vec<RecordHolder> {
    let mut wins: Vec<&Summary> = games.iter().filter(|game| game.is_record_win()).collect();
    wins.sort_by_cached_key(|game| (game.state.time_ms, game.played_at));
    let mut holders = Vec::new();
    for game in wins.iter().take(stats.best_times().len()) {
        holders.push(RecordHolder::of_time(msg!("stats.best_times"), game));
    }
    for game in
        wins.iter().filter(|game| game.no_flag == Some(true)).take(stats.best_no_flag_times().len())
    {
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
            list::selection_after(input, self.selected_record, self.records().len());
        match input.action() {
            Some(Action::Move(Direction::Left)) => self.turn_kind(false, cx),
            Some(Action::Move(Direction::Right)) => self.turn_kind(true, cx),
            Some(Action::Choose | Action::Review) => {
                if let Some(&RecordHolder { id, .. }) = self.records().get(self.selected_record) {
                    self.game_task = Some(cx.query(move |store| store.load(id)));
                }
            }
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Back) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        match job::finished(&mut self.task) {
            Some(Ok(shown)) => {
                self.kind = shown.stats.as_ref().map_or(self.kind, |stats| stats.kind);
                (self.shown, self.selected_record) = (Some(shown), 0);
            }
            Some(Err(fault)) => return Next::fail(fault, cx),
            None => {}
        }
        match job::finished(&mut self.game_task) {
            Some(Ok(saved)) => return Review::open_stored(saved, cx),
            Some(Err(fault)) => cx.tell(Tone::Warning, fault),
            None => {}
        }
        Next::Stay
    }
}
