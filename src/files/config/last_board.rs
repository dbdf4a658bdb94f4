//! The board that was last chosen in the menu. It has a tiny file of its own, so that the game can
//! open on it without waiting for the database.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::writing::make_folder_of;
use super::{Preset, Settings};
use crate::core::{Size, Spec};
use crate::files::user_files::whole_file;

const MOST_BYTES: u64 = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastBoard {
    pub(crate) spec: Spec,
    /// Its name, if it is `evil` or one of the player's presets.
    pub(crate) preset: Option<String>,
}

impl LastBoard {
    /// `None` if the file is missing or damaged.
    pub(crate) fn read(path: &Path) -> Option<Self> {
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return None;
        }
        let mut text = String::new();
        File::open(path).ok()?.take(MOST_BYTES).read_to_string(&mut text).ok()?;
        Self::parse(&text)
    }

    /// Reads `COLS ROWS MINES`, perhaps a name, and a line feed, which a file cut short lacks.
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.strip_suffix('\n')?.trim_end().splitn(4, ' ');
        let mut figure = || words.next()?.parse::<u64>().ok();
        let size = Size::new(figure()?, figure()?).ok()?;
        let spec = Spec::new(size, figure()?).ok()?;
        Some(Self { spec, preset: words.next().map(str::to_owned) })
    }

    pub(crate) fn write(&self, path: &Path) -> io::Result<()> {
        let size = self.spec.size();
        let figures = format!("{} {} {}", size.cols(), size.rows(), self.spec.mines());
        let text = match &self.preset {
            Some(name) => format!("{figures} {name}\n"),
            None => format!("{figures}\n"),
        };
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        make_folder_of(path)?;
        whole_file::replace(path, text.as_bytes())
    }

    /// The preset as the config has it now, or else a board of the size that it had.
    pub(crate) fn in_settings(&self, settings: &Settings) -> Preset {
        let preset = self.preset.as_ref().and_then(|name| settings.preset(name).ok());
        preset.unwrap_or(self.spec.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::config::tests::settings;

    #[test]
    fn a_damaged_file_gives_no_board() {
        for text in ["", "\n", "30 16 9", "30 16\n", "0 0 0\n", "3 3 99\n", "-1 x 2\n"] {
            assert_eq!(LastBoard::parse(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_preset_comes_back_with_its_rules_or_else_as_its_size() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/last-board");
        LastBoard { spec: Spec::EXPERT, preset: Some("lunch".into()) }.write(&path).unwrap();
        let last = LastBoard::read(&path).unwrap();
        let edited = settings("[presets.lunch]\nno_guess = true");
        assert_eq!(last.in_settings(&edited), edited.presets["lunch"]);
        assert_eq!(last.in_settings(&Settings::default()), Spec::EXPERT.into());
        let evil = LastBoard::parse("30 20 130 evil\n").unwrap();
        assert_eq!(evil.in_settings(&Settings::default()), Preset::EVIL);
    }
}
