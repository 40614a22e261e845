//! Finds the rows of a grid among notes, when any character may be a cell.
//!
//! A line is a row if it is mostly characters that mean something, if it is split into single
//! characters, or if it is one word as long as a line that it touches.

use std::collections::HashSet;
use std::ops::Range;

use super::{MARKS, WALLS};
use crate::map::read::cause::Cause;
use crate::map::read::error::{ReadError, check_decoded};
use crate::map::read::fields::check_fields;
use crate::map::read::header::Header;
use crate::map::read::laser::maze;
use crate::map::read::line::{Line, Start};
use crate::map::read::notation::{is_separator, is_space};
use crate::map::read::remark::{RowShape, is_answer};
use crate::map::read::rows::check_size;

/// The character of each cell, row after row.
pub struct Picture {
    pub width: usize,
    pub cells: Vec<char>,
}

/// A line, and what it would be as a row.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    line: Line<'a>,
    /// There is none unless its cells are all packed or all split.
    width: Option<usize>,
    is_row: bool,
}

impl Picture {
    /// `blank_rows` are a spreadsheet's rows that hold no text.
    pub fn read(lines: &[Line<'_>], blank_rows: &[Line<'_>]) -> Result<Self, ReadError> {
        let is_markup = |line: &Line<'_>| line.is_fence() || line.raw.starts_with("sep=");
        let mut lines = Vec::from_iter(lines.iter().copied().filter(|line| !is_markup(line)));
        let (first, maze) = maze_with_dots(&lines).unwrap_or_default();
        for (line, row) in lines[first..].iter_mut().zip(&maze) {
            let text = row.trim_start_matches(is_space);
            *line = line.respelled(text, Start::Byte(row.len() - text.len()));
        }
        let lines = candidates(&lines);
        let first = lines.iter().position(|one| one.is_row || Header::parse(one.line).is_some());
        let first = first.ok_or(Cause::NoMap)?;
        let (rows, has_header) = match counted_rows(&lines, first)? {
            Some(rows) => (rows, true),
            None => (bare_rows(&lines, first), false),
        };
        let picture = Self::of_rows(&lines[rows.clone()], blank_rows)?;
        if !has_header {
            picture.check_edges(&lines[rows.clone()])?;
            picture.check_notes(&lines, &rows)?;
        }
        let is_second_map = |one: &&Candidate<'_>| {
            one.is_row
                && !is_answer(one.line.text, usize::MAX)
                && (one.width == Some(picture.width) || one.line.pure_width().is_some())
        };
        match lines[rows.end..].iter().find(is_second_map) {
            Some(row) => Err(Cause::SecondMap.at(row.line)),
            None => Ok(picture),
        }
    }

    fn of_rows(rows: &[Candidate<'_>], blank_rows: &[Line<'_>]) -> Result<Self, ReadError> {
        let is_floor = |cell: char| matches!(cell, '.' | '…' | '0'..='9');
        let shows_floor = rows.iter().any(|row| row.line.text.contains(is_floor));
        let expected = rows[0].width.unwrap_or(0);
        let mut cells = Vec::new();
        for (place, &Candidate { line, width, .. }) in rows.iter().enumerate() {
            check_decoded(line)?;
            check_fields(rows[place.saturating_sub(1)].line, line, blank_rows)?;
            if let Some(byte) = line.text.find(",,") {
                return Err(Cause::EmptyCell.at_byte(line, byte));
            }
            let is_uneven = width != Some(expected) || line.text.contains("  ");
            if !shows_floor && is_uneven && line.text.contains(' ') {
                return Err(Cause::SpacesOrFloor.at(line));
            }
            let found = width.ok_or_else(|| blame_long_word(line, expected))?;
            check_size(found, rows.len()).map_err(|cause| cause.at(line))?;
            if found != expected {
                return Err(Cause::RowWidth { expected, found }.at(line));
            }
            for cell in line.chars().filter(|&symbol| !is_separator(symbol)) {
                if cell == '…' { cells.extend(['.'; 3]) } else { cells.push(cell) }
            }
        }
        Ok(Self { width: expected, cells })
    }

    /// Refuses rows that only a header could tell from notes: those that are spaced unlike the rest, and
    /// a packed first or last one whose characters are mostly its own, unless it marks an end.
    fn check_edges(&self, rows: &[Candidate<'_>]) -> Result<(), ReadError> {
        let [first, second, ..] = rows else { return Ok(()) };
        let is_odd = |row: &Candidate<'_>, others: &[char]| {
            let is_own = |cell: &char| row.line.notation.is_stray(*cell) && !others.contains(cell);
            let is_only_one = |mark: &char| row.line.text.contains(*mark) && !others.contains(mark);
            !row.line.is_split()
                && 2 * row.line.chars().filter(is_own).count() > self.width
                && !MARKS.iter().any(is_only_one)
        };
        let uneven = (rows.array_windows())
            .find(|[one, next]| one.line.touches(next.line) != first.line.touches(second.line));
        let all_but_last = &self.cells[..self.cells.len() - self.width];
        let doubted = (uneven.map(|[_, next]| next))
            .or(Some(first).filter(|row| is_odd(row, &self.cells[self.width..])))
            .or(rows.last().filter(|row| is_odd(row, all_but_last)));
        doubted.map_or(Ok(()), |row| Err(Cause::NeedsHeader { rows_first: true }.at(row.line)))
    }

    /// Refuses a note beside the rows that could be one of them, cut short or with a remark.
    fn check_notes(&self, lines: &[Candidate<'_>], rows: &Range<usize>) -> Result<(), ReadError> {
        let (first, last) = (lines[rows.start].line, lines[rows.end - 1].line);
        let is_double_spaced = rows.len() > 1 && !first.touches(lines[rows.start + 1].line);
        let above = rows.start.checked_sub(1).map(|index| (lines[index].line, first));
        let below = lines.get(rows.end).map(|note| (note.line, last));
        let beside = (above.into_iter().chain(below))
            .filter(|&(note, row)| is_double_spaced || note.touches(row))
            .filter(|(note, _)| !is_answer(note.text, usize::MAX));
        for (note, _) in beside {
            check_decoded(note)?;
            RowShape::of(note, self.width, true).check_neighbour(note)?;
            let alphabet: HashSet<char> = self.cells.iter().copied().collect();
            let word = note.head().split(is_separator).next().unwrap_or_default();
            let found = word.chars().count();
            if 2 * found > self.width && word.chars().all(|symbol| alphabet.contains(&symbol)) {
                let short = Cause::RowWidth { expected: self.width, found };
                return Err(if note.is_split() { Cause::RowWithRemark } else { short }.at(note));
            }
        }
        Ok(())
    }
}

/// Where a walled maze with spaces for its floor starts, and its rows with `.` for those spaces.
fn maze_with_dots(lines: &[Line<'_>]) -> Option<(usize, Vec<String>)> {
    let is_top_wall = |line: &Line<'_>| 2 * line.head().matches(WALLS).count() > line.length();
    let first = lines.iter().position(is_top_wall)?;
    let is_walled = |line: &&Line<'_>| line.is_mostly_cells() && line.text.contains(WALLS);
    let rows = &lines[first..first + lines[first..].iter().take_while(is_walled).count()];
    let has_own_floor = rows.iter().any(|row| row.text.contains(['.', '…', ',']));
    Some((first, maze::respell(rows).filter(|_| !has_own_floor)?))
}

fn candidates<'a>(lines: &[Line<'a>]) -> Vec<Candidate<'a>> {
    let width_of = |line: &Line<'_>| {
        if !line.is_split() {
            return Some(line.length());
        }
        let mut words = line.head().split(is_separator).filter(|word| !word.is_empty());
        words.try_fold(0, |count, word| (!is_long(word)).then_some(count + 1))
    };
    let widths: Vec<Option<usize>> = lines.iter().map(width_of).collect();
    let candidate = |(index, &line): (usize, &Line<'a>)| {
        let width = widths[index];
        let is_twin =
            |other: usize| widths.get(other) == Some(&width) && line.touches(lines[other]);
        let has_twin = is_twin(index.wrapping_sub(1)) || is_twin(index + 1);
        let looks_even = width.is_some() && (line.is_split() || has_twin || lines.len() == 1);
        Candidate { line, width, is_row: looks_even || line.is_mostly_cells() }
    };
    lines.iter().enumerate().map(candidate).collect()
}

/// Whether a word is more than one cell.
fn is_long(word: &str) -> bool {
    word.chars().nth(1).is_some() || word == "…"
}

fn blame_long_word(line: Line<'_>, width: usize) -> ReadError {
    let mut words = line.head().split(is_separator);
    let word = words.find(|word| is_long(word)).unwrap_or(line.text);
    let is_whole_row = line.byte_of(word) == 0 && width > 2 && word.chars().count() == width;
    match word.parse::<f64>() {
        _ if is_whole_row => Cause::RowWithRemark.at(line),
        Ok(_) => Cause::LongCell.at_byte(line, line.byte_of(word)),
        Err(_) => Cause::UnevenGaps.at(line),
    }
}

/// The rows from this one to the next note.
fn run_from(lines: &[Candidate<'_>], start: usize) -> Range<usize> {
    start..start + lines[start..].iter().take_while(|one| one.is_row).count()
}

/// The rows of a grid with no header. A short number under them is their answer.
fn bare_rows(lines: &[Candidate<'_>], first: usize) -> Range<usize> {
    let run = first..run_from(lines, first + 1).end;
    let ends_in_answer = lines[run.clone()].last_chunk().is_some_and(|[row, last]| {
        let stands_apart = !row.line.touches(last.line) || Some(2 * last.line.cells) <= row.width;
        is_answer(last.line.text, usize::MAX) && last.width != row.width && stands_apart
    });
    first..run.end - usize::from(ends_in_answer)
}

/// The rows that a line counts, if it is a header: two sides in either order, or the side of a square.
fn counted_rows(lines: &[Candidate<'_>], first: usize) -> Result<Option<Range<usize>>, ReadError> {
    let Candidate { line, width: own_width, .. } = lines[first];
    let below = lines[first + 1..].iter().position(|one| one.is_row);
    let Some(run) = below.map(|skipped| run_from(lines, first + 1 + skipped)) else {
        return Ok(None);
    };
    let row_width = lines[run.start].width;
    let sides = match (Header::parse(line), line.text.parse()) {
        (Some(Header { prefix: "", width, height, .. }), _) => [width, height],
        (_, Ok(side)) if row_width == Some(side) && own_width != row_width => [side; 2],
        _ => return Ok(None),
    };
    let could_be_row =
        own_width == row_width && line.is_split() == lines[run.start].line.is_split();
    // A row of no width is refused for what is wrong with it.
    let Some(width) = row_width else { return Ok(Some(run)) };
    let found = bare_rows(lines, run.start).len();
    let is_like_the_line =
        |row: &Candidate<'_>| !row.line.text.contains(|cell| cell == '.' || MARKS.contains(&cell));
    let promised = match sides {
        _ if could_be_row && sides != [width, found] && sides != [found, width] => return Ok(None),
        _ if could_be_row && lines[run.clone()].iter().all(is_like_the_line) => {
            return Err(Cause::HeaderOrRow { rows_below: found }.at(line));
        }
        [height, side] | [side, height] if side == width => height,
        _ => return Err(Cause::HeaderMisfit { width, height: found }.at(line)),
    };
    check_size(width, promised).map_err(|cause| cause.at(line))?;
    let is_answer_below = run.len() == promised + 1 && {
        let [row, last] = [lines[run.end - 2], lines[run.end - 1]];
        is_answer(last.line.text, usize::MAX)
            && (last.width != row.width || !row.line.touches(last.line))
    };
    if run.len() == promised || is_answer_below {
        return Ok(Some(run.start..run.start + promised));
    }
    if let Some(note) = lines.get(run.end).filter(|_| run.len() < promised) {
        RowShape::of(note.line, width, true).check_neighbour(note.line)?;
    }
    Err(Cause::RowCount { promised, found }.at(line))
}
