//! A race that is over: what each quarter took, and the two games played back side by side.

use crate::files::config::{Action, Direction};
use crate::game::{Game, Race, Split};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::pane::BoardPane;
use crate::tui::app::playback::Playback;
use crate::tui::app::{Context, Input, Room, Scene};

/// One of the two games.
#[derive(Debug)]
pub(crate) struct RaceSide {
    pub(crate) playback: Playback,
    pane: BoardPane,
}

impl RaceSide {
    fn of(game: Game) -> Option<Self> {
        let pane = BoardPane::new(game.size(), game.start()?);
        Some(Self { playback: Playback::new(game)?, pane })
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.pane.scene(self.playback.field.view(), Some(&self.playback.field), None)
    }

    fn follow_playback(&mut self) {
        if let Some(played) = self.playback.game.moves()[..self.playback.next].last() {
            self.pane.go(played.step.at);
        }
    }
}

#[derive(Debug)]
pub(crate) struct SplitsPage {
    game: Game,
    pub(crate) splits: Vec<Split>,
    /// The player's game and the rival's, if the rival's moves are known.
    pub(crate) sides: Option<[RaceSide; 2]>,
}

impl SplitsPage {
    /// `None` if `game` is no race.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let race = game.race()?;
        let sides = RaceSide::of(game.clone()).zip(race.rival_game().and_then(RaceSide::of));
        let mut page =
            Self { game: game.clone(), splits: race.splits(), sides: sides.map(Into::into) };
        page.play_or_stop();
        Some(page)
    }

    pub(crate) fn race(&self) -> Option<Race<'_>> {
        self.game.race()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.sides.iter().flatten().any(|side| side.playback.is_playing)
    }

    fn change_both(&mut self, change: impl Fn(&mut Playback)) {
        for side in self.sides.iter_mut().flatten() {
            change(&mut side.playback);
            side.follow_playback();
        }
    }

    /// The quicker game waits at its end until both start over.
    fn play_or_stop(&mut self) {
        if self.sides.iter().flatten().all(|side| side.playback.is_at_end()) {
            self.change_both(|playback| playback.seek(0));
        }
        let plays = !self.is_playing();
        self.change_both(|playback| playback.is_playing = plays && !playback.is_at_end());
    }
}

impl Controller for SplitsPage {
    fn meanings(&self) -> &'static [Action] {
        &[Action::PlayOrStop, Action::Back, Action::ShowSplits]
    }

    fn on_input(&mut self, input: Input, _: &mut Context) -> Next {
        match input.action() {
            Some(Action::PlayOrStop | Action::Pause) => self.play_or_stop(),
            Some(Action::Move(Direction::Up)) => self.change_both(Playback::faster),
            Some(Action::Move(Direction::Down)) => self.change_both(Playback::slower),
            Some(Action::Back | Action::ShowSplits) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn fit(&mut self, room: Room) {
        self.sides.iter_mut().flatten().for_each(|side| side.pane.fit(room));
    }

    fn on_tick(&mut self, passed_ms: u64, _: &mut Context) -> Next {
        self.change_both(|playback| playback.advance(passed_ms));
        Next::Stay
    }

    fn next_tick(&self) -> Option<u64> {
        self.sides.iter().flatten().filter_map(|side| side.playback.next_tick()).min()
    }
}
