//! A grid with no header, whose rows are told from notes by their looks.
//!
//! Cells may be digits, so an expected answer can look like a row. Where the sizes do not settle
//! which it is, the text is refused.

use std::cell::LazyCell;

use super::cause::Cause;
use super::error::ReadError;
use super::fields::check_fields;
use super::header::{Header, has_length};
use super::line::Line;
use super::notation::{Sides, is_separator};
use super::remark::{RowShape, is_answer, without_heading};
use super::rows::{Rows, whole_width};

pub fn read<'a>(lines: &[Line<'a>], blank_rows: &[Line<'a>]) -> Result<Rows<'a>, ReadError> {
    let doubt = |line: Line<'_>| match line.notation.sides {
        Sides::Side => Cause::NeedsSide.at(line),
        _ => Cause::NeedsHeader { rows_first: line.notation.has_rows_first() }.at(line),
    };
    let start = lines.iter().position(|line| line.is_mostly_cells()).ok_or(Cause::NoMap)?;
    let (titles, first, below) = (&lines[..start], lines[start], &lines[start + 1..]);
    let has_ends = first.notation.has_ends();
    // Three numbers are the header of some other problem, and no title.
    if let Some(&numbers) = titles.iter().find(|&&line| !has_ends && is_three_numbers(line)) {
        return Err(doubt(numbers));
    }

    let mut rows = Rows::new(None, lines);
    rows.push(first)?;
    let width = rows.width();
    let shape = RowShape::of(first, width, rows.is_split());
    // A Markdown heading is only told from a row if no row has a `#` in it.
    let has_hashes = |row: &Line<'_>| row.is_mostly_cells() && row.text.contains('#');
    let allows_headings = LazyCell::new(|| has_ends && !lines.iter().any(has_hashes));
    // If blank lines split the rows, or there is only one row, a note across a blank line is as
    // doubtful as one that touches a row.
    let check_note = |note: Line<'_>, row: Line<'_>, may_be_next_row: bool| {
        let text = if *allows_headings { without_heading(note) } else { note };
        if note.touches(row) {
            shape.check_whole_row(note)?;
        } else if !may_be_next_row {
            return shape.check_distant_note(text);
        }
        shape.check_neighbour(text)
    };
    if let Some(&title) = titles.last().filter(|&&title| is_damaged_row(title, first, width)) {
        shape.check_whole_row(title)?;
        return Err(doubt(title));
    }

    let (mut last, mut has_gaps) = (first, None);
    let mut note: Option<Line<'_>> = None;
    let last_that_fits = lines.iter().rfind(|line| line.fits(width)).unwrap_or(&first);
    for &line in below {
        let has_gap = !line.touches(last);
        let is_number = is_answer(line.text, rows.cells.len());
        if !line.is_mostly_cells() && !is_damaged_row(line, last, width) {
            if !is_number {
                check_note(line, last, note.is_none() && has_gaps != Some(false))?;
            }
            note = Some(line);
            continue;
        }
        let may_be_answer = is_number
            && line.cells > 0
            && line.number >= last_that_fits.number
            && (has_gap || line.first_field() <= last.first_field());
        // A number right under the rows could be one of them, cut short.
        let stands_apart = note.is_some() || has_gap || (line.cells == 1 && width > 2);
        if may_be_answer && stands_apart && !line.fits(width) {
            note = Some(line);
            continue;
        }
        if let Some(note) = note {
            return Err(Cause::SecondMap.at(Header::parse(note).map_or(line, |header| header.line)));
        }
        check_fields(last, line, blank_rows)?;
        let is_uneven = *has_gaps.get_or_insert(has_gap) != has_gap;
        if is_uneven || (may_be_answer && whole_width(line) != Some(width)) {
            return Err(doubt(line));
        }
        rows.push(line)?;
        last = line;
    }

    for (index, &title) in titles.iter().enumerate() {
        check_note(title, first, index + 1 == start && has_gaps != Some(false))?;
    }
    Ok(rows)
}

fn is_three_numbers(line: Line<'_>) -> bool {
    let mut words = line.text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    words.clone().nth(2).is_some() && words.all(|word| word.parse::<u32>().is_ok())
}

/// Whether a line touches a row and is too like it to be dropped as a note.
fn is_damaged_row(line: Line<'_>, row: Line<'_>, width: usize) -> bool {
    if !line.touches(row) {
        return false;
    }
    if line.notation.has_blank_floor {
        // Any character may be meant as a cell, even a space, so the lengths are compared.
        let separators = |line: Line<'_>| line.chars().filter(|&one| is_separator(one)).count();
        let is_alike = !row.is_split() || separators(line) == separators(row);
        return is_alike && has_length(line, row.length());
    }
    // A word, such as a spreadsheet's `#N/A`, may stand for one cell.
    let has_fields = line.text.contains(',') && line.text.split(',').count() == width;
    let has_words = 2 * line.cells > width && line.text.split_whitespace().count() == width;
    line.fits(width) || (line.cells > 0 && (has_fields || has_words))
}
