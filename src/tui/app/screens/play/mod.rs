//! The screen of a game: what keys and clicks do to its session.

mod ending;
mod needed;
mod offer;
mod pace;

use super::analysis::AnalysisBoard;
use super::help::HelpPage;
use super::menu::Menu;
use super::pause::Pause;
use super::review::{Review, Subject};
use super::sitting::SittingScreen;
use super::splits::SplitsPage;
use crate::core::{Layout, Pos, View};
use crate::deal::FirstPick;
use crate::derived;
use crate::files::config::{Action, HelpTopic};
use crate::game::{
    Button, DealFailure, Game, GameChanges, Help, Intent, Move, MoveKind, MoveOptions, MoveResult,
    Race, Record, Scores, Session, Verdict, play_on,
};
use crate::learn::practice::SittingPlan;
use crate::message::{Message, msg};
use crate::store::{LoadedGame, StoredCopy};
use crate::text::{logic, phrases, session as wording, sharing};
use crate::tui::app::context::GameNews;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, PROGRESS_MS, Query, Task};
use crate::tui::app::pane::{BoardPane, TipOverlay, Wave};
use crate::tui::app::{Context, Effect, Emphasis, Input, KeyMode, Notice, Room, Scene, Tone, Win};
use ending::Ending;
use offer::Offer;

/// How often the clock is drawn: alone, beside the bar of a race, and with hundredths.
const CLOCK_MS: u64 = 1000;
const RACE_MS: u64 = 200;
const COUNTERS_MS: u64 = 47;
/// A longer shared line would be cut off under the board.
const LONGEST_LINE_SHOWN: usize = 230;

#[derive(Debug)]
pub(crate) struct Play {
    session: Session,
    pane: BoardPane,
    /// The stored game that this one continues, until the store has been told so.
    continues: Option<StoredCopy>,
    /// The search for a board, and the first pick that waits for it.
    deal: Option<Task<(Result<Layout, DealFailure>, Move)>>,
    /// Whether to ask the store for an offer when this game is begun.
    wants_offer: bool,
    offer_task: Option<Task<Offer>>,
    offer: Offer,
    /// The lesson that this game follows.
    lesson_before: Option<usize>,
    position: PositionFacts,
    pace: pace::BestPace,
    shows_counters: bool,
    is_warning_of_loss: bool,
}

/// What has been worked out for the board as it stands. Any change to the board drops it.
#[derive(Debug, Default)]
struct PositionFacts {
    verdict_task: Option<Task<Option<Verdict>>>,
    /// The verdict on the move that lost the game.
    verdict: Option<Verdict>,
    ending_task: Option<Task<Ending>>,
    ending: Ending,
    needed: needed::LogicNeeded,
    wave: Option<Wave>,
}

impl Play {
    pub(crate) fn on(game: Game) -> Self {
        let cursor = game.origin.start.unwrap_or(game.size().centre());
        Self::new(Session::new(game), cursor)
    }

    pub(super) fn new(session: Session, cursor: Pos) -> Self {
        let pane = BoardPane::new(session.game().size(), cursor);
        Self {
            session,
            pane,
            continues: None,
            deal: None,
            wants_offer: false,
            offer_task: None,
            offer: Offer::Nothing,
            lesson_before: None,
            position: PositionFacts::default(),
            pace: pace::BestPace::default(),
            shows_counters: false,
            is_warning_of_loss: false,
        }
    }

    pub(crate) fn resuming(saved: LoadedGame) -> Self {
        let play = Self::new(Session::new(saved.game), saved.cursor);
        Self { continues: Some(saved.stored), ..play }
    }

    pub(super) fn after_lesson(game: Game, lesson: usize) -> Self {
        Self { lesson_before: Some(lesson), ..Self::on(game) }
    }

    /// For a player who has no stored games: the first frame need not wait to hear that from the store.
    pub(crate) fn offering_lesson(self) -> Self {
        Self { offer: Offer::Lesson, ..self }
    }

    pub(in crate::tui::app) fn with_offer(self) -> Self {
        Self { wants_offer: true, ..self }
    }

    /// Tells the store that changes belong to this game from now on. It must hear that before any
    /// save, so this skips the queue of queries.
    pub(in crate::tui::app) fn begin(&mut self, cx: &mut Context) {
        let continues = self.continues.take();
        let is_resumed = continues.is_some();
        let (query, _) = Query::quick(false, move |store| match continues {
            Some(stored) => store.begin_stored(stored),
            None => store.begin_new(),
        });
        cx.push_effect(Effect::Query(query));
        self.offer_task = self.wants_offer.then(|| cx.query_unawaited(Offer::find));
        if is_resumed {
            self.on_clock_held(cx);
        }
        self.follow_settings(cx);
    }

    fn follow_settings(&mut self, cx: &mut Context) {
        self.shows_counters = cx.settings.counters;
        self.pace.follow(self.session.game(), cx);
    }

    fn options(&self, cx: &Context) -> MoveOptions {
        cx.settings.move_options_in(self.game())
    }

    /// The race that the bar shows: against a rival, or else against the player's best.
    pub(crate) fn race(&self) -> Option<Race<'_>> {
        self.game().race().or(self.pace.best.as_ref().map(|best| Race::new(self.game(), best)))
    }

    fn clock_period_ms(&self) -> u64 {
        match self.race() {
            _ if self.shows_counters => COUNTERS_MS,
            Some(_) => RACE_MS,
            None => CLOCK_MS,
        }
    }

    /// The time that the screen goes by. It moves in steps, so that a key between two of them
    /// changes nothing but the cursor.
    pub(crate) fn shown_ms(&self) -> u64 {
        let (game, period) = (self.game(), self.clock_period_ms());
        (game.elapsed_ms() / period * period).max(game.moves().last().map_or(0, |played| played.ms))
    }

    fn share(&self, cx: &mut Context) {
        match sharing::line(self.game()) {
            Ok(line) => {
                let text = cx.text.say(&line);
                // The terminal never says whether copying worked, so the line is shown as well.
                let fits = text.chars().count() <= LONGEST_LINE_SHOWN;
                cx.tell(Tone::Plain, if fits { line } else { msg!("code.too_long") });
                cx.push_effect(Effect::Copy(text));
            }
            Err(why) => cx.tell(Tone::Quiet, why),
        }
    }

    /// Leaves this game for a new one of its size.
    pub(in crate::tui::app) fn restart(&mut self, cx: &mut Context) -> Next {
        self.session.leave_for_new();
        self.leave_for(cx.new_game(self.game().spec()))
    }

    pub(in crate::tui::app) fn on_news(&mut self, news: GameNews, cx: &mut Context) {
        match news {
            GameNews::MinesSeen => self.session.take_help(Help::Review),
            GameNews::Deleted => {
                *self = Self::on(cx.new_game(self.game().spec()));
                self.begin(cx);
            }
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    fn on_action(&mut self, action: Action, cx: &mut Context) -> Next {
        if self.is_explaining_loss() && action != Action::Explain {
            self.pane.tip.close();
            if action == Action::Back {
                return Next::Stay;
            }
        }
        if !self.may_go_ahead(action, cx) {
            return Next::Stay;
        }
        let (view, cursor) = (self.game().view(), self.pane.cursor());
        match action {
            // A pick on a flag has had its second press by now, if it needs one.
            Action::Pick => self.make(self.options(cx).pick(view, cursor, true), cx),
            Action::Flag => self.make(self.options(cx).flag(view, cursor), cx),
            Action::StartLesson => {
                return Next::push(SittingScreen::new(SittingPlan::Lesson(0), cx));
            }
            Action::Tip | Action::Explain => self.next_tip(cx),
            Action::Practise if self.next_lesson().is_some() => {
                return Next::push(SittingScreen::new(
                    SittingPlan::Lesson(self.next_lesson().unwrap_or(0)),
                    cx,
                ));
            }
            Action::Practise if self.can_practise_loss() => return self.practise_loss(cx),
            Action::Odds => self.toggle_odds(cx),
            Action::Analyse => return Next::push(self.analysis(cx)),
            Action::Undo => self.undo(cx),
            Action::Code => self.share(cx),
            Action::ShowSplits => {
                return SplitsPage::of(self.game()).map_or(Next::Stay, Next::push);
            }
            Action::Race if self.game().is_over() => return Next::race(self.game(), None, cx),
            Action::Race => cx.tell(Tone::Quiet, msg!("race.not_yet")),
            Action::Continue => return Next::ResumeLast,
            Action::Back => self.deal = None,
            Action::New => return self.restart(cx),
            Action::Again => return self.again(cx),
            Action::Review => return self.review(cx),
            Action::Pause => return Next::push(Pause::over(self.game())),
            Action::Menu => return Next::push(Menu::over(self.game().kind(), cx)),
            Action::Help if self.game().is_over() && self.shows_scores() => {
                return Next::push(HelpPage::on_terms());
            }
            Action::Help => return Next::push(HelpPage::new(HelpTopic::Game)),
            _ => {}
        }
        Next::Stay
    }

    /// Asks for a second press if `action` needs one.
    fn may_go_ahead(&mut self, action: Action, cx: &mut Context) -> bool {
        let intent = match action {
            Action::Pick => Intent::Pick(self.pane.cursor(), self.options(cx)),
            Action::Tip => Intent::Help(Help::Tip),
            Action::Odds | Action::Analyse => Intent::Help(Help::Odds),
            Action::Undo => Intent::Help(Help::Undo),
            Action::Review => Intent::Help(Help::Review),
            Action::Again => Intent::Again,
            // Any screen over the board holds the clock.
            Action::Pause | Action::Help => Intent::Pause,
            Action::Menu
                if self.session.warned_of().is_none_or(|intent| intent == Intent::Pause) =>
            {
                Intent::Pause
            }

            // After a warning, the menu key only says no to it.
            _ => return !(self.session.forget_warning() && action == Action::Menu),
        };
        // Opening a flagged cell has a setting of its own.
        if !cx.settings.ask_twice && action != Action::Pick {
            self.session.forget_warning();
            return true;
        }
        let Err(warning) = self.session.confirm(intent) else { return true };
        self.is_warning_of_loss =
            matches!(action, Action::Pick | Action::Again) || self.game().is_won();
        let again = msg!("confirm.press_again", key = cx.key_label(action));
        cx.tell(Tone::Warning, wording::warning(warning).then(again));
        false
    }

    fn make(&mut self, step: Move, cx: &mut Context) {
        if !self.is_dealing() {
            let result = self.session.make(step, self.options(cx));
            self.show_result(result, step, cx);
        }
    }

    fn show_result(&mut self, result: MoveResult, step: Move, cx: &mut Context) {
        match result {
            MoveResult::NeedsDeal(plan) => {
                self.deal = Some(cx.spawn(move |control| (plan.deal(step.at, control), step)));
            }
            MoveResult::Played { .. } if self.game().last_move_changed() => self.board_changed(cx),
            MoveResult::Played { .. } => {
                if let Some(why) = phrases::why_nothing_changed(self.game()) {
                    cx.tell(Tone::Quiet, why);
                }
            }
            // This one stays under the board until the next pick.
            MoveResult::NoBoardFound => return,
            MoveResult::Ignored | MoveResult::OffStart => {}
        }
        if let Some(message) = wording::about_move(result) {
            cx.tell(Tone::Warning, message);
        }
    }

    fn board_changed(&mut self, cx: &mut Context) {
        self.pane.tip = TipOverlay::default();
        self.position = PositionFacts::default();
        self.position.needed = needed::LogicNeeded::of(self.game(), cx);
        if self.game().is_won() && cx.settings.motion {
            self.position.wave = Some(Wave::new(self.pane.cursor(), self.game().size()));
        }
        if self.game().is_over() {
            let lesson = self.lesson_before;
            let could_be_fair = cx.settings.could_make_fair(self.game());
            self.position.ending_task = Some(cx.slow_query_unawaited(move |store, now| {
                Ending::find(store, now, lesson, could_be_fair)
            }));
        }
        if let Some((view, step)) = self.game().fatal_move() {
            let origin = self.game().origin;
            self.position.verdict_task =
                Some(cx.spawn(move |control| Verdict::on(&view, step, origin, control)));
        }
    }

    fn again(&mut self, cx: &mut Context) -> Next {
        if self.game().field().is_none() {
            cx.tell(Tone::Quiet, msg!("play.not_dealt"));
        }
        self.session.again().map_or(Next::Stay, |game| self.leave_for(game))
    }

    /// Starts `game`. If this one is unfinished, the store is asked to offer it back, so that the
    /// screen calls it kept only when it is.
    fn leave_for(&self, game: Game) -> Next {
        Next::start(Self {
            wants_offer: self.game().is_under_way() && !self.game().is_restarted(),
            ..Self::on(game)
        })
    }

    fn review(&mut self, cx: &mut Context) -> Next {
        if self.game().view().is_untouched() {
            cx.tell(Tone::Quiet, msg!("review.nothing"));
            return Next::Stay;
        }
        self.session.take_help(Help::Review);
        Review::new(self.game().clone(), Subject::OnBoard, cx).map_or(Next::Stay, Next::push)
    }

    /// The analysis board on this game. It shows the odds, so an unfinished game becomes assisted.
    pub(in crate::tui::app) fn analysis(&mut self, cx: &mut Context) -> AnalysisBoard {
        self.session.take_help(Help::Odds);
        let (view, cursor) = play_on::position_in(self.game(), self.pane.cursor());
        AnalysisBoard::new(view, cursor, cx)
    }

    pub(super) fn next_tip(&mut self, cx: &mut Context) {
        if !self.pane.tip.is_empty() {
            self.pane.advance_tip();
        } else if self.game().view().is_untouched() {
            cx.tell(Tone::Plain, wording::welcome(self.game()));
        } else if !self.game().is_over() {
            self.session.take_help(Help::Tip);
            self.pane.tip = TipOverlay::for_next_move(self.game().view(), self.pane.cursor(), cx);
        }
    }

    /// Works out the proof behind the verdict on a loss, so that its numbers can be lit.
    pub(super) fn prepare_explanation(&mut self, cx: &mut Context) {
        if let Some((view, step)) = self.game().fatal_move() {
            self.pane.tip = TipOverlay::for_past_move(view, step, self.position.verdict, cx);
        }
    }

    pub(super) fn offers_lesson(&self) -> bool {
        self.offer == Offer::Lesson
            && self.game().rival.is_none()
            && self.game().view().is_untouched()
            && !self.is_dealing()
    }

    pub(crate) fn can_practise_loss(&self) -> bool {
        self.position.verdict.is_some_and(SittingPlan::suits_loss)
    }

    pub(super) fn practise_loss(&self, cx: &mut Context) -> Next {
        let Some(verdict) = self.position.verdict else { return Next::Stay };
        let game = self.game().clone();
        Next::push(SittingScreen::planned_by(move || SittingPlan::for_loss(&game, verdict), cx))
    }

    pub(super) fn toggle_odds(&mut self, cx: &mut Context) {
        if !self.game().has_started() {
            cx.tell(Tone::Quiet, msg!("odds.not_yet"));
        } else if !self.game().is_over() {
            self.session.take_help(Help::Odds);
            self.pane.show_odds(!self.pane.shows_odds());
            // The odds are given on the line where the tip stands.
            self.pane.tip = TipOverlay::default();
        }
    }

    pub(super) fn refresh_odds(&mut self, cx: &mut Context) {
        if !self.game().is_over() {
            self.pane.refresh_odds(self.session.game().view(), cx);
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(undone) = self.session.undo() else {
            return cx.tell(Tone::Quiet, msg!("play.no_undo"));
        };
        self.pane.go(undone.at);
        // The old odds must not stay up over cells that are covered again.
        self.pane.show_odds(self.pane.shows_odds());
        self.board_changed(cx);
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let is_record = self.is_record();
        let mut scene = self.pane.scene(self.game().view(), self.game().field(), self.safe_cells());
        // After a loss the mines come first. The numbers are lit once they are explained.
        scene.emphasis.retain(|_, &mut how| how != Emphasis::Focus || self.pane.tip.is_open());
        Scene { win: Win { is_record, wave: self.position.wave }, ..scene }
    }

    /// The scores, once the game is over.
    pub(crate) fn scores(&self) -> Option<Scores> {
        self.session.scores()
    }

    pub(crate) fn shows_scores(&self) -> bool {
        self.position.ending.knows_scores
    }

    /// The lesson that is offered at the end of the game.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        self.position.ending.lesson.filter(|_| self.game().rival.is_none())
    }

    fn is_record(&self) -> bool {
        self.position.ending.news.and_then(|news| news.record).is_some_and(Record::is_set)
    }

    pub(crate) fn is_dealing(&self) -> bool {
        self.deal.is_some()
    }

    pub(crate) fn is_typing_place(&self) -> bool {
        self.pane.key_mode() == KeyMode::Typing
    }

    pub(crate) fn has_more_tip(&self) -> bool {
        self.pane.tip.has_more()
    }

    /// Whether the tip key has something to say of how the game was lost.
    pub(crate) fn can_explain_loss(&self) -> bool {
        self.game().is_over() && !self.pane.tip.is_empty()
    }

    pub(crate) fn is_explaining_loss(&self) -> bool {
        self.game().is_over() && self.pane.tip.is_open()
    }

    /// The cells that the tip points at.
    #[cfg(test)]
    pub(crate) fn emphasis(&self) -> Vec<(Pos, Emphasis)> {
        self.pane.tip.emphasis()
    }

    /// The marked start, or the cell that was safe before a loss.
    fn safe_cells(&self) -> Vec<(Pos, Emphasis)> {
        let view = self.game().view();
        let mut cells = Vec::new();
        if view.is_untouched()
            && let Some(start) = self.game().origin.start
        {
            cells.push((start, Emphasis::Safe));
        }
        // A flag on the safe cell is already shown as wrong.
        if let Some(missed) = self.position.verdict.and_then(Verdict::missed)
            && view.cell(missed).is_unflagged()
        {
            cells.push((missed, Emphasis::Safe));
        }
        cells
    }

    /// What the lines under the board say.
    pub(crate) fn notices(&self, cx: &Context) -> Vec<Notice> {
        if let Some(typing) = self.pane.typing_notice() {
            return vec![typing];
        }
        if let Some(tip) = self.pane.tip.notice() {
            return vec![tip];
        }
        if self.game().is_over() {
            return ending::notices(self, cx);
        }
        let mut notices = Vec::from_iter(self.status(cx));
        let awaits_first_pick = !(self.game().has_started()
            || self.is_dealing()
            || self.session.deal_failure().is_some());
        if awaits_first_pick && let Offer::Unfinished(game) = &self.offer {
            notices
                .push(Tone::Plain.say(offer::to_continue(game, cx)).clicked_for(Action::Continue));
        }
        if awaits_first_pick && self.offers_lesson() {
            let key = cx.key_label(Action::StartLesson);
            if self.game().plan().is_some_and(|plan| plan.first_pick != FirstPick::Any) {
                notices = vec![Tone::Plain.say(msg!("welcome.goal"))];
            }
            notices.push(
                Tone::Warning
                    .say(msg!("lessons_page.offer", key = key))
                    .clicked_for(Action::StartLesson),
            );
        }
        notices
    }

    fn status(&self, cx: &Context) -> Option<Notice> {
        if let Some(deal) = &self.deal {
            let done = phrases::percent(deal.percent().into(), 0);
            Some(Tone::Plain.say(msg!("deal.progress", done = done)))
        } else if let Some(failure) = self.session.deal_failure() {
            Some(Tone::Warning.say(logic::offer(failure)))
        } else if let Some(odds) = self.pane.odds_notice() {
            Some(odds)
        } else {
            let game = Some(self.game()).filter(|game| game.view().is_untouched())?;
            let sentences = wording::before_start(game, cx.settings.expected_guesses())
                .into_iter()
                .chain([wording::welcome(game)]);
            sentences.reduce(Message::then).map(|all| Tone::Quiet.say(all))
        }
    }
}

impl Controller for Play {
    fn meanings(&self) -> &'static [Action] {
        let is_race = self.game().rival.is_some();
        if self.is_typing_place() {
            &[Action::Choose, Action::Back]
        } else if self.is_dealing() {
            &[Action::Back]
        } else if self.offers_lesson() {
            &[Action::StartLesson]
        } else if self.is_explaining_loss() {
            &[Action::Explain, Action::Practise, Action::Back]
        } else if self.can_practise_loss() || self.next_lesson().is_some() {
            if is_race {
                &[Action::Explain, Action::Practise, Action::ShowSplits]
            } else {
                &[Action::Explain, Action::Practise]
            }
        } else if self.game().is_over() {
            if is_race { &[Action::Explain, Action::ShowSplits] } else { &[Action::Explain] }
        } else {
            &[]
        }
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.is_warning_of_loss = false;
        let mut next = Next::Stay;
        match self.pane.navigate(input, self.session.game().view(), cx) {
            Some(Input::Action(action)) => next = self.on_action(action, cx),
            other => {
                self.session.forget_warning();
                if let Some(Input::Click(button, at)) = other {
                    self.make(self.options(cx).click(self.game().view(), button, at), cx);
                }
            }
        }
        if self.options(cx).quick && self.pane.is_touring() {
            self.session.mark_quick();
        }
        self.refresh_odds(cx);
        next
    }

    fn board(&self) -> Option<&View> {
        Some(self.game().view())
    }

    fn is_warning_of_loss(&self) -> bool {
        self.is_warning_of_loss
    }

    fn key_mode(&self) -> KeyMode {
        self.pane.key_mode()
    }

    fn fit(&mut self, room: Room) {
        self.pane.fit(room);
    }

    fn on_tick(&mut self, passed_ms: u64, _: &mut Context) -> Next {
        self.session.advance(passed_ms);
        self.position.wave = self.position.wave.and_then(|wave| wave.after(passed_ms));
        Next::Stay
    }

    fn next_tick(&self) -> Option<u64> {
        if self.is_dealing() {
            return Some(PROGRESS_MS);
        }
        if let Some(wave) = self.position.wave {
            return Some(wave.next_tick());
        }
        let period = self.clock_period_ms();
        self.game().is_under_way().then(|| period - self.game().elapsed_ms() % period)
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        self.position.needed.on_job_done();
        self.pace.on_job_done();
        self.offer = job::finished(&mut self.offer_task).unwrap_or(self.offer);
        if let Some(mut ending) = job::finished(&mut self.position.ending_task) {
            // A game that knows why it sets no record says so itself.
            ending.news = ending.news.filter(|news| {
                self.game().no_record().is_none() && self.session.apply_store_verdict(news.record)
            });
            self.position.ending = ending;
        }
        if let Some((layout, step)) = job::finished(&mut self.deal) {
            let result = self.session.dealt(layout, step, self.options(cx));
            self.show_result(result, step, cx);
        }
        self.pane.receive_tip();
        if let Some(verdict) = job::finished(&mut self.position.verdict_task) {
            self.position.verdict = verdict;
            self.prepare_explanation(cx);
        }
        self.refresh_odds(cx);
        Next::Stay
    }

    fn on_return(&mut self, cx: &mut Context) {
        if self.offers_lesson() {
            self.offer_task = Some(cx.slow_query(|store, now| {
                match derived::practice_log(store, now.local_day).next_lesson() {
                    Some(0) => Offer::Lesson,
                    _ => Offer::Nothing,
                }
            }));
        }
    }

    fn on_settings_changed(&mut self, cx: &mut Context) -> Next {
        self.session.replan(|plan| cx.settings.plan(plan.spec, plan.seed));
        self.deal = None;
        self.follow_settings(cx);
        Next::Stay
    }

    fn on_clock_held(&mut self, cx: &mut Context) {
        if self.session.hold_clock() {
            cx.tell(Tone::Warning, msg!("ranked.lost"));
        }
    }

    fn on_click_off_board(&mut self, button: Button, cx: &mut Context) {
        // The ranked programs count such a click, though not a chord.
        if self.game().origin.ranked && self.game().is_under_way() && button != Button::Both {
            self.session.make(MoveKind::Idle(button).on(self.pane.cursor()), self.options(cx));
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) -> Next {
        self.pane.release();
        // The screen for the paste would hold the clock.
        let asks = cx.settings.ask_twice && self.game().origin.ranked;
        if asks && self.session.confirm(Intent::Pause).is_err() {
            cx.tell(Tone::Warning, msg!("ranked.confirm_pause").then(msg!("ranked.paste_again")));
            return Next::Stay;
        }
        super::board_entry::offer(text, cx)
    }

    fn on_suspend(&mut self) -> Next {
        self.pane.release();
        if self.game().is_under_way() { Next::push(Pause::over(self.game())) } else { Next::Stay }
    }

    fn take_changes(&mut self) -> Option<GameChanges> {
        self.session.take_changes(self.pane.cursor())
    }
}
