//! A map with no header, whose rows are told from notes by their looks.

use super::error::{ReadError, check_decoded};
use super::header::Header;
use super::line::{Line, Lines, is_separator};
use super::problem::Problem;
use super::reading::Reading;
use super::remark::{Place, without_heading};
use super::rows::Rows;

pub fn read(mut lines: Lines<'_>) -> Result<Reading, ReadError> {
    let all_lines = lines.clone();
    let mut title = None;
    let first = loop {
        match lines.next().ok_or(Problem::NoMap)? {
            line if line.is_mostly_map() => break line,
            line => title = Some(line),
        }
    };

    let mut rows = Rows::new(None);
    rows.push(first)?;
    let shape = rows.shape();
    let has_hashes = all_lines.clone().any(|row| row.is_mostly_map() && row.text.contains('#'));
    let check_note = |note, place| {
        if place == Place::Touching {
            shape.check_whole_row(note)?;
        }
        shape.check_note(without_heading(note, has_hashes), place)
    };
    if let Some(title) = title.filter(|&title| is_damaged_row(title, first)) {
        shape.check_whole_row(title)?;
        check_decoded(title)?;
        rows.push(title).map_err(ReadError::or_note)?;
    }

    let mut last = first;
    let mut has_gaps = None;
    let mut note: Option<Line<'_>> = None;
    while let Some(line) = lines.next() {
        if !line.is_mostly_map() {
            if is_damaged_row(line, last) {
                shape.check_whole_row(line)?;
            } else {
                check_note(line, Place::of(line, last, note.is_none(), has_gaps))?;
                note = Some(line);
                continue;
            }
        }
        if let Some(note) = note {
            check_decoded(note)?;
            let start = Header::parse(note).map_or(line, |header| header.line);
            return Err(Problem::SecondMap.at(start));
        }
        let gap = line.number > last.number + 1;
        if *has_gaps.get_or_insert(gap) != gap {
            return Err(Problem::RowOrNote.at(line));
        }
        let may_be_note = !line.is_mostly_map() && !lines.clone().any(Line::is_mostly_map);
        rows.push(line).map_err(|error| if may_be_note { error.or_note() } else { error })?;
        last = line;
    }

    for line in all_lines.clone().take_while(|line| line.number < first.number) {
        let is_nearest = title.is_some_and(|title| title.number == line.number);
        check_note(line, Place::of(line, first, is_nearest, has_gaps))?;
    }

    // A line that stands where one more row would could be that row, in another encoding.
    let step = (last.number - first.number) / (rows.height() - 1).max(1);
    let reach = first.number.saturating_sub(step.max(1))..=last.number + step.max(1);
    all_lines.filter(|line| reach.contains(&line.number)).try_for_each(check_decoded)?;
    rows.finish()
}

/// Whether a line touches a row and is too like it to be dropped as a note.
fn is_damaged_row(line: Line<'_>, row: Line<'_>) -> bool {
    if line.number.abs_diff(row.number) != 1 || line.is_fence() || Header::parse(line).is_some() {
        return false;
    }
    let separators = |line: Line<'_>| line.symbols().filter(|&symbol| is_separator(symbol)).count();
    line.length() == row.length() && (!row.is_split() || separators(line) == separators(row))
}
