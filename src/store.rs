//! Where maps come from and where they go: files, stdin, the bundled set and drafts.

pub mod atomic;
pub mod bundled;
mod document;
mod draft;
mod ends;
mod load;
pub mod read_error;
mod recipe;

pub use document::{Document, Risk};
pub use draft::{Draft, Drafts, Orphan};
pub use ends::Ends;
pub use load::{Loaded, Origin, Text, expand_home, name_of, read_file};
pub use recipe::Recipe;
