//! Finds the text that a `MAP` argument names.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::bail;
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
        let piped = (!io::stdin().is_terminal()).then_some(Path::new("-"));
        let text = match argument.or(piped) {
            None => bundled::first_of(problem.unwrap_or_default()).into(),
            Some(path) if path == Path::new("-") => {
                let bytes = read_within(io::stdin().lock(), MAX_BYTES)
                    .map_err(|error| cannot_read(Path::new("stdin"), &error))?;
                Self::new("stdin".to_owned(), Origin::Loose, bytes)
            }
            Some(path) => Self::file_or_bundled(path, problem.unwrap_or_default())?,
        };
        Ok(Self { problem: problem.or(text.problem), ..text })
    }

    /// If it is neither, the error lists the maps of the problem.
    fn file_or_bundled(path: &Path, problem: Problem) -> anyhow::Result<Self> {
        let exists = path.try_exists().unwrap_or(true);
        match path.to_str().and_then(bundled::find) {
            Some(bundled) if !exists || path.is_dir() => Ok(bundled.into()),
            _ if exists => Self::of_file(path),
            _ if path.to_str().and_then(Problem::from_name).is_some() => {
                bail!(tr!("store.is_a_problem", name = text::harmless_path(path)))
            }
            _ => {
                let names: Vec<&str> = bundled::of(problem).map(|bundled| bundled.name).collect();
                let name = text::harmless_path(path);
                bail!(tr!("store.no_such_map", name = name, bundled = names.join(", ")))
            }
        }
    }

    pub fn of_file(path: &Path) -> anyhow::Result<Self> {
        let bytes = read_file(path, MAX_BYTES)?;
        Ok(Self::new(name_of(path), Origin::File(path.to_owned()), bytes))
    }
}
