//! A map with a header, which says how many lines are rows.

use super::error::{ReadError, check_decoded};
use super::header::Header;
use super::line::{Line, Lines, is_separator};
use super::problem::Problem;
use super::reading::Reading;
use super::remark::RowShape;
use super::rows::{Rows, check_size};

pub fn read(header: &Header<'_>, lines: Lines<'_>) -> Result<Reading, ReadError> {
    let &Header { width, height, .. } = header;
    check_size(width, height).map_err(|problem| problem.at(header.line))?;
    let wrong_count = |found| Problem::RowCount { promised: height, found };
    let may_be_row = |line: &Line<'_>| {
        let fits = line.length() == width && !line.is_fence() && Header::parse(*line).is_none();
        fits || line.is_mostly_map()
    };

    let lines = lines.without(header.prefix);
    let above = lines.clone().take_while(|line| line.number < header.line.number);
    let after_header = lines.skip_while(|line| line.number <= header.line.number);
    let mut below = after_header.clone().skip_while(|line| !may_be_row(line));

    let swapped_rows = below.clone().take_while(|line| line.pure_width() == Some(height));
    if width != height && swapped_rows.take(width + 1).count() == width {
        return Err(Problem::SwappedHeader { width: height, height: width }.at(header.line));
    }

    let shape = RowShape::of_laser(width, below.clone().next().is_none_or(Line::is_split));
    let captions = after_header.clone().take_while(|line| !may_be_row(line));
    captions.clone().try_for_each(|caption| shape.check_distant_note(caption))?;

    let mut rows = Rows::new(Some(width));
    for found in 0..height {
        // A line with a row after it is within the map, so it is a bad row and no note.
        let next = below.next();
        let row = next.filter(|line| {
            let row_follows = below.clone().next().and_then(Line::pure_width) == Some(width);
            may_be_row(line) || (row_follows && Header::parse(*line).is_none())
        });
        let Some(mut row) = row else {
            // The missing row may be there, with a remark or in an encoding that hides it.
            captions.chain(next).try_for_each(|note| shape.check_neighbour(note))?;
            after_header.take(height).try_for_each(check_decoded)?;
            return Err(wrong_count(found).at(header.line));
        };
        // The header gives the width, so a comma at the end of a row is no empty cell.
        row.text = row.text.trim_end_matches(is_separator);
        rows.push(row)?;
    }

    if let Some(line) = second_header(below.clone()) {
        return Err(Problem::SecondMap.at(line));
    }
    let mut notes = below.clone().filter(|line| line.pure_width().is_none());
    notes.try_for_each(|note| shape.check_footnote(note, 0))?;
    let mut surplus = above
        .chain(below)
        .filter(|line| line.pure_width() == Some(width) && line.is_split() == rows.is_split());
    match surplus.next() {
        Some(line) => Err(wrong_count(height + 1 + surplus.count()).at(line)),
        None => rows.finish(),
    }
}

/// The first line of two numbers that a row follows.
fn second_header<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<Line<'a>> {
    let mut header: Option<Header<'a>> = None;
    for line in lines {
        match header {
            Some(header) if line.without(header.prefix).is_mostly_map() => {
                return Some(header.line);
            }
            _ => header = Header::parse(line),
        }
    }
    None
}
