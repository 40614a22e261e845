//! The one reader of grids: it finds the rows among notes, given a problem's notation.

use super::error::ReadError;
use super::fields::with_lines;
use super::header::Header;
use super::line::Line;
use super::notation::{Notation, STRAY};
use super::rows::{Rows, check_size};
use super::{bare, headed};
use crate::map::grid::Grid;

/// A rectangle of cells, each the index of its symbol in the problem's list.
pub struct Table {
    pub width: usize,
    pub cells: Vec<u8>,
}

impl Table {
    /// A grid whose walls are the cells of one kind.
    pub fn mask(&self, kind: u8) -> Grid {
        Grid::from_cells(self.width, &self.cells, |cell| cell == kind)
    }
}

/// Reads a grid whose cells are these symbols. `rows_first` says which side its header gives first.
pub fn read_table(
    bytes: &[u8],
    symbols: &'static [&'static str],
    rows_first: bool,
) -> Result<Table, ReadError> {
    let mut notation = Notation::new(symbols, &[]);
    notation.rows_first = rows_first;
    if let Some(table) = read_exact(bytes, &notation) {
        return Ok(table);
    }
    with_lines(bytes, &notation, |lines, blank_rows| {
        let rows = find_rows(lines, blank_rows)?;
        Ok(Table { width: rows.width(), cells: rows.cells })
    })
}

/// A short cut for a grid exactly as a judge sends it: a header, and rows of a byte for each cell.
fn read_exact(bytes: &[u8], notation: &Notation) -> Option<Table> {
    let (header, rows) = bytes.split_at(bytes.iter().take(10).position(|&byte| byte == b'\n')? + 1);
    let (first, second) = str::from_utf8(header).ok()?.trim_end().split_once(' ')?;
    let side = |text: &str| text.parse().ok().filter(|_| !text.starts_with(['+', '0']));
    let (width, height) = notation.width_and_height(side(first)?, side(second)?);
    check_size(width, height).ok().filter(|()| rows.len() == (width + 1) * height)?;

    let mut cells = Vec::with_capacity(width * height);
    for row in rows.chunks(width + 1) {
        cells.extend_from_slice(row.strip_suffix(b"\n")?);
    }
    let (plain_cell, mut highest) = (notation.plain_cell(), 0);
    for cell in &mut cells {
        *cell = plain_cell(*cell);
        highest = highest.max(*cell);
    }
    (highest < STRAY).then_some(Table { width, cells })
}

/// Reads the grid in lines that all hold text. `blank_rows` are a spreadsheet's rows that hold none.
pub fn find_rows<'a>(lines: &[Line<'a>], blank_rows: &[Line<'a>]) -> Result<Rows<'a>, ReadError> {
    match Header::find(lines) {
        Some((index, header)) => {
            headed::read(&lines[..index], header, &lines[index + 1..], blank_rows)
        }
        None => bare::read(lines, blank_rows),
    }
}
