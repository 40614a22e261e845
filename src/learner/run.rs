//! Builds a learner's program, and runs it within limits.

pub mod build;
mod build_folder;
pub mod command;
mod compiler_errors;
pub mod java;
pub mod language;
pub mod missing_file;
mod output;
pub mod program;
pub mod source;
pub mod tool;

pub use build::Extras;
pub use command::{Ending, Limits, Run};
pub use java::{NEWEST_VERSION as NEWEST_JAVA, Objection};
pub use language::Language;
pub use program::{Program, Subject};
pub use source::Source;
pub use tool::CompileError;
