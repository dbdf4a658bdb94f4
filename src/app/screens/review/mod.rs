//! A game's report, and the game played back with a verdict on each move.
//!
//! The board shows the position before a move, and the cursor is where that move goes. So the
//! verdict and the odds are about what the player could see.

mod board_input;
mod explain;
mod fewest;
mod playback;
pub(crate) mod report;
mod report_input;
mod shown;

use crate::app::controller::{Controller, Next};
use crate::app::job::{self, Task};
use crate::app::pane::BoardPane;
use crate::app::{Context, Input, Room};
use crate::config::Action;
use crate::game::{Game, MoveReview, Outcome};
use crate::store::LoadedGame;
use playback::Playback;
use report::ReportPage;
pub(crate) use report::Subject;

/// How often the progress of the verdicts is drawn.
const PROGRESS_MS: u64 = 100;

#[derive(Debug)]
pub(crate) struct Review {
    pub(crate) playback: Playback,
    /// Who played it, where that is not the user.
    pub(crate) player: Option<String>,
    /// One for each move. It is empty until `task` has ended.
    pub(crate) moves: Vec<MoveReview>,
    task: Option<Task<Vec<MoveReview>>>,
    pane: BoardPane,
    /// The index of the move that the pane's tip explains.
    explained: Option<usize>,
    /// The solver's games have none.
    report: Option<ReportPage>,
    shows_report: bool,
    /// Whether the board was reached from a row of the report, which Esc then goes back to.
    came_from_row: bool,
}

impl Review {
    /// A review that opens on its report. A game that has no board yet has none.
    pub(super) fn new(game: Game, subject: Subject, cx: &mut Context) -> Option<Self> {
        Some(Self { shows_report: true, ..Self::stopped(game, cx)?.with_report(subject, cx) })
    }

    /// The board alone with no verdicts, stopped before the first move.
    pub(super) fn unjudged(game: Game) -> Option<Self> {
        Some(Self {
            pane: BoardPane::new(game.size(), game.size().centre()),
            playback: Playback::new(game)?,
            player: None,
            moves: Vec::new(),
            task: None,
            explained: None,
            report: None,
            shows_report: false,
            came_from_row: false,
        })
    }

    /// The board alone, stopped before the fatal move of a loss, or else before the first move.
    fn stopped(game: Game, cx: &mut Context) -> Option<Self> {
        let mut review = Self::unjudged(game.clone())?;
        if game.outcome() == Outcome::Lost {
            review.playback.seek(game.moves().len().saturating_sub(1));
        }
        review.task = Some(cx.spawn(move |control| game.review(control)));
        review.follow_playback(cx);
        Some(review)
    }

    /// Opens the review of a game that the store has loaded.
    pub(super) fn open_stored(saved: LoadedGame, cx: &mut Context) -> Next {
        Self::new(saved.game, Subject::Stored(saved.stored.id), cx).map_or(Next::Stay, Next::push)
    }

    /// A review that plays at once.
    pub(crate) fn playing(game: Game, player: Option<String>, cx: &mut Context) -> Option<Self> {
        let mut review = Self { player, ..Self::stopped(game, cx)? };
        review.play_from_start(cx);
        Some(review)
    }

    pub(super) fn play_from_start(&mut self, cx: &mut Context) {
        self.playback.seek(0);
        self.playback.is_playing = true;
        self.follow_playback(cx);
    }

    /// Takes the speed of `other`, and whether it shows the odds.
    pub(super) fn copy_controls(&mut self, other: &Self, cx: &mut Context) {
        self.playback.speed = other.playback.speed;
        self.pane.show_odds(other.pane.shows_odds());
        self.follow_playback(cx);
    }

    pub(crate) fn game(&self) -> &Game {
        &self.playback.game
    }
}

impl Controller for Review {
    fn meanings(&self) -> &'static [Action] {
        if self.shows_report {
            &[
                Action::Choose,
                Action::Back,
                Action::NextPage,
                Action::PreviousPage,
                Action::Practise,
                Action::ShowMoves,
                Action::FewestClicks,
            ]
        } else {
            &[
                Action::PlayOrStop,
                Action::Back,
                Action::Explain,
                Action::NextMistake,
                Action::PreviousMistake,
                Action::TakeOver,
                Action::ShowReport,
            ]
        }
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        if self.shows_report {
            self.on_report_input(input, cx)
        } else {
            self.on_board_input(input, cx)
        }
    }

    fn fit(&mut self, room: Room) {
        self.pane.fit(room);
    }

    fn on_tick(&mut self, passed_ms: u64, cx: &mut Context) -> Next {
        self.playback.advance(passed_ms);
        self.follow_playback(cx);
        Next::Stay
    }

    fn next_tick(&self) -> Option<u64> {
        let progress = self.task.as_ref().map(|_| PROGRESS_MS);
        [self.playback.next_tick(), progress].into_iter().flatten().min()
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        if let Some(moves) = job::finished(&mut self.task) {
            self.moves = moves;
        }
        self.advance_report(cx);
        self.pane.receive_tip();
        self.follow_playback(cx);
        Next::Stay
    }
}
