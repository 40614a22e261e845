//! A row with a remark beside it, which looks like a note and must not be dropped as one.
//!
//! The nearer a note stands to the rows, the less it may look like one.

use std::ops::Range;

use super::cause::Cause;
use super::error::ReadError;
use super::line::Line;
use super::notation::{is_separator, is_space};

/// What the rows of one grid look like.
pub struct RowShape {
    pub width: usize,
    /// Whether separators may come between the cells.
    pub is_split: bool,
    /// Whether each space is a cell, as in a drawn maze.
    pub spaces_are_cells: bool,
}

impl RowShape {
    /// The rows that go with a line. Unless blanks may be floor, any of them may be split.
    pub fn of(line: Line<'_>, width: usize, is_split: bool) -> Self {
        let is_split = is_split || !line.notation.has_blank_floor;
        Self { width, is_split, spaces_are_cells: false }
    }

    /// How many cells a character of a line stands for, if it can be in a row.
    fn cells_in(&self, line: Line<'_>, symbol: char) -> Option<usize> {
        let cells = line.notation.cells_in(symbol);
        if self.spaces_are_cells {
            (cells.is_some() || is_space(symbol)).then_some(1)
        } else {
            cells
        }
    }

    /// Refuses a note that stands where a row could, if it has a whole row or most of one.
    pub fn check_neighbour(&self, line: Line<'_>) -> Result<(), ReadError> {
        self.check_whole_row(line)?;
        self.check_damaged_row(line)
    }

    /// Refuses a note that holds a row's worth of cells.
    pub fn check_whole_row(&self, line: Line<'_>) -> Result<(), ReadError> {
        self.find_in(line).map_or(Ok(()), |row| Err(blame(line, row)))
    }

    /// Refuses a note that begins or ends with more than half a row, as a row does that has both a
    /// typing mistake and a remark.
    pub fn check_damaged_row(&self, line: Line<'_>) -> Result<(), ReadError> {
        let head = self.most_of_a_row(line, line.chars());
        let tail = self.most_of_a_row(line, line.chars().rev());
        let is_prose = |length: usize| {
            let byte = line.head().len() - length;
            is_labelled_number(line, byte) || is_trailing_off(line, byte)
        };
        if head.is_some() || tail.is_some_and(|length| !is_prose(length)) {
            return Err(Cause::RowWithRemark.at(line));
        }
        Ok(())
    }

    /// Refuses a note that stands apart from the rows, if it has a whole row as a word of its own.
    pub fn check_distant_note(&self, line: Line<'_>) -> Result<(), ReadError> {
        let is_row =
            |row: &Range<usize>| stands_alone(line, row) && !is_labelled_number(line, row.start);
        self.find_in(line).filter(is_row).map_or(Ok(()), |row| Err(blame(line, row)))
    }

    /// The same, below all the rows that a header counts. There a line must start with the row, and
    /// that must not be an answer up to `most`.
    pub fn check_footnote(&self, line: Line<'_>, most: usize) -> Result<(), ReadError> {
        match self.find_in(line) {
            Some(row) if row.start == 0 && !is_answer(&line.text[..row.end], most) => {
                self.check_distant_note(line)
            }
            _ => Ok(()),
        }
    }

    /// The bytes of the first row's worth of cells that stand side by side.
    pub fn find_in(&self, line: Line<'_>) -> Option<Range<usize>> {
        let (mut start, mut end, mut run) = (0, 0, 0);
        for symbol in line.chars() {
            let is_started = start < end;
            end += symbol.len_utf8();
            match self.cells_in(line, symbol) {
                Some(cells) if run + cells >= self.width => return Some(start..end),
                Some(cells) => run += cells,
                None if is_gap(symbol) && self.is_split && is_started => {}
                None => (start, run) = (end, 0),
            }
        }
        None
    }

    /// The length in bytes of the fewest whole words that are mostly cells, and over half a row.
    /// They may be one character longer than a row, since a mistake can be an extra one.
    fn most_of_a_row(&self, line: Line<'_>, symbols: impl Iterator<Item = char>) -> Option<usize> {
        let mut symbols = symbols.peekable();
        let (mut length, mut cells, mut others) = (0, 0, 0);
        while let Some(symbol) = symbols.next() {
            length += symbol.len_utf8();
            match self.cells_in(line, symbol) {
                Some(more) => cells += more,
                None => others += usize::from(!is_gap(symbol)),
            }
            if cells + others > self.width + 1 {
                return None;
            }
            let goes_on = |&next: &char| next.is_ascii_alphanumeric() || next == '.';
            let ends_word = !symbols.peek().is_some_and(goes_on);
            if ends_word && cells > others && 2 * cells > self.width {
                return Some(length);
            }
        }
        None
    }
}

/// What people put between cells.
pub fn is_gap(symbol: char) -> bool {
    is_separator(symbol) || matches!(symbol, ';' | '"' | '|')
}

/// Whether these cells are not part of a word, and are not the marks of a heading or a rule.
fn stands_alone(line: Line<'_>, row: &Range<usize>) -> bool {
    let is_mark = |symbol| matches!(symbol, '#' | '*') || is_separator(symbol);
    !line.text[..row.start].ends_with(char::is_alphanumeric)
        && !line.text[row.end..].starts_with(|next: char| next.is_ascii_alphanumeric())
        && !line.text[row.clone()].chars().all(is_mark)
}

/// Whether a label ends at this byte and a short number follows, as in `Test 01` or `answer: 11`.
fn is_labelled_number(line: Line<'_>, byte: usize) -> bool {
    let (label, number) = line.text.split_at(byte);
    let number = number.trim_end_matches([')', '.']);
    let word = label.trim_end_matches(is_gap);
    let is_word = word.len() < label.len() && word.ends_with(char::is_alphabetic);
    (is_word || word.ends_with([':', '=', '#']))
        && number.len() <= 2
        && number.parse::<i8>().is_ok()
}

/// Whether a word and three dots start at this byte, like the end of `and so on...`. The word has two
/// letters that are no cells, since one could be a typing mistake in a row.
fn is_trailing_off(line: Line<'_>, byte: usize) -> bool {
    let text = &line.text[byte..];
    let word = text.strip_suffix("...").or(text.strip_suffix('…')).unwrap_or_default();
    let letters = word.chars().filter(|&letter| line.notation.cells_in(letter).is_none());
    letters.count() > 1 && word.chars().all(char::is_alphabetic)
}

/// A Markdown heading without its marks.
pub fn without_heading(line: Line<'_>) -> Line<'_> {
    let title = line.text.trim_start_matches('#');
    let is_heading =
        title.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let marks = &line.text[..line.text.len() - title.len()];
    if is_heading { line.without(marks) } else { line }
}

/// Points at the remark beside the row that takes these bytes.
pub fn blame(line: Line<'_>, row: Range<usize>) -> ReadError {
    let after = line.text[row.end..].trim_start_matches(is_separator);
    let remark = if row.start > 0 || after.is_empty() { line.text } else { after };
    Cause::RowWithRemark.at_byte(line, line.text.len() - remark.len())
}

/// Whether a text is a number that a judge could expect, where no answer is above `most`.
pub fn is_answer(text: &str, most: usize) -> bool {
    let fits = |number: usize| number <= most && number.to_string() == text;
    text == "-1" || text.parse().is_ok_and(fits)
}
