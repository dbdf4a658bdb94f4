//! Watching the solver play one game after another, on the review screen.

use super::work::{Question, Task};
use super::{App, Notice, Review, Screen, Tone};
use crate::deal::{NotFound, SeededRng};
use crate::game::{Game, Verdict};
use crate::message::msg;
use crate::text::advice;

/// How long a finished game stays up before the next begins.
const REST_MS: u64 = 2500;

#[derive(Debug)]
pub(crate) struct Watch {
    seeds: SeededRng,
    pub(crate) games: usize,
    pub(crate) wins: usize,
    /// The next game, while it is being played.
    task: Option<Task>,
    /// When the next game is due.
    rest_ends: Option<u64>,
}

impl App {
    /// Watches games on boards like the current one, each with a seed from `seeds`.
    pub(crate) fn watch(&mut self, seeds: SeededRng) {
        self.screens.push(Screen::Watch(Watch {
            seeds,
            games: 0,
            wins: 0,
            task: None,
            rest_ends: None,
        }));
        self.watch_next();
    }

    /// The watch that the review in front belongs to, or that is waiting for its first game.
    pub(crate) fn watching(&self) -> Option<&Watch> {
        match &self.screens[..] {
            [.., Screen::Watch(watch)] | [.., Screen::Watch(watch), Screen::Review(_)] => {
                Some(watch)
            }
            _ => None,
        }
    }

    /// Why the solver lost the game that it has just played.
    pub(crate) fn watched_loss(&self) -> Option<Notice> {
        let review = self
            .watching()
            .and(self.review())
            .filter(|review| review.is_at_end() && !review.game.is_won())?;
        let Verdict::Forced { risk, .. } = review.remarks().last()?.verdict? else { return None };
        Some(Tone::Warning.say(msg!("lost.solver", risk = advice::chance(risk))))
    }

    fn watching_mut(&mut self) -> Option<&mut Watch> {
        self.screens
            .iter_mut()
            .find_map(|screen| if let Screen::Watch(watch) = screen { Some(watch) } else { None })
    }

    pub(super) fn watch_next(&mut self) {
        let Some(seed) = self.watching_mut().map(|watch| watch.seeds.seed()) else { return };
        let task =
            self.ask(Question::Demonstration(self.settings.plan(self.play.game.spec(), seed)));
        if let Some(watch) = self.watching_mut() {
            (watch.task, watch.rest_ends) = (Some(task), None);
        }
    }

    pub(super) fn demonstration_found(&mut self, game: Result<Box<Game>, NotFound>) {
        let kept = self.review().map(|review| (review.speed, review.heat.is_some()));
        while self.screen().is_some_and(|screen| !matches!(screen, Screen::Watch(_))) {
            self.screens.pop();
        }
        if let Some(watch) = self.watching_mut() {
            watch.task = None;
        }
        let Ok(game) = game else {
            self.screens.pop();
            return self.tell(Tone::Warning, msg!("deal.not_found"));
        };
        self.replay(*game, None);
        if let Some((review, (speed, had_odds))) = self.review_mut().zip(kept) {
            (review.speed, review.heat) = (speed, had_odds.then(Default::default));
        }
    }

    /// Counts a game that has just played itself out, and starts the next after a rest.
    pub(super) fn tick_watch(&mut self, was_playing: bool) {
        let (now, ended) = (
            self.now_ms,
            self.review()
                .filter(|review| review.is_at_end())
                .map(|review: &Review| review.game.is_won()),
        );
        let Some(watch) = self.watching_mut() else { return };
        watch.rest_ends = match ended {
            Some(_) if was_playing => Some(now + REST_MS),
            Some(_) => watch.rest_ends,
            None => None,
        };
        if watch.rest_ends.is_some_and(|due| due <= now) {
            watch.games += 1;
            watch.wins += usize::from(ended == Some(true));
            self.watch_next();
        }
    }

    pub(super) fn next_watch_tick(&self) -> Option<u64> {
        Some(self.watching()?.rest_ends?.saturating_sub(self.now_ms))
    }
}
