//! What a command reports besides its results: how it ended, and messages on stderr.

use std::io::{self, Write};

use crate::words::text;

/// The width of a report.
pub const COLUMNS: usize = 79;

/// How a command ended, if it gave an answer at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done,
    /// There is no beam, or the checked program failed.
    No,
}

/// Tells the user something on stderr.
pub fn warn(message: &str) {
    // If stderr is closed, there is nowhere to report that.
    let _ = writeln!(io::stderr(), "mirrorbeam: {}", text::harmless_lines(message));
}

pub fn wrapped(sentences: &str) -> String {
    text::wrap(sentences, COLUMNS).join("\n")
}
