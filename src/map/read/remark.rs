//! A row with a remark beside it, which looks like a note and must not be dropped as one.

use std::ops::Range;

use super::error::ReadError;
use super::line::{Line, cells_in, is_separator};
use super::problem::Problem;

/// What the rows of one map look like.
pub struct RowShape<'a> {
    pub width: usize,
    /// Whether separators may come between the cells.
    pub is_split: bool,
    /// How many cells a character stands for, if it can be in a row.
    pub cells_in: &'a dyn Fn(char) -> Option<usize>,
}

impl RowShape<'_> {
    pub fn of_laser(width: usize, is_split: bool) -> Self {
        Self { width, is_split, cells_in: &|symbol| Some(cells_in(symbol)).filter(|&n| n > 0) }
    }

    /// Refuses a note that holds a row's worth of cells.
    pub fn check_note(&self, line: Line<'_>) -> Result<(), ReadError> {
        self.find_in(line).map_or(Ok(()), |row| Err(blame(line, row)))
    }

    /// The same, below all the rows that a header counts. There a line must start with a row, and
    /// with one that is no heading, no rule and no answer up to `most`.
    pub fn check_footnote(&self, line: Line<'_>, most: usize) -> Result<(), ReadError> {
        let is_row = |row: &Range<usize>| {
            let (cells, rest) = line.text.split_at(row.end);
            row.start == 0
                && !rest.starts_with(|next: char| next.is_ascii_alphanumeric())
                && !cells.chars().all(|symbol| matches!(symbol, '#' | '*') || is_separator(symbol))
                && !is_answer(cells, most)
        };
        self.find_in(line).filter(is_row).map_or(Ok(()), |row| Err(blame(line, row)))
    }

    /// The bytes of the first row's worth of cells that stand side by side.
    pub fn find_in(&self, line: Line<'_>) -> Option<Range<usize>> {
        let (mut start, mut end, mut run) = (0, 0, 0);
        for symbol in line.symbols() {
            end += symbol.len_utf8();
            let is_gap = is_separator(symbol) || matches!(symbol, ';' | '"');
            match (self.cells_in)(symbol) {
                Some(cells) if run + cells >= self.width => return Some(start..end),
                Some(cells) => run += cells,
                None if is_gap && self.is_split => {}
                None => (start, run) = (end, 0),
            }
        }
        None
    }
}

/// Points at the remark beside the row that takes these bytes.
pub fn blame(line: Line<'_>, row: Range<usize>) -> ReadError {
    let after = line.text[row.end..].trim_start_matches(is_separator);
    let remark = if row.start > 0 || after.is_empty() { line.text } else { after };
    Problem::RowWithRemark.at_byte(line, line.text.len() - remark.len())
}

/// Whether a text is a number that a judge could expect, where no answer is above `most`.
pub fn is_answer(text: &str, most: usize) -> bool {
    let fits = |number: usize| number <= most && number.to_string() == text;
    text == "-1" || text.parse().is_ok_and(fits)
}
