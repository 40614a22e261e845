//! Reads a map as people paste it: from a judge, a blog, a spreadsheet or a comment in their code.
//!
//! Where text has two readings, it is refused. Each line is found and counted once, and their
//! number is limited, so a hostile input costs little more than decoding it.

mod bare;
mod decode;
mod error;
mod headed;
mod header;
mod line;
mod moving_ai;
mod rows;

use std::str::FromStr;

use super::{Cell, Grid, Map};
pub use error::{Problem, ReadError};
use header::Header;
use line::Lines;

/// The longest input that [`read`] accepts: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// What a file holds: a grid and, unless it is a Moving AI map, two ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    grid: Grid,
    ends: Option<(Cell, Cell)>,
}

impl Reading {
    /// The source and the target, if the file marks them.
    pub fn ends(&self) -> Option<(Cell, Cell)> {
        self.ends
    }

    /// The walls.
    pub fn into_grid(self) -> Grid {
        self.grid
    }
}

/// Reads the bytes of a file. For text that has its two ends, `text.parse::<Map>()` is shorter.
///
/// ```
/// use mirrorbeam::map::read;
///
/// assert!(read(b"type octile\nheight 1\nwidth 3\nmap\n.@.\n")?.ends().is_none());
/// assert_eq!(read(b"3 1\nCoC\n").unwrap_err().column(), Some(2));
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
///
/// # Errors
/// If the bytes are not exactly one map, or are past a limit.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let text = decode::decode(bytes)?;
    let lines = line::split(&text)?;
    let lines = Lines::new(&lines);
    if moving_ai::recognise(lines.clone()) {
        return moving_ai::read(lines);
    }
    match Header::find(lines.clone()) {
        Some(header) => headed::read(&header, lines),
        None => bare::read(lines),
    }
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let Reading { grid, ends } = read(text.as_bytes())?;
        let (source, target) = ends.ok_or(Problem::NoEnds)?;
        Ok(Self { grid, source, target })
    }
}
