//! Watching the solver play one game after another, each as a review.

use super::play::Play;
use super::review::Review;
use crate::core::Spec;
use crate::deal::SeededRng;
use crate::files::config::Action;
use crate::game::{DealFailure, Game, Verdict, autoplay};
use crate::message::msg;
use crate::text::advice;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, Task};
use crate::tui::app::{Context, Input, Notice, Room, Tone};

/// How long a finished game stays up before the next begins.
const REST_MS: u64 = 2500;

#[derive(Debug)]
pub(crate) struct Watch {
    /// The game on show. `None` until the first has been played.
    pub(crate) review: Option<Review>,
    pub(crate) games: usize,
    pub(crate) wins: usize,
    spec: Spec,
    seeds: SeededRng,
    next_game: Option<Task<Result<Game, DealFailure>>>,
    /// How much longer a game that has played to its end stays up.
    rest_left_ms: Option<u64>,
    /// Whether the program opened on this screen, so that there is none to go back to.
    is_first_screen: bool,
}

impl Watch {
    /// Watches games on boards of `spec`, each with a seed from `seeds`.
    pub(super) fn new(spec: Spec, seeds: SeededRng, cx: &mut Context) -> Self {
        let mut watch = Self {
            review: None,
            games: 0,
            wins: 0,
            spec,
            seeds,
            next_game: None,
            rest_left_ms: None,
            is_first_screen: false,
        };
        watch.play_next(cx);
        watch
    }

    pub(crate) fn as_first_screen(seeds: SeededRng, cx: &mut Context) -> Self {
        Self { is_first_screen: true, ..Self::new(cx.settings.board, seeds, cx) }
    }

    /// Why the solver lost the game that it has just played.
    pub(crate) fn loss_notice(&self) -> Option<Notice> {
        let review = self.review.as_ref()?;
        if !review.playback.is_at_end() || review.game().is_won() || review.is_explaining() {
            return None;
        }
        let Verdict::Forced { risk, .. } = review.moves.last()?.verdict? else { return None };
        Some(Tone::Warning.say(msg!("lost.solver", risk = advice::chance(risk))))
    }

    fn play_next(&mut self, cx: &mut Context) {
        let plan = cx.settings.plan(self.spec, self.seeds.seed());
        self.next_game = Some(cx.spawn(move |control| autoplay::demonstration(plan, control)));
        self.rest_left_ms = None;
    }

    fn show(&mut self, game: Game, cx: &mut Context) {
        let before = std::mem::replace(&mut self.review, Review::playing(game, None, cx));
        if let (Some(review), Some(before)) = (&mut self.review, before) {
            review.copy_controls(&before, cx);
        }
    }
}

impl Controller for Watch {
    fn meanings(&self) -> &'static [Action] {
        &[
            Action::PlayOrStop,
            Action::Back,
            Action::Explain,
            Action::NextMistake,
            Action::PreviousMistake,
            Action::TakeOver,
            Action::ShowReport,
            Action::Skip,
        ]
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        match (input.action(), &mut self.review) {
            (Some(Action::Skip), Some(_)) => self.play_next(cx),
            (action, Some(review)) => {
                if action == Some(Action::Explain) {
                    // The next game must not cut an explanation short.
                    self.rest_left_ms = None;
                }
                return review.on_input(input, cx);
            }
            (Some(Action::Back), None) => return Next::Pop,
            (_, None) => {}
        }
        Next::Stay
    }

    fn fit(&mut self, room: Room) {
        if let Some(review) = &mut self.review {
            review.fit(room);
        }
    }

    fn on_tick(&mut self, passed_ms: u64, cx: &mut Context) -> Next {
        let Some(review) = &mut self.review else { return Next::Stay };
        let was_playing = review.playback.is_playing;
        let next = review.on_tick(passed_ms, cx);
        self.rest_left_ms = match review.playback.is_at_end() {
            true if was_playing => Some(REST_MS),
            true => self.rest_left_ms.map(|left| left.saturating_sub(passed_ms)),
            false => None,
        };
        if self.rest_left_ms == Some(0) {
            self.games += 1;
            self.wins += usize::from(review.game().is_won());
            self.play_next(cx);
        }
        next
    }

    fn next_tick(&self) -> Option<u64> {
        self.review.as_ref()?.next_tick().or(self.rest_left_ms)
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        match job::finished(&mut self.next_game) {
            Some(Ok(game)) => self.show(game, cx),
            Some(Err(failure)) => {
                cx.tell(Tone::Warning, crate::text::logic::refusal(&failure));
                return if self.is_first_screen {
                    Next::start(Play::on(cx.new_game(self.spec)))
                } else {
                    Next::Pop
                };
            }
            None => {}
        }
        self.review.as_mut().map_or(Next::Stay, |review| review.on_job_done(cx))
    }
}
