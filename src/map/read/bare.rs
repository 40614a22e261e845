//! A map with no header, whose rows are told from notes by their looks.

use super::header::Header;
use super::line::{Line, Lines};
use super::rows::Rows;
use super::{Problem, ReadError, Reading};

pub fn read(mut lines: Lines<'_>) -> Result<Reading, ReadError> {
    let mut title = None;
    let first = loop {
        match lines.next().ok_or(Problem::NoMap)? {
            line if line.is_mostly_map() => break line,
            line => title = Some(line),
        }
    };

    let mut rows = Rows::new(None);
    rows.push(first)?;
    if let Some(title) = title.filter(|&title| is_damaged_row(title, first)) {
        rows.push(title)?;
    }

    let mut last = first;
    let mut spaced = None;
    let mut note: Option<Line<'_>> = None;
    for line in lines {
        if !line.is_mostly_map() && !is_damaged_row(line, last) {
            note = Some(line);
            continue;
        }
        if let Some(note) = note {
            let start = Header::parse(note).map_or(line, |header| header.line);
            return Err(Problem::SecondMap.at(start));
        }
        let gap = line.number > last.number + 1;
        if *spaced.get_or_insert(gap) != gap {
            return Err(Problem::RowOrNote.at(line));
        }
        rows.push(line)?;
        last = line;
    }
    rows.finish()
}

/// Whether a line touches a row and is too like it to be dropped as a note.
fn is_damaged_row(line: Line<'_>, row: Line<'_>) -> bool {
    let split = row.is_split();
    line.number.abs_diff(row.number) == 1
        && !line.is_fence()
        && Header::parse(line).is_none()
        && (line.length() == row.length() || line.longest_run(split) >= row.longest_run(split))
}
