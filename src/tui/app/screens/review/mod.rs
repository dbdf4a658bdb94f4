//! A game's report, and the game played back with a verdict on each move.
//!
//! The board shows the position before a move, and the cursor is where that move goes. So the
//! verdict and the odds are about what the player could see.

mod fewest;
pub(crate) mod report;

use super::analysis::AnalysisBoard;
use crate::core::Pos;
use crate::files::config::{Action, Direction, HelpTopic};
use crate::game::{Game, MoveReview, Outcome, Session, review_moves};
use crate::learn::coach::{BetterPlay, CostPlace};
use crate::learn::practice::SittingPlan;
use crate::message::{Message, msg};
use crate::store::LoadedGame;
use crate::text::advice::Wording;
use crate::text::{advice, costs, phrases, verdicts};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, PROGRESS_MS, Task};
use crate::tui::app::pane::{BoardPane, TipOverlay};
use crate::tui::app::playback::Playback;
use crate::tui::app::screens::help::HelpPage;
use crate::tui::app::screens::play::Play;
use crate::tui::app::screens::sitting::SittingScreen;
use crate::tui::app::{Context, Emphasis, Input, Notice, Room, Scene, Tone};
use report::ReportPage;
pub(crate) use report::Subject;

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
    /// The index of a move that the coach has pointed at, and what would have been better there.
    pointed: Option<(usize, BetterPlay)>,
    /// The solver's games have none.
    report: Option<ReportPage>,
    shows_report: bool,
    /// Whether the board was reached from the report, which Esc then goes back to.
    came_from_report: bool,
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
            pointed: None,
            report: None,
            shows_report: false,
            came_from_report: false,
        })
    }

    /// The board alone, stopped before the fatal move of a loss, or else before the first move.
    fn stopped(game: Game, cx: &mut Context) -> Option<Self> {
        let mut review = Self::unjudged(game.clone())?;
        if game.outcome() == Outcome::Lost {
            review.playback.seek(game.moves().len().saturating_sub(1));
        }
        review.task = Some(cx.spawn(move |control| review_moves(&game, control)));
        review.follow_playback(cx);
        Some(review)
    }

    /// Opens the review of a game that the store has loaded.
    pub(super) fn open_stored(saved: LoadedGame, cx: &mut Context) -> Next {
        Self::new(saved.game, Subject::Stored(saved.stored.id), cx).map_or(Next::Stay, Next::push)
    }

    /// Opens a stored game on the board, at a place where a cost was paid.
    pub(super) fn open_place(saved: LoadedGame, place: CostPlace, cx: &mut Context) -> Next {
        let Some(review) = Self::stopped(saved.game, cx) else { return Next::Stay };
        let mut review = review.with_report(Subject::Stored(saved.stored.id), cx);
        review.playback.seek(place.index);
        review.pointed = Some((place.index, place.better));
        review.follow_playback(cx);
        Next::push(review)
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

    /// Adds the report, one key away from the board.
    pub(crate) fn with_report(self, subject: Subject, cx: &mut Context) -> Self {
        Self { report: Some(ReportPage::new(self.game().kind(), subject, cx)), ..self }
    }

    pub(crate) fn has_report(&self) -> bool {
        self.report.is_some()
    }

    /// The report, while it is shown in place of the board.
    pub(crate) fn shown_report(&self) -> Option<&ReportPage> {
        self.report.as_ref().filter(|_| self.shows_report)
    }

    pub(super) fn show_report(&mut self, cx: &mut Context) {
        self.playback.is_playing = false;
        self.shows_report = true;
        self.advance_report(cx);
    }

    pub(super) fn advance_report(&mut self, cx: &mut Context) {
        if let Some(report) = &mut self.report
            && self.task.is_none()
        {
            report.advance(&self.playback.game, &self.moves, cx);
            if self.shows_report {
                report.fewest.advance(&self.playback.game, cx);
            }
        }
    }

    pub(super) fn on_report_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let Some(report) = &mut self.report else { return Next::Stay };
        report.move_selection(input);
        self.came_from_report = true;

        match input.action() {
            Some(Action::Choose) => {
                if let Some(finding) = report.selected_finding()
                    && let Some(index) = finding.place()
                {
                    self.playback.seek(index);
                    self.pointed = finding.better.clone().map(|better| (index, better));
                }
                self.shows_report = false;
            }
            Some(Action::Practise) => {
                if let Some(finding) = report.finding_to_practise() {
                    let (game, reviews) = (self.game().clone(), self.moves.clone());
                    let plan = move || match finding.is_about_clicks() {
                        true => SittingPlan::fewest_clicks(),
                        false => SittingPlan::for_finding(&game, &reviews, &finding),
                    };
                    return Next::push(SittingScreen::planned_by(plan, cx));
                }
            }
            Some(Action::ShowMoves) => self.shows_report = false,
            Some(Action::NextIdleClick) => self.jump_to_idle_click(cx),
            Some(Action::FewestClicks) => return report.fewest.play(&self.playback.game, cx),
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Back) => return Next::Pop,
            _ => {}
        }
        self.follow_playback(cx);
        Next::Stay
    }

    pub(super) fn on_board_input(&mut self, input: Input, cx: &mut Context) -> Next {
        if self.is_explaining() && input.action().is_some_and(|action| action != Action::Explain) {
            self.pane.tip.close();
            if input.action() == Some(Action::Back) {
                self.follow_playback(cx);
                return Next::Stay;
            }
        }
        if let Input::Select(index) = input {
            self.playback.seek(index);
        }
        match input.action() {
            Some(Action::PlayOrStop | Action::Pause) => self.playback.toggle_play(),
            Some(Action::Move(Direction::Left)) => self.playback.step(false),
            Some(Action::Move(Direction::Right)) => self.playback.step(true),
            Some(Action::Move(Direction::Up)) => self.playback.faster(),
            Some(Action::Move(Direction::Down)) => self.playback.slower(),
            Some(Action::Edge(Direction::Left | Direction::Up)) => self.playback.seek(0),
            Some(Action::Edge(_)) => self.playback.seek(usize::MAX),
            Some(Action::Jump(way)) => {
                self.jump(
                    matches!(way, Direction::Right | Direction::Down),
                    MoveReview::is_notable,
                );
            }
            Some(Action::NextMistake) => self.jump_to_mistake(true, cx),
            Some(Action::PreviousMistake) => self.jump_to_mistake(false, cx),
            Some(Action::NextIdleClick) => self.jump_to_idle_click(cx),
            Some(Action::Explain) => self.explain(cx),
            Some(Action::Odds) => self.pane.show_odds(!self.pane.shows_odds()),
            Some(Action::TakeOver) => return self.take_over(cx),
            Some(Action::Analyse) => return self.analyse(cx),
            Some(Action::Help) => return Next::push(HelpPage::new(HelpTopic::Review)),
            Some(Action::ShowReport) if self.has_report() => self.show_report(cx),
            Some(Action::Back) if self.came_from_report => self.show_report(cx),
            Some(Action::Back | Action::ShowReport) => return Next::Pop,
            _ => {}
        }
        self.follow_playback(cx);
        Next::Stay
    }

    /// Goes to the nearest move that `is_wanted`, and tells whether there was one.
    fn jump(&mut self, forward: bool, is_wanted: fn(&MoveReview) -> bool) -> bool {
        let found =
            self.playback.find(forward, |index| self.moves.get(index).is_some_and(is_wanted));
        if let Some(index) = found {
            self.playback.seek(index);
        }
        found.is_some()
    }

    fn jump_to_mistake(&mut self, forward: bool, cx: &mut Context) {
        // A game with no mistake at all still has its guesses to look at.
        let has_mistakes = self.moves.iter().any(MoveReview::is_mistake);
        let is_wanted = if has_mistakes { MoveReview::is_mistake } else { MoveReview::is_notable };
        if !self.jump(forward, is_wanted) {
            cx.tell(Tone::Quiet, msg!("review.no_mistake"));
        }
    }

    /// After the last click that changed nothing comes the first again.
    pub(super) fn jump_to_idle_click(&mut self, cx: &mut Context) {
        let moves = self.game().moves();
        let next = self.playback.find(true, |index| !moves[index].changed);
        match next.or_else(|| moves.iter().position(|played| !played.changed)) {
            Some(index) => {
                self.playback.seek(index);
                self.shows_report = false;
            }
            None => cx.tell(Tone::Quiet, msg!("report_page.no_idle")),
        }
    }

    /// The index of the coming move. At the very end of a finished game, only the last can be made again.
    fn move_to_make(&self) -> usize {
        self.playback.next.min(self.game().moves().len() - usize::from(self.game().is_over()))
    }

    fn analyse(&mut self, cx: &mut Context) -> Next {
        self.playback.seek(self.move_to_make());
        self.follow_playback(cx);
        Next::push(AnalysisBoard::new(self.playback.field.view().clone(), self.pane.cursor(), cx))
    }

    fn take_over(&self, cx: &mut Context) -> Next {
        let session = Session::taking_over(self.game(), self.move_to_make());
        cx.tell(Tone::Plain, msg!("review.taken_over"));
        Next::start(Play::new(session, self.pane.cursor()))
    }

    pub(crate) fn is_explaining(&self) -> bool {
        self.pane.tip.is_open()
    }

    pub(crate) fn has_more_explanation(&self) -> bool {
        self.pane.tip.has_more()
    }

    /// The index of the coming move; at the end, of the last.
    pub(super) fn current_move(&self) -> usize {
        self.playback.next.min(self.game().moves().len().saturating_sub(1))
    }

    /// Opens the explanation, or turns its page. It waits for the verdicts, which it goes by.
    pub(super) fn explain(&mut self, cx: &mut Context) {
        self.playback.is_playing = false;
        self.prepare_explanation(cx);
        if !self.pane.tip.is_empty() {
            self.pane.advance_tip();
        } else if self.task.is_none() {
            cx.tell(Tone::Quiet, msg!("review.no_proof"));
        }
    }

    pub(super) fn prepare_explanation(&mut self, cx: &mut Context) {
        let index = self.current_move();
        let Some(review) = self.moves.get(index) else { return };
        if self.explained == Some(index) {
            return;
        }
        let before = if self.playback.is_at_end() {
            self.game().field_after(index)
        } else {
            Some(self.playback.field.clone())
        };
        if let Some(before) = before {
            let step = self.game().moves()[index].step;
            self.pane.tip =
                TipOverlay::for_past_move(before.view().clone(), step, review.verdict, cx);
            self.explained = Some(index);
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let field = &self.playback.field;
        let cells = self.cells_of_better_play().into_iter().chain(self.better_cell());
        self.pane.scene(field.view(), Some(field), cells)
    }

    /// What would have been better than the coming move, while the review is stopped where the
    /// coach has pointed.
    fn better_play(&self) -> Option<&BetterPlay> {
        let (index, better) = self.pointed.as_ref()?;
        (*index == self.playback.next && !self.playback.is_playing).then_some(better)
    }

    fn cells_of_better_play(&self) -> Vec<(Pos, Emphasis)> {
        let view = self.playback.field.view();
        match self.better_play().filter(|_| !self.is_explaining()) {
            Some(BetterPlay::Chord { number, flags, .. }) if view.size().contains(*number) => {
                let around = view.unflagged_around(*number).map(|pos| {
                    (pos, if flags.contains(&pos) { Emphasis::Mine } else { Emphasis::Safe })
                });
                around.chain([(*number, Emphasis::Focus)]).collect()
            }
            Some(&BetterPlay::OpenFirst { cell, .. }) => vec![(cell, Emphasis::Safe)],
            _ => Vec::new(),
        }
    }

    /// The cell that would have been better than the next move, or than the fatal one.
    fn better_cell(&self) -> Option<(Pos, Emphasis)> {
        let review = match self.moves.get(self.playback.next) {
            None if self.game().outcome() == Outcome::Lost => self.moves.last()?,
            next => next?,
        };
        let safe = review.verdict?.missed().map(|safe| (safe, Emphasis::Safe));
        safe.or(review.best.map(|best| (best.at, Emphasis::Focus)))
    }

    /// How far the verdicts have got, until they are all in.
    pub(crate) fn progress(&self) -> Option<Message> {
        let done = phrases::percent(self.task.as_ref()?.percent().into(), 0);
        Some(msg!("review.progress", done = done))
    }

    pub(crate) fn notice(&self) -> Notice {
        if let Some(progress) = self.progress() {
            return Tone::Quiet.say(progress);
        }
        if let Some(page) = self.pane.tip.notice() {
            return page;
        }
        if let Some(better) = self.better_play() {
            return Tone::Warning.say(costs::better_play(better, Wording::Screen));
        }
        let Some(played) = self.playback.coming() else {
            let tone = if self.game().is_won() { Tone::Good } else { Tone::Warning };
            return tone.say(advice::ending(self.game(), &self.moves));
        };
        if self.playback.next == 0 {
            return Tone::Plain.say(verdicts::tally(&self.moves));
        }
        let review = self.moves.get(self.playback.next).copied().unwrap_or_default();
        let tone = if review.is_mistake() {
            Tone::Bad
        } else if review.is_notable() {
            Tone::Warning
        } else {
            Tone::Plain
        };
        tone.say(verdicts::on_move(played, review, Wording::Screen))
    }

    /// Puts the cursor on the coming move, lights the proof of a mistake or a slow move, and keeps the odds up
    /// to date.
    pub(super) fn follow_playback(&mut self, cx: &mut Context) {
        let index = self.current_move();
        if self.explained != Some(index) {
            self.explained = None;
            self.pane.tip = TipOverlay::default();
        }
        let is_mistake = self.moves.get(index).is_some_and(MoveReview::is_mistake);
        let was_slow = matches!(self.better_play(), Some(BetterPlay::SeeSooner { .. }));
        if !self.playback.is_playing && (is_mistake || was_slow) {
            self.prepare_explanation(cx);
        }
        if !self.is_explaining()
            && let Some(played) = self.game().moves().get(index)
        {
            self.pane.go(played.step.at);
        }
        self.pane.refresh_odds(self.playback.field.view(), cx);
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
        if input == Input::Action(Action::Race) {
            Next::race(self.game(), self.player.clone(), cx)
        } else if self.shows_report {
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
