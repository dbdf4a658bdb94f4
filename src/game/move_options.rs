//! What the pick and flag keys, and each click, mean on a cell. Every front end asks here.

use super::{Button, Move, MoveKind};
use crate::core::{Cell, Mark, Pos, View};

/// What picking a flagged cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickOnFlag {
    /// It picks, when the player has shown that they mean it.
    Confirm,
    Allow,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveOptions {
    pub(crate) pick_on_flag: PickOnFlag,
    /// Whether a left click on a number chords. The pick key always does.
    pub(crate) click_chords: bool,
    pub(crate) flag_from_number: bool,
    pub(crate) question_marks: bool,
    pub(crate) quick: bool,
}

impl Default for MoveOptions {
    fn default() -> Self {
        Self {
            pick_on_flag: PickOnFlag::Confirm,
            click_chords: true,
            flag_from_number: true,
            question_marks: false,
            quick: false,
        }
    }
}

impl MoveOptions {
    /// For lessons and drills, where a question mark or a move made for the player has no place.
    pub(crate) fn for_practice(self) -> Self {
        let Self { click_chords, flag_from_number, .. } = self;
        Self { click_chords, flag_from_number, ..Self::default() }
    }

    /// The move for a click at `at`.
    pub(crate) fn click(self, view: &View, button: Button, at: Pos) -> Move {
        match button {
            Button::Left if self.click_chords || view.cell(at).is_covered() => {
                self.pick(view, at, false)
            }
            Button::Left => MoveKind::Idle(Button::Left).on(at),
            Button::Right => self.flag(view, at),
            Button::Both => MoveKind::Chord.on(at),
        }
    }

    /// The move for a pick at `at`. A `deliberate` one was pressed twice, or typed out.
    pub(crate) fn pick(self, view: &View, at: Pos, deliberate: bool) -> Move {
        let picks_flags = match self.pick_on_flag {
            PickOnFlag::Confirm => deliberate,
            PickOnFlag::Allow => true,
            PickOnFlag::Ignore => false,
        };
        match view.cell(at) {
            Cell::FLAG if !picks_flags => MoveKind::Idle(Button::Left).on(at),
            Cell::Covered(_) => MoveKind::Pick.on(at),
            _ => MoveKind::Chord.on(at),
        }
    }

    /// The move for the flag key at `at`.
    pub(crate) fn flag(self, view: &View, at: Pos) -> Move {
        let kind = match view.cell(at) {
            Cell::BARE => MoveKind::Mark(Mark::Flag),
            Cell::Covered(Mark::Question) if !self.question_marks => MoveKind::Mark(Mark::Flag),
            Cell::FLAG if self.question_marks => MoveKind::Mark(Mark::Question),
            Cell::Covered(_) => MoveKind::Mark(Mark::None),
            _ if self.flag_from_number => MoveKind::FlagAround,
            _ => MoveKind::Idle(Button::Right),
        };
        kind.on(at)
    }

    /// As the ranked programs have them: no click does more than the least that it can mean.
    pub(crate) fn for_ranked(self) -> Self {
        Self {
            pick_on_flag: PickOnFlag::Ignore,
            click_chords: false,
            flag_from_number: false,
            quick: false,
            ..self
        }
    }
}
