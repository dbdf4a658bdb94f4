//! Transactions on the file, whatever has happened to it meanwhile.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::error::DatabaseError;
use super::files::{self, OpenFile};
use super::paths::{self, FILE_NAME};
use super::waiting::LockWait;
use super::{salvage, schema};
use crate::message::{Message, msg};

/// Work on the tables, which is told the generation of the file. It may be run more than once.
type Work<'a, T> = dyn FnMut(&Connection, u32) -> rusqlite::Result<T> + 'a;

#[derive(Default)]
pub(super) struct Database {
    pub(super) folder: Option<PathBuf>,
    file: Option<OpenFile>,
    /// The games in memory, for reading while the file itself cannot be used.
    copy: Option<Connection>,
    /// Goes up when the file is replaced. Game ids from an earlier generation are not valid.
    pub(super) generation: u32,
    pub(super) lock_wait: LockWait,
    /// Held during a write, by all the connections of this program.
    pub(super) write_gate: Arc<Mutex<()>>,
    pub(super) warnings: Vec<Message>,
}

impl Database {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// Another connection to the same file, which quits with this one.
    pub(super) fn for_another_thread(&self) -> Self {
        let mut other =
            Self { write_gate: self.write_gate.clone(), ..Self::new(self.folder.clone()) };
        other.lock_wait.quit = self.lock_wait.quit.clone();
        other
    }

    /// Runs `query` in one transaction. If there is no file yet, it gives `T::default()`.
    /// A damaged file stays in its place, and the query runs on what can be read of it.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        self.notice_moved_file();
        let Some(path) = self.existing_path() else {
            return Ok(T::default());
        };
        self.transact(&path, TransactionBehavior::Deferred, &mut |db, _| query(db))
            .or_else(|_| Ok(query(self.copy_in_memory(&path)?)?))
            .map_err(|error: DatabaseError| error.explain(&path))
    }

    /// Makes `change` wholly or not at all.
    pub(super) fn write<T>(
        &mut self,
        change: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        self.write_to_generation(|db, _| change(db))
    }

    /// Like [`Self::write`], and also tells `change` the current generation of the file.
    pub(super) fn write_to_generation<T>(
        &mut self,
        mut change: impl FnMut(&Connection, u32) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        let path = self.path().ok_or_else(|| msg!("config.no_home"))?;
        self.notice_moved_file();
        let mut outcome = self.transact(&path, TransactionBehavior::Immediate, &mut change);
        if outcome.as_ref().is_err_and(DatabaseError::suggests_damage) {
            outcome = self
                .recover(&path)
                .and_then(|()| self.transact(&path, TransactionBehavior::Immediate, &mut change));
        }
        if outcome.is_ok() {
            self.copy = None;
            self.lock_wait.was_in_vain = false;
        } else if outcome.as_ref().is_err_and(DatabaseError::is_from_disk) {
            // A connection that began read-only stays so, whatever becomes of the file.
            self.close();
        }
        outcome.map_err(|error| error.explain(&path))
    }

    /// Lets go of a file that has been removed or replaced, as what is written to it would be lost.
    pub(super) fn notice_moved_file(&mut self) {
        let Some(path) = self.path() else { return };
        if let Some(file) = self.file.take_if(|file| !file.is_at(&path)) {
            file.close_moved(&path);
            self.generation += 1;
            self.copy = None;
            self.warnings.push(msg!("store.moved", file = path.as_path()));
        }
    }

    /// If there are no games here yet, copies those in the `former` folder.
    pub(super) fn carry_over_from(&mut self, former: &Path) {
        let former = former.join(FILE_NAME);
        if let Some(path) = self.path().filter(|path| !paths::may_exist(path) && former.exists()) {
            self.warnings.push(match files::carry_over(&former, &path) {
                Ok(()) => {
                    msg!("store.carried_over", from = former.as_path(), file = path.as_path())
                }
                Err(error) => {
                    msg!(
                        "store.not_taken_in",
                        file = former.as_path(),
                        cause = error.explain(&path)
                    )
                }
            });
        }
    }

    fn path(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(FILE_NAME))
    }

    pub(super) fn existing_path(&self) -> Option<PathBuf> {
        self.path().filter(|path| paths::may_exist(path))
    }

    fn transact<T>(
        &mut self,
        path: &Path,
        behaviour: TransactionBehavior,
        work: &mut Work<'_, T>,
    ) -> Result<T, DatabaseError> {
        self.retry_while_locked(|this| {
            let is_write = matches!(behaviour, TransactionBehavior::Immediate);
            let _gate = is_write.then(|| this.write_gate.lock());
            let file = match &mut this.file {
                Some(file) => file,
                closed => closed.insert(OpenFile::open(path, &mut this.warnings)?),
            };
            let transaction = file.connection.transaction_with_behavior(behaviour)?;
            // A newer copy may have migrated the file since it was opened.
            schema::refuse_newer(&transaction)?;
            let result = work(&transaction, this.generation)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    fn retry_while_locked<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Self) -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        let mut waited = Duration::ZERO;
        loop {
            let outcome = attempt(self);
            if !self.lock_wait.pause_after(&outcome, &mut waited) {
                return outcome;
            }
        }
    }

    fn copy_in_memory(&mut self, path: &Path) -> Result<&Connection, DatabaseError> {
        let copy = match self.copy.take() {
            Some(copy) => copy,
            None => {
                self.close();
                let salvaged = salvage::read(path)?;
                if salvaged.is_damaged {
                    let warning = msg!("store.damaged", file = path, saved = salvaged.report());
                    self.warnings.push(warning);
                }
                salvaged.games
            }
        };
        Ok(self.copy.insert(copy))
    }

    fn recover(&mut self, path: &Path) -> Result<(), DatabaseError> {
        self.close();
        let warning = self.retry_while_locked(|_| files::replace_if_damaged(path))?;
        if let Some(warning) = warning {
            self.generation += 1;
            self.warnings.push(warning);
        }
        Ok(())
    }

    /// The file may be another by the time that it is opened again.
    fn close(&mut self) {
        if let Some(file) = self.file.take() {
            file.close_unchanged();
            self.generation += 1;
        }
    }
}
