//! What a terminal can show: its colours and its symbols.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Display {
    pub(crate) depth: Depth,
    pub(crate) symbols: Symbols,
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    None,
    /// The 16 named colours.
    Basic,
    /// The 256-colour palette.
    Palette,
    True,
}

/// The characters that a terminal shows rightly, each in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    Unicode,
    /// Accented letters, but its font cannot be trusted with symbols such as a flag.
    Latin,
    Ascii,
}
