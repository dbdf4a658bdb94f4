//! `import`: a player's history from other programs.

mod importer;
mod raw_replay;
mod walk;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::args::ImportArgs;
use super::{Context, Failure, output, progress_bar};
use crate::message::{Fault, Language, Message, msg};
use crate::store::Store;
use crate::text::Catalogue;
use crate::user_files::is_inert;
use importer::{Importer, Totals};

/// Between two batches of removals, so that a game that waits to save gets its turn.
const REMOVAL_PAUSE: Duration = Duration::from_millis(5);

/// A file, a folder or a game of a set that could not be read.
struct FailedFile {
    path: PathBuf,
    fault: Fault,
}

impl FailedFile {
    fn new(path: &Path, cause: Message) -> Self {
        Self { path: path.to_owned(), fault: cause.into() }
    }

    fn json(&self) -> FailedJson {
        let name = self.path.to_string_lossy();
        FailedJson {
            file: name.replace(|character| !is_inert(character), "?"),
            line: self.fault.line,
            why: Catalogue::new(Language::English).say(&self.fault.cause),
        }
    }
}

#[derive(Serialize)]
struct Json {
    imported: usize,
    duplicates: usize,
    failed: Vec<FailedJson>,
}

#[derive(Serialize)]
struct FailedJson {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    why: String,
}

pub(super) fn run(args: &ImportArgs, context: &Context) -> Result<(), Failure> {
    if args.remove {
        let removed = context.with_store(remove_all)?;
        let json = serde_json::json!({ "removed": removed });
        return print(args, &json, &msg!("import.removed", count = removed), context);
    }
    let Totals { imported, duplicates, failed } =
        context.with_store(|store| import(&args.paths, store, context))?;
    let mut summary = msg!("import.imported", count = imported);
    if duplicates > 0 {
        summary = summary.then(msg!("import.duplicates", count = duplicates));
    } else if imported == 0 && failed.is_empty() {
        summary = msg!("import.none_found");
    }
    let json = Json { imported, duplicates, failed: failed.iter().map(FailedFile::json).collect() };
    print(args, &json, &summary, context)?;
    if failed.is_empty() { Ok(()) } else { Err(msg!("import.failed", count = failed.len()).into()) }
}

fn import(paths: &[PathBuf], store: &mut Store, context: &Context) -> Result<Totals, Message> {
    let mut importer = Importer::new(store, context, progress_bar(paths))?;
    for file in walk::files(paths) {
        match file {
            Ok(path) => importer.add_file(&path)?,
            Err(failed) => importer.fail(failed),
        }
    }
    importer.finish()
}

/// The folders are walked once just for their size, so that no list of files is kept.
fn progress_bar(paths: &[PathBuf]) -> ProgressBar {
    let sizes = walk::files(paths).filter_map(|file| Some(file.ok()?.metadata().ok()?.len()));
    let bar = progress_bar::new(sizes.fold(0, u64::saturating_add), false);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {percent}% {eta}") {
        bar.set_style(style);
    }
    bar
}

fn remove_all(store: &mut Store) -> Result<usize, Message> {
    let mut removed = 0;
    loop {
        match store.remove_some_imported()? {
            0 => return Ok(removed),
            count => removed += count,
        }
        std::thread::sleep(REMOVAL_PAUSE);
    }
}

fn print(
    args: &ImportArgs,
    json: &impl Serialize,
    text: &Message,
    context: &Context,
) -> Result<(), Failure> {
    let mut out = output::stdout();
    if args.json {
        output::json(&mut out, json)?;
    } else {
        writeln!(out, "{}", context.say(text))?;
    }
    Ok(out.flush()?)
}
