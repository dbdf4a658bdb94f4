//! Standard output, and the JSON forms that several commands share.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use crate::core::{Layout, Mark, Pos};
use crate::game::{Button, Move, MoveKind};

pub(super) fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::new(io::stdout().lock())
}

/// One value on one line.
pub(super) fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A cell as JSON has it: row first, from 1.
pub(super) fn json_pos(pos: Pos) -> [u16; 2] {
    [pos.row + 1, pos.col + 1]
}

/// A kind of move as JSON has it.
pub(super) fn json_kind(kind: MoveKind) -> &'static str {
    match kind {
        MoveKind::Pick | MoveKind::Idle(Button::Left) => "pick",
        MoveKind::Chord | MoveKind::Idle(Button::Both) => "chord",
        MoveKind::Mark(Mark::None) => "unflag",
        MoveKind::Mark(Mark::Question) => "question",
        MoveKind::Mark(_) | MoveKind::FlagAround | MoveKind::Idle(Button::Right) => "flag",
    }
}

/// One click of a solution.
#[derive(Serialize)]
pub(super) struct ClickJson {
    kind: &'static str,
    at: [u16; 2],
}

impl From<Move> for ClickJson {
    fn from(step: Move) -> Self {
        Self { kind: json_kind(step.kind), at: json_pos(step.at) }
    }
}

pub(super) fn rows(layout: &Layout) -> Vec<String> {
    layout.to_string().lines().map(str::to_owned).collect()
}
