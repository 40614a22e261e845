//! A map saved from a spreadsheet, where a blank field is either an open cell or padding.
//!
//! If the rows have a `.` in them, blank edges are padding. If they have none, blank fields are
//! open cells, and only a header can say whether a blank edge belongs to the map.

use std::ops::Range;

use super::{Reading, plain};
use crate::map::grid::MAX_SIDE;
use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::header::Header;
use crate::map::read::line::{Line, Start};
use crate::map::read::record::{DELIMITERS, Record, Splitter};
use crate::map::read::rows::check_size;

/// These leave room for the largest map with notes and padding round it. Splitting much more would
/// take seconds.
const MAX_LINES: usize = 1 << 16;
const MAX_FIELDS: usize = (MAX_SIDE + 64) * (MAX_SIDE + 64);

/// The delimiter is looked for in this many of the lines that hold a map character.
const LINES_SEARCHED: usize = 100;

/// The delimiter, if the text is a spreadsheet: one of its lines is split into single cells.
pub fn find_delimiter(lines: &[Line<'_>]) -> Option<u8> {
    let mut candidates = lines.iter().filter(|line| line.cells > 0).take(LINES_SEARCHED);
    candidates.find_map(|line| {
        if line.cells == line.raw.len() {
            return None;
        }
        let mut present = DELIMITERS.into_iter().filter(|byte| line.raw.as_bytes().contains(byte));
        present.find(|&delimiter| {
            let record = Splitter::new(delimiter).split(*line);
            record.is_some_and(|record| record.cells > record.letters + record.words)
        })
    })
}

pub fn read(lines: &[Line<'_>], delimiter: u8) -> Result<Reading, ReadError> {
    let records = split(lines, delimiter)?;
    let rows: Vec<SheetRow<'_>> = (lines.iter().zip(&records))
        // A line of white space with no delimiter in it is not a row of the sheet.
        .filter(|(line, record)| record.fields > 1 || !line.text.is_empty())
        .map(|(line, record)| SheetRow {
            line: line.respelled(&record.text, record.start()),
            record,
        })
        .collect();
    // A long remark makes a whole row look like a note, and the error would then miss the cause.
    read_rows(&rows).map_err(|error| {
        let remarked = rows.iter().find(|row| row.ends_in_remark());
        remarked.map_or(error, |row| Cause::TextAfterRow.at(row.line))
    })
}

fn read_rows(rows: &[SheetRow<'_>]) -> Result<Reading, ReadError> {
    let mut lines: Vec<Line<'_>> = rows.iter().map(|row| row.line).collect();

    let header = Header::find(&lines);
    let (above, below) = rows.split_at(header.map_or(0, |(index, _)| index + 1));
    let header = header.map(|(_, header)| header);
    let Some(least) = Frame::around_cells(below) else { return plain::read(&lines) };

    let has_dots = below[least.rows.clone()].iter().any(SheetRow::has_dot);
    let frame = match header.zip(above.last()) {
        _ if has_dots => least.checked_with_dots(header, below)?,
        Some((header, row)) => least.grown_to(&header, row.record.filled.start, below)?,
        None => least.checked_without_dots(below)?,
    };
    let widened: Vec<_> = (frame.rows.clone())
        .filter_map(|index| Some((index, below[index].widened(&frame.columns, has_dots)?)))
        .collect();
    for (index, (text, start)) in &widened {
        lines[above.len() + index] = below[*index].line.respelled(text, *start);
    }
    plain::read(&lines)
}

fn split(lines: &[Line<'_>], delimiter: u8) -> Result<Vec<Record>, ReadError> {
    if lines.len() > MAX_LINES {
        return Err(Cause::TooManyLines { limit: MAX_LINES }.into());
    }
    let mut splitter = Splitter::new(delimiter);
    let mut fields = 0;
    let records = lines.iter().map(|&line| {
        let record = splitter.split(line).inspect(|record| fields += record.fields);
        record.filter(|_| fields <= MAX_FIELDS).ok_or_else(|| Cause::TooManyCells.at(line))
    });
    records.collect()
}

/// A row of the sheet, which may be a row of the map, a note or blank.
struct SheetRow<'a> {
    line: Line<'a>,
    record: &'a Record,
}

impl SheetRow<'_> {
    /// Whether it has map characters in fields of their own, and nothing else.
    fn has_only_cells(&self) -> bool {
        self.record.cells > 0 && self.line.pure_width().is_some()
    }

    /// Whether it could be a row of the map: a good one, a blank one, or one with a typing mistake.
    fn may_be_in_map(&self, columns: &Range<usize>) -> bool {
        let Record { cells, words, fields, .. } = *self.record;
        let has_room = fields > 1 && (words == 0 || fields >= columns.end);
        (cells > 0 || (has_room && !self.is_caption(columns))) && Header::parse(self.line).is_none()
    }

    /// Whether it starts at the map's left with a phrase, as a title or `answer: 2` does.
    fn is_caption(&self, columns: &Range<usize>) -> bool {
        let first = self.record.text.split(',').next().unwrap_or_default();
        let is_phrase = first.len() > 1 && first.contains([' ', ':', '=', '`']);
        is_phrase && self.record.filled.start <= columns.start
    }

    /// Whether it has several cells, and then a field of words.
    fn ends_in_remark(&self) -> bool {
        let last = self.record.text.rsplit(',').next().unwrap_or_default();
        let letters =
            last.chars().filter(|&symbol| self.line.notation.cells_in(symbol).is_none()).count();
        self.record.cells > self.record.words && letters > 1
    }

    fn has_dot(&self) -> bool {
        self.line.is_mostly_cells() && self.line.text.contains(['.', '…'])
    }

    /// Its text across the map's columns, and where that starts, if it has to be widened.
    fn widened(&self, columns: &Range<usize>, has_dots: bool) -> Option<(String, Start)> {
        if has_dots {
            // A blank field stays blank, to be refused as an empty cell.
            let columns = columns.start..columns.end.min(self.record.fields);
            let has_blank_end = self.has_only_cells() && self.record.filled != columns;
            has_blank_end.then(|| self.record.widened(columns, ""))
        } else {
            self.may_be_in_map(columns).then(|| self.record.widened(columns.clone(), "."))
        }
    }
}

/// The part of a sheet that is the map.
struct Frame {
    rows: Range<usize>,
    columns: Range<usize>,
    /// How many fields the longest of the rows of cells has.
    fields: usize,
}

impl Frame {
    /// The smallest frame that holds every row that is only cells.
    fn around_cells(rows: &[SheetRow<'_>]) -> Option<Self> {
        let records = rows.iter().filter(|row| row.has_only_cells()).map(|row| row.record);
        let left = records.clone().map(|record| record.filled.start).min()?;
        let right = records.clone().map(|record| record.filled.end).max()?;
        Some(Self {
            rows: rows.iter().position(SheetRow::has_only_cells)?
                ..rows.iter().rposition(SheetRow::has_only_cells)? + 1,
            columns: left..right,
            fields: records.map(|record| record.fields).max()?,
        })
    }

    /// How many of the rows just above it, and just below it, could be part of the map.
    fn spare_rows(&self, rows: &[SheetRow<'_>]) -> (usize, usize) {
        let may_be_in_map = |row: &&SheetRow<'_>| row.may_be_in_map(&self.columns);
        let above = rows[..self.rows.start].iter().rev().take_while(may_be_in_map);
        let below = rows[self.rows.end..].iter().take_while(may_be_in_map);
        (above.count(), below.count())
    }

    /// In a sheet with dots, refuses a blank row inside the map, and a full row that only a header
    /// could place outside it.
    fn checked_with_dots(
        self,
        header: Option<Header<'_>>,
        rows: &[SheetRow<'_>],
    ) -> Result<Self, ReadError> {
        let inside = &rows[self.rows.clone()];
        let run = inside.iter().take_while(|row| row.may_be_in_map(&self.columns)).count();
        let last = inside[..run].iter().rposition(SheetRow::has_only_cells).unwrap_or(0);
        let height = header.as_ref().map_or(last, |header| header.height.min(last));
        if let Some(blank) = inside[..height].iter().find(|row| row.line.text.is_empty()) {
            return Err(Cause::EmptyCell.at(blank.line));
        }
        let is_full = |row: &SheetRow<'_>| {
            row.record.words > 0 && row.record.filled == self.columns && self.columns.len() > 1
        };
        let touching = |pair: &&[SheetRow<'_>; 2]| pair[0].line.number + 1 == pair[1].line.number;
        let above = rows[..=self.rows.start].last_chunk().filter(touching).map(|pair| &pair[0]);
        let below = rows[self.rows.end - 1..].first_chunk().filter(touching).map(|pair| &pair[1]);
        let mut edges = above.into_iter().chain(below).filter(|row| !row.is_caption(&self.columns));
        match edges.find(|row| header.is_none() && is_full(row)) {
            Some(row) => Err(Cause::RowOrNote.at(row.line)),
            None => Ok(self),
        }
    }

    /// Takes in blank edges to reach the header's size. The map then starts right under the header.
    fn grown_to(
        mut self,
        header: &Header<'_>,
        header_column: usize,
        rows: &[SheetRow<'_>],
    ) -> Result<Self, ReadError> {
        if self.columns.len() < header.width {
            let left = header_column.min(self.columns.start);
            let right = left.saturating_add(header.width).clamp(self.columns.end, self.fields);
            self.columns = left..right;
        }
        if self.rows.len() < header.height {
            let (above, below) = self.spare_rows(rows);
            let top = self.rows.start - above;
            let end = top.saturating_add(header.height).clamp(self.rows.end, self.rows.end + below);
            self.rows = top..end;
        }
        check_size(self.columns.len(), self.rows.len())?;
        Ok(self)
    }

    /// In a sheet with no dots, refuses whatever only a header could place inside or outside the map.
    fn checked_without_dots(self, rows: &[SheetRow<'_>]) -> Result<Self, ReadError> {
        check_size(self.columns.len(), self.rows.len())?;
        let doubt = |row: &SheetRow<'_>| match row.line.text {
            "" => Cause::BlankRow.at(row.line),
            _ => Cause::RowOrNote.at(row.line),
        };
        match self.spare_rows(rows) {
            (0, 0) => {}
            (0, _) => return Err(doubt(&rows[self.rows.end])),
            _ => return Err(doubt(&rows[self.rows.start - 1])),
        }
        let rows = &rows[self.rows.clone()];
        let is_worded =
            |row: &&SheetRow<'_>| row.record.words > 0 && row.may_be_in_map(&self.columns);
        if let Some(row) = rows.iter().filter(is_worded).find(|row| !row.line.is_mostly_cells()) {
            return Err(doubt(row));
        }
        // An editor that trims white space leaves an empty line for a blank row.
        let has_blanks = rows.iter().any(|row| row.record.cells < self.columns.len());
        let gap = rows.windows(2).find(|pair| pair[1].line.number > pair[0].line.number + 1);
        match gap {
            Some(pair) if has_blanks => Err(Cause::RowOrNote.at(pair[1].line)),
            _ if self.columns != (0..self.fields) => Err(Cause::BlankColumn.at(rows[0].line)),
            _ => Ok(self),
        }
    }
}
