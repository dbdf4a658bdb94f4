//! A file or folder that could not be read, or not all of it.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::files::user_files::is_inert;
use crate::message::{Fault, Language, Message, msg};
use crate::text::Catalogue;

pub(super) struct FailedFile {
    pub(super) path: PathBuf,
    first_fault: Fault,
    /// A set may have a fault in each of its games. These are only counted.
    pub(super) further_faults: usize,
}

#[derive(Serialize)]
pub(super) struct FailedJson {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    why: String,
}

impl FailedFile {
    pub(super) fn new(path: &Path, fault: impl Into<Fault>) -> Self {
        Self { path: path.to_owned(), first_fault: fault.into(), further_faults: 0 }
    }

    fn cause(&self) -> Message {
        let first = self.first_fault.cause.clone();
        match self.further_faults {
            0 => first,
            count => first.and(msg!("import.further_faults", count = count)),
        }
    }

    pub(super) fn message(&self) -> Message {
        Fault { line: self.first_fault.line, cause: self.cause() }.in_file(&self.path)
    }

    pub(super) fn json(&self) -> FailedJson {
        FailedJson {
            file: self.path.to_string_lossy().replace(|character| !is_inert(character), "?"),
            line: self.first_fault.line,
            why: Catalogue::new(Language::English).say(&self.cause()),
        }
    }
}
