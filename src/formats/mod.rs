//! Bytes to values and back. Nothing here opens a file.

pub(crate) mod grid;
