//! Splits a file into lines, and takes the quotes and padding off those that a spreadsheet wrote.

use super::cause::Cause;
use super::decode::decode;
use super::error::ReadError;
use super::line::{self, Line};
use super::notation::Notation;
use super::record::{DELIMITERS, Splitter};

/// Gives `read` the lines that hold any text, and then the rows of blank fields. Fields are left
/// with one comma after each.
pub fn with_lines<T>(
    bytes: &[u8],
    notation: &Notation,
    read: impl FnOnce(&[Line<'_>], &[Line<'_>]) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let text = decode(bytes)?;
    let lines = line::split(&text, notation)?;
    let present = DELIMITERS.into_iter().filter(|delimiter| text.as_bytes().contains(delimiter));
    let mut splitters: Vec<_> = present.map(Splitter::new).collect();
    let records = Vec::from_iter(lines.iter().map(|&line| {
        splitters.iter_mut().find(|one| line.raw.as_bytes().contains(&one.delimiter))?.split(line)
    }));
    let respelled = lines.iter().zip(&records).map(|(&line, record)| {
        record.as_ref().map_or(line, |record| line.respelled(&record.text, record.start()))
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
    let is_split = |line: Line<'_>| !line.is_plain && line.text.contains(',');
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
