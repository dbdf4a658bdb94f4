//! The analysis board: a position to edit, with the solver's answer on it.

mod findings;
mod size_form;

pub(crate) use size_form::SizeForm;

use super::help::HelpPage;
use super::play::Play;
use crate::core::{Cell, Pos, Spec, View};
use crate::files::config::{Action, Direction, HelpTopic};
use crate::files::formats::position;
use crate::game::edited::{EditedPosition, Undone};
use crate::game::{Button, Game, Session, play_on};
use crate::message::{Message, msg};
use crate::solver::{BEST_FEW, ChancesToWin, PositionAnswer, WinChance};
use crate::text::advice::{self, Wording};
use crate::text::analysis as words;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::job::{self, FallibleTask};
use crate::tui::app::pane::{BoardPane, TipOverlay};
use crate::tui::app::{Context, Effect, Emphasis, Input, KeyMode, Notice, Room, Scene, Tone, list};
use findings::Findings;

/// A larger position is too much for a terminal's clipboard.
const MOST_COPIED_CELLS: usize = 1 << 16;

#[derive(Debug)]
pub(crate) struct AnalysisBoard {
    position: EditedPosition,
    pane: BoardPane,
    findings: Findings,
    /// The cell that the pane's tip was made for, while the position stays as it is.
    tip_for: Option<Pos>,
    /// Shown in place of the board while it is open.
    pub(crate) form: Option<SizeForm>,
    shows_answer: bool,
    /// Whether the window holds every cell, which leaves the wheel free to change a number.
    is_all_in_view: bool,
    press: Option<MousePress>,
    /// The last input, if it was an action. Some mean more when they come twice.
    last_action: Option<Action>,
    game_task: Option<FallibleTask<Game>>,
}

/// The left button, from going down on a cell until it is let go.
#[derive(Clone, Copy, Debug)]
struct MousePress {
    on: Pos,
    /// Whether the cursor was on that cell already.
    was_selected: bool,
    /// Whether a drag from it has changed any cell.
    has_painted: bool,
}

impl AnalysisBoard {
    pub(crate) fn new(view: View, cursor: Pos, cx: &mut Context) -> Self {
        let mut board = Self {
            pane: BoardPane::new(view.size(), cursor),
            position: EditedPosition::new(view),
            findings: Findings::default(),
            tip_for: None,
            form: None,
            shows_answer: true,
            is_all_in_view: false,
            press: None,
            last_action: None,
            game_task: None,
        };
        board.refresh(cx);
        board
    }

    /// An empty board, which first asks for its size.
    pub(super) fn empty(spec: Spec, cx: &mut Context) -> Self {
        let view = View::new(spec);
        Self { form: Some(SizeForm::new(&view)), ..Self::new(view, Pos::default(), cx) }
    }

    pub(crate) fn view(&self) -> &View {
        self.position.view()
    }

    /// Keeps the answer, and the proof for the cursor's cell, up to date.
    fn refresh(&mut self, cx: &mut Context) {
        let (view, cursor) = (self.position.view(), self.pane.cursor());
        self.findings.follow(view, cursor, cx);
        let wanted = self.findings.answer().map(|_| cursor);
        if std::mem::replace(&mut self.tip_for, wanted) != wanted {
            self.pane.tip = TipOverlay::default();
            if matches!(self.risk_at_cursor(), Some(0.0 | 1.0)) {
                let seen = view.clone();
                let find = move |control: &_| crate::solver::proof_of_cell(&seen, cursor, control);
                self.pane.tip = TipOverlay::closed_on(view.clone(), find, cx);
            }
        }
    }

    fn risk_at_cursor(&self) -> Option<f64> {
        self.findings.answer()?.odds()?.chance(self.pane.cursor())
    }

    fn on_action(&mut self, action: Action, is_repeat: bool, cx: &mut Context) -> Next {
        let cursor = self.pane.cursor();
        match action {
            Action::Back if self.pane.tip.is_open() => self.close_proof(),
            Action::Back | Action::Quit | Action::Restart
                if self.position.is_edited() && !is_repeat =>
            {
                let again = msg!("confirm.press_again", key = cx.key_label(action));
                cx.tell(Tone::Warning, msg!("analysis.not_kept").then(again));
            }
            Action::Back => return Next::Pop,
            Action::Help => return Next::push(HelpPage::new(HelpTopic::Analysis)),
            Action::Flag => {
                self.position.toggle_flag(cursor);
                self.step_in_reading_order(true);
            }
            Action::Delete => self.position.set(cursor, Cell::BARE),
            Action::Choose => {
                self.pane.go(self.view().size().nearest(i64::from(cursor.row) + 1, 0))
            }
            Action::Undo => match self.position.undo() {
                Undone::Nothing => cx.tell(Tone::Quiet, msg!("analysis.no_undo")),
                Undone::Cell(at) => self.pane.go(at),
                Undone::WholeBoard => {}
            },
            Action::Resize => self.form = Some(SizeForm::new(self.view())),
            Action::Clear => {
                self.position.clear();
                cx.tell(
                    Tone::Quiet,
                    msg!("analysis.covered_all", key = cx.key_label(Action::Undo)),
                );
            }
            Action::Odds => self.shows_answer = !self.shows_answer,
            Action::Explain => self.explain(cx),
            Action::Code if is_repeat => self.copy_link(cx),
            Action::Code => self.copy(
                Ok(position::write(self.view())),
                msg!("analysis.copied_text", key = cx.key_label(action)),
                cx,
            ),
            Action::TakeOver => {
                let (view, seed) = (self.view().clone(), cx.new_seed());
                self.game_task =
                    Some(cx.spawn(move |control| play_on::game_at(&view, seed, control)));
            }
            _ => {}
        }
        Next::Stay
    }

    fn type_cell(&mut self, cell: Cell) {
        self.position.set(self.pane.cursor(), cell);
        self.step_in_reading_order(true);
    }

    fn step_in_reading_order(&mut self, forward: bool) {
        let size = self.view().size();
        let index = size.index(self.pane.cursor()).checked_add_signed(if forward { 1 } else { -1 });
        if let Some(next) = index.and_then(|index| size.checked_pos(index)) {
            self.pane.go(next);
        }
    }

    /// Turns the cursor's cell from covered through 0 to 8, or back.
    fn turn_cell(&mut self, forward: bool) {
        let at = self.pane.cursor();
        let round = Vec::from_iter([Cell::BARE].into_iter().chain((0..=8).map(Cell::Open)));
        self.position
            .set(at, list::neighbour(&round, self.view().cell(at), forward).unwrap_or(Cell::BARE));
    }

    /// A click selects a cell, and a click on the selected cell turns it. A drag copies the cell
    /// where it began.
    fn on_mouse(&mut self, button: Button, at: Pos, is_click: bool, cx: &mut Context) {
        let was_selected = self.pane.cursor() == at;
        self.pane.navigate(Input::Click(button, at), self.position.view(), cx);
        if button != Button::Left {
            self.press = None;
            if button == Button::Right && is_click {
                self.position.toggle_flag(at);
            }
            return;
        }
        let mut press =
            self.press.take().unwrap_or(MousePress { on: at, was_selected, has_painted: false });
        let copied = self.view().cell(press.on);
        if self.view().cell(at) != copied {
            match std::mem::replace(&mut press.has_painted, true) {
                true => self.position.set_too(at, copied),
                false => self.position.set(at, copied),
            }
        }
        if !is_click {
            self.press = Some(press);
        } else if press.on == at && press.was_selected && !press.has_painted {
            self.turn_cell(true);
        }
    }

    /// The proof of the cursor's cell a page at a time, or on any other cell a tip.
    fn explain(&mut self, cx: &mut Context) {
        self.shows_answer = true;
        if self.pane.tip.is_open() && !self.pane.tip.has_more() {
            self.close_proof();
        } else if !self.pane.tip.is_empty() {
            self.pane.advance_tip();
            self.tip_for = Some(self.pane.cursor());
        } else if self.findings.answer().and_then(PositionAnswer::odds).is_some() {
            self.pane.tip = TipOverlay::for_next_move(self.view(), self.pane.cursor(), cx);
        }
    }

    fn close_proof(&mut self) {
        (self.tip_for, self.last_action) = (None, None);
        self.pane.tip = TipOverlay::default();
    }

    /// Goes to the next of the cells that the answer points at: numbers in conflict, safe cells or guesses.
    fn visit_next(&mut self, forward: bool) {
        let cells: Vec<Pos> = match self.findings.answer() {
            Some(PositionAnswer::Impossible { numbers, .. }) => numbers.clone(),
            Some(PositionAnswer::Odds(odds)) => {
                odds.safe().chain(self.guesses().iter().map(|guess| guess.at)).collect()
            }
            None => Vec::new(),
        };
        if let Some(next) =
            list::neighbour(&cells, self.pane.cursor(), forward).or(cells.first().copied())
        {
            self.pane.go(next);
        }
    }

    fn copy_link(&mut self, cx: &mut Context) {
        self.last_action = None;
        let link = position::link(self.view()).ok_or_else(|| msg!("analysis.no_link"));
        self.copy(link, msg!("analysis.copied_link"), cx);
    }

    fn copy(&self, text: Result<String, Message>, done: Message, cx: &mut Context) {
        match text {
            _ if self.view().size().cells() > MOST_COPIED_CELLS => {
                cx.tell(Tone::Warning, msg!("analysis.too_large_to_copy"))
            }
            Ok(text) => {
                cx.push_effect(Effect::Copy(text));
                cx.tell(Tone::Plain, done);
            }
            Err(why) => cx.tell(Tone::Warning, why),
        }
    }

    /// Runs `edit`, and then fits the cursor and the answer to the position that it leaves.
    fn editing(
        &mut self,
        cx: &mut Context,
        edit: impl FnOnce(&mut Self, &mut Context) -> Next,
    ) -> Next {
        let before = self.view().clone();
        let next = edit(self, cx);
        let (size, cursor) = (self.view().size(), self.pane.cursor());
        if *self.view() != before {
            self.game_task = None;
        }
        if size != before.size() {
            self.pane = BoardPane::new(size, size.nearest(cursor.row.into(), cursor.col.into()));
            self.press = None;
        }
        self.refresh(cx);
        next
    }

    fn take_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let is_repeat = std::mem::replace(&mut self.last_action, input.action()) == input.action();
        if let Some(form) = self.form.take() {
            self.form = form.after(input, &mut self.position);
            self.last_action = None;
            return Next::Stay;
        }
        if self.is_typing_place() && !matches!(input, Input::Hold(..) | Input::Click(..)) {
            self.pane.navigate(input, self.position.view(), cx);
            self.last_action = None;
            return Next::Stay;
        }
        let is_on_board = |at| self.view().size().contains(at);
        match input {
            Input::Digit(number @ 0..=8) => self.type_cell(Cell::Open(number)),
            Input::Digit(_) => cx.tell(Tone::Quiet, msg!("analysis.no_nine")),
            Input::Separator => self.type_cell(Cell::BARE),
            Input::Erase => {
                self.step_in_reading_order(false);
                self.position.set(self.pane.cursor(), Cell::BARE);
            }
            Input::Hold(button, at) if is_on_board(at) => self.on_mouse(button, at, false, cx),
            Input::Click(button, at) if is_on_board(at) => self.on_mouse(button, at, true, cx),
            Input::Leave => self.press = None,
            Input::Wheel(way) if self.is_all_in_view => {
                self.turn_cell(matches!(way, Direction::Up | Direction::Right))
            }
            Input::Select(nth) => {
                self.pane.go(self.guesses().get(nth).map_or(self.pane.cursor(), |guess| guess.at))
            }
            Input::Action(Action::NextNumber) => self.visit_next(true),
            Input::Action(Action::PreviousNumber) => self.visit_next(false),
            _ => {
                if let Some(Input::Action(action)) =
                    self.pane.navigate(input, self.position.view(), cx)
                {
                    return self.on_action(action, is_repeat, cx);
                }
            }
        }
        Next::Stay
    }

    pub(crate) fn is_typing_place(&self) -> bool {
        self.pane.key_mode() == KeyMode::Typing
    }

    pub(crate) fn is_explaining(&self) -> bool {
        self.pane.tip.is_open()
    }

    pub(crate) fn has_more_explanation(&self) -> bool {
        self.pane.tip.has_more()
    }

    fn shown_chances(&self) -> Option<&ChancesToWin> {
        self.findings.chances().filter(|_| self.shows_answer && !self.is_explaining())
    }

    /// The best few guesses, the best first, if nothing is safe.
    pub(crate) fn guesses(&self) -> Vec<WinChance> {
        self.shown_chances().iter().flat_map(|chances| chances.ranked()).take(BEST_FEW).collect()
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let mut lit = Vec::from_iter(self.guesses().first().map(|best| (best.at, Emphasis::Focus)));
        if let Some(PositionAnswer::Impossible { numbers, .. }) = self.findings.answer() {
            lit.extend(numbers.iter().map(|&at| (at, Emphasis::Mine)));
        }
        let mut scene = self.pane.scene(self.view(), None, lit);
        if !self.shows_answer {
            scene.emphasis.retain(|_, &mut how| how == Emphasis::Mine);
        }
        // A proof shows each cell as it comes to it.
        let has_odds = self.shows_answer && !self.is_explaining() && !self.view().is_untouched();
        Scene { odds: self.findings.latest_odds().filter(|_| has_odds), ..scene }
    }

    /// What the lines under the board say, the most important first. With no room for the table of
    /// guesses, the best is put in words.
    pub(crate) fn notices(&self, has_table: bool, cx: &Context) -> Vec<Notice> {
        if let Some(notice) = self.pane.typing_notice().or_else(|| self.pane.tip.notice()) {
            return vec![notice];
        }
        if self.view().is_untouched() {
            return vec![Tone::Plain.say(msg!("analysis.welcome"))];
        }
        let Some(answer) = self.findings.answer() else {
            return vec![Tone::Quiet.say(msg!("play.thinking"))];
        };
        let summary = words::summary(self.view(), answer, Wording::Screen);
        let Some(odds) = answer.odds() else { return vec![Tone::Bad.say(summary)] };
        if !self.shows_answer {
            return vec![
                Tone::Quiet.say(msg!("analysis.hidden", key = cx.key_label(Action::Odds))),
            ];
        }
        let overall = match self.shown_chances() {
            Some(chances) if has_table => words::why_best(chances),
            Some(chances) => msg!("analysis.best_guess", guess = words::guess(chances.ranked()[0])),
            None if self.findings.is_working_on_chances() => {
                summary.then(msg!("analysis.weighing"))
            }
            None if answer.needs_guess() => summary.then(advice::lowest(odds, self.pane.cursor())),
            None => summary,
        };
        let mut notices = vec![Tone::Plain.say(overall)];
        if let Some(risk) = self.risk_at_cursor() {
            let mut ranked =
                self.shown_chances().into_iter().flat_map(ChancesToWin::ranked).enumerate();
            let unlisted =
                ranked.find(|(nth, cell)| *nth >= BEST_FEW && cell.at == self.pane.cursor());
            let wins = unlisted
                .map(|(_, cell)| msg!("analysis.wins_here", wins = words::win_figure(cell)));
            // The tile shows a risk, so that alone is the first thing to leave out.
            let is_news = wins.is_some() || risk == 0.0 || risk == 1.0;
            let here = wins.into_iter().fold(advice::odds(risk, odds.is_exact()), Message::then);
            notices.insert(usize::from(!is_news), Tone::Plain.say(here));
        }
        notices
    }
}

impl Controller for AnalysisBoard {
    fn meanings(&self) -> &'static [Action] {
        &[
            Action::Choose,
            Action::Back,
            Action::Explain,
            Action::TakeOver,
            Action::Resize,
            Action::Clear,
        ]
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::Typing
    }

    fn must_ask_before(&self, action: Action) -> bool {
        self.position.is_edited() && !self.is_typing_place() && self.last_action != Some(action)
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.editing(cx, |board, cx| board.take_input(input, cx))
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) -> Next {
        self.editing(cx, |board, cx| {
            match super::board_entry::pasted_position(text) {
                Ok(view) => {
                    board.position.replace(view);
                    board.form = None;
                }
                Err(why) => cx.tell(Tone::Warning, why),
            }
            Next::Stay
        })
    }

    fn board(&self) -> Option<&View> {
        Some(self.view())
    }

    fn fit(&mut self, room: Room) {
        self.is_all_in_view = room.cells == (self.view().size().rows(), self.view().size().cols());
        self.pane.fit(room);
    }

    fn on_tick(&mut self, passed_ms: u64, cx: &mut Context) -> Next {
        self.findings.on_tick(passed_ms, cx);
        Next::Stay
    }

    fn next_tick(&self) -> Option<u64> {
        self.findings.next_tick()
    }

    fn on_job_done(&mut self, cx: &mut Context) -> Next {
        self.findings.receive();
        let cursor = self.pane.cursor();
        self.pane.receive_tip();
        // A tip may scroll to its cells, which must not replace it.
        if self.pane.cursor() != cursor {
            self.tip_for = Some(self.pane.cursor());
        }
        self.refresh(cx);
        match job::finished(&mut self.game_task) {
            Some(Ok(game)) => {
                return Next::start(Play::new(Session::new(game), self.pane.cursor()));
            }
            Some(Err(why)) => cx.tell(Tone::Warning, why),
            None => {}
        }
        Next::Stay
    }
}
