//! The list of lessons, in words.

use crate::learn::lesson;
use crate::learn::practice::PracticeLog;
use crate::message::{Message, msg};

pub(crate) fn numbered_title(index: usize) -> Message {
    msg!("lessons_page.numbered", number = index + 1, title = lesson::all()[index].title.clone())
}

/// How far the player has come in a lesson, if they have begun it.
pub(crate) fn standing(index: usize, log: &PracticeLog) -> Option<Message> {
    let (state, steps) = (log.lesson(index), lesson::all()[index].steps.len());
    match state.step {
        0 => state.is_done.then(|| msg!("lessons_page.done")),
        step => Some(msg!("lessons_page.at_step", step = steps.min(step + 1), steps = steps)),
    }
}
