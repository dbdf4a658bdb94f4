//! The commands about stored games.

use super::{Done, PlainGame, command, refused, replay};
use crate::cli::games::scored_summaries;
use crate::cli::{Failure, review};
use crate::clicks;
use crate::game::{Game, Help, Session, Stats};
use crate::message::msg;
use crate::solver::JobControl;
use crate::terminal;
use crate::text::{self, phrases, practice_results, progress, records};

const GAMES_LISTED: usize = 10;

impl PlainGame {
    pub(super) fn offer_unfinished(&mut self) -> Done {
        // The player did not ask for an offer, so a fault is not reported until a save fails.
        let Ok(Some(game)) = self.store.last_unfinished() else {
            let is_newcomer = self.console.is_typed && self.store.is_unused();
            return self.console.say_all(is_newcomer.then(|| msg!("practice_plain.offer")));
        };
        let (board, time) = (phrases::dimensions(game.spec), phrases::clock(game.state.time_ms));
        self.console.say(&msg!("plain.offer", board = board, time = time))
    }

    pub(super) fn games(&mut self, count: &str) -> Done {
        let count = if count.is_empty() { GAMES_LISTED } else { command::number(count)? };
        let (games, zone) = (scored_summaries(&mut self.store).map_err(refused)?, terminal::zone());
        if games.is_empty() {
            return self.console.say(&msg!("games.none"));
        }
        for game in games.iter().take(count) {
            let [id, date, _, result, time, _, notes] = records::columns(game, &zone);
            let board = phrases::dimensions(game.spec);
            self.console.say(&msg!(
                "plain.game",
                id = id,
                date = date,
                board = board,
                result = result,
                time = time,
                notes = notes
            ))?;
        }
        Ok(())
    }

    pub(super) fn stats(&mut self) -> Done {
        let games = scored_summaries(&mut self.store).map_err(refused)?;
        let kinds = Stats::of(&games, terminal::today());
        if kinds.is_empty() {
            return self.console.say(&records::none_yours(&games));
        }
        for stats in &kinds {
            self.console.say(&records::kind(stats.kind))?;
            for (label, figures) in records::figures(stats) {
                self.console.say(&msg!("error.at", place = label, cause = figures))?;
            }
        }
        self.explain_scores()
    }

    pub(super) fn progress(&mut self) -> Done {
        let kinds = self.store.reviewed_progress(|_| true).map_err(refused)?;
        self.console.say_all(kinds.is_empty().then(|| msg!("progress.none")))?;
        self.console.say_all(kinds.iter().flat_map(progress::sentences))?;
        let log = self.store.practice_log(terminal::local_day());
        self.console.say_all(practice_results::drilled_patterns(&log))
    }

    /// The stored game that `number` names; `None` if it is empty or names the current game.
    fn other_game_id(&self, number: &str) -> Result<Option<i64>, Failure> {
        let id = (!number.is_empty()).then(|| command::number(number)).transpose()?;
        Ok(id.filter(|&id| self.store.current_id() != Some(id)))
    }

    pub(super) fn resume(&mut self, number: &str) -> Done {
        let saved = match self.other_game_id(number)? {
            Some(id) => self.store.load(id),
            None if number.is_empty() => self.store.resume(),
            None => return self.status(),
        };
        let saved = saved.map_err(refused)?;
        if !saved.can_go_on() {
            return self.console.say(&msg!("plain.finished", id = saved.stored.id));
        }
        self.settings.keep_grade_of(saved.game.kind());
        self.begin(saved.game, Some(saved.stored))
    }

    /// Loads a game in order to show its mines, which marks it if it is unfinished.
    fn reveal(&mut self, id: i64) -> Result<Game, Failure> {
        let game = self.store.load(id).map_err(refused)?.game;
        self.store.mark_if_unfinished(id).map_err(refused)?;
        if !game.is_over() && !game.origin.imported && game.no_record().is_none() {
            self.console.say(&msg!("games.peeking"))?;
        }
        Ok(game)
    }

    pub(super) fn again(&mut self, number: &str) -> Done {
        let game = match self.other_game_id(number)? {
            Some(id) => self.reveal(id)?.again(),
            None => self.session.again(),
        };
        self.begin(game.ok_or_else(|| msg!("review.nothing"))?, None)
    }

    fn game_to_review(&mut self, number: &str) -> Result<Game, Failure> {
        if let Some(id) = self.other_game_id(number)? {
            return self.reveal(id);
        }
        if self.game().view().is_untouched() {
            return Err(msg!("review.nothing").into());
        }
        self.take_help(Help::Review)?;
        self.save()?;
        Ok(self.game().clone())
    }

    pub(super) fn review(&mut self, number: &str) -> Done {
        let game = self.game_to_review(number)?;
        self.explain_scores()?;
        let id = self.other_game_id(number)?.or(self.store.current_id());
        let baseline = self.store.baseline(game.kind(), id).unwrap_or_default();
        self.console.print(&review::in_words(&game, None, &baseline, self.console.text))?;
        self.console
            .say_all(self.console.is_typed.then(|| msg!("practice_plain.offer_finding")))?;
        self.reviewed = Some((game, baseline));
        Ok(())
    }

    pub(super) fn replay(&mut self, number: &str) -> Done {
        let game = self.game_to_review(number)?;
        replay::narrate(&mut self.console, &game)
    }

    pub(super) fn fewest_clicks(&mut self, number: &str) -> Done {
        let game = match self.other_game_id(number)? {
            Some(id) => self.store.load(id).map_err(refused)?.game,
            None => self.game().clone(),
        };
        let solution = clicks::of_finished(&game, &JobControl::default());
        let (solution, field) =
            solution.zip(game.field()).ok_or_else(|| text::clicks::why_none(&game))?;
        self.console.say(&text::clicks::compared(&game, &solution))?;
        replay::tell_moves(&mut self.console, &solution.played_on(field.layout()), &[]).map(drop)
    }

    pub(super) fn watch(&mut self) -> Done {
        let plan = self.settings.plan(self.game().spec(), rand::random());
        replay::narrate(&mut self.console, &replay::played_by_solver(plan).map_err(refused)?)
    }

    pub(super) fn delete(&mut self, number: &str) -> Done {
        let id = command::number(number)?;
        self.store.load(id).map_err(refused)?;
        if !self.is_confirmed(msg!("games.delete", id = id))? {
            return Ok(());
        }
        self.store.delete(id).map_err(refused)?;
        self.console.say(&msg!("plain.deleted", id = id))?;
        if self.store.current_id() == Some(id) {
            // Dropped first, so that it is neither saved again nor said to be kept.
            let spec = self.game().spec();
            self.session = Session::new(Game::undealt(self.settings.plan(spec, 0), false));
            self.begin_new(spec)?;
        }
        Ok(())
    }
}
