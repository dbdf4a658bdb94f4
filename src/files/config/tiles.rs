//! Settings for how a board's tiles are drawn.

/// Whether tiles are pictures, and by which protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Graphics {
    /// Pictures where the terminal's answers show that they work.
    Auto,
    Kitty,
    Sixel,
    Off,
}

/// The largest that a tile may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileCap {
    /// As large as fits.
    Auto,
    Large,
    Medium,
    Small,
}
