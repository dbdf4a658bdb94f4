//! What every reader yields: a board, and what the mouse did on it.

use std::ops::RangeInclusive;

use super::stated::Stated;
use crate::core::Layout;
use crate::files::user_files;
use crate::message::{Message, msg};

/// A limit on memory. Even hours of the fastest play have fewer.
pub(super) const MOST_CLICKS: usize = 1_000_000;
/// A click takes up to four events: two buttons go down and up.
const MOST_EVENTS: usize = 4 * MOST_CLICKS;
const LONGEST_NAME: usize = 40;
/// In pixels, for files that do not state it.
const DEFAULT_CELL_SIZE: i64 = 16;
/// The modes, as EVF and RMV number them, in which a chord or a flag sets off further ones.
const RECURSIVE_MODES: RangeInclusive<u16> = 11..=16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A flag that was set before the game.
    EarlyFlag,
    /// The second button of a chord goes down.
    BothDown,
    /// The button goes up if it is down, or else down.
    LeftChange,
    RightChange,
    MiddleChange,
    ShiftLeftDown,
    SwitchQuestionMarks,
}

impl Gesture {
    /// By EVF's codes, from 1. RMV shares the first seven.
    pub(super) const CODED: [Self; 12] = [
        Self::Move,
        Self::LeftDown,
        Self::LeftUp,
        Self::RightDown,
        Self::RightUp,
        Self::MiddleDown,
        Self::MiddleUp,
        Self::EarlyFlag,
        Self::BothDown,
        Self::LeftChange,
        Self::RightChange,
        Self::MiddleChange,
    ];

    pub(super) const LAST_CODE: u8 = Self::CODED.len() as u8;

    pub(super) fn of_code(code: u8) -> Result<Self, Message> {
        Self::CODED
            .get(usize::from(code).wrapping_sub(1))
            .copied()
            .ok_or_else(|| unknown_event(code))
    }
}

pub(super) fn unknown_event(code: u8) -> Message {
    msg!("format.event", code = code)
}

pub(super) fn too_many_clicks() -> Message {
    msg!("format.too_long", most = MOST_CLICKS)
}

/// Refuses a game that was played by other rules than ours.
pub(super) fn check_mode(mode: u16) -> Result<u16, Message> {
    if RECURSIVE_MODES.contains(&mode) { Err(msg!("format.other_rules")) } else { Ok(mode) }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MouseEvent {
    pub(super) gesture: Gesture,
    pub(super) ms: i64,
    /// Pixels from the board's top left corner.
    pub(super) x: i64,
    pub(super) y: i64,
}

pub(super) struct Recording {
    pub(super) layout: Layout,
    pub(super) player: Option<String>,
    pub(super) cell_size: i64,
    pub(super) question_marks: bool,
    /// Whether a pick on an open cell is a chord.
    pub(super) pick_chords: bool,
    /// Whether the game is known to have ended. If its events then stop early, the file is cut off.
    pub(super) must_end: bool,
    /// All but the moves of the mouse, which change nothing.
    pub(super) events: Vec<MouseEvent>,
    pub(super) last_ms: i64,
    pub(super) stated: Stated,
}

impl Recording {
    pub(super) fn new(layout: Layout, player: &[u8]) -> Self {
        Self {
            layout,
            player: name(player),
            cell_size: DEFAULT_CELL_SIZE,
            question_marks: false,
            pick_chords: false,
            must_end: false,
            events: Vec::new(),
            last_ms: 0,
            stated: Stated::default(),
        }
    }

    pub(super) fn push(
        &mut self,
        gesture: Gesture,
        ms: i64,
        x: i64,
        y: i64,
    ) -> Result<(), Message> {
        self.last_ms = ms;
        if gesture != Gesture::Move {
            self.events.push(MouseEvent { gesture, ms, x, y });
        }
        if self.events.len() > MOST_EVENTS { Err(too_many_clicks()) } else { Ok(()) }
    }
}

/// A player's name as text, whatever its bytes.
pub(super) fn name(bytes: &[u8]) -> Option<String> {
    let text = user_files::decode(bytes);
    let name: String =
        text.trim().chars().filter(|&c| user_files::is_inert(c)).take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}
