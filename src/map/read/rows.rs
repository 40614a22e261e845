//! Turns the lines that are rows into a grid and its ends.

use super::error::ReadError;
use super::line::{Line, cells_in, is_laser, is_plain_row, is_separator};
use super::problem::Problem;
use super::reading::Reading;
use super::remark::RowShape;
use crate::map::cell::Cell;
use crate::map::grid::{Grid, MAX_SIDE};

/// A message about the ends lists no more places than this.
const PLACES_LISTED: usize = 4;

pub fn check_size(width: usize, height: usize) -> Result<(), Problem> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err(Problem::NoCells),
        (_, 1..=MAX_SIDE) => Ok(()),
        _ => Err(Problem::TooManyCells),
    }
}

/// The rows that have been read so far.
#[derive(Default)]
pub struct Rows {
    width: Option<usize>,
    height: usize,
    /// Whether separators come between cells; the first two cells decide for the whole map.
    split: Option<bool>,
    walls: Vec<bool>,
    /// How many `C`, `S` and `E` there are.
    counts: [usize; 3],
    lasers: Vec<Laser>,
}

struct Laser {
    symbol: char,
    cell: Cell,
    line_and_column: (usize, usize),
}

impl Rows {
    pub fn new(width: Option<usize>) -> Self {
        Self { width, ..Self::default() }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn is_split(&self) -> bool {
        self.split == Some(true)
    }

    pub fn shape(&self) -> RowShape<'static> {
        RowShape::of_laser(self.width.unwrap_or(0), self.is_split())
    }

    pub fn push(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        if line.cells() > MAX_SIDE {
            return Err(Problem::TooManyCells.at(line));
        }
        let found = if self.split == Some(false) && is_plain_row(line.text) {
            self.walls.extend(line.text.bytes().map(|symbol| symbol != b'.'));
            line.text.len()
        } else {
            self.push_cells(line)?
        };
        self.height += 1;
        let expected = *self.width.get_or_insert(found);
        if found != expected {
            return Err(Problem::RowWidth { expected, found }.at(line));
        }
        check_size(found, self.height).map_err(|problem| problem.at(line))
    }

    pub fn finish(self) -> Result<Reading, ReadError> {
        let ends = match (self.counts, &self.lasers[..]) {
            ([0, 1, 1], [first, second]) if first.symbol == 'E' => (second.cell, first.cell),
            ([0, 1, 1] | [2, 0, 0], [first, second]) => (first.cell, second.cell),
            ([c, s, e], lasers) => {
                let places = lasers.iter().map(|laser| laser.line_and_column).collect();
                return Err(Problem::Ends { c, s, e, places }.into());
            }
        };
        let grid = Grid::from_walls(self.width.unwrap_or(0), &self.walls);
        Ok(Reading { grid: grid.map_err(|_| Problem::NoCells)?, ends: Some(ends) })
    }

    /// Reads a row in any spelling, and gives its width.
    fn push_cells(&mut self, line: Line<'_>) -> Result<usize, ReadError> {
        self.check_symbols(line)?;
        let mut col = 0;
        let mut gap_start = 0;
        for (at, symbol) in line.text.char_indices().filter(|&(_, symbol)| !is_separator(symbol)) {
            self.check_gap(&line.text[gap_start..at], col)
                .map_err(|problem| problem.at_byte(line, gap_start))?;
            gap_start = at + symbol.len_utf8();
            match symbol {
                '…' => self.walls.extend([false; 3]),
                _ => self.walls.push(matches!(symbol, '*' | '#')),
            }
            if is_laser(symbol) {
                self.note_laser(symbol, col, line, at);
            }
            col += cells_in(symbol);
            if col > MAX_SIDE {
                return Err(Problem::TooManyCells.at(line));
            }
        }
        if gap_start < line.text.len() {
            return Err(Problem::EmptyCell.at_byte(line, gap_start));
        }
        Ok(col)
    }

    /// Tells a typing mistake in a row from a note after a whole one.
    fn check_symbols(&self, line: Line<'_>) -> Result<(), ReadError> {
        let is_stray = |symbol| cells_in(symbol) == 0 && !is_separator(symbol);
        let Some((at, symbol)) = line.text.char_indices().find(|&(_, symbol)| is_stray(symbol))
        else {
            return Ok(());
        };
        let before = &line.text[..at];
        let row_is_complete = match self.width {
            Some(width) => before.chars().map(cells_in).sum::<usize>() == width,
            None => {
                before.ends_with(is_separator)
                    && line.text[at..].chars().nth(1).is_some_and(is_stray)
            }
        };
        let problem = match Problem::stray(symbol) {
            Problem::Stray(_) if row_is_complete => Problem::TextAfterRow,
            problem => problem,
        };
        Err(problem.at_byte(line, at))
    }

    /// Checks the separators before the cell in column `col`.
    fn check_gap(&mut self, gap: &str, col: usize) -> Result<(), Problem> {
        let split = !gap.is_empty();
        let doubled = |separator| gap.len() > 1 && gap.matches(separator).nth(1).is_some();
        if split && (col == 0 || doubled(',') || doubled('\t')) {
            return Err(Problem::EmptyCell);
        }
        if col > 0 && *self.split.get_or_insert(split) != split {
            return Err(Problem::PartlySplit);
        }
        Ok(())
    }

    fn note_laser(&mut self, symbol: char, col: usize, line: Line<'_>, at: usize) {
        self.counts[match symbol {
            'S' => 1,
            'E' => 2,
            _ => 0,
        }] += 1;
        if self.lasers.len() < PLACES_LISTED {
            let column = line.raw[..line.byte_in_raw(at)].chars().count() + 1;
            let cell = Cell::new(self.height, col);
            self.lasers.push(Laser { symbol, cell, line_and_column: (line.number, column) });
        }
    }
}
