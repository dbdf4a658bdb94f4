//! What Metasweeper copies: `key: value` lines, a `[real]` grid of mines and a `[view]` grid.

use crate::core::Spec;
use crate::files::user_files::{self, whole_number};
use crate::message::{Fault, msg};

pub(super) struct CopiedBoard<'a>(&'a str);

impl<'a> CopiedBoard<'a> {
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let copied = Self(text);
        (copied.section("[real]").is_some() || copied.section("[view]").is_some()).then_some(copied)
    }

    /// The numbered lines under `heading`.
    pub(super) fn section(
        &self,
        heading: &str,
    ) -> Option<impl Iterator<Item = (usize, &'a str)> + use<'a>> {
        let mut lines = user_files::lines(self.0);
        lines.find(|(_, line)| line.eq_ignore_ascii_case(heading))?;
        Some(lines.take_while(|(_, line)| !line.starts_with('[')))
    }

    /// The line number and the value of `key`, if it is given.
    pub(super) fn number(&self, key: &str) -> Result<Option<(usize, u64)>, Fault> {
        for (number, line) in user_files::lines(self.0) {
            if let Some((name, value)) = line.split_once(':')
                && name.trim().eq_ignore_ascii_case(key)
            {
                let value = whole_number(value).map_err(|cause| cause.on_line(number))?;
                return Ok(Some((number, value)));
            }
        }
        Ok(None)
    }

    /// Refuses a grid that is not as the keys say.
    pub(super) fn check(&self, spec: Spec) -> Result<(), Fault> {
        let (cols, rows) = (spec.size().cols().into(), spec.size().rows().into());
        let mines = spec.mines() as u64;
        for (key, real) in [("columns", cols), ("rows", rows), ("mines", mines)] {
            if let Some((line, stated)) = self.number(key)?
                && stated != real
            {
                let cause = msg!("grid.size_line", cols = cols, rows = rows, mines = mines);
                return Err(cause.on_line(line));
            }
        }
        Ok(())
    }
}
