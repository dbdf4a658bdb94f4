//! What comes of a move in an exercise.

use crate::core::Pos;
use crate::learn::lesson::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The move does nothing here.
    Nothing,
    /// A flag was put on or taken off, in a drill that asks for a cell to open.
    Noted,
    /// A mine was flagged that one number shows, in a drill that asks for a harder one.
    KnownMine,
    /// A move was made in a puzzle or a patch, and more is left to do.
    Progress,
    /// The puzzle wants a chord.
    UseChord,
    /// The move would open a cell that is not in the patch, so it is not made.
    OutsidePatch,
    /// The patch is open, but fewer clicks would have done.
    TooManyClicks,
    /// The exercise is solved, by a move on this cell.
    Solved(Pos),
    Wrong(Pos, Mistake),
}
