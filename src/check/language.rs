//! The languages that we know, and what a judge allows each.

use std::path::Path;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    JavaScript,
    /// Whatever a command runs, where we cannot tell.
    Other,
}

impl Language {
    pub fn of_file(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        match extension.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => Self::Other,
        }
    }

    /// By the name of the interpreter, such as `/usr/bin/python3.12`.
    pub fn of_command(program: &Path) -> Self {
        let name = program.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        match name.trim_end_matches(|symbol: char| symbol.is_ascii_digit()) {
            "java" | "kotlin" | "scala" => Self::Java,
            "python" | "pypy" | "py" => Self::Python,
            "node" | "nodejs" | "deno" | "bun" => Self::JavaScript,
            _ => Self::Other,
        }
    }

    pub fn time_limit(self) -> Duration {
        match self {
            Self::C | Self::Cpp | Self::Rust | Self::Other => Duration::from_secs(2),
            Self::Java | Self::Python | Self::JavaScript => Duration::from_secs(5),
        }
    }

    /// The resident memory that belongs to the runtime and not to the program.
    pub fn extra_megabytes(self) -> u64 {
        if self == Self::Java { 256 } else { 0 }
    }

    /// How many maps a right program gets through in a few seconds. Starting it is most of that.
    pub fn maps(self) -> usize {
        match self {
            Self::C | Self::Cpp | Self::Rust => 1000,
            Self::Python | Self::Other => 300,
            Self::Java | Self::JavaScript => 150,
        }
    }
}
