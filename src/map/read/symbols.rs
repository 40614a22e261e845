//! Reads one line as a row of cells, in the symbols of some problem other than the laser's.

use super::error::ReadError;
use super::line::{LONGEST, Line, is_separator};
use super::problem::Problem;

const NO_CELL: u8 = u8::MAX;

/// A spelling of more than a byte, its symbol, and how many cells it is. Word processors turn a
/// hyphen into a minus sign or a dash, and three dots into one mark.
const SPELLINGS: [(&str, &str, usize); 4] =
    [("-1", "-1", 1), ("−1", "-1", 1), ("–1", "-1", 1), ("…", ".", 3)];

/// How a problem spells its cells. A cell is read as its symbol's place in the list.
pub struct Symbols {
    pub list: &'static [&'static str],
    /// The cell that each byte stands for by itself, in either case.
    by_byte: [u8; 256],
}

/// A line, and what it holds if it is taken for a row.
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<u8>,
    /// How many characters are neither cells nor separators.
    others: usize,
    /// The first thing that is wrong with it, its byte, and how many cells come before that.
    fault: Option<(Problem, usize, usize)>,
}

impl Symbols {
    pub fn new(list: &'static [&'static str]) -> Self {
        let mut by_byte = [NO_CELL; 256];
        for (cell, symbol) in (0..).zip(list) {
            if let &[byte] = symbol.as_bytes() {
                by_byte[usize::from(byte)] = cell;
                by_byte[usize::from(byte.to_ascii_lowercase())] = cell;
            }
        }
        Self { list, by_byte }
    }

    /// How many cells a character stands for, if it can be in a row. A minus sign is part of one.
    pub fn cells_in(&self, symbol: char) -> Option<usize> {
        if symbol.is_ascii() && self.by_byte[symbol as usize] != NO_CELL {
            return Some(1);
        }
        let mut spellings = SPELLINGS.into_iter().filter(|entry| self.list.contains(&entry.1));
        let (spelling, _, count) = spellings.find(|entry| entry.0.starts_with(symbol))?;
        Some(if spelling.ends_with(symbol) { count } else { 0 })
    }

    pub fn row<'a>(&self, line: Line<'a>) -> Row<'a> {
        let text = &line.text[..line.text.floor_char_boundary(LONGEST)];
        let cells = text.bytes().map(|byte| self.by_byte[usize::from(byte)]).collect();
        let mut row = Row { line, cells, others: 0, fault: None };
        if row.cells.contains(&NO_CELL) {
            self.read_slowly(text, &mut row);
        }
        row
    }

    /// Reads a row that is more than a byte for each cell.
    fn read_slowly(&self, text: &str, row: &mut Row<'_>) {
        row.cells.clear();
        let (mut at, mut gap_start, mut is_split) = (0, 0, None);
        while let Some(&byte) = text.as_bytes().get(at) {
            let (cell, count, length) = match self.by_byte[usize::from(byte)] {
                NO_CELL if byte == b' ' => (NO_CELL, 0, 1),
                NO_CELL => self.unusual(&text[at..], row, at),
                cell => (cell, 1, 1),
            };
            if count > 0 {
                let gap = &text.as_bytes()[gap_start..at];
                if gap.starts_with(b",,") {
                    row.note(Problem::BlankCell { symbols: self.list }, gap_start);
                } else if !row.cells.is_empty()
                    && *is_split.get_or_insert(!gap.is_empty()) == gap.is_empty()
                {
                    row.note(Problem::UnevenGaps, gap_start);
                }
                (0..count).for_each(|_| row.cells.push(cell));
                gap_start = at + length;
            }
            at += length;
        }
    }

    /// The cell that a text starts with, how many times it stands there, and in how many bytes.
    fn unusual(&self, text: &str, row: &mut Row<'_>, at: usize) -> (u8, usize, usize) {
        for (spelling, symbol, count) in
            SPELLINGS.into_iter().filter(|entry| text.starts_with(entry.0))
        {
            if let Some(cell) = self.list.iter().position(|&listed| listed == symbol) {
                return (cell as u8, count, spelling.len());
            }
        }
        let symbol = text.chars().next().unwrap_or(' ');
        if !is_separator(symbol) {
            row.others += 1;
            row.note(Problem::not_among(symbol, self.list), at);
        }
        (NO_CELL, 0, symbol.len_utf8())
    }
}

impl Row<'_> {
    fn note(&mut self, problem: Problem, byte: usize) {
        self.fault.get_or_insert((problem, byte, self.cells.len()));
    }

    /// More than half of it is cells: it is a row, good or bad.
    pub fn is_mostly_cells(&self) -> bool {
        self.cells.len() > self.others
    }

    /// Its width, if nothing is wrong with it.
    pub fn pure_width(&self) -> Option<usize> {
        self.fault.is_none().then_some(self.cells.len())
    }

    /// Whether it would be a row of this width, but for some wrong characters.
    pub fn fits(&self, width: usize) -> bool {
        !self.cells.is_empty() && self.cells.len() + self.others == width
    }

    /// Whether it fits, or would if its words, such as a spreadsheet's `#N/A`, were cells.
    pub fn resembles(&self, width: usize) -> bool {
        let (text, cells) = (self.line.text, self.cells.len());
        let has_fields = || text.contains(',') && text.split(',').count() == width;
        let has_words = || 2 * cells > width && text.split_whitespace().count() == width;
        self.fits(width) || (cells > 0 && (has_fields() || has_words()))
    }

    /// Refuses it unless it is a flawless row of this width.
    pub fn check(&self, width: usize) -> Result<(), ReadError> {
        match (&self.fault, self.cells.len()) {
            (&Some((Problem::NotACell { .. }, byte, before)), _) if before == width => {
                Err(Problem::TextAfterRow.at_byte(self.line, byte))
            }
            (Some((problem, byte, _)), _) => Err(problem.clone().at_byte(self.line, *byte)),
            (None, found) if found == width => Ok(()),
            (None, found) => Err(Problem::RowWidth { expected: width, found }.at(self.line)),
        }
    }
}
