//! Whether the player is improving, one kind of board at a time.

use std::sync::Arc;

use super::help::HelpPage;
use crate::app::controller::{Controller, Next};
use crate::app::{AllProgress, Context, Input, Reply, Request, Room, list};
use crate::coach::progress::{Figure, GameLogic, Progress};
use crate::config::{Action, Direction, wrapped_index};
use crate::game::BoardKind;

/// The two halves of the screen. A small window shows one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Half {
    Trend,
    WeakSpots,
}

#[derive(Debug)]
pub(crate) struct ProgressPage {
    /// `None` until the store has sent it.
    pub(crate) all: Option<Arc<AllProgress>>,
    kind: BoardKind,
    pub(crate) half: Half,
    /// The selected row of each half.
    pub(crate) figure: usize,
    pub(crate) weak_spot: usize,
    shows_both_halves: bool,
    /// The kind whose games the store is reviewing, and how many were waiting when it was asked.
    reviewing: Option<(BoardKind, usize)>,
}

impl ProgressPage {
    pub(super) fn new(kind: BoardKind, cx: &mut Context) -> Self {
        cx.request(Request::Progress(Vec::new()));
        Self {
            all: None,
            kind,
            half: Half::Trend,
            figure: 0,
            weak_spot: 0,
            shows_both_halves: false,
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

    fn select(&mut self, input: Input) {
        if self.half == Half::Trend && !self.shows_both_halves {
            self.figure = list::selection_after(input, self.figure, Figure::ALL.len());
        } else {
            self.weak_spot = list::selection_after(input, self.weak_spot, self.weak_spot_rows());
        }
    }
}

impl Controller for ProgressPage {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input.action() {
            Some(Action::Move(Direction::Left)) => self.turn_kind(false, cx),
            Some(Action::Move(Direction::Right)) => self.turn_kind(true, cx),
            Some(Action::Pick | Action::NextNumber | Action::PreviousNumber) => {
                self.half = if self.half == Half::Trend { Half::WeakSpots } else { Half::Trend };
            }
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Menu) => return Next::Pop,
            _ => self.select(input),
        }
        Next::Stay
    }

    fn fit(&mut self, room: Room) {
        self.shows_both_halves = room.overflow == 0;
    }

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) -> Next {
        match reply {
            Reply::Progress(all) => {
                self.all = Some(all.clone());
                self.weak_spot = self.weak_spot.min(self.weak_spot_rows().saturating_sub(1));
                let last = self.reviewing.take();
                self.review_more(last, cx);
            }
            Reply::Failed(_) if self.all.is_none() => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
