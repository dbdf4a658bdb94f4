//! The machine that the app runs on, and the language and themes that the settings give on it.

use crate::files::config::{Depth, Display, Graphics, Settings, Theme};
use crate::message::Language;
use crate::text::Catalogue;

/// What the app is told about the machine that it runs on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    pub(crate) display: Display,
    pub(crate) language: Language,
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
        settings.theme.for_display(self.display(settings))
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
        let mut theme = settings.theme.clone();
        // Each terminal has its own shades of the basic colours, so a picture cannot match them.
        if !text_theme.colours.page.is_basic() {
            theme.colours.page = text_theme.colours.page;
        } else if settings.graphics == Graphics::Auto {
            return None;
        }
        Some(theme)
    }
}
