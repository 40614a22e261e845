//! The one reader of grids: it finds the rows among notes, given a problem's notation.

use super::cause::Cause;
use super::error::ReadError;
use super::fields::with_lines;
use super::header::Header;
use super::line::Line;
use super::notation::{Notation, STRAY, Sides};
use super::rows::{Rows, check_size, whole_width};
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

/// Reads a grid whose cells are these symbols, or several that each have a header.
pub fn read_tables(
    bytes: &[u8],
    symbols: &'static [&'static str],
    sides: Sides,
) -> Result<Vec<Table>, ReadError> {
    let mut notation = Notation::new(symbols, &[]);
    notation.sides = sides;
    if let Some(table) = read_exact(bytes, &notation).filter(|_| sides != Sides::Side) {
        return Ok(vec![table]);
    }
    with_lines(bytes, &notation, |mut lines, blank_rows| {
        let mut tables = Vec::new();
        loop {
            let case;
            (case, lines) = lines.split_at(start_of_next_case(lines).unwrap_or(lines.len()));
            let rows = find_rows(case, blank_rows)?;
            tables.push(Table { width: rows.width(), cells: rows.cells });
            if lines.is_empty() {
                return Ok(tables);
            }
        }
    })
}

fn find_header<'a>(lines: &[Line<'a>]) -> Option<(usize, Header<'a>)> {
    match lines.first()?.notation.sides {
        Sides::Side => Header::find_side(lines),
        _ => Header::find(lines),
    }
}

/// The index of a header that stands below all the rows of the first, and has a row under it.
fn start_of_next_case(lines: &[Line<'_>]) -> Option<usize> {
    let (index, first) = find_header(lines)?;
    let starts_case = |&[above, line, next]: &[Line<'_>; 3]| {
        if line.notation.sides == Sides::Side {
            // An answer could be a short list of numbers that are all ones and zeros.
            let side = Header::parse_side(line).map(|header| header.width);
            return side > Some(2) && side == whole_width(next);
        }
        Header::parse(line).is_some_and(|header| {
            let (width, _) = line.notation.width_and_height(header.width, header.height);
            let row = next.without(header.prefix);
            // `1 1` could be a row too, so it must stand apart and be right.
            let is_right = whole_width(row) == Some(width);
            match whole_width(line) {
                None => row.is_mostly_cells() && (is_right || row.cells > 2),
                Some(_) => is_right && !line.touches(above),
            }
        })
    };
    let last_row = index.saturating_add(first.height.max(1));
    Some(last_row + 1 + lines.get(last_row..)?.array_windows().position(starts_case)?)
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
    let is_square = lines.first().is_some_and(|line| line.notation.sides == Sides::Side);
    match find_header(lines) {
        Some((index, header)) => {
            headed::read(&lines[..index], header, &lines[index + 1..], blank_rows)
        }
        None => match is_square.then(|| Header::find(lines)).flatten() {
            Some((_, two_sides)) => Err(Cause::TwoSides.at(two_sides.line)),
            None => bare::read(lines, blank_rows),
        },
    }
}
