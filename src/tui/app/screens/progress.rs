//! The player's history, one kind of board at a time: the trend, the best times and the costs.
//!
//! It opens on the totals alone. The games are then read, and then reviewed a few at a time.

use jiff::tz::TimeZone;

use super::help::HelpPage;
use super::review::Review;
use super::sitting::SittingScreen;
use crate::derived::{self, Need, Queue};
use crate::files::config::{Action, Direction};
use crate::game::{BoardKind, Stats};
use crate::learn::coach::progress::{BestGame, GameLogic, KindHistory, Progress, Trend, WeakSpots};
use crate::learn::coach::{Cost, CostKind, CostPlace};
use crate::learn::practice::{DRILLS_IN_SITTING, PracticeLog, SittingPlan, Skill};
use crate::message::Message;
use crate::store::{LoadedGame, Store};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, Calendar, FallibleTask, Task};
use crate::tui::app::{Context, Input, Tone, list};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Trend,
    BestTimes,
    Costs,
    /// Each pattern in drills, beside the same pattern in games.
    Patterns,
}

impl Tab {
    pub(crate) const ALL: [Self; 4] = [Self::Trend, Self::BestTimes, Self::Costs, Self::Patterns];
}

/// The kinds of board that the player has played.
#[derive(Debug)]
pub(crate) struct PlayedKinds {
    /// The most played first. Imported games are under the same kind as those played here.
    pub(crate) kinds: Vec<BoardKind>,
    /// The one to show. `None` if there are no kinds.
    pub(crate) shown: Option<BoardKind>,
    /// Whether the store has any game, be it someone else's.
    pub(crate) has_games: bool,
}

impl PlayedKinds {
    /// The kind that was played last is shown; failing that, the one that is `wanted`.
    fn read(store: &mut Store, wanted: BoardKind) -> Result<Self, Message> {
        let totals = store.history().totals()?;
        let own = totals.iter().filter(|totals| totals.finished() > 0 && !totals.kind.by_other);
        let kinds = KindHistory::kinds_for(&Vec::from_iter(own.map(|totals| totals.kind)));
        let latest = store.history().latest_game()?.map_or(wanted, |game| game.kind());
        let shown = kinds.iter().copied().min_by_key(|&kind| {
            (!KindHistory::takes_in(kind, latest), kind != wanted, kind.spec != latest.spec)
        });
        Ok(Self { kinds, shown, has_games: !totals.is_empty() })
    }
}

/// What the games of one kind say.
#[derive(Debug)]
pub(crate) struct KindProgress {
    pub(crate) progress: Progress,
    /// Of the games played here and of the imported ones, where there are any.
    pub(crate) stats: Vec<Stats>,
    pub(crate) best: Vec<BestGame>,
    pub(crate) zone: TimeZone,
}

impl KindProgress {
    fn read(store: &mut Store, kind: BoardKind, now: Calendar) -> Result<Self, Message> {
        derived::score_newest(store);
        let games = store.history().games_of(|other| KindHistory::takes_in(kind, other))?;
        let latest_turn = store.history().latest_turn()?;
        let of_source = |imported| {
            let kind = BoardKind { imported, ..kind };
            let games = games.iter().filter(|game| game.state.origin.imported == imported);
            Stats::of_kind(kind, games.collect(), latest_turn, now.today)
        };
        let stats = [false, true].map(of_source).into_iter().filter(|stats| stats.played > 0);
        let history = KindHistory::new(kind, &games);
        let progress = Progress::of(&history, derived::weak_spots(store, history.recent())?);
        Ok(Self { progress, stats: stats.collect(), best: history.best_games(), zone: now.zone })
    }
}

#[derive(Debug, Default)]
struct Tasks {
    kinds: Option<FallibleTask<PlayedKinds>>,
    games: Option<FallibleTask<KindProgress>>,
    reviews: Option<FallibleTask<WeakSpots>>,
    practice: Option<Task<PracticeLog>>,
    /// A game that is to be opened, and the place in it if it is opened for one.
    game: Option<FallibleTask<(LoadedGame, Option<CostPlace>)>>,
}

#[derive(Debug)]
pub(crate) struct ProgressPage {
    /// These are `None` until the store has answered.
    pub(crate) played: Option<PlayedKinds>,
    pub(crate) contents: Option<KindProgress>,
    pub(crate) practice: Option<PracticeLog>,
    pub(crate) tab: Tab,
    /// The selected row of each tab.
    rows: [usize; Tab::ALL.len()],
    /// The selected place, while those of the selected cost are listed.
    pub(crate) place: Option<usize>,
    tasks: Tasks,
}

impl ProgressPage {
    pub(super) fn new(kind: BoardKind, cx: &mut Context) -> Self {
        let kinds = Some(cx.query(move |store| PlayedKinds::read(store, kind)));
        Self {
            played: None,
            contents: None,
            practice: None,
            tab: Tab::Trend,
            rows: [0; Tab::ALL.len()],
            place: None,
            tasks: Tasks { kinds, ..Tasks::default() },
        }
    }

    pub(crate) fn kind(&self) -> Option<BoardKind> {
        self.played.as_ref()?.shown
    }

    /// The selected row of the tab that is shown.
    pub(crate) fn row(&self) -> usize {
        self.rows[self.tab as usize].min(self.row_count().saturating_sub(1))
    }

    fn row_count(&self) -> usize {
        match self.tab {
            Tab::Trend => self.charts().len(),
            Tab::BestTimes => self.best().len(),
            Tab::Costs => self.costs().len(),
            Tab::Patterns => self.skills().len(),
        }
    }

    /// The figures that have games enough for a chart.
    pub(crate) fn charts(&self) -> Vec<&Trend> {
        let trends = self.contents.iter().flat_map(|contents| &contents.progress.trends);
        trends.filter(|trend| trend.has_chart()).collect()
    }

    fn best(&self) -> &[BestGame] {
        self.contents.as_ref().map_or(&[], |contents| &contents.best)
    }

    fn costs(&self) -> &[Cost] {
        self.contents.as_ref().map_or(&[], |contents| &contents.progress.weak_spots.costs)
    }

    pub(crate) fn skills(&self) -> Vec<Skill> {
        self.practice.as_ref().map(PracticeLog::skills_met).unwrap_or_default()
    }

    pub(crate) fn selected_cost(&self) -> Option<&Cost> {
        self.costs().get(self.row()).filter(|_| self.tab == Tab::Costs)
    }

    pub(crate) fn selected_skill(&self) -> Option<Skill> {
        self.skills().get(self.row()).copied().filter(|_| self.tab == Tab::Patterns)
    }

    fn read_games(&mut self, cx: &mut Context) {
        (self.contents, self.place, self.tasks.reviews) = (None, None, None);
        self.tasks.games = self.kind().map(|kind| {
            cx.slow_query_unawaited(move |store, now| KindProgress::read(store, kind, now))
        });
    }

    fn read_practice(&mut self, cx: &mut Context) {
        let read = |store: &mut Store, now: Calendar| derived::practice_log(store, now.local_day);
        self.tasks.practice = Some(cx.slow_query_unawaited(read));
    }

    /// Has a few more of the recent games reviewed, if any wait for that.
    fn review_more(&mut self, cx: &mut Context) {
        let Some(KindProgress { progress, .. }) = &self.contents else { return };
        let waiting = progress.weak_spots.waiting.iter().copied();
        if waiting.len() > 0 {
            let count = GameLogic::games_at_once(progress.kind.spec);
            let (queue, recent) =
                (Queue::of(waiting.take(count), Need::Logic), progress.recent.clone());
            self.tasks.reviews = Some(cx.slow_query_unawaited(move |store, _| {
                queue.run(store);
                derived::weak_spots(store, &Vec::from_iter(&recent))
            }));
        }
    }

    /// Takes in more reviews. The selected cost stays selected, wherever it now ranks.
    fn take_reviews(&mut self, spots: WeakSpots, cx: &mut Context) {
        let row = self.rows[Tab::Costs as usize];
        let is_chosen = row > 0 || self.place.is_some();
        let chosen = self.costs().get(row).map(|cost| cost.kind).filter(|_| is_chosen);
        let row = spots.costs.iter().position(|cost| Some(cost.kind) == chosen);
        self.rows[Tab::Costs as usize] = row.unwrap_or(0);
        self.place = row.and_then(|row| Some(self.place?.min(spots.costs[row].places.len() - 1)));
        let Some(KindProgress { progress, .. }) = &mut self.contents else { return };
        let before = std::mem::replace(&mut progress.weak_spots, spots);
        // On a disk that cannot be written, no review is kept, and asking again is no use.
        if (1..before.waiting.len()).contains(&progress.weak_spots.waiting.len()) {
            self.review_more(cx);
        } else {
            self.read_practice(cx);
        }
    }

    fn turn_kind(&mut self, forward: bool, cx: &mut Context) {
        if let Some(played) = self.played.as_mut().filter(|played| played.kinds.len() > 1) {
            played.shown =
                played.shown.and_then(|kind| list::neighbour(&played.kinds, kind, forward));
            self.rows[Tab::BestTimes as usize] = 0;
            self.rows[Tab::Costs as usize] = 0;
            self.read_games(cx);
        }
    }

    /// Opens the selected game or place, or lists the places of the selected cost.
    fn choose(&mut self, cx: &mut Context) {
        let (id, place) = match (self.selected_cost(), self.place) {
            (Some(_), None) => return self.place = Some(0),
            (Some(cost), Some(row)) => (cost.places[row].game, Some(cost.places[row].clone())),
            (None, _) => match self.best().get(self.row()) {
                Some(best) if self.tab == Tab::BestTimes => (best.game.id, None),
                _ => return,
            },
        };
        self.tasks.game = Some(cx.query(move |store| Ok((store.load(id)?, place))));
    }

    fn practice_plan(&self) -> Option<SittingPlan> {
        let skill = match self.selected_cost() {
            None => self.selected_skill()?,
            Some(cost) => match (cost.kind, cost.worst_topic) {
                (CostKind::SpareClicks | CostKind::Backtracking, _) => {
                    return Some(SittingPlan::fewest_clicks());
                }
                (CostKind::Rung(rung), _) => Skill::Unnamed(rung),
                (CostKind::Pattern(_) | CostKind::Pauses, Some(topic)) => topic.into(),
                // A needless guess overlooks a safe cell, which any pattern may give.
                _ => return Some(SittingPlan::Mixed(DRILLS_IN_SITTING)),
            },
        };
        Some(SittingPlan::OneSkill(skill, DRILLS_IN_SITTING))
    }

    fn select(&mut self, input: Input) {
        // With no games, there are only drills to show.
        let page = list::page_after(input, self.tab as usize, Tab::ALL.len());
        if let Some(page) = page.filter(|_| self.kind().is_some()) {
            (self.tab, self.place) = (Tab::ALL[page], None);
        } else if let Some((row, cost)) = self.place.zip(self.selected_cost()) {
            self.place = Some(list::selection_after(input, row, cost.places.len()));
        } else {
            self.rows[self.tab as usize] =
                list::selection_after(input, self.row(), self.row_count());
        }
    }

    fn receive(&mut self, cx: &mut Context) -> Result<(), Message> {
        if let Some(played) = job::finished(&mut self.tasks.kinds) {
            self.played = Some(played?);
            self.read_games(cx);
            self.read_practice(cx);
        }
        if let Some(contents) = job::finished(&mut self.tasks.games) {
            self.contents = Some(contents?);
            self.review_more(cx);
        }
        if let Some(spots) = job::finished(&mut self.tasks.reviews) {
            self.take_reviews(spots?, cx);
        }
        if let Some(practice) = job::finished(&mut self.tasks.practice) {
            self.practice = Some(practice);
            if self.kind().is_none() && !self.skills().is_empty() {
                self.tab = Tab::Patterns;
            }
        }
        Ok(())
    }
}

impl Controller for ProgressPage {
    fn meanings(&self) -> &'static [Action] {
        &[Action::Choose, Action::Back, Action::NextPage, Action::PreviousPage, Action::Practise]
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input.action() {
            Some(Action::Move(Direction::Left)) => self.turn_kind(false, cx),
            Some(Action::Move(Direction::Right)) => self.turn_kind(true, cx),
            Some(Action::Choose | Action::Review) => self.choose(cx),
            Some(Action::Practise) => {
                if let Some(plan) = self.practice_plan() {
                    return Next::push(SittingScreen::new(plan, cx));
                }
            }
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Back) if self.place.is_some() => self.place = None,
            Some(Action::Back) => return Next::Pop,
            _ => self.select(input),
        }
        Next::Stay
    }

    fn on_return(&mut self, cx: &mut Context) {
        self.read_practice(cx);
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        if let Err(fault) = self.receive(cx) {
            return Next::fail(fault, cx);
        }
        match job::finished(&mut self.tasks.game) {
            Some(Ok((saved, None))) => return Review::open_stored(saved, cx),
            Some(Ok((saved, Some(place)))) => return Review::open_place(saved, place, cx),
            Some(Err(fault)) => cx.tell(Tone::Warning, fault),
            None => {}
        }
        Next::Stay
    }
}
