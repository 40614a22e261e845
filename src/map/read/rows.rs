//! Turns the lines that are rows into cells.

use std::ops::Range;

use super::cause::Cause;
use super::error::ReadError;
use super::line::Line;
use super::notation::{Token, is_separator};
use crate::map::grid::MAX_SIDE;

pub fn check_size(width: usize, height: usize) -> Result<(), Cause> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err(Cause::NoCells),
        (_, 1..=MAX_SIDE) => Ok(()),
        _ => Err(Cause::TooManyCells),
    }
}

/// The rows that have been read so far.
#[derive(Default)]
pub struct Rows<'a> {
    /// By the header, or else the first row.
    width: Option<usize>,
    pub lines: Vec<Line<'a>>,
    pub cells: Vec<u8>,
    /// Whether separators come between cells. The first two cells decide.
    is_split: Option<bool>,
}

impl<'a> Rows<'a> {
    /// Makes room for the cells that these lines hold, whatever a header claims.
    pub fn new(width: Option<usize>, lines: &[Line<'_>]) -> Self {
        let room: usize = lines.iter().map(|line| line.cells).sum();
        Self { width, cells: Vec::with_capacity(room.min(MAX_SIDE * MAX_SIDE)), ..Self::default() }
    }

    pub fn width(&self) -> usize {
        self.width.unwrap_or(0)
    }

    pub fn is_split(&self) -> bool {
        self.is_split == Some(true)
    }

    pub fn push(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        if line.cells > MAX_SIDE {
            return Err(Cause::TooManyCells.at(line));
        }
        if let Some((byte, symbol)) = line.first_stray() {
            return Err(self.stray_cause(line, byte, symbol).at_byte(line, byte));
        }
        let before = self.cells.len();
        self.push_cells(line).map_err(|(cause, byte)| cause.at_byte(line, byte))?;
        let found = self.cells.len() - before;
        let expected = *self.width.get_or_insert(found);
        if found != expected {
            return Err(Cause::RowWidth { expected, found }.at(line));
        }
        self.lines.push(line);
        check_size(found, self.lines.len()).map_err(|cause| cause.at(line))
    }

    /// Reads a row that has no stray character. An error is a fault in a gap, with its byte.
    fn push_cells(&mut self, line: Line<'_>) -> Result<(), (Cause, usize)> {
        let (notation, text) = (line.notation, line.text);
        // Where a space may be floor, split rows cannot be mixed with packed ones.
        self.is_split = self.is_split.filter(|_| notation.has_blank_floor);
        if line.is_plain && (text.len() == 1 || !*self.is_split.get_or_insert(false)) {
            self.cells.extend(text.bytes().map(notation.plain_cell()));
            return Ok(());
        }
        let blank = |gap_start| Err((Cause::BlankCell { symbols: notation.symbols }, gap_start));
        let (mut gap_start, mut is_split) = (0, self.is_split);
        for Token { bytes, cell, count } in notation.tokens(text) {
            let gap = gap_start..bytes.start;
            if gap.len() > usize::from(gap_start > 0) && hides_a_cell(line, gap.clone()) {
                return blank(gap_start);
            } else if gap_start > 0 && *is_split.get_or_insert(!gap.is_empty()) == gap.is_empty() {
                return Err((Cause::UnevenGaps, gap_start));
            }
            (0..count).for_each(|_| self.cells.push(cell));
            gap_start = bytes.end;
        }
        self.is_split = is_split;
        if notation.has_blank_floor && gap_start < text.len() { blank(gap_start) } else { Ok(()) }
    }

    /// Tells a typing mistake in a row from a note after a whole one.
    fn stray_cause(&self, line: Line<'_>, byte: usize, symbol: char) -> Cause {
        let (before, after) = line.text.split_at(byte);
        let follows_row = match self.width {
            Some(width) => line.part(before).cells == width,
            // With no width to go by, a word after a gap is a note only in a grid with ends.
            // In any other it could be a mistyped cell, such as `NaN`.
            None => {
                line.notation.has_ends()
                    && before.ends_with(is_separator)
                    && after.chars().nth(1).is_some_and(|next| line.notation.is_stray(next))
            }
        };
        match Cause::not_among(symbol, line.notation.symbols) {
            Cause::NotACell { .. } if follows_row => Cause::TextAfterRow,
            cause => cause,
        }
    }
}

/// Whether the separators before a cell leave a field blank.
fn hides_a_cell(line: Line<'_>, gap: Range<usize>) -> bool {
    let is_doubled = |separator| line.text[gap.clone()].matches(separator).nth(1).is_some();
    if line.notation.has_blank_floor {
        gap.start == 0 || is_doubled(',') || is_doubled('\t')
    } else {
        line.text[gap].starts_with(",,")
    }
}

/// The width of a line that is nothing but cells. They must be all packed or all split, unless the
/// gaps may be floor.
pub fn whole_width(line: Line<'_>) -> Option<usize> {
    let is_even = || Rows::default().push_cells(line.part(line.head())).is_ok();
    line.pure_width().filter(|_| line.notation.has_blank_floor || is_even())
}
