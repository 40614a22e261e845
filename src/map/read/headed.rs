//! A grid with a header, which says how many lines are rows.

use super::cause::Cause;
use super::error::ReadError;
use super::fields::check_fields;
use super::header::{Header, has_length};
use super::line::{Line, without_prefix};
use super::notation::is_separator;
use super::remark::{RowShape, is_answer};
use super::rows::{Rows, check_size, whole_width};

pub fn read<'a>(
    above: &[Line<'a>],
    header: Header<'a>,
    below: &[Line<'a>],
    blank_rows: &[Line<'a>],
) -> Result<Rows<'a>, ReadError> {
    let Header { width, height, line: Line { notation, .. }, .. } = header;
    check_size(width, height).map_err(|cause| cause.at(header.line))?;

    let prefix = header.shared_prefix(below);
    let below = without_prefix(below, prefix);
    let start = below.iter().position(|&line| may_be_row(line, width)).unwrap_or(below.len());
    let (captions, rest) = below.split_at(start);
    let shape = RowShape::of(header.line, width, rest.first().is_none_or(|row| row.is_split()));
    // With no ends to count, an answer could stand in unseen for a first row that was dropped.
    let check_caption =
        if notation.has_ends() { RowShape::check_distant_note } else { RowShape::check_whole_row };
    captions.iter().try_for_each(|&caption| check_caption(&shape, caption))?;

    if is_turned(header, rest) {
        let (width, height) = (height, width);
        let cause = match notation.has_rows_first() {
            true => Cause::RowsComeFirst { width, height },
            false => Cause::SwappedHeader { width, height },
        };
        return Err(cause.at(header.line));
    }

    // A row that is missing may be there after all, with a remark that makes it look like a note.
    let check_for_hidden_row = |note: Option<Line<'a>>| {
        captions.iter().copied().chain(note).try_for_each(|note| shape.check_neighbour(note))
    };
    let cells = width * height;
    let mut rows = Rows::new(Some(width), &rest[..height.min(rest.len())]);
    for found in 0..height {
        // A line with a row after it is within the grid, so it is a bad row, not a note. With no ends
        // to count, the row after it could be an answer.
        let is_within = |line: Line<'_>| {
            let row_follows = rest.get(found + 1).is_some_and(|&row| is_whole(row, width));
            notation.has_ends() && row_follows && Header::parse(line).is_none()
        };
        let mut row = match rest.get(found).copied() {
            Some(row) if may_be_row(row, width) || is_within(row) => row,
            note => {
                check_for_hidden_row(note)?;
                return Err(Cause::RowCount { promised: height, found }.at(header.line));
            }
        };
        if row.cells > 0 && is_answer(row.text, cells) && !is_whole(row, width) {
            check_for_hidden_row(None)?;
        }
        rows.lines.last().map_or(Ok(()), |&last| check_fields(last, row, blank_rows))?;
        // The header gives the width, so a comma at the end of a row is not a blank cell.
        row.text = row.text.trim_end_matches(is_separator);
        rows.push(row)?;
    }

    let footnotes = &rest[height..];
    if let Some(line) = second_map(above, header, footnotes) {
        return Err(Cause::SecondMap.at(line));
    }
    let mut notes = footnotes.iter().filter(|&&line| whole_width(line).is_none());
    notes.try_for_each(|&note| shape.check_footnote(note, cells))?;
    let above = without_prefix(above, if notation.has_ends() { prefix } else { "" });
    check_surplus(above.iter().chain(footnotes).copied(), &rows).map(|()| rows)
}

/// Whether a line is a row, good or bad, and so cannot be passed over as a caption.
fn may_be_row(line: Line<'_>, width: usize) -> bool {
    line.is_mostly_cells()
        || if line.notation.has_blank_floor { has_length(line, width) } else { line.fits(width) }
}

fn is_whole(line: Line<'_>, width: usize) -> bool {
    line.cells == width && whole_width(line).is_some()
}

/// Refuses whole rows outside those that the header counts, unless there is one and it is an answer.
fn check_surplus<'a>(
    outside: impl Iterator<Item = Line<'a>>,
    rows: &Rows<'_>,
) -> Result<(), ReadError> {
    // Where all rows are spaced alike, a line such as `* * *` under packed ones is a rule.
    let is_alike =
        |line: Line<'_>| !line.notation.has_blank_floor || line.is_split() == rows.is_split();
    let mut surplus = outside.filter(|&line| is_whole(line, rows.width()) && is_alike(line));
    match (surplus.next(), surplus.count()) {
        (Some(line), more) if more > 0 || !is_answer(line.text, rows.cells.len()) => {
            let promised = rows.lines.len();
            Err(Cause::RowCount { promised, found: promised + 1 + more }.at(line))
        }
        _ => Ok(()),
    }
}

/// Whether the rows would be right if the header's two numbers changed places.
fn is_turned(Header { width, height, .. }: Header<'_>, rows: &[Line<'_>]) -> bool {
    let is_row = |&line: &Line<'_>| is_whole(line, height);
    // With no ends to count, one more row could be an answer.
    let is_surplus = |line: &Line<'_>| line.notation.has_ends() && is_row(line);
    width != height
        && rows.get(..width).is_some_and(|rows| rows.iter().all(is_row))
        && !rows.get(width).is_some_and(is_surplus)
}

/// Where another grid starts, if the lines round this one hold another.
fn second_map<'a>(
    above: &[Line<'a>],
    header: Header<'a>,
    footnotes: &[Line<'a>],
) -> Option<Line<'a>> {
    if header.line.notation.has_ends() {
        // The ends show which grid is meant, so only a header with a row right under it counts.
        return footnotes.array_windows().find_map(|&[line, row]| {
            row.without(Header::parse(line)?.prefix).is_mostly_cells().then_some(line)
        });
    }
    let below = Header::find(footnotes).filter(|(index, _)| index + 1 < footnotes.len());
    let has_rows_above = || above.iter().filter_map(|&line| whole_width(line)).nth(1).is_some();
    below.map(|(_, second)| second.line).or_else(|| has_rows_above().then_some(header.line))
}
