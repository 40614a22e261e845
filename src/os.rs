//! All that differs between Unix and Windows.

pub mod clipboard;
pub mod process;
pub mod signals;
