//! All that differs between Unix and Windows.

#[cfg(any(not(unix), test))]
mod burst;
#[cfg(unix)]
mod framer;
#[cfg(unix)]
mod keys;
#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod unix_tty;

#[cfg(not(unix))]
pub(super) use other::*;
#[cfg(unix)]
pub(super) use {unix::*, unix_tty::Tty};
