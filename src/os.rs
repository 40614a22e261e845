//! All that differs between Unix and Windows.

pub mod clipboard;
pub mod file;
pub mod private;
pub mod process;
pub mod signals;
