//! Reads what an argument stands for: a file, standard input, or its own text.

use std::fs::File;
use std::path::Path;

use super::Failure;
use crate::files::formats::{self, Board, SharedBoard};
use crate::files::user_files::{self, DATA_LIMIT_MIB};
use crate::message::Message;

/// The board that `path` names or spells out. An error in a code is said to be in `argument`.
pub(super) fn board(path: &Path, argument: &str) -> Result<SharedBoard, Failure> {
    // An existing file wins over a code or game ID with the same name.
    let word = if path.exists() { None } else { path.to_str() };
    let is_spelled_out = word.and_then(Board::from_word).is_some() || is_content(path);
    let board = match word {
        Some(text) if is_spelled_out => SharedBoard::read("", text.as_bytes())
            .map_err(|fault| Failure::usage(fault.in_file(Path::new(argument))))?,
        _ => SharedBoard::read(&formats::extension(path), &read(path)?)
            .map_err(|fault| fault.in_file(name(path)))?,
    };
    Ok(board)
}

/// Whether an argument is a link, a shared line or the lines of a file, and no file has it as its name.
fn is_content(argument: &Path) -> bool {
    formats::is_content(&argument.to_string_lossy()) && !argument.exists()
}

/// What to call `argument` in a message.
pub(super) fn name(argument: &Path) -> &Path {
    if is_content(argument) { Path::new("TEXT") } else { argument }
}

/// A board, position or replay: a file, `-` for standard input, or the argument itself.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    if is_content(path) {
        return Ok(path.as_os_str().as_encoded_bytes().to_vec());
    }
    read_file(path).map_err(|cause| cause.in_file(path))
}

/// A file, or standard input for `-`. An error does not name the file.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Message> {
    match path.to_str() {
        Some("-") => user_files::read(std::io::stdin().lock(), DATA_LIMIT_MIB),
        _ => File::open(path)
            .map_err(Message::from)
            .and_then(|file| user_files::read(file, DATA_LIMIT_MIB)),
    }
}
