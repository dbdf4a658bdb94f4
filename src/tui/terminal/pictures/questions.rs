//! Questions to the terminal, and its answers.
//!
//! Each batch ends by asking for the device's attributes. Every terminal answers that, and in order,
//! so that answer shows that no other is still to come. Until then the terminal is not given back,
//! or the shell would get the answers as typing.

use super::format::CellSize;
use crate::files::config::Colour;

pub(super) const NAME: &str = "\x1b[>q";
pub(super) const KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub(super) const REGISTERS: &str = "\x1b[?1;1;0S";
pub(super) const CELL_SIZE: &str = "\x1b[16t";
pub(super) const BACKGROUND: &str = "\x1b]11;?\x1b\\";
pub(super) const ATTRIBUTES: &str = "\x1b[c";
const SIXEL_ATTRIBUTE: &str = "4";

#[derive(Debug, PartialEq, Eq)]
pub(super) enum TerminalAnswer {
    /// In lower case, with its version.
    Name(String),
    Background(Colour),
    KittyGraphics,
    Registers(u16),
    CellSize(CellSize),
    Attributes {
        has_sixel: bool,
    },
}

impl TerminalAnswer {
    /// `None` for a refusal, for nonsense, and for the answer to another program's question.
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let text = std::str::from_utf8(bytes).ok()?.strip_prefix('\x1b')?;
        let between = |start: &str, end: &str| text.strip_prefix(start)?.strip_suffix(end);
        if let Some(name) = between("P>|", "\x1b\\") {
            Some(Self::Name(name.to_lowercase()))
        } else if let Some(channels) = text.strip_prefix("]11;rgb:") {
            // Each channel has one to four hexadecimal digits, and the first tells enough.
            let mut levels =
                channels.split('/').map(|hex| Some(hex.chars().next()?.to_digit(16)? as u8 * 0x11));
            Some(Self::Background(Colour::Rgb(levels.next()??, levels.next()??, levels.next()??)))
        } else if let Some(list) = between("[?", "c") {
            // The first number is the model.
            let has_sixel = list.split(';').skip(1).any(|number| number == SIXEL_ATTRIBUTE);
            Some(Self::Attributes { has_sixel })
        } else if let Some(count) = between("[?1;0;", "S") {
            Some(Self::Registers(count.parse().ok()?))
        } else if let Some(size) = between("[6;", "t") {
            let (height, width) = size.split_once(';')?;
            CellSize::new(width.parse().ok()?, height.parse().ok()?).map(Self::CellSize)
        } else {
            (text == "_Gi=31;OK\x1b\\").then_some(Self::KittyGraphics)
        }
    }
}
