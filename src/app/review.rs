//! A game played back, with a verdict on each move.
//!
//! The board shows the position before a move, and the cursor where that move goes: what the
//! player could see is then what the verdict, and the odds, are about.

use super::assist::Heat;
use super::work::{Asked, Question};
use super::{App, Effect, Emphasis, Input, Notice, Screen, Tone, Viewport};
use crate::config::{Action, Direction};
use crate::core::{Minefield, Pos};
use crate::game::{Game, MoveReview, Outcome, Played};
use crate::message::msg;
use crate::solver::Analysis;
use crate::text::{advice, remarks};

/// In quarters of the real speed.
const SPEEDS: [u64; 8] = [1, 2, 4, 8, 16, 32, 64, 256];
const REAL_SPEED: usize = 2;
/// No frame follows another sooner than this, and none later, as the timeline moves.
const FRAME_MS: (u64, u64) = (16, 250);

#[derive(Debug)]
pub(crate) struct Review {
    pub(crate) game: Game,
    /// Who played it, where that is not the user.
    pub(crate) player: Option<String>,
    /// The index of the move that comes next.
    pub(crate) next: usize,
    /// The board before that move.
    pub(crate) field: Minefield,
    pub(crate) viewport: Viewport,
    pub(crate) is_playing: bool,
    /// The game's clock, in quarters of a millisecond.
    quarter_ms: u64,
    pub(super) speed: usize,
    pub(super) remarks: Asked<Vec<MoveReview>>,
    pub(super) heat: Option<Heat>,
}

impl Review {
    pub(crate) fn ms(&self) -> u64 {
        self.quarter_ms / 4
    }

    pub(crate) fn speed(&self) -> f64 {
        SPEEDS[self.speed] as f64 / 4.0
    }

    pub(crate) fn remarks(&self) -> &[MoveReview] {
        self.remarks.known().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn odds(&self) -> Option<&Analysis> {
        self.heat
            .as_ref()
            .filter(|_| self.coming().is_some() || !self.game.is_over())?
            .analysis
            .as_deref()
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.coming().is_none()
    }

    fn coming(&self) -> Option<&Played> {
        self.game.moves().get(self.next)
    }

    /// The cell that would have been better than the next move.
    pub(crate) fn emphasis(&self) -> Option<(Pos, Emphasis)> {
        let lost_on = || self.remarks().last().filter(|_| self.game.outcome() == Outcome::Lost);
        let remark = self.remarks().get(self.next).or_else(lost_on)?;
        let safe = remark.verdict?.missed().map(|safe| (safe, Emphasis::Safe));
        safe.or(remark.best.map(|best| (best.at, Emphasis::Focus)))
    }

    pub(crate) fn notice(&self) -> Notice {
        let remark = self.remarks().get(self.next).copied().unwrap_or_default();
        match self.coming() {
            _ if self.remarks.task().is_some() => Tone::Quiet.say(msg!("play.thinking")),
            Some(_) if self.next == 0 => Tone::Plain.say(remarks::tally(self.remarks())),
            Some(played) if remark.is_mistake() => Tone::Bad.say(remarks::on_move(played, remark)),
            Some(played) if remark.is_notable() => {
                Tone::Warning.say(remarks::on_move(played, remark))
            }
            Some(played) => Tone::Plain.say(remarks::on_move(played, remark)),
            None => if self.game.is_won() { Tone::Good } else { Tone::Warning }
                .say(advice::ending(&self.game, self.remarks())),
        }
    }

    /// Stops before the move at `index`, or at the end.
    pub(super) fn seek(&mut self, index: usize) {
        self.is_playing = false;
        self.show(index.min(self.game.moves().len()));
        self.quarter_ms =
            self.coming().map_or(self.game.elapsed_ms(), |played| played.ms).saturating_mul(4);
    }

    fn show(&mut self, index: usize) {
        let forward = |moves: &[Played]| {
            moves.iter().fold(self.field.clone(), |field, played| played.step.made_on(field))
        };
        let field = self
            .game
            .moves()
            .get(self.next..index)
            .map(forward)
            .or_else(|| self.game.field_after(index));
        self.field = field.unwrap_or_else(|| self.field.clone());
        self.next = index;
        if let Some(played) = self.coming().or(self.game.moves().last()) {
            self.viewport.go(played.step.at);
        }
    }

    pub(super) fn advance(&mut self, ms: u64) {
        if self.is_playing {
            let end = self.game.elapsed_ms().saturating_mul(4);
            self.quarter_ms = end.min(self.quarter_ms.saturating_add(ms * SPEEDS[self.speed]));
            let due = self.game.moves().partition_point(|played| played.ms <= self.ms());
            if due > self.next {
                self.show(due);
            }
            self.is_playing = self.coming().is_some();
        }
    }

    pub(super) fn next_tick(&self) -> Option<u64> {
        let wait = self.coming().filter(|_| self.is_playing)?.ms.saturating_sub(self.ms());
        Some((wait.saturating_mul(4) / SPEEDS[self.speed]).clamp(FRAME_MS.0, FRAME_MS.1))
    }

    /// The nearest move after or before this one that `is_wanted`.
    fn find(&self, forward: bool, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        match forward {
            true => (self.next + 1..self.game.moves().len()).find(|&index| is_wanted(index)),
            false => (0..self.next).rfind(|&index| is_wanted(index)),
        }
    }

    fn step(&mut self, forward: bool) {
        let end = if forward { usize::MAX } else { 0 };
        self.seek(self.find(forward, |index| self.game.moves()[index].changed).unwrap_or(end));
    }

    /// Goes to the nearest such remark, and tells whether there was one.
    fn jump(&mut self, forward: bool, is_wanted: fn(&MoveReview) -> bool) -> bool {
        let found = self.find(forward, |index| self.remarks().get(index).is_some_and(is_wanted));
        found.inspect(|&index| self.seek(index)).is_some()
    }

    pub(super) fn toggle_play(&mut self) {
        let was_playing = self.is_playing;
        if self.is_at_end() {
            self.seek(0);
        }
        self.is_playing = !was_playing;
    }
}

impl Screen {
    pub(super) fn review_mut(&mut self) -> Option<&mut Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }
}

impl App {
    pub(crate) fn review(&self) -> Option<&Review> {
        if let Some(Screen::Review(review)) = self.screen() { Some(review) } else { None }
    }

    pub(super) fn review_mut(&mut self) -> Option<&mut Review> {
        self.screens.last_mut()?.review_mut()
    }

    pub(crate) fn helps_with_review(&self) -> bool {
        matches!(self.screens[..], [.., Screen::Review(_), Screen::Help { .. }])
    }

    pub(super) fn open_review(&mut self, game: Game) {
        let Some(field) = game.field_after(0) else { return };
        let remarks = Asked::Waiting(self.ask(Question::Review(Box::new(game.clone()))));
        let viewport = Viewport::new(game.size(), game.size().centre());
        let mut review = Review {
            game,
            player: None,
            next: 0,
            field,
            viewport,
            is_playing: false,
            quarter_ms: 0,
            speed: REAL_SPEED,
            remarks,
            heat: None,
        };
        review.seek(0);
        self.screens.push(Screen::Review(Box::new(review)));
    }

    /// Plays `game` back at once.
    pub(crate) fn replay(&mut self, game: Game, player: Option<String>) {
        self.open_review(game);
        if let Some(review) = self.review_mut() {
            (review.player, review.is_playing) = (player, true);
        }
    }

    pub(super) fn on_review(&mut self, input: Input) {
        let (Some(review), Input::Action(action)) = (self.review_mut(), input) else { return };
        match action {
            Action::Pick | Action::Pause => review.toggle_play(),
            Action::Move(way @ (Direction::Left | Direction::Right)) => {
                review.step(way == Direction::Right)
            }
            Action::Move(Direction::Up) => review.speed = (review.speed + 1).min(SPEEDS.len() - 1),
            Action::Move(Direction::Down) => review.speed = review.speed.saturating_sub(1),
            Action::Edge(Direction::Left | Direction::Up) => review.seek(0),
            Action::Edge(_) => review.seek(usize::MAX),
            Action::Jump(way) => {
                drop(review.jump(
                    matches!(way, Direction::Right | Direction::Down),
                    MoveReview::is_notable,
                ))
            }
            Action::NextNumber | Action::PreviousNumber => {
                // A game with no mistake at all still has its guesses to look at.
                let has_mistakes = review.remarks().iter().any(MoveReview::is_mistake);
                if !review.jump(
                    action == Action::NextNumber,
                    if has_mistakes { MoveReview::is_mistake } else { MoveReview::is_notable },
                ) {
                    self.tell(Tone::Quiet, msg!("review.no_mistake"));
                }
            }
            Action::Odds => review.heat = review.heat.take().is_none().then(Heat::default),
            Action::Continue => {
                // At the very end of a finished game, there is only the last move to play again.
                let last = review.game.moves().len() - usize::from(review.game.is_over());
                let (game, cursor) =
                    (review.game.taken_over(review.next.min(last)), review.viewport.cursor);
                self.start(game);
                self.play.viewport.go(cursor);
                self.tell(Tone::Plain, msg!("review.taken_over"));
            }
            Action::Help => self.open_help(),
            Action::New if self.watching().is_some() => self.watch_next(),
            Action::Menu | Action::Review => self.stop_watching(),
            _ => {}
        }
    }

    /// Makes the program end when the player leaves what it was started to show.
    pub(crate) fn only_watch(&mut self) {
        self.only_watches = true;
    }

    pub(super) fn stop_watching(&mut self) {
        self.back();
        self.screens.pop_if(|screen| matches!(screen, Screen::Watch(_)));
        if self.only_watches {
            self.effects.push(Effect::Quit);
        }
    }
}
