//! The screen into which a code, a link or a board is typed or pasted.

use super::analysis::AnalysisBoard;
use super::play::Play;
use crate::core::{Pos, View};
use crate::files::config::Action;
use crate::files::formats::{SharedBoard, position};
use crate::files::user_files::{self, MIB};
use crate::message::{Fault, Message, msg};
use crate::text::{phrases, race};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::{Context, Input, KeyMode, Notice, Tone};

/// A paste is read between two frames, so it must be small.
const PASTE_LIMIT_MIB: u64 = 1;

#[derive(Debug, Default)]
pub(crate) struct BoardEntry {
    text: String,
    /// What the text gives. The fault of a half-typed code is not kept until Enter is pressed.
    board: Option<Result<SharedBoard, Fault>>,
}

/// Offers the board in a pasted `text`, or analyses the position in it, or says that it has neither.
pub(super) fn offer(text: &str, cx: &mut Context) -> Next {
    let entry = BoardEntry::pasted(text);
    // A damaged line was meant for us too, and the screen says what is wrong with it.
    if matches!(entry.board, Some(Ok(_))) || text.contains("pescamines race") {
        return Next::push(entry);
    }
    match pasted_position(text) {
        Ok(view) => return Next::push(AnalysisBoard::new(view, Pos::default(), cx)),
        // Lines that look like a grid were meant as one, so the fault in them is worth telling.
        Err(why) if position::looks_like_one(text) => cx.tell(Tone::Warning, why),
        Err(_) => cx.tell(Tone::Quiet, msg!("entry.ignored")),
    }
    Next::Stay
}

pub(super) fn pasted_position(text: &str) -> Result<View, Message> {
    if text.len() as u64 > PASTE_LIMIT_MIB * MIB {
        return Err(msg!("analysis.paste_too_large", limit = PASTE_LIMIT_MIB));
    }
    position::read(&user_files::decode(text.as_bytes())).map_err(|Fault { line, cause }| match line
    {
        Some(line) => msg!("analysis.fault_on_line", line = line, cause = cause),
        None => msg!("analysis.fault", cause = cause),
    })
}

impl BoardEntry {
    fn pasted(text: &str) -> Self {
        if text.len() as u64 > PASTE_LIMIT_MIB * MIB {
            let fault = msg!("entry.too_large", limit = PASTE_LIMIT_MIB).into();
            return Self { text: String::new(), board: Some(Err(fault)) };
        }
        let text = user_files::decode(text.as_bytes());
        Self { board: read(&text), text: text.trim().to_owned() }
    }

    /// The text to show. A grid has none, as showing it would give away its mines.
    pub(crate) fn single_line(&self) -> Option<String> {
        let inert = || self.text.chars().filter(|&c| user_files::is_inert(c)).collect();
        (!self.text.contains('\n')).then(inert)
    }

    pub(crate) fn notice(&self) -> Notice {
        match &self.board {
            None => Tone::Quiet.say(msg!("entry.prompt")),
            Some(Ok(shared)) => {
                let board = phrases::dimensions(shared.board.layout.spec());
                let question = msg!("entry.found", board = board);
                Tone::Good.say(match &shared.rival {
                    Some(rival) => race::goal(rival, shared.board.layout.spec()).then(question),
                    None => question,
                })
            }
            Some(Err(Fault { line: Some(line), cause })) if self.text.contains('\n') => {
                Tone::Bad.say(msg!("entry.fault_on_line", line = *line, cause = cause.clone()))
            }
            Some(Err(fault)) => Tone::Bad.say(msg!("entry.fault", cause = fault.cause.clone())),
        }
    }

    /// Adds a character, or with `None` erases one. A pasted grid is replaced whole.
    fn edit(&mut self, typed: Option<char>) {
        if self.text.contains('\n') {
            self.text.clear();
        }
        match typed {
            Some(character) => self.text.push(character),
            None => drop(self.text.pop()),
        }
        self.board = read(&self.text).filter(Result::is_ok);
    }
}

fn read(text: &str) -> Option<Result<SharedBoard, Fault>> {
    (!text.trim().is_empty()).then(|| SharedBoard::read("", text.as_bytes()))
}

impl Controller for BoardEntry {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Char(character) => self.edit(Some(character)),
            Input::Erase => self.edit(None),
            Input::Action(Action::Back) => return Next::Pop,
            Input::Action(Action::Choose) => match self.board.take().or_else(|| read(&self.text)) {
                Some(Ok(board)) => {
                    return Next::start(Play::on(cx.settings.with_rules(board.into_game())));
                }
                fault => self.board = fault,
            },
            _ => {}
        }
        Next::Stay
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::Text
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) -> Next {
        *self = Self::pasted(text);
        Next::Stay
    }
}
