//! Someone else's time on the same board.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeToBeat {
    /// In whole hundredths of a second, as times are shown.
    pub(crate) ms: u64,
    /// Whether it was set with help, or on a board known beforehand.
    pub(crate) is_aided: bool,
}
