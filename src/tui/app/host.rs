//! The machine that the app runs on, and the language and themes that the settings give on it.

use crate::files::config::{Depth, Display, Graphics, Settings, Theme};
use crate::message::Language;
use crate::text::Catalogue;

/// What the app is told about the machine that it runs on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    pub(crate) display: Display,
    pub(crate) language: Language,
    /// Whether the terminal has said that its background is light.
    pub(crate) is_light: bool,
    /// The seed from which each new board gets its own.
    pub(crate) entropy: u64,
}

impl Host {
    pub(super) fn text(self, settings: &Settings) -> Catalogue {
        Catalogue::new(settings.language.unwrap_or(self.language))
    }

    fn display(self, settings: &Settings) -> Display {
        let depth = settings.colours.unwrap_or(self.display.depth);
        let symbols = settings.symbols.unwrap_or(self.display.symbols);
        Display { depth, symbols }
    }

    pub(super) fn theme(self, settings: &Settings) -> Theme {
        self.chosen_theme(settings).for_display(self.display(settings))
    }

    fn chosen_theme(self, settings: &Settings) -> Theme {
        let is_light = self.is_light && settings.theme.name == Theme::AUTO;
        is_light
            .then(|| Theme::built_in("light"))
            .flatten()
            .unwrap_or_else(|| settings.theme.clone())
    }

    /// Whether there would be a theme for pictures if the terminal turned out to have more colours.
    pub(super) fn may_have_pictures(mut self, settings: &Settings) -> bool {
        self.raise_depth(Depth::True);
        self.picture_theme(settings).is_some()
    }

    /// No colour at all is the player's wish, and stays.
    pub(super) fn raise_depth(&mut self, depth: Depth) {
        if self.display.depth != Depth::None {
            self.display.depth = self.display.depth.max(depth);
        }
    }

    pub(super) fn picture_theme(self, settings: &Settings) -> Option<Theme> {
        let (depth, text_theme) = (self.display(settings).depth, self.theme(settings));
        if settings.graphics == Graphics::Off || depth == Depth::None || text_theme.glyphs.ascii {
            return None;
        }
        let mut theme = self.chosen_theme(settings);
        // Each terminal has its own shades of the basic colours, so a picture cannot match them.
        if !text_theme.colours.page.is_basic() {
            theme.colours.page = text_theme.colours.page;
        } else if settings.graphics == Graphics::Auto {
            return None;
        }
        Some(theme)
    }
}
