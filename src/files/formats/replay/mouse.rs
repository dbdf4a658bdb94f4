//! From a recording's mouse events to a game.

use super::Replay;
use super::recording::{Gesture, MouseEvent, Recording};
use crate::core::Pos;
use crate::files::formats::bytes::cut_off;
use crate::game::{Button, Buttons, Game, Move, MoveKind, MoveOptions, Origin, PickOnFlag};
use crate::message::{Fault, msg};

pub(super) fn play(recording: Recording) -> Result<Replay, Fault> {
    let Recording {
        layout,
        player,
        cell_size,
        question_marks,
        pick_chords,
        must_end,
        events,
        last_ms,
        stated,
    } = recording;
    if cell_size <= 0 {
        return Err(msg!("format.cell_size").into());
    }
    let move_options = MoveOptions {
        pick_on_flag: PickOnFlag::Ignore,
        click_chords: pick_chords,
        flag_from_number: false,
        question_marks,
        quick: false,
    };
    let game = Game::on(layout, Origin::default());
    let mut mouse = MouseInterpreter {
        game,
        move_options,
        cell_size,
        buttons: Buttons::default(),
        is_shift_held: false,
        began_ms: None,
    };
    for event in events {
        mouse.handle(event);
    }
    let MouseInterpreter { mut game, began_ms, .. } = mouse;
    let began_ms = began_ms.ok_or_else(|| msg!("format.no_pick"))?;
    if must_end && !game.is_over() {
        return Err(cut_off().into());
    }
    game.advance(since(began_ms, last_ms).saturating_sub(game.elapsed_ms()));
    let ended_at = stated.ended_at(game.elapsed_ms());
    Ok(Replay { game, player, ended_at, stated: Some(stated) })
}

fn since(began_ms: i64, ms: i64) -> u64 {
    ms.saturating_sub(began_ms).try_into().unwrap_or(0)
}

struct MouseInterpreter {
    game: Game,
    move_options: MoveOptions,
    cell_size: i64,
    buttons: Buttons<MouseEvent>,
    /// Whether the left button went down with Shift, which makes its click a chord.
    is_shift_held: bool,
    /// The time of the first pick.
    began_ms: Option<i64>,
}

impl MouseInterpreter {
    fn handle(&mut self, event: MouseEvent) {
        match event.gesture {
            Gesture::Move => {}
            Gesture::LeftDown | Gesture::ShiftLeftDown => self.press(Button::Left, event),
            Gesture::RightDown => self.press(Button::Right, event),
            Gesture::MiddleDown => self.press(Button::Both, event),
            Gesture::BothDown => {
                self.press(Button::Left, event);
                self.press(Button::Right, event);
            }
            Gesture::LeftUp => self.release(Button::Left, event),
            Gesture::RightUp => self.release(Button::Right, event),
            Gesture::MiddleUp => self.release(Button::Both, event),
            Gesture::LeftChange => self.press_or_release(Button::Left, event),
            Gesture::RightChange => self.press_or_release(Button::Right, event),
            Gesture::MiddleChange => self.press_or_release(Button::Both, event),
            Gesture::EarlyFlag => self.click(Button::Right, event),
            Gesture::SwitchQuestionMarks => {
                self.move_options.question_marks = !self.move_options.question_marks;
            }
        }
    }

    fn press_or_release(&mut self, button: Button, event: MouseEvent) {
        match self.buttons.is_down(button) {
            true => self.release(button, event),
            false => self.press(button, event),
        }
    }

    fn press(&mut self, button: Button, event: MouseEvent) {
        if button == Button::Left {
            self.is_shift_held = event.gesture == Gesture::ShiftLeftDown;
        }
        let is_covered = self.cell(event).is_some_and(|at| self.game.view().cell(at).is_covered());
        if let Some((button, event)) = self.buttons.press(button, event, is_covered) {
            self.click(button, event);
        }
    }

    fn release(&mut self, button: Button, event: MouseEvent) {
        match self.buttons.release(button, event) {
            Some((Button::Left, event)) if self.is_shift_held => self.click(Button::Both, event),
            Some((button, event)) => self.click(button, event),
            None => {}
        }
    }

    fn row_and_col(&self, event: MouseEvent) -> (i64, i64) {
        (event.y.div_euclid(self.cell_size), event.x.div_euclid(self.cell_size))
    }

    fn cell(&self, event: MouseEvent) -> Option<Pos> {
        let (row, col) = self.row_and_col(event);
        self.game.size().checked(row, col)
    }

    fn click(&mut self, button: Button, event: MouseEvent) {
        if let Some(at) = self.cell(event) {
            self.make(self.move_options.click(self.game.view(), button, at), event.ms);
        } else if button != Button::Both && self.began_ms.is_some() {
            // The recording programs count a click off the board, but only once the game has begun.
            let (row, col) = self.row_and_col(event);
            self.make(MoveKind::Idle(button).on(self.game.size().nearest(row, col)), event.ms);
        }
    }

    fn make(&mut self, step: Move, ms: i64) {
        if step.kind == MoveKind::Pick {
            self.began_ms.get_or_insert(ms);
        }
        self.game.play_at(step, since(self.began_ms.unwrap_or(ms), ms));
    }
}
