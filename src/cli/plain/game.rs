//! The loop of a game in plain mode, and the commands that change which game is on the board.

use super::board::PlainBoard;
use super::command::{self, Verb};
use super::console::{Console, Done, refused};
use super::questions::{self, Stop};
use super::settings::PlainSettings;
use super::{analysis, help, history, practice, replay, report};
use crate::cli::board::BoardArgs;
use crate::cli::{CommandContext, Failure, review, source};
use crate::core::{Spec, View};
use crate::derived;
use crate::files::config::Settings;
use crate::files::formats::SharedBoard;
use crate::game::{Game, Help, Move, Race, Session, Verdict, play_on, review_moves};
use crate::learn::clicks;
use crate::learn::coach::{Baseline, Report};
use crate::learn::practice::{DRILLS_IN_SITTING, SittingPlan, Skill};
use crate::message::{Message, label, msg, quote};
use crate::solver::JobControl;
use crate::store::{LoadedGame, Store};
use crate::text::{self, phrases, records, sharing};
use crate::tui::terminal;

/// What plain mode begins with.
pub(in crate::cli) enum Beginning {
    Game(Box<Game>),
    Saved(Box<LoadedGame>),
    /// The questions about the size of the board.
    Questions,
    Lessons,
    Drills(SittingPlan),
    Analysis(View),
}

pub(in crate::cli) fn run(
    flags: &BoardArgs,
    context: &CommandContext,
    settings: Settings,
    beginning: Beginning,
) -> Done {
    let mut plain = PlainGame {
        console: Console::new(context.text()),
        store: context.store(),
        board: PlainBoard::new(flags.game(&settings)?),
        settings: PlainSettings::new(settings, context),
        has_begun: false,
        is_leaving: false,
        pending_line: None,
        reviewed: None,
    };
    plain.console.interrupt.catch();
    let begun = match beginning {
        Beginning::Saved(saved) => plain.go_on_with(*saved),
        Beginning::Game(game) => plain
            .begin(*game)
            .and_then(|()| history::offer_unfinished(&mut plain.console, &mut plain.store)),
        Beginning::Questions => plain.ask_for_first_board(flags),
        Beginning::Lessons => plain.learn(""),
        Beginning::Drills(plan) => plain.sit(plan),
        Beginning::Analysis(view) => plain.analyse(view),
    };
    plain.is_leaving |= !plain.has_begun;
    let outcome = begun.and_then(|()| plain.play());
    // Whatever ended the game, a closed pipe too, its last changes are kept.
    write_changes(&mut plain.board.session, &mut plain.store);
    plain.console.flush().ok();
    context.tell_of_closing(plain.store.close(terminal::now_ms()))?;
    plain.console.interrupt.pass_on();
    outcome
}

/// Writes what is new in the game, and tries again whatever could not be written before.
fn write_changes(session: &mut Session, store: &mut Store) {
    if let Some(changes) = session.take_changes(session.game().focus()) {
        store.queue_changes(changes);
    }
    store.flush(terminal::now_ms());
}

fn run_clock(session: &mut Session, store: &mut Store, ms: u64) {
    session.advance(ms);
    write_changes(session, store);
}

struct PlainGame {
    console: Console,
    store: Store,
    settings: PlainSettings,
    board: PlainBoard,
    /// False while the first board is still being asked for.
    has_begun: bool,
    is_leaving: bool,
    /// A command that came as the answer to a question, and is carried out next.
    pending_line: Option<String>,
    /// The game of the last review, and what its report compared it with.
    reviewed: Option<(Game, Baseline)>,
}

impl PlainGame {
    fn carry_out(&mut self, line: &str) -> Done {
        let unknown = || msg!("plain.unknown", line = quote(line));
        let (found, rest) = command::find(self.console.text, line).ok_or_else(unknown)?;
        let Self { console, store, settings, board, .. } = self;
        let (options, view) =
            (settings.values.move_options_in(board.game()), board.game().view().clone());
        let place = || command::place(rest, view.size());
        match (found.verb, rest) {
            (Verb::Open, _) => self.make(options.pick(&view, place()?, true)),
            (Verb::Flag, _) => self.make(options.flag(&view, place()?)),
            (Verb::Next, "") => board.next_number(console),
            (Verb::Look, _) => board.look(console, place()?),
            (Verb::Row, _) => board.read_row(console, rest),
            (Verb::Column, _) => board.read_column(console, rest),
            (Verb::Status, "") => board.status(console),
            (Verb::Board, "") => board.print(console),
            (Verb::Board, _) => {
                let is_on = command::on_or_off(console.text, rest).ok_or_else(unknown)?;
                settings.values.plain_board = is_on;
                if is_on { board.print(console) } else { console.say(&msg!("plain.board_off")) }
            }
            (Verb::Tip, "") => board.tip(console),
            (Verb::Odds, _) => board.odds(console, &settings.values, rest),
            (Verb::Undo, "") => board.undo(console, &settings.values),
            (Verb::Analyse, "") => self.analyse_game(),
            (Verb::Analyse, _) => self.analyse(analysis::read(rest)?),
            (Verb::New, _) => self.new_board(rest),
            (Verb::Presets, "") => settings.list_presets(console),
            (Verb::Custom, "") => self.custom(),
            (Verb::Keep, _) => settings.keep_preset(console, board.game().kind(), rest),
            (Verb::Today, "") => history::today(console, store),
            (Verb::Daily, _) => self.daily(rest),
            (Verb::Play, _) => self.play_shared(rest),
            (Verb::Race, _) => self.race(rest),
            (Verb::Lead, "") => board.lead(console),
            (Verb::Share, "") => self.share(),
            (Verb::Games, _) => history::games(console, store, rest),
            (Verb::Resume, _) => self.resume(rest),
            (Verb::Again, _) => self.again(rest),
            (Verb::Review, _) => self.review(rest),
            (Verb::Replay, _) => self.replay(rest),
            (Verb::Clicks, _) => self.fewest_clicks(rest),
            (Verb::Delete, _) => self.delete(rest),
            (Verb::Stats, "") => history::stats(console, store),
            (Verb::Progress, "") => history::progress(console, store),
            (Verb::Learn, _) => self.learn(rest),
            (Verb::Practise, _) => self.practise(rest),
            (Verb::Run, "") => self.sit(SittingPlan::Run),
            (Verb::Watch, "") => self.watch(),
            (Verb::Pause, "") => self.pause(),
            (Verb::Settings, "") => settings.list_or_change(console, ""),
            (Verb::Settings, _) => {
                let outcome = settings.list_or_change(console, rest);
                board.session.replan(|plan| settings.values.plan(plan.spec, plan.seed));
                outcome
            }
            (Verb::Help, _) => help::help(console, rest),
            (Verb::Quit, "") => self.quit(),
            _ => Err(unknown().into()),
        }
    }

    fn make(&mut self, step: Move) -> Done {
        let before = self.game().view().clone();
        let quarters = self.game().race().map(Race::quarters_done);
        if !self.board.make(&mut self.console, &self.settings.values, step)? {
            return Ok(());
        }
        // The move is on disk before it is answered.
        self.save()?;
        if !self.game().is_over() {
            self.console.say_all(report::last_move(self.board.game(), step, &before))?;
            if self.game().race().map(Race::quarters_done) > quarters {
                self.board.lead(&mut self.console)?;
            }
            return self.board.print_if_on(&mut self.console, &self.settings.values);
        }
        // A game that knows why it sets no record says so itself.
        let news = derived::score_current(&mut self.store, terminal::today())
            .filter(|_| self.game().no_record().is_none());
        let news = news.filter(|news| self.board.session.apply_store_verdict(news.record));
        let offers_fair = self.settings.values.could_make_fair(self.board.game())
            && derived::should_offer_fair(&mut self.store);
        let offer = offers_fair.then(|| msg!("guesses.offer_plain"));
        self.board.tell_ending(
            &mut self.console,
            &self.settings.values,
            news.and_then(records::win_news).into_iter().chain(offer).collect(),
        )
    }

    /// Writes the game, and passes on what the store has to say.
    fn save(&mut self) -> Done {
        write_changes(&mut self.board.session, &mut self.store);
        self.console.say_all(self.store.take_warnings())
    }

    fn begin(&mut self, game: Game) -> Done {
        self.leave_game()?;
        self.store.begin_new();
        self.show(game)
    }

    fn go_on_with(&mut self, saved: LoadedGame) -> Done {
        self.leave_game()?;
        self.store.begin_stored(saved.stored);
        self.show(saved.game)?;
        self.board.hold_clock(&mut self.console)
    }

    fn leave_game(&mut self) -> Done {
        self.save()?;
        let is_kept =
            self.game().is_under_way() && !self.game().is_restarted() && self.store.has_saved();
        let id = self.store.current_id().filter(|_| is_kept);
        self.console.say_all(id.map(|id| msg!("plain.kept", id = id)))
    }

    fn show(&mut self, game: Game) -> Done {
        self.board = PlainBoard::new(game);
        self.has_begun = true;
        self.board.introduce(&mut self.console, &self.settings.values)
    }

    fn game(&self) -> &Game {
        self.board.session.game()
    }

    fn play(&mut self) -> Done {
        while !self.is_leaving {
            self.save()?;
            if let Some(line) = self.next_line()? {
                self.obey(&line)?;
            }
        }
        if !self.console.is_typed
            && let Some(result) = self.board.result()
        {
            self.console.end_with(result)?;
        }
        self.console.flush()
    }

    fn next_line(&mut self) -> Result<Option<String>, Failure> {
        if let Some(line) = self.pending_line.take() {
            return Ok(Some(line));
        }
        if !self.game().is_over() {
            return self.ask(&msg!("plain.prompt"));
        }
        if self.console.is_typed {
            return self.ask(&msg!("plain.after_game"));
        }
        // A script may wait for us to exit, or send moves until we do. Only another kind of
        // command, sent at once, shows that it wants to go on.
        let line = self
            .console
            .line_if_sent()?
            .filter(|line| command::is_command_but_no_move(self.console.text, line));
        self.is_leaving = line.is_none();
        Ok(line)
    }

    /// Asks while the clock runs. With no answer, the player has left.
    fn ask(&mut self, question: &Message) -> Result<Option<String>, Failure> {
        let answer = self
            .console
            .ask(question, |ms| run_clock(&mut self.board.session, &mut self.store, ms))?;
        self.is_leaving = answer.is_none();
        Ok(answer)
    }

    /// Carries out a line, or says why not.
    fn obey(&mut self, line: &str) -> Done {
        if line.is_empty() {
            return Ok(());
        }
        self.console.note_command(line);
        match self.carry_out(line) {
            Err(Failure::Error { message, .. }) => self.console.say(&message),
            outcome => outcome,
        }
    }

    fn pause(&mut self) -> Done {
        self.board.hold_clock(&mut self.console)?;
        self.save()?;
        let question = msg!("plain.paused", time = phrases::clock(self.game().elapsed_ms()));
        match self.console.ask(&question, |_| {})? {
            Some(line) => {
                self.pending_line = Some(line);
                Ok(())
            }
            None => self.quit(),
        }
    }

    fn quit(&mut self) -> Done {
        self.is_leaving = true;
        if self.game().is_under_way() && self.store.has_saved() {
            self.console.say(&msg!("plain.saved"))?;
        }
        Ok(())
    }

    /// Asks until a game has begun or the player has left.
    fn ask_for_first_board(&mut self, flags: &BoardArgs) -> Done {
        history::offer_unfinished(&mut self.console, &mut self.store)?;
        if self.console.is_typed {
            self.console.say(&msg!("plain.first_question"))?;
        }
        while !self.has_begun && !self.is_leaving {
            if let Some(line) = self.pending_line.take() {
                self.obey(&line)?;
            } else if let Some(spec) = self.ask_board(self.settings.values.board)? {
                self.settings.values.chosen_preset =
                    self.settings.values.chosen_preset.map(|preset| flags.overrule(preset));
                self.settings.values.board = spec;
                self.begin(flags.game(&self.settings.values)?)?;
            }
        }
        Ok(())
    }

    /// The board that the player asks for. A command in place of an answer is carried out next.
    fn ask_board(&mut self, usual: Spec) -> Result<Option<Spec>, Failure> {
        let tick = &mut |ms| run_clock(&mut self.board.session, &mut self.store, ms);
        match questions::ask_figures(&mut self.console, &self.settings, tick, usual) {
            Ok(spec) => {
                self.settings.values.chosen_preset = Some(spec.into());
                Ok(Some(spec))
            }
            Err(Stop::Named(preset)) => Ok(Some(self.settings.values.choose(preset))),
            Err(Stop::Other(line)) => {
                self.is_leaving = line.is_none();
                self.pending_line = line;
                Ok(None)
            }
            Err(Stop::Failed(failure)) => Err(failure),
        }
    }

    fn begin_new(&mut self, spec: Spec) -> Done {
        self.board.session.leave_for_new();
        self.begin(Game::undealt(self.settings.values.plan(spec, rand::random()), false))
    }

    fn new_board(&mut self, name: &str) -> Done {
        if name.is_empty() {
            return self.begin_new(self.settings.values.size_after(self.game().spec()));
        }
        let preset = self.settings.preset(self.console.text, name).map_err(refused)?;
        let spec = self.settings.values.choose(preset);
        self.begin_new(spec)
    }

    fn custom(&mut self) -> Done {
        match self.ask_board(self.game().spec())? {
            Some(spec) => self.begin_new(spec),
            None => Ok(()),
        }
    }

    fn daily(&mut self, name: &str) -> Done {
        let spec = if name.is_empty() {
            Spec::BEGINNER
        } else {
            self.settings.preset(self.console.text, name).map_err(refused)?.spec
        };
        let game = Game::daily(spec, terminal::today()).ok_or_else(|| msg!("plain.no_daily"))?;
        self.begin(game)
    }

    fn play_shared(&mut self, text: &str) -> Done {
        if text.is_empty() {
            return help::help(&mut self.console, "play");
        }
        let board = SharedBoard::read("", text.as_bytes()).map_err(|fault| refused(fault.cause))?;
        self.begin(self.settings.values.with_rules(board.into_game()))
    }

    fn race(&mut self, name: &str) -> Done {
        let game = match name {
            "" if !self.game().is_over() => return Err(msg!("race.not_yet").into()),
            "" => self.game().to_race(None).ok_or_else(|| msg!("race.nothing_opened")),
            _ => source::race_against(name, &mut self.store),
        };
        self.begin(self.settings.values.with_rules(game.map_err(refused)?))
    }

    fn share(&mut self) -> Done {
        self.console.say(&sharing::line(self.game())?)
    }

    /// The stored game that `number` names; `None` if it is empty or names the current game.
    fn other_game_id(&self, number: &str) -> Result<Option<i64>, Failure> {
        let id = (!number.is_empty()).then(|| command::number(number)).transpose()?;
        Ok(id.filter(|&id| self.store.current_id() != Some(id)))
    }

    fn resume(&mut self, number: &str) -> Done {
        let saved = match self.other_game_id(number)? {
            Some(id) => self.store.load(id),
            None if number.is_empty() => self.store.resume(),
            None => return self.board.status(&mut self.console),
        };
        let saved = saved.map_err(refused)?;
        if !saved.can_go_on() {
            return self.console.say(&msg!("plain.finished", id = saved.stored.id));
        }
        self.settings.values.keep_grade_of(saved.game.kind());
        self.go_on_with(saved)
    }

    fn again(&mut self, number: &str) -> Done {
        let game = match self.other_game_id(number)? {
            Some(id) => history::reveal(&mut self.console, &mut self.store, id)?.again(),
            None => self.board.session.again(),
        };
        self.begin(game.ok_or_else(|| msg!("review.nothing"))?)
    }

    fn game_to_review(&mut self, number: &str) -> Result<Game, Failure> {
        if let Some(id) = self.other_game_id(number)? {
            return history::reveal(&mut self.console, &mut self.store, id);
        }
        if self.game().view().is_untouched() {
            return Err(msg!("review.nothing").into());
        }
        self.board.take_help(&mut self.console, Help::Review)?;
        self.save()?;
        Ok(self.game().clone())
    }

    fn review(&mut self, number: &str) -> Done {
        let game = self.game_to_review(number)?;
        self.console.explain_scores()?;
        let id = self.other_game_id(number)?.or(self.store.current_id());
        let baseline = derived::baseline(&mut self.store, game.kind(), id).unwrap_or_default();
        self.console.print(&review::in_words(&game, None, &baseline, self.console.text))?;
        self.console
            .say_all(self.console.is_typed.then(|| msg!("practice_plain.offer_finding")))?;
        self.reviewed = Some((game, baseline));
        Ok(())
    }

    fn replay(&mut self, number: &str) -> Done {
        let game = self.game_to_review(number)?;
        self.board.hold_clock(&mut self.console)?;
        replay::narrate(&mut self.console, &game)
    }

    fn fewest_clicks(&mut self, number: &str) -> Done {
        let game = match self.other_game_id(number)? {
            Some(id) => self.store.load(id).map_err(refused)?.game,
            None => self.game().clone(),
        };
        let solution = clicks::of_finished(&game, &JobControl::default());
        let (solution, field) =
            solution.zip(game.field()).ok_or_else(|| text::clicks::why_none(&game))?;
        self.board.hold_clock(&mut self.console)?;
        self.console.say(&text::clicks::compared(&game, &solution))?;
        replay::tell_moves(&mut self.console, &solution.played_on(field.layout()), &[]).map(drop)
    }

    fn analyse_game(&mut self) -> Done {
        self.board.take_help(&mut self.console, Help::Odds)?;
        self.save()?;
        self.analyse(play_on::position_in(self.game(), self.game().focus()).0)
    }

    /// The game's clock holds meanwhile.
    fn analyse(&mut self, view: View) -> Done {
        self.board.hold_clock(&mut self.console)?;
        match analysis::run(&mut self.console, view, self.settings.values.plain_board)? {
            Some(game) => self.begin(game),
            None => self.console.say_all(self.has_begun.then(|| msg!("practice_plain.back"))),
        }
    }

    fn watch(&mut self) -> Done {
        let plan = self.settings.values.plan(self.game().spec(), rand::random());
        let game = replay::played_by_solver(plan).map_err(refused)?;
        self.board.hold_clock(&mut self.console)?;
        replay::narrate(&mut self.console, &game)
    }

    fn delete(&mut self, number: &str) -> Done {
        let id = command::number(number)?;
        self.store.load(id).map_err(refused)?;
        if !self.console.is_confirmed(msg!("games.delete", id = id))? {
            return Ok(());
        }
        self.store.delete(id).map_err(refused)?;
        self.console.say(&msg!("plain.deleted", id = id))?;
        if self.store.current_id() == Some(id) {
            // Dropped first, so that it is neither saved again nor said to be kept.
            let spec = self.game().spec();
            self.board = PlainBoard::new(Game::undealt(self.settings.values.plan(spec, 0), false));
            self.begin_new(spec)?;
        }
        Ok(())
    }

    fn learn(&mut self, number: &str) -> Done {
        let index = match number {
            "" => {
                self.board.hold_clock(&mut self.console)?;
                practice::choose_lesson(&mut self.console, &mut self.store)?
            }
            _ => Some(practice::lesson_numbered(number)?),
        };
        index.map_or(Ok(()), |index| self.sit(SittingPlan::Lesson(index)))
    }

    fn practise(&mut self, what: &str) -> Done {
        let (word, rest) = what.split_once(' ').unwrap_or((what, ""));
        let plan = if command::is_word(self.console.text, label!("command.finding"), word) {
            self.plan_for_finding(if rest.is_empty() { 1 } else { command::number(rest)? })?
        } else if !what.is_empty() {
            SittingPlan::OneSkill(Skill::asked_for(what).map_err(refused)?, DRILLS_IN_SITTING)
        } else {
            match Verdict::on_loss(self.game()).filter(|&verdict| SittingPlan::suits_loss(verdict))
            {
                Some(verdict) => SittingPlan::for_loss(self.game(), verdict),
                None => SittingPlan::Mixed(DRILLS_IN_SITTING),
            }
        };
        self.sit(plan)
    }

    fn plan_for_finding(&self, number: usize) -> Result<SittingPlan, Failure> {
        let plan = self.reviewed.as_ref().and_then(|(game, baseline)| {
            let reviews = review_moves(game, &JobControl::default());
            let findings = Report::of(game, &reviews, baseline).findings;
            let finding = findings.get(number.checked_sub(1)?)?;
            SittingPlan::suits_finding(finding)
                .then(|| SittingPlan::for_finding(game, &reviews, finding))
        });
        Ok(plan.ok_or_else(|| msg!("practice_plain.no_finding"))?)
    }

    /// The game's clock holds meanwhile.
    fn sit(&mut self, plan: SittingPlan) -> Done {
        self.board.hold_clock(&mut self.console)?;
        match practice::sit(&mut self.console, &mut self.store, &self.settings.values, plan)? {
            Some(game) => self.begin(game),
            None => self.console.say_all(self.has_begun.then(|| msg!("practice_plain.back"))),
        }
    }
}
