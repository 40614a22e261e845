//! Reads and writes puzzles in their judges' formats.

use std::fmt;

use super::number_line::{NumberLine, cell_at};
use super::parts::{MAX_POSITION, Parts, Tile};
use super::puzzle::Puzzle;
use super::row::Format;
use super::table::Problem;
use crate::map::{self, Cell, Map, ReadError, Table};

impl Problem {
    /// Reads the bytes of a file, which may hold notes and an expected answer, and need no header.
    ///
    /// # Errors
    /// If the bytes are not exactly one input of this problem, or are past a limit.
    pub fn read(self, bytes: &[u8]) -> Result<Puzzle, ReadError> {
        let parts = match self.0.format {
            Format::Laser => {
                let reading = map::read(bytes)?;
                let (source, target) = reading.ends().ok_or(map::Problem::NoEnds)?;
                let parts = Parts::new(reading.into_grid());
                Ok(Parts { source: Some(source), target: Some(target), ..parts })
            }
            Format::NumberLine => {
                let (from, to) = map::read_pair(bytes, MAX_POSITION)?;
                NumberLine::between(from, to).map(NumberLine::into_parts)
            }
            Format::Grid { rows_first, tiles, symbols, .. } => {
                Ok(parts_of(&map::read_table(bytes, symbols, rows_first)?, tiles, symbols)?)
            }
        };
        let puzzle = parts.and_then(|parts| Puzzle::new(self, parts));
        Ok(puzzle.expect("the readers refuse whatever makes no puzzle"))
    }

    /// The problems that can [`read`](Self::read) these bytes. The text alone cannot tell which of
    /// them was meant.
    ///
    /// ```
    /// use mirrorbeam::problem::Problem;
    ///
    /// let names: Vec<_> = Problem::readers_of(b"5 17").map(Problem::name).collect();
    /// assert_eq!(names, ["line", "warp"]);
    /// ```
    pub fn readers_of(bytes: &[u8]) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |problem| problem.read(bytes).is_ok())
    }
}

fn parts_of(table: &Table, tiles: &[Tile], symbols: &[&'static str]) -> Result<Parts, ReadError> {
    let cells_of = |tile| {
        let place = tiles.iter().position(|&listed| listed == tile);
        place.map(|place| table.mask(place as u8)).transpose()
    };
    let mut parts = Parts::new(cells_of(Tile::Wall)?.ok_or(map::Problem::NoCells)?);
    parts.ripe = cells_of(Tile::Ripe)?.unwrap_or(parts.ripe);
    parts.fire = cells_of(Tile::Fire)?.unwrap_or(parts.fire);
    if let Some(&symbol) = symbols.get(tiles.len()) {
        let is_source = |&&cell: &&u8| usize::from(cell) == tiles.len();
        let found = table.cells.iter().filter(is_source).count();
        if found != 1 {
            return Err(map::Problem::Sources { symbol, found }.into());
        }
        let place = table.cells.iter().position(|cell| is_source(&cell));
        parts.source = place.map(|place| cell_at(&parts.walls, place));
    }
    Ok(parts)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.grid().width(), self.grid().height());
        match self.problem().0.format {
            Format::Laser => self.as_map().map_or(Ok(()), |map: &Map| map.fmt(out)),
            Format::NumberLine => {
                let position = |end: Option<Cell>| self.position(end?);
                let ends = position(self.source()).zip(position(self.target()));
                ends.map_or(Ok(()), |(from, to)| writeln!(out, "{from} {to}"))
            }
            Format::Grid { rows_first, gap, tiles, symbols } => {
                let (first, second) = if rows_first { (height, width) } else { (width, height) };
                writeln!(out, "{first} {second}")?;
                let symbol = |cell: Cell| match symbols.get(tiles.len()) {
                    Some(&source) if self.source() == Some(cell) => source,
                    _ => {
                        symbols[tiles.iter().position(|&tile| tile == self.tile(cell)).unwrap_or(0)]
                    }
                };
                (0..height).try_for_each(|row| {
                    let cells: Vec<_> = (0..width).map(|col| symbol(Cell::new(row, col))).collect();
                    writeln!(out, "{}", cells.join(gap))
                })
            }
        }
    }
}
