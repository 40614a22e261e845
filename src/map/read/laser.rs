//! A laser map: the grid reader given the laser's notation, and then its two ends.
//!
//! A spreadsheet or a maze is first respelled with `.` for its open cells.

mod foreign;
pub mod maze;
pub mod moving_ai;
mod plain;
mod sheet;

use std::str::FromStr;

use super::cause::Cause;
use super::error::ReadError;
use super::notation::Notation;
use super::table::Table;
use super::wrapping::read_unwrapping;
use super::{decode, line};
use crate::map::{Cell, Grid, Map};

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
    read_with(bytes, &plain::notation())
}

/// The same for a map that need mark no ends, since the user says where they are.
#[doc(hidden)]
pub fn read_unmarked(bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut notation = plain::notation();
    notation.may_lack_ends = true;
    read_with(bytes, &notation)
}

fn read_with(bytes: &[u8], notation: &Notation) -> Result<Reading, ReadError> {
    let read = |bytes: &[u8]| read_rows(bytes, notation);
    read_unwrapping(bytes, notation.symbols, read, |list| {
        if list.slices()? > 1 {
            return Err(Cause::ListShape.into());
        }
        let Table { width, cells } = list.table(notation.symbols)?;
        let mut text = format!("{width} {}", cells.len() / width);
        for row in cells.chunks(width) {
            text.push('\n');
            text.extend(row.iter().map(|&cell| notation.symbols[usize::from(cell)]));
        }
        // The places in that text are not those in the file.
        read(text.as_bytes()).map_err(|error| match error.problem().clone() {
            Cause::Ends { c, s, e, .. } => Cause::Ends { c, s, e, places: Vec::new() }.into(),
            cause => cause.into(),
        })
    })
}

fn read_rows(bytes: &[u8], notation: &Notation) -> Result<Reading, ReadError> {
    let text = decode::decode(bytes)?;
    let lines = line::split(&text, notation)?;
    if let Some(reading) = moving_ai::read_if_one(&line::without_prefix(&lines, "")) {
        return reading;
    }
    let reading = match sheet::find_delimiter(&lines) {
        Some(delimiter) => sheet::read(&lines, delimiter),
        None => maze::read(&text, &lines),
    };
    reading.map_err(|error| foreign::explain(error, &lines))
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let reading = read(text.as_bytes())?;
        let (source, target) = reading.ends().ok_or(Cause::NoEnds)?;
        Ok(Self { grid: reading.into_grid(), source, target })
    }
}
