//! The game on the board: its moves, its cells read out, and tips, odds and undo in words.

use std::collections::HashSet;

use super::console::{Console, Done};
use super::{command, report};
use crate::cli::{Failure, grid, progress_bar};
use crate::core::Pos;
use crate::deal;
use crate::files::config::{Settings, Theme};
use crate::game::{
    Game, Help, Intent, Move, MoveResult, Outcome, Session, Verdict, Warning, explain_move,
};
use crate::learn::practice::SittingPlan;
use crate::message::{Message, msg};
use crate::solver::{self, Analysis, JobControl};
use crate::text::session::{self as wording, TipPages};
use crate::text::{advice, logic, phrases, race, records, tips};

pub(super) struct PlainBoard {
    pub(super) session: Session,
    position: AlreadySaid,
}

/// What has been said of the board as it stands. Any change to the board drops it.
#[derive(Default)]
struct AlreadySaid {
    tip: Option<TipPages>,
    /// The numbers that `next` has read out.
    numbers_read: HashSet<Pos>,
    /// The line that gave the game's result.
    result: Option<Message>,
}

impl PlainBoard {
    pub(super) fn new(game: Game) -> Self {
        Self { session: Session::new(game), position: AlreadySaid::default() }
    }

    pub(super) fn game(&self) -> &Game {
        self.session.game()
    }

    /// The line that gave the game's result, if it is over.
    pub(super) fn result(&self) -> Option<&Message> {
        self.position.result.as_ref()
    }

    pub(super) fn introduce(&mut self, console: &mut Console, settings: &Settings) -> Done {
        console.say(&msg!("plain.intro", board = phrases::dimensions(self.game().spec())))?;
        if self.game().is_under_way() {
            self.status(console)?;
        } else {
            console.say(&wording::welcome(self.game()))?;
            console.say_all(wording::before_start(self.game(), settings.expected_guesses()))?;
            console.say_all(self.game().no_record().map(records::no_record))?;
        }
        self.print_if_on(console, settings)
    }

    pub(super) fn print(&self, console: &mut Console) -> Done {
        console.print(&report::board(self.game(), &Theme::classic_glyphs()))
    }

    pub(super) fn print_if_on(&self, console: &mut Console, settings: &Settings) -> Done {
        if settings.plain_board { self.print(console) } else { Ok(()) }
    }

    fn refuse_if_over(&self) -> Done {
        if self.game().is_over() { Err(msg!("plain.is_over").into()) } else { Ok(()) }
    }

    /// Tells whether the move was played. If not, it has said why.
    pub(super) fn make(
        &mut self,
        console: &mut Console,
        settings: &Settings,
        step: Move,
    ) -> Result<bool, Failure> {
        self.refuse_if_over()?;
        let options = settings.move_options_in(self.game());
        let mut result = self.session.make(step, options);
        if let MoveResult::NeedsDeal(plan) = result {
            result = self.session.dealt(progress_bar::deal(plan, step.at, true), step, options);
        }
        console.say_all(wording::about_move(result))?;
        if result == MoveResult::NoBoardFound {
            console.say_all(self.session.deal_failure().map(logic::offer))?;
        }
        if !matches!(result, MoveResult::Played { .. }) {
            return Ok(false);
        }
        if self.game().last_move_changed() {
            self.position = AlreadySaid::default();
        }
        Ok(true)
    }

    pub(super) fn look(&mut self, console: &mut Console, at: Pos) -> Done {
        let game = self.session.game();
        console.say_all(report::look(game.size(), at, |pos| report::known_cell(game, pos)))
    }

    pub(super) fn read_row(&mut self, console: &mut Console, number: &str) -> Done {
        let (game, number) = (self.session.game(), command::number(number)?);
        console.say(&report::whole_row(game.size(), number, |pos| report::known_cell(game, pos))?)
    }

    pub(super) fn read_column(&mut self, console: &mut Console, number: &str) -> Done {
        let (game, number) = (self.session.game(), command::number(number)?);
        console
            .say(&report::whole_column(game.size(), number, |pos| report::known_cell(game, pos))?)
    }

    /// Reads the unfinished number nearest to the last move, of those not yet read.
    pub(super) fn next_number(&mut self, console: &mut Console) -> Done {
        self.refuse_if_over()?;
        if self.game().view().is_untouched() {
            return console.say(&wording::welcome(self.game()));
        }
        let (view, focus) = (self.session.game().view(), self.game().focus());
        let mut numbers: Vec<Pos> =
            view.size().positions().filter(|&at| view.has_work(at)).collect();
        numbers.sort_by_key(|&at| focus.distance(at));
        let nearest = *numbers.first().ok_or_else(|| msg!("play.no_number"))?;
        let read = &mut self.position.numbers_read;
        let unread = numbers.into_iter().find(|at| !read.contains(at));
        if unread.is_none() {
            read.clear();
            console.say(&msg!("plain.next_again"))?;
        }
        let at = unread.unwrap_or(nearest);
        read.insert(at);
        console.say(&report::unfinished_number(view, at))
    }

    pub(super) fn status(&mut self, console: &mut Console) -> Done {
        let game = self.session.game();
        let time = phrases::clock(game.elapsed_ms());
        console.say(&msg!("plain.status", board = records::kind(game.kind()), time = time))?;
        if let Some(result) = &self.position.result {
            return console.say(result);
        }
        let safe_cells = game.view().covered() - game.spec().mines();
        let to_open = msg!("plain.to_open", count = safe_cells);
        console.say(&report::with_mines_left(to_open, game.view()))?;
        console.say_all(game.no_record().map(records::no_record))
    }

    pub(super) fn lead(&self, console: &mut Console) -> Done {
        let race = self.game().race().ok_or_else(|| msg!("race.none"))?;
        console.say(&match self.game() {
            game if game.is_over() => race::result(race),
            game if game.has_started() => race::standing(race),
            game => race::goal(race.rival, game.spec()),
        })
    }

    /// Takes note that the clock stands still, and says what that costs.
    pub(super) fn hold_clock(&mut self, console: &mut Console) -> Done {
        console.say_all(self.session.hold_clock().then(|| msg!("ranked.lost")))
    }

    /// Takes `help`, and says so if that is what makes the game assisted.
    pub(super) fn take_help(&mut self, console: &mut Console, help: Help) -> Done {
        let was_assisted = self.game().is_assisted();
        self.session.take_help(help);
        self.tell_if_newly_assisted(console, was_assisted)
    }

    fn tell_if_newly_assisted(&mut self, console: &mut Console, was_assisted: bool) -> Done {
        if self.game().is_assisted() && !was_assisted {
            console.say(&msg!("plain.assisted"))?;
        }
        Ok(())
    }

    /// After a loss it explains the fatal move, which is no help with the game.
    pub(super) fn tip(&mut self, console: &mut Console) -> Done {
        if self.game().outcome() != Outcome::Lost {
            self.refuse_if_over()?;
            self.take_help(console, Help::Tip)?;
        }
        let game = self.session.game();
        let wording =
            if console.is_typed { advice::Wording::Plain } else { advice::Wording::Script };
        if let Some(tip) = &mut self.position.tip {
            tip.turn();
        } else if let Some((view, step)) = game.fatal_move() {
            let tip = explain_move(&view, step, Verdict::on_loss(game), &JobControl::default())
                .ok_or_else(|| msg!("review.no_proof"))?;
            self.position.tip = Some(TipPages::new(tips::past_pages(&tip, &view, wording)));
        } else if !game.view().is_untouched() {
            let tip = solver::tip(game.view(), game.focus(), &JobControl::default());
            self.position.tip =
                tip.map(|tip| TipPages::new(tips::pages(&tip, game.view(), wording)));
        }
        console.say(&match &self.position.tip {
            Some(tip) if tip.has_more() => tip.page().message.clone().then(msg!("plain.more")),
            Some(tip) => tip.page().message.clone(),
            None => wording::welcome(game),
        })
    }

    pub(super) fn odds(&mut self, console: &mut Console, settings: &Settings, place: &str) -> Done {
        let at =
            (!place.is_empty()).then(|| command::place(place, self.game().size())).transpose()?;
        self.refuse_if_over()?;
        if !self.game().has_started() {
            return console.say(&msg!("odds.not_yet"));
        }
        self.take_help(console, Help::Odds)?;
        let (view, focus) = (self.session.game().view(), at.unwrap_or(self.game().focus()));
        let Ok(analysis) = Analysis::near(view, focus, &JobControl::default()) else {
            return Ok(());
        };
        if at.is_none() && settings.plain_board {
            let glyphs = Theme::classic_glyphs();
            console.print(&grid::text(view.size(), 4, |pos| match analysis.chance(pos) {
                Some(chance @ (0.0 | 1.0)) => format!("{}%", chance * 100.0),
                Some(chance) => format!("{}%", advice::whole_percent(chance)),
                None => glyphs.of(view.cell(pos)).to_string(),
            }))?;
        }
        let lowest = || {
            let lowest = advice::lowest(&analysis, focus);
            if analysis.is_exact() { lowest } else { lowest.then(msg!("odds.estimates")) }
        };
        let chance = at.and_then(|at| analysis.chance(at));
        console.say(&chance.map_or_else(lowest, |risk| advice::odds(risk, analysis.is_exact())))
    }

    pub(super) fn undo(&mut self, console: &mut Console, settings: &Settings) -> Done {
        // For a script a win is final, so that it can count on the exit.
        if self.game().is_won() && !console.is_typed {
            return self.refuse_if_over();
        }
        // A typed command is no slip, so only the loss of a win is asked about.
        self.session.forget_warning();
        if let Err(warning @ Warning::WinIsTakenBack) =
            self.session.confirm(Intent::Help(Help::Undo))
            && !console.is_confirmed(wording::warning(warning))?
        {
            return Ok(());
        }
        let (before, was_assisted) = (self.game().view().clone(), self.game().is_assisted());
        let undone = self.session.undo().ok_or_else(|| msg!("play.no_undo"))?;
        self.position = AlreadySaid::default();
        self.tell_if_newly_assisted(console, was_assisted)?;
        let view = self.session.game().view();
        console.say(&report::with_mines_left(msg!("plain.undone", place = undone.at), view))?;
        console.say_all(report::changes(&before, view))?;
        self.print_if_on(console, settings)
    }

    /// On a terminal the result comes first. A script finds it on the last line.
    pub(super) fn tell_ending(
        &mut self,
        console: &mut Console,
        settings: &Settings,
        news: Vec<Message>,
    ) -> Done {
        let verdict = Verdict::on_loss(self.game());
        let why = wording::about_ending(self.game(), verdict);
        self.position.result =
            phrases::outcome(self.game()).into_iter().chain(why).reduce(Message::then);
        console.say_all(self.position.result.clone().filter(|_| console.is_typed))?;
        console.say_all(news)?;
        self.print_if_on(console, settings)?;
        if self.game().is_won() || !console.is_typed {
            console.say_all(self.session.scores().map(phrases::scores))?;
            console.explain_scores()?;
        }
        console.say_all(wording::forgiven(self.game()))?;
        if let Some(race) = self.game().race() {
            console.say(&race::result(race))?;
            console.say_all(race.splits().into_iter().map(race::split))?;
        }
        if let Some((layout, start)) = self.game().board_to_grade() {
            let grade = progress_bar::during(|control| deal::grade(&layout, start, control));
            console.say_all(grade.map(logic::needed))?;
        }
        if console.is_typed && verdict.is_some_and(SittingPlan::suits_loss) {
            console.say(&msg!("practice_plain.offer_drills"))?;
        }
        console.say_all(self.position.result.clone().filter(|_| !console.is_typed))
    }
}
