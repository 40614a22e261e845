//! Finds a grid among notes, in the symbols of some problem other than the laser's.
//!
//! Cells may be digits here, so a header or an expected answer can look like a row. Where the
//! sizes do not settle which it is, the text is refused.

use super::error::ReadError;
use super::exact;
use super::fields::with_lines;
use super::header::Header;
use super::line::Line;
use super::problem::Problem;
use super::remark::{Place, RowShape, is_answer};
use super::rows::check_size;
use super::symbols::{Row, Symbols};
use crate::map::grid::Grid;

/// A rectangle of cells, each the place of its symbol in the problem's list.
pub struct Table {
    pub width: usize,
    pub cells: Vec<u8>,
}

impl Table {
    /// A grid whose walls are the cells of one kind.
    pub fn mask(&self, kind: u8) -> Result<Grid, ReadError> {
        let is_kind: Vec<bool> = self.cells.iter().map(|&cell| cell == kind).collect();
        Grid::from_walls(self.width, &is_kind).map_err(|_| Problem::NoCells.into())
    }
}

pub fn read_table(
    bytes: &[u8],
    symbols: &'static [&'static str],
    rows_first: bool,
) -> Result<Table, ReadError> {
    if let Some((width, cells)) = exact::read(bytes, symbols, rows_first) {
        return Ok(Table { width, cells });
    }
    with_lines(bytes, |lines, blank_rows| {
        let symbols = &Symbols::new(symbols);
        let cells_in = &|symbol| symbols.cells_in(symbol);
        let reader = Reader { symbols, cells_in, rows_first, blank_rows };
        match reader.find_header(lines) {
            Some((place, header)) => reader.headed(&lines[..place], &header, &lines[place + 1..]),
            None => reader.bare(lines),
        }
    })
}

struct Reader<'a> {
    symbols: &'a Symbols,
    cells_in: &'a dyn Fn(char) -> Option<usize>,
    rows_first: bool,
    /// The rows of a spreadsheet that have only blank fields.
    blank_rows: &'a [Line<'a>],
}

impl Reader<'_> {
    /// Each row here may be packed or split, so a note may hide either.
    fn shape(&self, width: usize) -> RowShape<'_> {
        RowShape { width, is_split: true, cells_in: self.cells_in }
    }

    /// The first line of two numbers that rows follow, and its place.
    fn find_header<'a>(&self, lines: &[Line<'a>]) -> Option<(usize, Header<'a>)> {
        let (mut found, mut has_rows): (Option<(usize, Header<'a>)>, _) = (None, false);
        for (place, &line) in lines.iter().enumerate() {
            let prefix = found.as_ref().map_or("", |(_, header)| header.prefix);
            let row = self.symbols.row(line.without(prefix));
            // `1 1` is also a row of two cells, which another such row beside it gives away.
            let beside = [place.wrapping_sub(1), place + 1].map(|place| lines.get(place));
            let holds_row = |&line: &Line<'_>| self.shape(2).find_in(line).is_some();
            let is_row = |header: &Header<'_>| {
                let is_first = found.is_none() && !has_rows;
                let may_be_header = is_first && (header.width, header.height) == (1, 1);
                row.pure_width().is_some()
                    && (!may_be_header || beside.into_iter().flatten().any(holds_row))
            };
            // Right under a header, two numbers are more likely a row of two with a wrong cell.
            let is_first_row = |(above, header): &(usize, Header<'_>)| {
                above + 1 == place
                    && 2 == if self.rows_first { header.height } else { header.width }
            };
            match Header::parse(line).filter(|header| !is_row(header)) {
                Some(_) if found.as_ref().is_some_and(is_first_row) => return found,
                Some(header) => found = Some((place, header)),
                None if !row.is_mostly_cells() => {}
                None if found.is_some() => return found,
                None => has_rows = true,
            }
        }
        found.filter(|_| !has_rows)
    }

    fn headed(
        &self,
        above: &[Line<'_>],
        header: &Header<'_>,
        below: &[Line<'_>],
    ) -> Result<Table, ReadError> {
        let (first, second) = (header.width, header.height);
        let (width, height) = if self.rows_first { (second, first) } else { (first, second) };
        check_size(width, height).map_err(|problem| problem.at(header.line))?;
        let wrong_count = |found| Problem::RowCount { promised: height, found };
        let may_be_row = |row: &Row<'_>| row.is_mostly_cells() || row.fits(width);
        // A comment prefix may also be a wall, so it stays on a row that is whole with it.
        let as_row = |&line: &Line<'_>| -> bool {
            header.prefix.is_empty() || self.symbols.row(line).pure_width() == Some(width)
        };
        let prefix = if below.iter().take(height).all(as_row) { "" } else { header.prefix };
        let rows = (below.iter().map(|line| line.without(prefix)))
            .filter(|line| !line.text.is_empty())
            .map(|line| self.symbols.row(line));
        let shape = self.shape(width);
        let captions = rows.clone().take_while(|row| !may_be_row(row)).map(|row| row.line);
        // An answer could make up the count for a first row that was dropped.
        captions.clone().try_for_each(|caption| shape.check_whole_row(caption))?;
        let mut rows = rows.skip_while(|row| !may_be_row(row));

        let turned = rows.clone().take_while(|row| row.pure_width() == Some(height));
        if width != height && turned.take(width).count() == width {
            return Err(self.swapped(height, width).at(header.line));
        }

        // A row that is missing may be there after all, with a remark that hides it.
        let check_captions = || captions.clone().try_for_each(|line| shape.check_neighbour(line));
        let mut cells = Vec::with_capacity(width * height);
        let mut last = None;
        for found in 0..height {
            let row = match rows.next() {
                Some(row) if may_be_row(&row) => row,
                note => {
                    check_captions()?;
                    note.map_or(Ok(()), |note| shape.check_neighbour(note.line))?;
                    return Err(wrong_count(found).at(header.line));
                }
            };
            if is_answer(row.line.text, width * height) && row.pure_width() != Some(width) {
                check_captions()?;
            }
            if let Some(last) = last.replace(row.line) {
                self.check_fields(last, row.line)?;
            }
            row.check(width)?;
            cells.extend(row.cells);
        }

        let after: Vec<Line<'_>> = rows.map(|row| row.line).collect();
        let second = self.find_header(&after).filter(|(place, _)| place + 1 < after.len());
        let is_pure = |line: &&Line<'_>| self.symbols.row(**line).pure_width().is_some();
        if let Some((_, second)) = second {
            return Err(Problem::SecondMap.at(second.line));
        } else if above.iter().filter(is_pure).count() > 1 {
            return Err(Problem::SecondMap.at(header.line));
        }
        let mut notes = after.iter().filter(|line| !is_pure(line));
        notes.try_for_each(|&note| shape.check_footnote(note, cells.len()))?;
        let is_whole = |line: &&Line<'_>| self.symbols.row(**line).pure_width() == Some(width);
        let surplus: Vec<_> = above.iter().chain(&after).filter(is_whole).collect();
        match surplus[..] {
            [] => Ok(Table { width, cells }),
            [line] if is_answer(line.text, cells.len()) => Ok(Table { width, cells }),
            [line, ..] => Err(wrong_count(height + surplus.len()).at(*line)),
        }
    }

    fn bare(&self, lines: &[Line<'_>]) -> Result<Table, ReadError> {
        let doubt = |line| Problem::NeedsHeader { rows_first: self.rows_first }.at(line);
        let start = lines.iter().position(|&line| self.symbols.row(line).is_mostly_cells());
        let (above, lines) = lines.split_at(start.ok_or(Problem::NoMap)?);
        // Three numbers are the header of some other problem, and no title.
        let is_numbers = |line: &&Line<'_>| {
            let mut words = line.text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
            words.clone().count() > 2 && words.all(|word| word.parse::<u32>().is_ok())
        };
        if let Some(&numbers) = above.iter().find(is_numbers) {
            return Err(doubt(numbers));
        }
        let first = self.symbols.row(lines[0]);
        let width = first.cells.len();
        check_size(width, 1).map_err(|problem| problem.at(first.line))?;
        first.check(first.pure_width().unwrap_or(usize::MAX))?;
        let shape = self.shape(width);
        if let Some(&title) = above.last().filter(|title| title.number + 1 == first.line.number) {
            let title = self.symbols.row(title);
            if title.resembles(width) {
                shape.check_whole_row(title.line)?;
                return Err(doubt(title.line));
            }
        }

        let (mut cells, mut last) = (first.cells, first.line);
        let (mut is_spaced, mut has_ended) = (None, false);
        for (place, &line) in lines.iter().enumerate().skip(1) {
            let row = self.symbols.row(line);
            let has_gap = line.number > last.number + 1;
            // A number right under the rows could be one of them, cut short.
            let stands_apart = has_ended || has_gap || (row.cells.len() <= 1 && width > 2);
            let is_last_number = is_answer(line.text, cells.len())
                && (has_gap || line.first_field() <= last.first_field())
                && !lines[place + 1..].iter().any(|&line| self.symbols.row(line).fits(width));
            let is_note = !row.is_mostly_cells() && (has_gap || !row.resembles(width));
            if is_note && !is_answer(line.text, cells.len()) {
                shape.check_note(line, Place::of(line, last, !has_ended, is_spaced))?;
            }
            if is_note || (is_last_number && stands_apart && !row.fits(width)) {
                has_ended = true;
            } else if has_ended {
                return Err(Problem::SecondMap.at(line));
            } else if let Err(blank) = self.check_fields(last, line) {
                return Err(blank);
            } else if *is_spaced.get_or_insert(has_gap) != has_gap
                || (is_last_number && row.pure_width() != Some(width))
            {
                return Err(doubt(line));
            } else {
                row.check(width)?;
                cells.extend(row.cells);
                check_size(width, cells.len() / width).map_err(|problem| problem.at(line))?;
                last = line;
            }
        }
        for (place, &title) in above.iter().enumerate() {
            let is_nearest = place + 1 == above.len();
            shape.check_note(title, Place::of(title, lines[0], is_nearest, is_spaced))?;
        }
        Ok(Table { width, cells })
    }

    /// Refuses a spreadsheet's row that starts in another column than the last, or after a blank row.
    fn check_fields(&self, last: Line<'_>, row: Line<'_>) -> Result<(), ReadError> {
        if !last.text.contains(',') && !row.text.contains(',') {
            return Ok(());
        }
        let next_blank = self.blank_rows.partition_point(|blank| blank.number < last.number);
        let blank = self.blank_rows.get(next_blank).filter(|blank| blank.number < row.number);
        let starts = last.first_field().zip(row.first_field()).filter(|(one, other)| one != other);
        let shifted = starts.map(|(one, other)| if one > other { last } else { row });
        let problem = Problem::BlankCell { symbols: self.symbols.list };
        blank.copied().or(shifted).map_or(Ok(()), |line| Err(problem.at(line)))
    }

    /// The header is the wrong way round for rows of this real size.
    fn swapped(&self, width: usize, height: usize) -> Problem {
        if self.rows_first {
            Problem::RowsComeFirst { width, height }
        } else {
            Problem::SwappedHeader { width, height }
        }
    }
}
