//! Whether the player is improving, one kind of board at a time.

use std::sync::Arc;

use super::help::HelpPage;
use super::sitting::SittingScreen;
use crate::app::controller::{Controller, Next};
use crate::app::{AllProgress, Context, Input, Reply, Request, Room, list};
use crate::coach::progress::{Figure, GameLogic, Progress};
use crate::config::{Action, Direction, wrapped_index};
use crate::game::BoardKind;
use crate::practice::{DRILLS_IN_SITTING, SittingPlan, Skill};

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

#[derive(Debug)]
pub(crate) struct ProgressPage {
    /// `None` until the store has sent it.
    pub(crate) all: Option<Arc<AllProgress>>,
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
        cx.request(Request::Progress(Vec::new()));
        Self {
            all: None,
            kind,
            tab: Tab::Trend,
            figure: 0,
            weak_spot: 0,
            pattern: 0,
            shows_two_tabs: false,
            reviewing: None,
        }
    }

    /// The kind that was chosen; failing that, one of its size, or else the most played.
    pub(crate) fn shown(&self) -> Option<&Progress> {
        let kinds = &self.all.as_ref()?.kinds;
        let chosen = kinds.iter().find(|progress| progress.kind == self.kind);
        let same_size = kinds.iter().find(|progress| progress.kind.spec == self.kind.spec);
        chosen.or(same_size).or(kinds.first())
    }

    fn turn_kind(&mut self, forward: bool, cx: &mut Context) {
        let (Some(all), Some(shown)) = (&self.all, self.shown()) else { return };
        let index = all.kinds.iter().position(|progress| progress.kind == shown.kind).unwrap_or(0);
        self.kind = all.kinds[wrapped_index(index, all.kinds.len(), forward)].kind;
        self.weak_spot = 0;
        if self.reviewing.is_none() {
            self.review_more(None, cx);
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
            cx.request(Request::Progress(waiting.iter().copied().take(count).collect()));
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

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) -> Next {
        match reply {
            Reply::Progress(all) => {
                self.all = Some(all.clone());
                self.weak_spot = self.weak_spot.min(self.weak_spot_rows().saturating_sub(1));
                if all.kinds.is_empty() && !self.skills().is_empty() {
                    self.tab = Tab::Patterns;
                }
                let last = self.reviewing.take();
                self.review_more(last, cx);
            }
            // A sitting has ended, so the figures of drills have changed.
            Reply::PracticeLog(_) if self.reviewing.is_none() => {
                cx.request(Request::Progress(Vec::new()))
            }
            Reply::Failed(_) if self.all.is_none() => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
