//! All that differs between Unix and Windows.

#[cfg(unix)]
mod framer;
#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod unix_input;

#[cfg(not(unix))]
pub(super) use other::*;
#[cfg(unix)]
pub(super) use {unix::*, unix_input::*};
