//! The lines of a file, with those that a spreadsheet wrote rid of their quotes and padding.

use super::error::ReadError;
use super::line::{Line, Start};
use super::record::{DELIMITERS, Splitter};
use super::{decode, line};

/// Gives `read` the lines that hold any text, and then the rows of blank fields. Fields are left
/// with one comma after each.
pub fn with_lines<T>(
    bytes: &[u8],
    read: impl FnOnce(&[Line<'_>], &[Line<'_>]) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let text = decode::decode(bytes)?;
    let lines = line::split(&text)?;
    let mut splitters: Vec<_> = (DELIMITERS.into_iter())
        .filter(|delimiter| text.as_bytes().contains(delimiter))
        .map(|delimiter| (delimiter, Splitter::new(delimiter)))
        .collect();
    let records = lines.iter().map(|line| {
        let (delimiter, splitter) =
            splitters.iter_mut().find(|(delimiter, _)| line.raw.as_bytes().contains(delimiter))?;
        Some((*delimiter, splitter.split(line.raw)?))
    });
    let records: Vec<_> = records.collect();
    let respelled = lines.iter().zip(&records).map(|(&line, record)| match *record {
        Some((delimiter, ref record)) => {
            line.respelled(&record.text, Start::Field { index: record.filled.start, delimiter })
        }
        None => line,
    });
    let (blank, filled): (Vec<_>, Vec<_>) = respelled.partition(|line| line.text.is_empty());
    read(&filled, &blank)
}
