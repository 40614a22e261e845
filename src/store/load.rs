//! Finds the text that a `MAP` argument names, and makes a map of it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use mirrorbeam::map::{self, MAX_BYTES, Map};

use super::bundled::{self, Bundled};
use super::{Ends, read_error};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Bundled(Bundled),
    /// Piped, pasted, generated or new: it has no place to be saved to.
    Loose,
}

/// The bytes of a map, not yet read.
pub struct Text {
    /// Safe to show.
    pub name: String,
    pub origin: Origin,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Loaded {
    /// Safe to show.
    pub name: String,
    pub origin: Origin,
    pub map: Map,
    /// The file marks no ends, so we chose some.
    pub picked_ends: bool,
    /// The file as it was read, to tell later whether it has changed.
    pub bytes: Vec<u8>,
}

impl Text {
    /// `-` is stdin; anything else is a path, or failing that a bundled map. With no argument it is
    /// stdin if that is piped, or else the sample.
    pub fn find(argument: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = argument.or((!io::stdin().is_terminal()).then_some(Path::new("-"))) else {
            return Ok(bundled::SAMPLE.into());
        };
        if path == Path::new("-") {
            let bytes = read_within(io::stdin().lock(), MAX_BYTES)
                .map_err(|error| cannot_read("stdin", &error))?;
            return Ok(Self { name: "stdin".to_owned(), origin: Origin::Loose, bytes });
        }
        if path.try_exists().unwrap_or(true) && !(path.is_dir() && Self::bundled(path).is_some()) {
            return Self::of_file(path);
        }
        Self::bundled(path).with_context(|| {
            let names: Vec<&str> = bundled::ALL.iter().map(|bundled| bundled.name).collect();
            let name = text::harmless_path(path);
            tr!("store.no_such_map", name = name, bundled = names.join(", "))
        })
    }

    pub fn of_file(path: &Path) -> anyhow::Result<Self> {
        let bytes = read_file(path, MAX_BYTES)?;
        Ok(Self { name: name_of(path), origin: Origin::File(path.to_owned()), bytes })
    }

    fn bundled(path: &Path) -> Option<Self> {
        path.to_str().and_then(bundled::find).map(Self::from)
    }

    /// Reads the map and moves its ends as asked.
    pub fn load(self, ends: Ends) -> anyhow::Result<Loaded> {
        let Self { name, origin, bytes } = self;
        let reading = match map::read(&bytes) {
            Ok(reading) => reading,
            Err(error) => bail!("{name}: {}", read_error::describe(&error)),
        };
        let (map, picked_ends) = ends.place(reading).with_context(|| name.clone())?;
        Ok(Loaded { name, origin, map, picked_ends, bytes })
    }
}

impl From<Bundled> for Text {
    fn from(bundled: Bundled) -> Self {
        let name = format!("{}.txt", bundled.name);
        Self { name, origin: Origin::Bundled(bundled), bytes: bundled.text.into() }
    }
}

impl Loaded {
    /// A map that came from no file.
    pub fn loose(name: String, map: Map) -> Self {
        Self { name, origin: Origin::Loose, map, picked_ends: false, bytes: Vec::new() }
    }
}

/// What the title calls a file.
pub fn name_of(path: &Path) -> String {
    text::harmless(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// A path typed where no shell reads it, with a leading `~` as the home folder.
pub fn expand_home(typed: &str) -> PathBuf {
    let within_home = Path::new(typed).strip_prefix("~").ok().zip(std::env::home_dir());
    within_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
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

fn cannot_read(name: &str, error: &io::Error) -> anyhow::Error {
    anyhow!(tr!("store.cannot_read", name = name, cause = text::io_cause(error)))
}
