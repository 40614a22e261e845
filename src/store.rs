//! Where maps come from and where they go: files, stdin and the bundled set.

pub mod atomic;
pub mod bundled;
mod ends;
mod load;
pub mod read_error;

pub use ends::Ends;
pub use load::{Loaded, Origin, Text};
