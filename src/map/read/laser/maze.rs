//! A maze that is drawn with spaces for its floor.
//!
//! Spaces can also indent a row or split its cells. They are taken for floor only in rows that have
//! no `.` and have a wall round them, which shows where the map ends.

use std::ops::Range;

use super::{Reading, plain};
use crate::map::grid::MAX_SIDE;
use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::header::Header;
use crate::map::read::line::{Line, Start};
use crate::map::read::notation::is_space;
use crate::map::read::remark::{RowShape, without_heading};

/// Reads lines that are not a spreadsheet, as a maze if they are one. `text` is where they come from.
pub fn read(text: &str, lines: &[Line<'_>]) -> Result<Reading, ReadError> {
    let header = Header::find(lines);
    let Some(rows) = rows_without_dots(lines, header) else { return plain::read(lines) };
    if header.is_none_or(|(_, header)| rows.len() < header.height) {
        check_neighbours(lines, &rows)?;
    }
    if let Some(maze) = respell(&rows) {
        let mut lines = lines.to_vec();
        let first = lines.partition_point(|line| line.number < rows[0].number);
        for (line, row) in lines[first..].iter_mut().zip(&maze) {
            let text = row.trim_start_matches(is_space);
            *line = line.respelled(text, Start::Byte(row.len() - text.len()));
        }
        return plain::read(&lines);
    }

    // With no wall round them, spaces that may be floor must not be dropped as padding.
    let reading = plain::read(lines);
    let indented = rows.iter().find(|&&row| span(row).start != span(rows[0]).start);
    let floor_outside = indented.or(rows.iter().find(|&&row| touches_bare_floor(row, text)));
    let doubted = match reading.as_ref().map_err(ReadError::problem) {
        Ok(_) if header.is_none() => floor_outside,
        Err(Cause::RowCount { .. } | Cause::RowOrNote) => floor_outside,
        Err(Cause::RowWidth { .. }) => floor_outside.or(rows.iter().rfind(|row| row.is_split())),
        _ => None,
    };
    doubted.map_or(reading, |&row| Err(Cause::SpacesOrFloor.at(row)))
}

/// The first run of rows, or as many of them as a header counts, if there are any and none has a `.`.
fn rows_without_dots<'a>(
    lines: &'a [Line<'a>],
    header: Option<(usize, Header<'a>)>,
) -> Option<Vec<Line<'a>>> {
    let below = &lines[header.map_or(0, |(index, _)| index + 1)..];
    let (prefix, height) = match header {
        Some((_, header)) => (header.shared_prefix(below), header.height.min(MAX_SIDE)),
        None => ("", MAX_SIDE + 1),
    };
    let is_drawn = |row: &Line<'_>| {
        row.raw.len() <= 3 * MAX_SIDE
            && !['.', '…', ',', '\t'].iter().any(|&sign| row.text.contains(sign))
    };
    let rows = (below.iter().map(|line| line.without(prefix)))
        .filter(|line| !line.text.is_empty())
        .skip_while(|line| !line.is_mostly_cells())
        .take_while(|line| line.is_mostly_cells())
        .take(height);
    let rows: Option<Vec<_>> = rows.map(|row| Some(row).filter(is_drawn)).collect();
    rows.filter(|rows| !rows.is_empty())
}

/// Refuses a note that touches the rows, if it could be one of them with its spaces as floor.
fn check_neighbours(lines: &[Line<'_>], rows: &[Line<'_>]) -> Result<(), ReadError> {
    let shape = RowShape { width: rows[0].length(), is_split: false, spaces_are_cells: true };
    let has_hashes = rows.iter().any(|row| row.text.contains('#'));
    let beside = [rows[0].number - 1, rows[rows.len() - 1].number + 1];
    let is_note = |line: &&Line<'_>| beside.contains(&line.number) && !line.is_mostly_cells();
    let mut notes = lines
        .iter()
        .filter(is_note)
        .map(|&note| if has_hashes { note } else { without_heading(note) });
    notes.try_for_each(|note| shape.check_damaged_row(note))
}

/// The rows with `.` for floor, if they have a wall round them.
pub fn respell(rows: &[Line<'_>]) -> Option<Vec<String>> {
    let has_gaps = rows.last()?.number - rows[0].number >= rows.len();
    // In a wall, cells stand side by side. In a row whose cells are split, they never do.
    let has_top_wall = RowShape::of(rows[0], 2, false).find_in(rows[0]).is_some();
    if has_gaps || !has_top_wall || !rows.iter().any(|row| row.is_split()) {
        return None;
    }
    let spans: Vec<_> = rows.iter().copied().map(span).collect();
    let columns =
        spans.iter().map(|span| span.start).min()?..spans.iter().map(|span| span.end).max()?;
    let (margins, drawn): (Vec<_>, Vec<_>) =
        rows.iter().map(|row| cut(row.raw, columns.clone())).unzip();
    let joined = margins.iter().zip(&drawn).map(|(margin, row)| format!("{margin}{row}"));
    is_walled_in(&drawn).then(|| joined.collect())
}

/// The columns from a row's first mark to its last.
fn span(row: Line<'_>) -> Range<usize> {
    let indent = row.column_of(0) - 1;
    indent..indent + row.length()
}

/// Whether a line of nothing but spaces, and as long as the row, lies just above or below it.
fn touches_bare_floor(row: Line<'_>, text: &str) -> bool {
    let lengths = span(row).end..=row.raw.chars().count();
    row.neighbours(text)
        .any(|line| line.chars().all(is_space) && lengths.contains(&line.chars().count()))
}

/// A line's indent or comment prefix, and then these columns of it with `.` for each space.
fn cut(raw: &str, columns: Range<usize>) -> (&str, String) {
    let (margin, rest) = raw.split_at(raw.chars().take(columns.start).map(char::len_utf8).sum());
    let symbols = rest.chars().take(columns.len());
    (margin, symbols.map(|symbol| if is_space(symbol) { '.' } else { symbol }).collect())
}

/// Whether each of the four sides is mostly wall. Doors in it are allowed.
fn is_walled_in(rows: &[String]) -> bool {
    let left: String = rows.iter().filter_map(|row| row.chars().next()).collect();
    let right: String = rows.iter().filter_map(|row| row.chars().next_back()).collect();
    let mut sides = rows.first().into_iter().chain(rows.last()).chain([&left, &right]);
    sides.all(|side| 2 * side.matches('.').count() < side.len())
}
