//! Reads a map as people paste it: from a judge, a blog, a spreadsheet or a comment in their code.
//!
//! Bytes become text, and the text becomes lines. A spreadsheet or a maze is then respelled with
//! `.` for its open cells, so that one set of rules tells every map's rows from its notes.
//! Where text has two readings, it is refused. The number of lines is limited, so a hostile input
//! costs little more than decoding it.

mod bare;
mod decode;
mod error;
mod exact;
mod fields;
mod foreign;
mod headed;
mod header;
mod line;
mod maze;
mod moving_ai;
mod numbers;
mod pair;
mod plain;
mod problem;
mod reading;
mod record;
mod remark;
mod rows;
mod sheet;
mod symbols;
mod table;

use std::str::FromStr;

use super::lasers::Map;
pub use decode::MAX_BYTES;
pub use error::ReadError;
use line::Lines;
pub use numbers::{Numbers, read_numbers};
pub use pair::read_pair;
pub use problem::Problem;
pub use reading::Reading;
pub use table::read_table;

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
    if moving_ai::recognise(Lines::new(&lines)) {
        moving_ai::read(Lines::new(&lines))
    } else if let Some(line) = moving_ai::find_scenario(Lines::new(&lines)) {
        Err(Problem::MovingAiScenario.at(line))
    } else {
        let reading = match record::find_delimiter(&lines) {
            Some(delimiter) => sheet::read(&lines, delimiter),
            None => maze::read(&text, &lines),
        };
        reading.map_err(|error| foreign::explain(error, &lines))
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
