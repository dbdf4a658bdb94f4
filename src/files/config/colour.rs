//! Colours: how they are spelled, their nearest in a palette, and their contrast.

use crate::message::{Message, msg, quote};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Colour {
    /// Whatever the terminal uses.
    #[default]
    Default,
    Indexed(u8),
    Rgb(u8, u8, u8),
}

const BASIC: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const XTERM_BASIC: [[u8; 3]; 16] = [
    [0, 0, 0],
    [205, 0, 0],
    [0, 205, 0],
    [205, 205, 0],
    [0, 0, 238],
    [205, 0, 205],
    [0, 205, 205],
    [229, 229, 229],
    [127, 127, 127],
    [255, 0, 0],
    [0, 255, 0],
    [255, 255, 0],
    [92, 92, 255],
    [255, 0, 255],
    [0, 255, 255],
    [255, 255, 255],
];
/// The levels of each channel in the palette's colour cube.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The palette has 16 basic colours, then a cube of 6x6x6 colours, then 24 greys.
const FIRST_OF_CUBE: u8 = 16;
const FIRST_GREY: u8 = 232;

impl Colour {
    pub(super) fn parse(spelling: &str) -> Result<Self, Message> {
        let word = super::document::normalise_name(spelling);
        let basic =
            |name: &str| BASIC.iter().position(|&basic| basic == name).map(|index| index as u8);
        let bright = || Some(basic(word.strip_prefix("bright_")?)? + 8);
        let hex = || {
            let digits =
                word.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
            match digits.collect::<Option<Vec<u8>>>()?[..] {
                // In the short form each digit stands for itself twice: #f80 is #ff8800.
                [r, g, b] => Some(Self::Rgb(r * 0x11, g * 0x11, b * 0x11)),
                [r, rr, g, gg, b, bb] => Some(Self::Rgb(r * 16 + rr, g * 16 + gg, b * 16 + bb)),
                _ => None,
            }
        };
        let indexed = basic(&word).or_else(bright).or(word.parse().ok()).map(Self::Indexed);
        let default = (word == "default").then_some(Self::Default);
        indexed
            .or(default)
            .or_else(hex)
            .ok_or_else(|| msg!("theme.colour", value = quote(spelling)))
    }

    /// The nearest of the 256 colours, leaving out the first 16, which users redefine.
    pub(crate) fn in_palette(self) -> Self {
        let Self::Rgb(r, g, b) = self else { return self };
        let error = |&index: &u8| -> u32 {
            let channels = [r, g, b].into_iter().zip(palette_rgb(index));
            channels.map(|(want, have)| u32::from(want.abs_diff(have)).pow(2)).sum()
        };
        Self::Indexed((FIRST_OF_CUBE..=u8::MAX).min_by_key(error).unwrap_or(FIRST_OF_CUBE))
    }

    /// Its red, green and blue, unless it is the terminal's own. For the first 16, which each
    /// terminal defines for itself, these are xterm's.
    pub(crate) fn rgb(self) -> Option<[u8; 3]> {
        match self {
            Self::Default => None,
            Self::Rgb(r, g, b) => Some([r, g, b]),
            Self::Indexed(index @ 16..) => Some(palette_rgb(index)),
            Self::Indexed(index) => Some(XTERM_BASIC[usize::from(index)]),
        }
    }

    /// The WCAG ratio of its brightness and `other`'s, from 1 to 21, if both are known.
    pub(crate) fn contrast(self, other: Self) -> Option<f64> {
        let (one, other) = (luminance(self.rgb()?) + 0.05, luminance(other.rgb()?) + 0.05);
        Some(one.max(other) / one.min(other))
    }

    /// This colour, or `other` if that is easier to read on `background`.
    pub(crate) fn readable_on(self, background: Self, other: Self) -> Self {
        if other.contrast(background) > self.contrast(background) { other } else { self }
    }

    /// Whether a terminal with 16 colours can show it.
    pub(crate) fn is_basic(self) -> bool {
        matches!(self, Self::Default | Self::Indexed(0..FIRST_OF_CUBE))
    }
}

/// The channels of a palette colour from 16 up.
fn palette_rgb(index: u8) -> [u8; 3] {
    match index {
        FIRST_GREY.. => [8 + 10 * (index - FIRST_GREY); 3],
        _ => [36, 6, 1].map(|place| CUBE[usize::from((index - FIRST_OF_CUBE) / place % 6)]),
    }
}

/// Relative luminance, as WCAG defines it.
fn luminance(channels: [u8; 3]) -> f64 {
    let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
