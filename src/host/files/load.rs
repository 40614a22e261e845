//! Finds the text that a `MAP` argument names.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Context;
use mirrorbeam::map::MAX_BYTES;
use mirrorbeam::problem::Problem;

use crate::document::{Origin, Text, bundled, name_of};
use crate::os::file::{cannot_read, read_file, read_within};
use crate::words::text;

impl Text {
    /// `-` is stdin; anything else is a path, or failing that a bundled map. With no argument it is
    /// stdin if that is piped, or else the problem's first map. A problem that is named overrules a
    /// bundled map's own.
    pub fn find(argument: Option<&Path>, problem: Option<Problem>) -> anyhow::Result<Self> {
        let text = Self::locate(argument, problem.unwrap_or(Problem::default()))?;
        Ok(Self { problem: problem.or(text.problem), ..text })
    }

    fn locate(argument: Option<&Path>, problem: Problem) -> anyhow::Result<Self> {
        let Some(path) = argument.or((!io::stdin().is_terminal()).then_some(Path::new("-"))) else {
            return Ok(bundled::first_of(problem).into());
        };
        if path == Path::new("-") {
            let bytes = read_within(io::stdin().lock(), MAX_BYTES)
                .map_err(|error| cannot_read(Path::new("stdin"), &error))?;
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
