//! Whether the player is improving, one kind of board at a time.

use jiff::tz::TimeZone;

use super::help::HelpPage;
use super::sitting::SittingScreen;
use crate::derived::{self, Need, Queue};
use crate::files::config::{Action, Direction, wrapped_index};
use crate::game::BoardKind;
use crate::learn::coach::progress::{Figure, GameLogic, Progress};
use crate::learn::practice::{DRILLS_IN_SITTING, PracticeLog, SittingPlan, Skill};
use crate::message::Message;
use crate::store::Store;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, Calendar, FallibleTask};
use crate::tui::app::{Context, Input, Room, list};

/// The parts of the screen. A large window shows the first two together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Trend,
    WeakSpots,
    /// Each pattern in drills, beside the same pattern in games.
    Patterns,
}

impl Tab {
    pub(crate) const ALL: [Self; 3] = [Self::Trend, Self::WeakSpots, Self::Patterns];
}

/// What the page shows of one kind.
#[derive(Debug)]
pub(crate) struct KindProgress {
    /// All the kinds that have progress, the most played first.
    pub(crate) kinds: Vec<BoardKind>,
    /// `None` if there are no kinds.
    pub(crate) progress: Option<Progress>,
    pub(crate) practice: PracticeLog,
    pub(crate) zone: TimeZone,
}

impl KindProgress {
    /// That of the kind that is `wanted`; failing that, of one of its size, or else the most played.
    fn read(store: &mut Store, wanted: BoardKind, now: Calendar) -> Result<Self, Message> {
        derived::score_newest(store);
        let kinds = derived::progress_kinds(store)?;
        let kind = kinds.iter().min_by_key(|kind| (**kind != wanted, kind.spec != wanted.spec));
        let progress = kind.map_or(Ok(None), |&kind| derived::progress(store, kind))?;
        let practice = derived::practice_log(store, now.local_day);
        Ok(Self { kinds, progress, practice, zone: now.zone })
    }
}

#[derive(Debug)]
pub(crate) struct ProgressPage {
    /// `None` until the store has answered.
    pub(crate) all: Option<KindProgress>,
    task: Option<FallibleTask<KindProgress>>,
    kind: BoardKind,
    pub(crate) tab: Tab,
    /// The selected row of each tab.
    pub(crate) figure: usize,
    pub(crate) weak_spot: usize,
    pub(crate) pattern: usize,
    shows_two_tabs: bool,
    /// The kind whose games the store is reviewing, and how many were waiting when it was asked.
    reviewing: Option<(BoardKind, usize)>,
}

impl ProgressPage {
    pub(super) fn new(kind: BoardKind, cx: &mut Context) -> Self {
        let mut page = Self {
            all: None,
            task: None,
            kind,
            tab: Tab::Trend,
            figure: 0,
            weak_spot: 0,
            pattern: 0,
            shows_two_tabs: false,
            reviewing: None,
        };
        page.show(kind, cx);
        page
    }

    fn show(&mut self, kind: BoardKind, cx: &mut Context) {
        (self.kind, self.reviewing) = (kind, None);
        self.task = Some(cx.slow_query(move |store, now| KindProgress::read(store, kind, now)));
    }

    pub(crate) fn shown(&self) -> Option<&Progress> {
        self.all.as_ref()?.progress.as_ref()
    }

    fn turn_kind(&mut self, forward: bool, cx: &mut Context) {
        if let Some(kind) =
            self.all.as_ref().and_then(|all| list::neighbour(&all.kinds, self.kind, forward))
        {
            self.weak_spot = 0;
            self.show(kind, cx);
        }
    }

    /// Asks for a few more of the games on show to be reviewed, unless the `last` such request
    /// achieved nothing, as on a disk that cannot be written.
    fn review_more(&mut self, last: Option<(BoardKind, usize)>, cx: &mut Context) {
        let Some(progress) = self.shown() else { return };
        let waiting = &progress.weak_spots.waiting;
        let count = GameLogic::games_at_once(progress.kind.spec);
        let state = Some((progress.kind, waiting.len()));
        if !waiting.is_empty() && state != last {
            let queue = Queue::of(waiting.iter().copied().take(count), Need::Logic);
            let kind = progress.kind;
            self.task = Some(cx.slow_query_unawaited(move |store, now| {
                queue.run(store);
                KindProgress::read(store, kind, now)
            }));
            self.reviewing = state;
        }
    }

    fn weak_spot_rows(&self) -> usize {
        self.shown().map_or(0, |progress| progress.weak_spots.ranked().len())
    }

    /// The rows of the tab of patterns.
    pub(crate) fn skills(&self) -> Vec<Skill> {
        self.all.as_ref().map(|all| all.practice.skills_met()).unwrap_or_default()
    }

    /// What the selected row is about, if that can be practised.
    pub(crate) fn selected_skill(&self) -> Option<Skill> {
        match self.tab {
            Tab::Patterns => self.skills().get(self.pattern).copied(),
            Tab::Trend if !self.shows_two_tabs => None,
            _ => Some(self.shown()?.weak_spots.ranked().get(self.weak_spot)?.topic.into()),
        }
    }

    fn turn_tab(&mut self, forward: bool) {
        self.tab = match self.tab {
            // With no games, there are only drills to show.
            _ if self.shown().is_none() => self.tab,
            Tab::Trend | Tab::WeakSpots if self.shows_two_tabs => Tab::Patterns,
            tab => Tab::ALL[wrapped_index(tab as usize, Tab::ALL.len(), forward)],
        };
    }

    fn select(&mut self, input: Input) {
        if self.tab == Tab::Patterns {
            self.pattern = list::selection_after(input, self.pattern, self.skills().len());
        } else if self.tab == Tab::Trend && !self.shows_two_tabs {
            self.figure = list::selection_after(input, self.figure, Figure::ALL.len());
        } else {
            self.weak_spot = list::selection_after(input, self.weak_spot, self.weak_spot_rows());
        }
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
            Some(Action::Choose | Action::NextPage) => self.turn_tab(true),
            Some(Action::PreviousPage) => self.turn_tab(false),
            Some(Action::Practise) => {
                if let Some(skill) = self.selected_skill() {
                    let plan = SittingPlan::OneSkill(skill, DRILLS_IN_SITTING);
                    return Next::push(SittingScreen::new(plan, cx));
                }
            }
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Back) => return Next::Pop,
            _ => self.select(input),
        }
        Next::Stay
    }

    fn fit(&mut self, room: Room) {
        self.shows_two_tabs = room.overflow == 0;
    }

    fn on_return(&mut self, cx: &mut Context) {
        self.show(self.kind, cx);
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        match job::finished(&mut self.task) {
            Some(Ok(all)) => self.all = Some(all),
            Some(Err(fault)) => return Next::fail(fault, cx),
            None => return Next::Stay,
        }
        self.weak_spot = self.weak_spot.min(self.weak_spot_rows().saturating_sub(1));
        match self.shown() {
            Some(progress) => self.kind = progress.kind,
            None if !self.skills().is_empty() => self.tab = Tab::Patterns,
            None => {}
        }
        let last = self.reviewing.take();
        self.review_more(last, cx);
        Next::Stay
    }
}
