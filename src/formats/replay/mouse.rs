//! From mouse events to moves, by the habits that the recording programs share.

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
    } = recording;
    if cell_size <= 0 {
        return Err(msg!("format.cell_size").into());
    }
    let move_options =
        MoveOptions { pick_on_flag: PickOnFlag::Ignore, flag_from_number: false, question_marks };
    let game = Game::on(layout, Origin::default());
    let mut hand = Hand {
        game,
        move_options,
        pick_chords,
        cell_size,
        buttons: Buttons::default(),
        idle_right: None,
        began_ms: None,
    };
    events.into_iter().for_each(|event| hand.follow(event));
    hand.settle_right();
    let Hand { mut game, began_ms, .. } = hand;
    let began_ms = began_ms.ok_or_else(|| msg!("format.no_pick"))?;
    if must_end && !game.is_over() {
        return Err(cut_off().into());
    }
    game.advance(since(began_ms, last_ms).saturating_sub(game.elapsed_ms()));
    Ok(Replay { game, player, ended_at: None })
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
    spent: bool,
    shift: bool,
}

struct Hand {
    game: Game,
    move_options: MoveOptions,
    pick_chords: bool,
    cell_size: i64,
    buttons: Buttons,
    /// A right press that did nothing. It is no click of its own if it grows into a chord.
    idle_right: Option<(Move, i64)>,
    /// The time of the first pick.
    began_ms: Option<i64>,
}

impl Hand {
    fn follow(&mut self, event: MouseEvent) {
        let Buttons { left, right, middle, spent, shift } = self.buttons;
        let either = |is_down: bool, up: Gesture, down: Gesture| MouseEvent {
            gesture: if is_down { up } else { down },
            ..event
        };
        match event.gesture {
            Gesture::Move => {}
            Gesture::LeftDown | Gesture::ShiftLeftDown => {
                let shift = event.gesture == Gesture::ShiftLeftDown;
                self.buttons = Buttons { left: true, spent: false, shift, ..self.buttons };
            }
            Gesture::LeftUp => {
                self.buttons.left = false;
                if left && (right || shift) {
                    self.click(Button::Both, event);
                } else if left && !spent {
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
                    self.buttons.spent = true;
                    self.click(Button::Both, event);
                }
                self.settle_right();
            }
            Gesture::MiddleDown => self.buttons.middle = true,
            Gesture::MiddleUp => {
                self.buttons.middle = false;
                self.settle_right();
                self.click(Button::Both, event);
            }
            Gesture::BothDown => (self.buttons.left, self.buttons.right) = (true, true),
            Gesture::EarlyFlag => self.click(Button::Right, event),
            Gesture::LeftChange => self.follow(either(left, Gesture::LeftUp, Gesture::LeftDown)),
            Gesture::RightChange => {
                self.follow(either(right, Gesture::RightUp, Gesture::RightDown))
            }
            Gesture::MiddleChange => {
                self.follow(either(middle, Gesture::MiddleUp, Gesture::MiddleDown))
            }
            Gesture::SwitchQuestionMarks => self.move_options.question_marks ^= true,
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
                return at.into_iter().for_each(|at| self.make(MoveKind::Chord.on(at), event.ms));
            }
            (Button::Left, Some(at)) if can_pick(at) => self.move_options.pick(view, at, false),
            (Button::Right, Some(at)) => self.move_options.flag(view, at),
            _ => idle,
        };
        self.settle_right();
        if step.kind == MoveKind::Idle(Button::Right) {
            self.idle_right = Some((step, event.ms));
        } else {
            self.make(step, event.ms);
        }
    }

    fn settle_right(&mut self) {
        self.idle_right.take().into_iter().for_each(|(step, ms)| self.make(step, ms));
    }

    fn make(&mut self, step: Move, ms: i64) {
        if step.kind == MoveKind::Pick {
            self.began_ms.get_or_insert(ms);
        }
        self.game.play_at(step, since(self.began_ms.unwrap_or(ms), ms));
    }
}
