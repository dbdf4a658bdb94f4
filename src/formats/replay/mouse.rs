//! From mouse events to moves, by the conventions that the recording programs share.

use super::Replay;
use super::recording::{Gesture, MouseEvent, Recording};
use crate::core::Pos;
use crate::formats::bytes::cut_off;
use crate::game::{Button, Game, Move, MoveKind, MoveOptions, Origin, PickOnFlag};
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
        flag_from_number: false,
        question_marks,
        quick: false,
    };
    let game = Game::on(layout, Origin::default());
    let mut mouse = MouseInterpreter {
        game,
        move_options,
        pick_chords,
        cell_size,
        buttons: Buttons::default(),
        idle_right: None,
        began_ms: None,
    };
    for event in events {
        mouse.handle(event);
    }
    mouse.record_idle_right();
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

#[derive(Default)]
struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button has been part of a chord, so letting it go picks nothing.
    left_was_in_chord: bool,
    shift: bool,
}

struct MouseInterpreter {
    game: Game,
    move_options: MoveOptions,
    pick_chords: bool,
    cell_size: i64,
    buttons: Buttons,
    /// A right press that did nothing. It is held back, and dropped if it begins a chord.
    idle_right: Option<(Move, i64)>,
    /// The time of the first pick.
    began_ms: Option<i64>,
}

impl MouseInterpreter {
    fn handle(&mut self, event: MouseEvent) {
        let Buttons { left, right, middle, left_was_in_chord, shift } = self.buttons;
        let with_gesture = |is_down: bool, up: Gesture, down: Gesture| MouseEvent {
            gesture: if is_down { up } else { down },
            ..event
        };
        match event.gesture {
            Gesture::Move => {}
            Gesture::LeftDown | Gesture::ShiftLeftDown => {
                let shift = event.gesture == Gesture::ShiftLeftDown;
                self.buttons =
                    Buttons { left: true, left_was_in_chord: false, shift, ..self.buttons };
            }
            Gesture::LeftUp => {
                self.buttons.left = false;
                if left && (right || shift) {
                    self.click(Button::Both, event);
                } else if left && !left_was_in_chord {
                    self.click(Button::Left, event);
                }
            }
            Gesture::RightDown => {
                self.buttons.right = true;
                if !left {
                    self.click(Button::Right, event);
                }
            }
            Gesture::RightUp => {
                self.buttons.right = false;
                if left && right {
                    self.buttons.left_was_in_chord = true;
                    self.click(Button::Both, event);
                }
                self.record_idle_right();
            }
            Gesture::MiddleDown => self.buttons.middle = true,
            Gesture::MiddleUp => {
                self.buttons.middle = false;
                self.record_idle_right();
                self.click(Button::Both, event);
            }
            Gesture::BothDown => {
                self.buttons.left = true;
                self.buttons.right = true;
            }
            Gesture::EarlyFlag => self.click(Button::Right, event),
            Gesture::LeftChange => {
                self.handle(with_gesture(left, Gesture::LeftUp, Gesture::LeftDown))
            }
            Gesture::RightChange => {
                self.handle(with_gesture(right, Gesture::RightUp, Gesture::RightDown))
            }
            Gesture::MiddleChange => {
                self.handle(with_gesture(middle, Gesture::MiddleUp, Gesture::MiddleDown))
            }
            Gesture::SwitchQuestionMarks => {
                self.move_options.question_marks = !self.move_options.question_marks;
            }
        }
    }

    fn click(&mut self, button: Button, event: MouseEvent) {
        let (row, col) = (event.y.div_euclid(self.cell_size), event.x.div_euclid(self.cell_size));
        let (view, size) = (self.game.view(), self.game.size());
        let idle = MoveKind::Idle(button).on(size.nearest(row, col));
        let can_pick = |at: Pos| self.pick_chords || view.cell(at).is_covered();
        let step = match (button, size.checked(row, col)) {
            (Button::Both, at) => {
                self.idle_right = None;
                if let Some(at) = at {
                    self.make(MoveKind::Chord.on(at), event.ms);
                }
                return;
            }
            (Button::Left, Some(at)) if can_pick(at) => self.move_options.pick(view, at, false),
            (Button::Right, Some(at)) => self.move_options.flag(view, at),
            _ => idle,
        };
        self.record_idle_right();
        if step.kind == MoveKind::Idle(Button::Right) {
            self.idle_right = Some((step, event.ms));
        } else {
            self.make(step, event.ms);
        }
    }

    fn record_idle_right(&mut self) {
        if let Some((step, ms)) = self.idle_right.take() {
            self.make(step, ms);
        }
    }

    fn make(&mut self, step: Move, ms: i64) {
        if step.kind == MoveKind::Pick {
            self.began_ms.get_or_insert(ms);
        }
        self.game.play_at(step, since(self.began_ms.unwrap_or(ms), ms));
    }
}
