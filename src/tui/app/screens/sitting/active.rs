//! A sitting under way: what keys, clicks and time do to it.

use crate::core::Pos;
use crate::files::config::{Action, Direction};
use crate::game::{Button, Move};
use crate::learn::drill::{DrillTask, Sides};
use crate::learn::lesson::Mistake;
use crate::learn::practice::{Exercise, Judgement, Sitting, SittingSummary};
use crate::message::msg;
use crate::text::advice::Wording;
use crate::text::practice as words;
use crate::tui::app::job::{self, Task};
use crate::tui::app::pane::{BoardPane, TipOverlay};
use crate::tui::app::{Context, Emphasis, Input, KeyMode, Notice, Room, Scene, Tone};

/// How long a right answer stays on show: in a run, in other drills, and in a lesson.
const SHOWN_IN_RUN_MS: u64 = 300;
const SHOWN_IN_DRILLS_MS: u64 = 800;
const SHOWN_IN_LESSON_MS: u64 = 1300;
/// A run ends while the player is still answering. For this long, no key starts the next.
const SCORE_SHOWN_MS: u64 = 1000;

#[derive(Debug, PartialEq)]
pub(crate) enum Phase {
    /// The next exercise is being made.
    Waiting,
    Asking,
    /// The answer on this cell was right, and stays on show for so many milliseconds more.
    Solved(Pos, u64),
    /// The proof is on show, after this mistake or because the player asked for it.
    Proof(Option<Mistake>),
    /// The fewest clicks for a patch are on show.
    BestPlay {
        was_cleared: bool,
    },
    Over(SittingSummary),
}

#[derive(Debug)]
pub(crate) struct ActiveSitting {
    pub(crate) sitting: Sitting,
    pub(crate) phase: Phase,
    /// `None` until the first exercise has come.
    pub(super) pane: Option<BoardPane>,
    next: Option<Task<Option<Exercise>>>,
    /// Whether the time until the next tick is not to count, as the program was suspended.
    is_clock_held: bool,
    /// How long the sitting has been over.
    over_ms: u64,
    /// How many lines of its ending are above the window.
    pub(crate) scroll: u16,
    /// Whether the window is too small for the whole question. Only the task is then said.
    pub(super) is_cramped: bool,
    has_read_text: bool,
}

impl ActiveSitting {
    pub(super) fn new(sitting: Sitting, cx: &mut Context) -> Self {
        let mut active = Self {
            is_cramped: false,
            has_read_text: false,
            sitting,
            phase: Phase::Waiting,
            pane: None,
            next: None,
            is_clock_held: false,
            over_ms: 0,
            scroll: 0,
        };
        active.go_on(cx);
        active
    }

    /// Orders the next exercise, or ends the sitting.
    fn go_on(&mut self, cx: &mut Context) {
        self.next = self.sitting.next_order().map(|order| cx.spawn(|_| order.fill()));
        self.phase = match self.next {
            Some(_) => Phase::Waiting,
            None => Phase::Over(self.sitting.summary()),
        };
    }

    pub(super) fn on_job_done(&mut self) {
        match job::finished(&mut self.next) {
            Some(Some(exercise)) => {
                let size = exercise.view().size();
                // The cursor must not hide what the text points at.
                let is_free = |at: &Pos| !matches!(&exercise, Exercise::Puzzle(puzzle) if puzzle.lit.contains(at));
                let cursor = size.positions().filter(is_free).min_by_key(|at| {
                    (at.distance(size.centre()), exercise.view().cell(*at).is_covered())
                });
                self.pane = Some(BoardPane::new(size, cursor.unwrap_or_default()));
                self.sitting.present(exercise);
                self.has_read_text = false;
                self.phase = Phase::Asking;
            }
            Some(None) => self.phase = Phase::Over(self.sitting.summary()),
            None => {}
        }
        if let Some(pane) = &mut self.pane {
            pane.receive_tip();
        }
    }

    /// Gives back the key that is to leave the sitting, or at its end any key.
    pub(super) fn on_input(&mut self, input: Input, cx: &mut Context) -> Option<Action> {
        let left = match self.phase {
            Phase::Over(_) if self.has_run_just_ended() => input.action(),
            Phase::Over(_) => {
                match input.action() {
                    Some(Action::Move(Direction::Up)) => {
                        self.scroll = self.scroll.saturating_sub(1)
                    }
                    Some(Action::Move(Direction::Down)) => {
                        self.scroll = self.scroll.saturating_add(1)
                    }
                    _ => {}
                }
                return input.action();
            }
            Phase::Asking if self.shows_text_alone() => {
                self.has_read_text = matches!(input.action(), Some(Action::Choose | Action::Help));
                input.action()
            }
            Phase::Asking => self.answer(input, cx),
            Phase::Proof(_) | Phase::BestPlay { .. } => self.read_proof(input, cx),
            // A second cell, opened from habit, must not become the answer to the next drill.
            Phase::Waiting | Phase::Solved(..) => input.action(),
        };
        let rows = self.sitting.take_unsaved();
        if !rows.is_empty() {
            cx.query_unawaited(|store| store.queue_practice(rows));
        }
        left.filter(|&action| action == Action::Back)
    }

    /// Whether a lesson's text and its board take turns on the screen.
    pub(crate) fn is_text_apart(&self) -> bool {
        self.is_cramped && self.sitting.lesson().is_some()
    }

    pub(crate) fn shows_text_alone(&self) -> bool {
        self.phase == Phase::Asking && self.is_text_apart() && !self.has_read_text
    }

    /// Whether the pick key opens a cell.
    pub(super) fn takes_moves(&self) -> bool {
        self.phase == Phase::Asking
            && !self.shows_text_alone()
            && self.key_mode() != KeyMode::Typing
    }

    fn has_run_just_ended(&self) -> bool {
        self.sitting.run_left_ms().is_some() && self.over_ms < SCORE_SHOWN_MS
    }

    fn answer(&mut self, input: Input, cx: &mut Context) -> Option<Action> {
        let (pane, view) = (self.pane.as_mut()?, self.sitting.exercise()?.view());
        let options = cx.settings.move_options.for_practice();
        let input = pane.navigate(input, view, cx)?;
        let at = pane.cursor();
        match input {
            Input::Action(Action::Pick) => self.make(options.pick(view, at, false), cx),
            Input::Action(Action::Flag) => self.make(options.flag(view, at), cx),
            Input::Click(button, _) => self.make(options.click(view, button, at), cx),
            Input::Action(Action::Explain) => {
                self.sitting.give_up();
                self.show_proof(None, cx);
            }
            Input::Action(Action::Help) => self.has_read_text = false,
            Input::Action(Action::Skip) if self.sitting.skip() => self.go_on(cx),
            _ => return input.action(),
        }
        None
    }

    fn make(&mut self, step: Move, cx: &mut Context) {
        match self.sitting.make(step) {
            Judgement::Solved(at) => {
                let shown_ms = match (self.sitting.lesson(), self.sitting.run_left_ms()) {
                    (Some(_), _) => SHOWN_IN_LESSON_MS,
                    (None, Some(_)) => SHOWN_IN_RUN_MS,
                    (None, None) => SHOWN_IN_DRILLS_MS,
                };
                self.phase = Phase::Solved(at, shown_ms);
            }
            Judgement::Wrong(at, why) => self.show_proof(Some((at, why)), cx),
            Judgement::TooManyClicks => self.phase = Phase::BestPlay { was_cleared: true },
            other => {
                if let Some(remark) = words::remark(other, step, &self.sitting) {
                    cx.tell(Tone::Plain, remark);
                }
            }
        }
    }

    fn show_proof(&mut self, mistake: Option<(Pos, Mistake)>, cx: &mut Context) {
        let (Some(pane), Some(exercise)) = (&mut self.pane, self.sitting.exercise()) else {
            return;
        };
        if exercise.patch().is_some() {
            self.phase = Phase::BestPlay { was_cleared: false };
            return;
        }
        // The cursor stays on the cell that was wrong, so that the verdict has something to point at.
        let near = mistake.map_or(pane.cursor(), |mistake| mistake.0);
        pane.go(near);
        let (exercise, why) = (exercise.clone(), mistake.map(|(_, why)| why));
        pane.tip =
            TipOverlay::open_on(exercise.view().clone(), move |_| exercise.proof(near, why), cx);
        self.phase = Phase::Proof(why);
    }

    fn read_proof(&mut self, input: Input, cx: &mut Context) -> Option<Action> {
        let pane = self.pane.as_mut()?;
        let turns_page = matches!(
            input,
            Input::Action(Action::Choose | Action::Explain) | Input::Click(Button::Left, _)
        );
        if turns_page && pane.tip.has_more() {
            pane.advance_tip();
        } else if self.sitting.is_asking() && !matches!(input, Input::Hold(..) | Input::Leave) {
            // A lesson's puzzle goes on. An arrow key moves at once, as it does after a tip.
            pane.tip = TipOverlay::default();
            self.phase = Phase::Asking;
            if matches!(input, Input::Action(Action::Move(_))) {
                self.answer(input, cx);
            }
        } else if turns_page || input == Input::Action(Action::Skip) {
            self.go_on(cx);
        } else {
            return input.action();
        }
        None
    }

    pub(super) fn key_mode(&self) -> KeyMode {
        match (&self.phase, &self.pane) {
            (Phase::Asking, Some(pane)) if pane.key_mode() == KeyMode::Typing => KeyMode::Typing,
            _ => KeyMode::Choosing,
        }
    }

    pub(super) fn fit(&mut self, room: Room) {
        self.is_cramped = room.overflow > 0;
        self.scroll = self.scroll.min(room.overflow);
        if let Some(pane) = &mut self.pane {
            pane.fit(room);
        }
    }

    pub(super) fn hold_clock(&mut self) {
        self.is_clock_held = true;
    }

    pub(super) fn on_tick(&mut self, passed_ms: u64, cx: &mut Context) {
        if std::mem::take(&mut self.is_clock_held) {
            return;
        }
        self.sitting.advance(passed_ms);
        match &mut self.phase {
            Phase::Solved(_, left_ms) if *left_ms > passed_ms => *left_ms -= passed_ms,
            Phase::Solved(..) => self.go_on(cx),
            Phase::Asking if !self.sitting.is_asking() => self.go_on(cx),
            Phase::Over(_) => self.over_ms = self.over_ms.saturating_add(passed_ms),
            _ => {}
        }
    }

    pub(super) fn next_tick(&self) -> Option<u64> {
        match self.phase {
            Phase::Solved(_, left_ms) => Some(left_ms),
            Phase::Asking => {
                self.sitting.run_left_ms().map(|left| left.saturating_sub(1) % 1000 + 1)
            }
            _ => None,
        }
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        let (exercise, pane) = (self.sitting.exercise()?, self.pane.as_ref()?);
        let mut lit = Vec::new();
        // A proof's first page shows the whole answer, so that a glance is enough to go on.
        let shows_answer = match self.phase {
            Phase::Solved(..) => true,
            Phase::Proof(_) => pane.tip.is_on_first_page(),
            _ => false,
        };
        if let Some(attempt) = exercise.patch() {
            lit.extend(attempt.patch_left().into_iter().map(|at| (at, Emphasis::Shaded)));
            if matches!(self.phase, Phase::BestPlay { .. }) {
                let play = attempt.drill.best_play();
                lit.extend(play.flags.iter().map(|&at| (at, Emphasis::Mine)));
                lit.extend(play.chords.iter().map(|&at| (at, Emphasis::Focus)));
                lit.extend(play.picks.iter().map(|&at| (at, Emphasis::Safe)));
            }
        } else if let Some(drill) = exercise.drill().filter(|_| shows_answer) {
            if let (DrillTask::BestGuess, Phase::Solved(at, _)) = (drill.task(), &self.phase) {
                lit.push((*at, Emphasis::Focus));
            }
            lit.extend(drill.safe().iter().map(|&pos| (pos, Emphasis::Safe)));
            lit.extend(drill.mines().iter().map(|&pos| (pos, Emphasis::Mine)));
        }
        if let (Exercise::Puzzle(puzzle), Phase::Asking) = (exercise, &self.phase) {
            let emphasis = |at: Pos| {
                if puzzle.view().cell(at).is_covered() { Emphasis::Shaded } else { Emphasis::Focus }
            };
            lit.extend(puzzle.lit.iter().map(|&at| (at, emphasis(at))));
            lit.extend(puzzle.shown_mines.iter().map(|&at| (at, Emphasis::Mine)));
        }
        Some(pane.scene(exercise.view(), None, lit))
    }

    pub(crate) fn has_more_proof(&self) -> bool {
        self.pane.as_ref().is_some_and(|pane| pane.tip.has_more())
    }

    /// All that is said while `exercise` is asked, where the window has room for it.
    pub(crate) fn question(&self, exercise: &Exercise) -> Vec<Notice> {
        let explains_cut = exercise.cut() != Sides::default() && self.sitting.is_new_to_drills();
        let notices = [
            words::introduction(&self.sitting).map(|text| Tone::Plain.say(text)),
            Some(task(exercise)),
            words::why_unflagged(&self.sitting).map(|text| Tone::Quiet.say(text)),
            explains_cut.then(|| Tone::Quiet.say(msg!("practice.goes_on"))),
        ];
        notices.into_iter().flatten().collect()
    }

    pub(crate) fn notices(&self, exercise: &Exercise) -> Vec<Notice> {
        let (sitting, pane) = (&self.sitting, self.pane.as_ref());
        if let Some(typing) = pane.and_then(|pane| pane.typing_notice()) {
            return vec![typing];
        }
        match self.phase {
            Phase::Asking if self.is_cramped => vec![task(exercise)],
            Phase::Asking => self.question(exercise),
            Phase::Solved(..) => vec![Tone::Good.say(words::solved(sitting))],
            Phase::Proof(mistake) => {
                let verdict = mistake.map(|why| Tone::Bad.say(words::mistake(why, sitting)));
                let verdict = verdict
                    .or_else(|| words::comes_back(sitting).map(|text| Tone::Quiet.say(text)));
                verdict.into_iter().chain(pane.and_then(|pane| pane.tip.notice())).collect()
            }
            Phase::BestPlay { was_cleared } => {
                let play = exercise
                    .patch()
                    .map(|attempt| words::patch::best_play(attempt, was_cleared, Wording::Screen));
                let comes_back = words::comes_back(sitting)
                    .filter(|_| !self.is_cramped)
                    .map(|text| Tone::Quiet.say(text));
                play.map(|text| Tone::Warning.say(text)).into_iter().chain(comes_back).collect()
            }
            Phase::Waiting | Phase::Over(_) => Vec::new(),
        }
    }
}

fn task(exercise: &Exercise) -> Notice {
    Tone::Warning.say(words::task(exercise))
}
