//! The protocol and the sizes in which a terminal takes pictures.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty,
    Sixel,
}

/// The size of one character, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellSize {
    pub(super) width: u16,
    pub(super) height: u16,
}

impl CellSize {
    /// `None` for a size that no font has.
    pub(super) fn new(width: u16, height: u16) -> Option<Self> {
        ((4..=80).contains(&width) && (8..=160).contains(&height)).then_some(Self { width, height })
    }
}

/// How a terminal takes pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui::terminal) struct PictureFormat {
    pub(super) protocol: Protocol,
    pub(super) cell: CellSize,
    /// How many colours one sixel may have.
    pub(super) registers: u16,
}
