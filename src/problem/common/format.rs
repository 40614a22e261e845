//! Reads and writes inputs as their judges do.

use std::fmt;

use super::{Parts, Tile};
use crate::map::{self, Cell, Node, Numbers, ReadError};

/// The most cases that one input can hold.
pub const MAX_CASES: usize = 10_000;
/// The most cells that its cases can have in all.
pub const MAX_CELLS_IN_ALL: usize = 100_000_000;

pub const DIGITS: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The place of the wall among the symbols of a grid.
const WALL_SYMBOL: u8 = 1;

/// The symbol of a tile, among those of a grid.
pub fn symbol_of(tile: Tile, symbols: &[&'static str]) -> &'static str {
    symbols[usize::from(if tile == Tile::WALL { WALL_SYMBOL } else { tile.0 })]
}

/// How a judge writes its inputs.
pub enum Format {
    /// A line with the sides, and then the rows.
    Grid {
        header: Header,
        /// What stands between the cells of a row.
        gap: &'static str,
        /// The symbol of each tile, and then that of the source, if it is written.
        symbols: &'static [&'static str],
    },
    /// One case, in lines of whole numbers.
    Numbers {
        read: fn(&mut Numbers<'_>) -> Result<Parts, ReadError>,
        write: fn(&Parts, &mut fmt::Formatter<'_>) -> fmt::Result,
    },
    /// Several such cases.
    Cases {
        list: CaseList,
        read: fn(&mut Numbers<'_>) -> Result<Parts, ReadError>,
        write: fn(&Parts, &mut fmt::Formatter<'_>) -> fmt::Result,
    },
    /// One case, which the problem reads and writes itself.
    Own {
        /// What its text is made of, for guessing which problem a faulty text was meant for.
        symbols: &'static [&'static str],
        read: fn(&[u8]) -> Result<Parts, ReadError>,
        write: fn(&Parts, &mut fmt::Formatter<'_>) -> fmt::Result,
    },
}

/// What stands above the rows of a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Header {
    RowsFirst,
    ColumnsFirst,
    /// The one side of a square.
    Side,
}

/// How an input says where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CaseList {
    CountFirst,
    EndedByZero,
}

impl Format {
    /// The cases of an input, for a problem that has this many tiles.
    pub(super) fn read(&self, bytes: &[u8], tiles: usize) -> Result<Vec<Parts>, ReadError> {
        let (rows_first, symbols) = match *self {
            Self::Grid { header, symbols, .. } => (header == Header::RowsFirst, symbols),
            Self::Numbers { read, .. } => return Ok(vec![map::read_numbers(bytes, read)?]),
            Self::Cases { list, read, .. } => return read_cases(bytes, list, read),
            Self::Own { read, .. } => return Ok(vec![read(bytes)?]),
        };
        let mut table = map::read_table(bytes, symbols, rows_first)?;
        let mut parts = Parts::new(table.mask(WALL_SYMBOL));
        let source = tiles as u8;
        if let Some(&symbol) = symbols.get(tiles) {
            let found = table.cells.len() - table.mask(source).open_count();
            if found != 1 {
                return Err(map::Cause::Sources { symbol, found }.into());
            }
            let node = table.cells.iter().position(|&cell| cell == source);
            parts.source = node.map(|node| parts.walls.cell(node as Node));
        }
        if tiles > 2 {
            let is_kept = |cell: u8| cell != WALL_SYMBOL && cell != source;
            table.cells.iter_mut().for_each(|cell| *cell *= u8::from(is_kept(*cell)));
            parts.tiles = table.cells;
        }
        Ok(vec![parts])
    }

    pub(super) fn write(&self, cases: &[&Parts], out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (header, gap, symbols) = match *self {
            Self::Grid { header, gap, symbols } => (header, gap, symbols),
            Self::Cases { list: CaseList::CountFirst, write, .. } => {
                writeln!(out, "{}", cases.len())?;
                return cases.iter().try_for_each(|case| write(case, out));
            }
            Self::Cases { list: CaseList::EndedByZero, write, .. } => {
                cases.iter().try_for_each(|case| write(case, out))?;
                return writeln!(out, "0");
            }
            Self::Numbers { write, .. } | Self::Own { write, .. } => return write(cases[0], out),
        };
        let parts = cases[0];
        let (width, height) = (parts.walls.width(), parts.walls.height());
        match header {
            Header::RowsFirst => writeln!(out, "{height} {width}")?,
            Header::ColumnsFirst => writeln!(out, "{width} {height}")?,
            Header::Side => writeln!(out, "{width}")?,
        }
        // A source with no target is not in a corner, so the rows have to show where it is.
        let written_source = parts.source.filter(|_| parts.target.is_none());
        let symbol = |cell: Cell| match written_source == Some(cell) {
            true => symbols[symbols.len() - 1],
            false => symbol_of(parts.tile(cell), symbols),
        };
        (0..height).try_for_each(|row| {
            let cells: Vec<&str> = (0..width).map(|col| symbol(Cell::new(row, col))).collect();
            writeln!(out, "{}", cells.join(gap))
        })
    }
}

/// A few bytes can ask for a huge board, so the cells of all the cases together have a limit.
fn read_cases(
    bytes: &[u8],
    list: CaseList,
    read_case: fn(&mut Numbers<'_>) -> Result<Parts, ReadError>,
) -> Result<Vec<Parts>, ReadError> {
    map::read_numbers(bytes, |numbers| {
        let [count] =
            if list == CaseList::CountFirst { numbers.line([1..=MAX_CASES])? } else { [MAX_CASES] };
        let (mut cases, mut cells) = (Vec::new(), 0);
        while cases.len() < count {
            let case = read_case(numbers)?;
            cells += case.walls.width() * case.walls.height();
            if cells > MAX_CELLS_IN_ALL {
                return Err(map::Cause::TooManyCellsInAll { limit: MAX_CELLS_IN_ALL }.into());
            }
            cases.push(case);
            if list == CaseList::EndedByZero && numbers.takes_closing_zero() {
                break;
            }
        }
        Ok(cases)
    })
}
