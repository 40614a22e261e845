//! Runs a learner's program as it is, and records the pushes and pops of its search.
//!
//! Each language has a recorder in this folder, written in that language. It writes to the file that
//! `MIRRORBEAM_LOG` names, and ends the program after as many lines as the file that
//! `MIRRORBEAM_LIMIT` names says.

mod class_files;
mod explain_check;
mod recorder;
mod replay;
mod runner;

pub use explain_check::check_and_explain;
pub use replay::{replay, run_plainly};

#[cfg(test)]
mod tests;
