//! The lines of a file, with those that a spreadsheet wrote rid of their quotes and padding.

use super::cause::Cause;
use super::error::ReadError;
use super::line::{Line, Start};
use super::notation::Notation;
use super::record::{DELIMITERS, Splitter};
use super::{decode, line};

/// Gives `read` the lines that hold any text, and then the rows of blank fields. Fields are left
/// with one comma after each.
pub fn with_lines<T>(
    bytes: &[u8],
    notation: &Notation,
    read: impl FnOnce(&[Line<'_>], &[Line<'_>]) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let text = decode::decode(bytes)?;
    let lines = line::split(&text, notation)?;
    let mut splitters: Vec<_> = (DELIMITERS.into_iter())
        .filter(|delimiter| text.as_bytes().contains(delimiter))
        .map(|delimiter| (delimiter, Splitter::new(delimiter)))
        .collect();
    let records = lines.iter().map(|line| {
        let (delimiter, splitter) =
            splitters.iter_mut().find(|(delimiter, _)| line.raw.as_bytes().contains(delimiter))?;
        Some((*delimiter, splitter.split(*line)?))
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

/// Refuses a spreadsheet's row that starts in another column than the last, or after a blank row.
pub fn check_fields(
    last: Line<'_>,
    row: Line<'_>,
    blank_rows: &[Line<'_>],
) -> Result<(), ReadError> {
    let is_split = |line: Line<'_>| !line.is_plain() && line.text.contains(',');
    // Where blanks may be floor, they were filled in or refused when the sheet was respelled.
    if row.notation.has_blank_floor || !(is_split(last) || is_split(row)) {
        return Ok(());
    }
    let next_blank = blank_rows.partition_point(|blank| blank.number < last.number);
    let blank = blank_rows.get(next_blank).filter(|blank| blank.number < row.number);
    let starts = last.first_field().zip(row.first_field()).filter(|(one, other)| one != other);
    let shifted = starts.map(|(one, other)| if one > other { last } else { row });
    let cause = Cause::BlankCell { symbols: row.notation.symbols };
    blank.copied().or(shifted).map_or(Ok(()), |line| Err(cause.at(line)))
}
