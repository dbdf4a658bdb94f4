//! The real binary, in a pipe and in a pseudo-terminal.

mod bad_input;
#[cfg(unix)]
mod full_screen;
mod home;
#[cfg(unix)]
mod pty;
mod shared_data;
