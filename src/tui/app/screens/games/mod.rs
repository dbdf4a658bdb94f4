//! The list of stored games.

mod arrangement;

use jiff::tz::TimeZone;

use super::help::HelpPage;
use super::play::Play;
use super::review::Review;
use crate::core::Spec;
use crate::derived;
use crate::files::config::{Action, Direction};
use crate::game::{BoardKind, Game, Outcome, Summary};
use crate::message::{Message, msg};
use crate::store::{KindTotals, LoadedGame, Store};
use crate::tui::app::context::GameNews;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, FallibleTask};
use crate::tui::app::{Context, Input, Notice, Tone, list};
pub(crate) use arrangement::Arrangement;

/// How many rows the page keys move.
const PAGE: usize = 15;
/// How many rows are read on each side of the selected one.
const ROWS_AROUND: usize = 128;
/// More are read once the selection is this near to their end. No window shows as many.
const ROWS_IN_HAND: usize = 64;

/// The part of the list that has been read from the store.
#[derive(Debug)]
pub(crate) struct Excerpt {
    /// The row of the first of `games`.
    first: usize,
    games: Vec<Summary>,
    /// How many games pass the filters, and how many there are in all.
    pub(crate) passing: usize,
    pub(crate) stored: usize,
    totals: Vec<KindTotals>,
    /// The id of the game on the board, if it is stored.
    current: Option<i64>,
    pub(crate) zone: TimeZone,
}

impl Excerpt {
    fn read(
        store: &mut Store,
        arrangement: Arrangement,
        around: usize,
        zone: TimeZone,
    ) -> Result<Self, Message> {
        derived::score_newest(store);
        let (filter, order) = (arrangement.filter, (arrangement.column, arrangement.is_rising()));
        let first = around.saturating_sub(ROWS_AROUND);
        let totals = store.history().totals()?;
        Ok(Self {
            first,
            games: store.history().page(filter, order, first, 2 * ROWS_AROUND)?,
            passing: filter.count(&totals),
            stored: Arrangement::default().filter.count(&totals),
            totals,
            current: store.current_id(),
            zone,
        })
    }

    /// The games from `row` on, as far as they have been read.
    pub(crate) fn games_from(&self, row: usize) -> &[Summary] {
        row.checked_sub(self.first).and_then(|index| self.games.get(index..)).unwrap_or_default()
    }
}

#[derive(Debug, Default)]
pub(crate) struct GameList {
    /// `None` until the store has answered.
    pub(crate) excerpt: Option<Excerpt>,
    pub(crate) arrangement: Arrangement,
    pub(crate) selected: usize,
    /// Whether the player has been asked about deleting the selected game.
    pub(crate) is_deleting: bool,
    /// The row that was selected when the store was last asked for an excerpt.
    read_around: usize,
    excerpt_task: Option<FallibleTask<Excerpt>>,
    action_task: Option<FallibleTask<ListResult>>,
}

/// What the store has done with the selected game.
#[derive(Debug)]
enum ListResult {
    LoadedForReview(LoadedGame),
    LoadedToPlayAgain(LoadedGame),
    Race(Game),
    Deleted { was_on_board: bool },
}

impl GameList {
    pub(super) fn new(cx: &mut Context) -> Self {
        let mut list = Self::default();
        list.read(cx);
        list
    }

    fn read(&mut self, cx: &mut Context) {
        let (arrangement, around) = (self.arrangement, self.selected);
        self.read_around = around;
        self.excerpt_task = Some(
            cx.slow_query(move |store, now| Excerpt::read(store, arrangement, around, now.zone)),
        );
    }

    pub(crate) fn selected_game(&self) -> Option<&Summary> {
        self.excerpt.as_ref()?.games_from(self.selected).first()
    }

    fn kinds(&self) -> impl Iterator<Item = BoardKind> {
        self.excerpt.iter().flat_map(|excerpt| &excerpt.totals).map(|totals| totals.kind)
    }

    /// The boards that have been played: the player's, the most played first, then other people's.
    fn boards(&self) -> Vec<Spec> {
        let mut boards = Vec::new();
        for kind in self.kinds() {
            if !boards.contains(&kind.spec) {
                boards.push(kind.spec);
            }
        }
        boards
    }

    /// Loads the game `id` in order to show its mines, which marks it if it is unfinished.
    fn reveal(&mut self, id: i64, done: fn(LoadedGame) -> ListResult, cx: &mut Context) {
        cx.game_news = self.is_on_board(id).then_some(GameNews::MinesSeen);
        self.action_task = Some(cx.query(move |store| {
            store.mark_if_unfinished(id)?;
            store.load(id).map(done)
        }));
    }

    fn delete(&mut self, id: i64, cx: &mut Context) {
        let was_on_board = self.is_on_board(id);
        self.action_task =
            Some(cx.query(move |store| {
                store.delete(id).and(Ok(ListResult::Deleted { was_on_board }))
            }));
    }

    /// Changes the order or a filter, if `input` asks for that.
    fn rearrange(&mut self, input: Input, cx: &mut Context) {
        // A sideways slip of the wheel must not change the order.
        let Input::Action(action) = input else { return };
        match action {
            Action::Move(Direction::Left) => self.arrangement.turn_column(false),
            Action::Move(Direction::Right) => self.arrangement.turn_column(true),
            Action::SortBy(column) => self.arrangement.sort_by(column),
            Action::ReverseOrder => self.arrangement.reverse(),
            Action::FilterBoard => self.arrangement.turn_board(&self.boards()),
            Action::FilterResult => self.arrangement.turn_outcome(),
            Action::FilterImported => {
                let has_others = self.kinds().any(|kind| kind.by_other);
                self.arrangement.turn_source(has_others);
            }
            _ => return,
        }
        self.selected = 0;
        self.read(cx);
    }

    pub(crate) fn selected_is_unfinished(&self) -> bool {
        self.selected_game().is_some_and(|game| {
            game.state.outcome == Outcome::Unfinished && !game.state.origin.imported
        })
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        let game = self.selected_game()?;
        if self.is_deleting {
            return Some(Tone::Warning.say(msg!("games.delete", id = game.id)));
        }
        (self.selected_is_unfinished() && game.counts_for_progress())
            .then(|| Tone::Quiet.say(msg!("games.peeking")))
    }

    fn move_selection(&mut self, input: Input, cx: &mut Context) {
        let len = self.excerpt.as_ref().map_or(0, |excerpt| excerpt.passing);
        self.selected = match input.action() {
            Some(Action::Edge(Direction::Up)) => self.selected.saturating_sub(PAGE),
            Some(Action::Edge(Direction::Down)) => {
                (self.selected + PAGE).min(len.saturating_sub(1))
            }
            _ => list::selection_after(input, self.selected, len),
        };
        if self.selected.abs_diff(self.read_around) > ROWS_AROUND - ROWS_IN_HAND {
            self.read(cx);
        }
    }

    fn is_on_board(&self, id: i64) -> bool {
        self.excerpt.as_ref().is_some_and(|excerpt| excerpt.current == Some(id))
    }
}

impl Controller for GameList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let was_deleting = std::mem::take(&mut self.is_deleting);
        self.move_selection(input, cx);
        self.rearrange(input, cx);
        if input.action() == Some(Action::Help) {
            return Next::push(HelpPage::on_terms());
        }
        if input.action() == Some(Action::Back) && !was_deleting {
            return Next::Pop;
        }
        let (Some(action), Some(&Summary { id, .. })) = (input.action(), self.selected_game())
        else {
            return Next::Stay;
        };
        match action {
            // Another key confirms, so that a held one cannot empty the list.
            Action::Choose if was_deleting => self.delete(id, cx),
            Action::Choose | Action::Continue if self.selected_is_unfinished() => {
                return if self.is_on_board(id) { Next::PopToFirst } else { Next::Resume(id) };
            }
            Action::Choose | Action::Review => self.reveal(id, ListResult::LoadedForReview, cx),
            Action::Again => self.reveal(id, ListResult::LoadedToPlayAgain, cx),
            Action::Race => {
                cx.game_news = self.is_on_board(id).then_some(GameNews::MinesSeen);
                self.action_task =
                    Some(cx.query(move |store| {
                        derived::race_against(store, id).map(ListResult::Race)
                    }));
            }
            _ => self.is_deleting = action == Action::Delete,
        }
        Next::Stay
    }

    fn on_return(&mut self, cx: &mut Context) {
        self.read(cx);
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        match job::finished(&mut self.excerpt_task) {
            Some(Ok(excerpt)) => {
                let asked_about = self.selected_game().map(|game| game.id);
                self.selected = self.selected.min(excerpt.passing.saturating_sub(1));
                self.excerpt = Some(excerpt);
                self.is_deleting &= asked_about == self.selected_game().map(|game| game.id);
            }
            Some(Err(fault)) => return Next::fail(fault, cx),
            None => {}
        }
        match job::finished(&mut self.action_task) {
            Some(Ok(ListResult::LoadedForReview(saved))) => return Review::open_stored(saved, cx),
            Some(Ok(ListResult::LoadedToPlayAgain(saved))) => {
                return saved.game.again().map_or(Next::Stay, |game| Next::start(Play::on(game)));
            }
            Some(Ok(ListResult::Race(game))) => {
                return Next::start(Play::on(cx.settings.with_rules(game)));
            }
            Some(Ok(ListResult::Deleted { was_on_board })) => {
                cx.game_news = was_on_board.then_some(GameNews::Deleted);
                self.read(cx);
            }
            Some(Err(fault)) => cx.tell(Tone::Warning, fault),
            None => {}
        }
        Next::Stay
    }
}
