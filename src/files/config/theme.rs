//! Themes: a colour and a glyph for every role.

use std::path::Path;
use std::sync::LazyLock;

use super::document::{self, TomlEntry};
use super::{Colour, Colours, Depth, Display, Glyphs, Symbols};
use crate::message::{Arg, Fault, Label, label, msg, quote};

const DARK: &str = include_str!("../../../assets/themes/dark.toml");
const SOURCES: [&str; 5] = [
    DARK,
    DARK,
    include_str!("../../../assets/themes/light.toml"),
    include_str!("../../../assets/themes/classic.toml"),
    include_str!("../../../assets/themes/contrast.toml"),
];
const SIXTEEN_COLOURS: &str = include_str!("../../../assets/themes/sixteen.toml");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) name: String,
    pub(crate) colours: Colours,
    /// The colours for a terminal with 256, where the nearest ones would not do.
    palette: Colours,
    pub(crate) glyphs: Glyphs,
    /// Whether even letters must be shown as ASCII.
    pub(crate) is_ascii_only: bool,
}

impl Default for Theme {
    fn default() -> Self {
        // Every other theme is laid over this one.
        static DEFAULT: LazyLock<Theme> = LazyLock::new(|| Theme::blank(Theme::AUTO).with(DARK));
        DEFAULT.clone()
    }
}

impl Theme {
    /// Dark, unless the terminal says that its background is light.
    pub(crate) const AUTO: &'static str = "auto";
    pub(crate) const NAMES: [&'static str; 5] =
        ["dark", Self::AUTO, "light", "classic", "contrast"];

    /// A built-in theme's name in the player's language, or else the name of its file.
    pub(crate) fn shown(&self) -> Arg {
        const LABELS: [Label; Theme::NAMES.len()] = [
            label!("choice.dark"),
            label!("choice.auto"),
            label!("choice.light"),
            label!("choice.classic"),
            label!("choice.contrast"),
        ];
        match Self::NAMES.iter().position(|&name| name == self.name) {
            Some(index) => LABELS[index].into(),
            None => Path::new(Path::new(&self.name).file_stem().unwrap_or_default()).into(),
        }
    }

    fn blank(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            colours: Colours::default(),
            palette: Colours::default(),
            glyphs: Glyphs::default(),
            is_ascii_only: false,
        }
    }

    pub(crate) fn built_in(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?;
        Some(Self { name: Self::NAMES[index].to_owned(), ..Self::default() }.with(SOURCES[index]))
    }

    /// This theme with a built-in theme file applied on top. The tests check that those are valid.
    fn with(mut self, source: &str) -> Self {
        let applied = document::parse(source).and_then(|sections| self.apply(&sections));
        assert!(!cfg!(test) || applied.is_ok(), "{applied:?}");
        self
    }

    /// A user's theme. What it leaves out comes from its `base`.
    pub(super) fn parse(name: &str, text: &str) -> Result<Self, Fault> {
        let sections = document::parse(text)?;
        let find_base = |base: &str| {
            let unknown =
                || msg!("value.not_choice", value = quote(base), choices = Self::NAMES.join(", "));
            Self::built_in(base).ok_or_else(unknown)
        };
        let base =
            sections.iter().find(|entry| entry.key == "base").map(|entry| entry.read(find_base));
        let mut theme = Self { name: name.to_owned(), ..base.transpose()?.unwrap_or_default() };
        theme.apply(&sections)?;
        Ok(theme)
    }

    fn apply(&mut self, sections: &[TomlEntry]) -> Result<(), Fault> {
        let mut for_palette: &[TomlEntry] = &[];
        for section in sections {
            match section.key.as_str() {
                "base" | "name" => {}
                "colours" => {
                    self.colours.set_all(section.table()?)?;
                    self.palette.set_all(section.table()?)?;
                }
                "colours_256" => for_palette = section.table()?,
                "glyphs" => {
                    for entry in section.table()? {
                        self.glyphs.set(entry)?;
                    }
                }
                _ => return Err(section.unknown_key(["base", "colours", "colours_256", "glyphs"])),
            }
        }
        self.palette.set_all(for_palette)
    }

    /// This theme in the colours and symbols that `display` has.
    pub(crate) fn for_display(&self, display: Display) -> Self {
        let mut theme = self.clone();
        match display.depth {
            Depth::True => {}
            Depth::Palette => {
                theme.colours = theme.palette.clone();
                for colour in theme.colours.all() {
                    *colour = colour.in_palette();
                }
            }
            // A theme that paints no tiles gets none. No named colour reads on every background.
            Depth::Basic
                if [theme.colours.covered, theme.colours.open] == [[Colour::Default; 2]; 2] =>
            {
                for colour in theme.colours.all().filter(|colour| !colour.is_basic()) {
                    *colour = Colour::Default;
                }
            }
            // The nearest of 16 would make covered and open cells the same black.
            Depth::Basic if theme.colours.all().any(|colour| !colour.is_basic()) => {
                theme = theme.with(SIXTEEN_COLOURS);
            }
            Depth::Basic => {}
            Depth::None => theme.colours = Colours::default(),
        }
        theme.is_ascii_only = display.symbols == Symbols::Ascii;
        if display.symbols != Symbols::Unicode && !theme.glyphs.ascii {
            theme.glyphs = Self::classic_glyphs();
        }
        // With neither a chequer nor a grid, only a glyph tells covered cells apart.
        let [shade, other_shade] = theme.colours.covered;
        let has_grid = theme.colours.grid != Colour::Default && !theme.glyphs.ascii;
        if shade == other_shade && !has_grid && theme.glyphs.covered == theme.glyphs.empty {
            theme.glyphs.covered = '∙';
        }
        theme
    }

    /// The glyphs of `classic`, which plain mode uses too.
    pub(crate) fn classic_glyphs() -> Glyphs {
        Self::built_in("classic").map(|theme| theme.glyphs).unwrap_or_default()
    }
}
