//! Finds the text that a `MAP` argument names.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow};
use mirrorbeam::map::MAX_BYTES;
use mirrorbeam::problem::Problem;

use crate::document::{Origin, Text, bundled, name_of};
use crate::words::text;

impl Text {
    /// `-` is stdin; anything else is a path, or failing that a bundled map. With no argument it is
    /// stdin if that is piped, or else the problem's first map. A problem that is named overrules a
    /// bundled map's own.
    pub fn find(argument: Option<&Path>, problem: Option<Problem>) -> anyhow::Result<Self> {
        let text = Self::locate(argument, problem.unwrap_or(Problem::LASER))?;
        Ok(Self { problem: problem.or(text.problem), ..text })
    }

    fn locate(argument: Option<&Path>, problem: Problem) -> anyhow::Result<Self> {
        let Some(path) = argument.or((!io::stdin().is_terminal()).then_some(Path::new("-"))) else {
            return Ok(bundled::first_of(problem).into());
        };
        if path == Path::new("-") {
            let bytes = read_within(io::stdin().lock(), MAX_BYTES)
                .map_err(|error| cannot_read("stdin", &error))?;
            return Ok(Self::new("stdin".to_owned(), Origin::Loose, bytes));
        }
        if path.try_exists().unwrap_or(true) && !(path.is_dir() && Self::bundled(path).is_some()) {
            return Self::of_file(path);
        }
        Self::bundled(path).with_context(|| {
            let names: Vec<&str> = bundled::of(problem).map(|bundled| bundled.name).collect();
            let name = text::harmless_path(path);
            tr!("store.no_such_map", name = name, bundled = names.join(", "))
        })
    }

    pub fn of_file(path: &Path) -> anyhow::Result<Self> {
        let bytes = read_file(path, MAX_BYTES)?;
        Ok(Self::new(name_of(path), Origin::File(path.to_owned()), bytes))
    }

    fn bundled(path: &Path) -> Option<Self> {
        path.to_str().and_then(bundled::find).map(Self::from)
    }
}

/// A file's bytes, up to one past a limit.
pub fn read_file(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let bytes = File::open(path).and_then(|file| read_within(file, limit));
    bytes.map_err(|error| cannot_read(&text::harmless_path(path), &error))
}

/// Stops one byte past the limit, which is enough for a reader to refuse an endless input.
fn read_within(input: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn cannot_read(name: &str, error: &io::Error) -> anyhow::Error {
    anyhow!(tr!("store.cannot_read", name = name, cause = text::io_cause(error)))
}
