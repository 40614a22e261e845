//! The line of two numbers above a grid.

use super::line::Line;
use super::notation::{is_separator, is_space};
use super::remark::RowShape;
use super::rows::whole_width;
use crate::map::MAX_SIDE;

/// What starts a comment in the languages that people solve in, or a quotation in Markdown.
pub const COMMENT_PREFIXES: [&str; 13] =
    ["#", "##", "###", "//", "///", "//!", "/*", "/**", "*", "--", ";", "%", ">"];

#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub line: Line<'a>,
    /// The comment prefix that it carries, or nothing.
    pub prefix: &'a str,
    pub width: usize,
    pub height: usize,
}

impl<'a> Header<'a> {
    /// Reads a line as two whole numbers, the width first.
    pub fn parse(line: Line<'a>) -> Option<Self> {
        let text = line.text.trim_end_matches(is_separator);
        let (rest, height) = last_number(text)?;
        let rest = rest.trim_end_matches(is_space);
        let rest = rest.strip_suffix([',', 'x', 'X', '×']).unwrap_or(rest);
        let (prefix, width) = last_number(rest.trim_end_matches(is_space))?;
        let prefix = prefix.trim_end_matches(is_space);
        let known = prefix.is_empty() || COMMENT_PREFIXES.contains(&prefix);
        known.then_some(Self { line, prefix, width, height })
    }

    /// The last such line before the rows, and its index. Two numbers below a row that marks an end
    /// are not a header.
    pub fn find(lines: &[Line<'a>]) -> Option<(usize, Self)> {
        let mut found: Option<(usize, Self)> = None;
        let mut has_rows = false;
        for (index, &line) in lines.iter().enumerate() {
            let row = line.without(found.map_or("", |(_, header)| header.prefix));
            // `1 1` is also a row of two cells, which another such row beside it gives away.
            let is_row = |header: &Self| {
                let may_be_header =
                    found.is_none() && !has_rows && (header.width, header.height) == (1, 1);
                let beside = [index.wrapping_sub(1), index + 1].map(|index| lines.get(index));
                let holds_row =
                    |&line: &Line<'_>| RowShape::of(line, 2, true).find_in(line).is_some();
                whole_width(row).is_some()
                    && (!may_be_header || beside.into_iter().flatten().any(holds_row))
            };
            // Right under a header, two numbers are more likely a row of two with a wrong cell.
            let is_first_row = |(above, header): (usize, Self)| {
                above + 1 == index && header.width == 2 && !line.notation.has_ends()
            };
            match Self::parse(line).filter(|header| !is_row(header)) {
                Some(_) if found.is_some_and(is_first_row) => return found,
                Some(header) => {
                    let (width, height) =
                        line.notation.width_and_height(header.width, header.height);
                    found = Some((index, Self { width, height, ..header }));
                }
                None if !row.is_mostly_cells() => {}
                None if found.is_some() || row.is_row_with_end() => return found,
                None => has_rows = true,
            }
        }
        found.filter(|(_, header)| !has_rows || header.line.notation.has_ends())
    }

    /// The last lone number above the rows of a square, and its index. One that is made of cells is a
    /// header only if the next row is that long.
    pub fn find_side(lines: &[Line<'a>]) -> Option<(usize, Self)> {
        let mut found = None;
        for (index, &line) in lines.iter().enumerate() {
            let is_side = |header: &Self| {
                let next_row = lines[index + 1..].iter().find(|row| row.is_mostly_cells());
                let could_be_row = line.pure_width().is_some();
                !could_be_row
                    || (found.is_none() && next_row.is_some_and(|row| row.cells == header.width))
            };
            // Right under a header, a number as long as a row is one with a wrong cell.
            let is_first_row =
                found.is_some_and(|(_, above): (usize, Self)| line.fits(above.width));
            match Self::parse_side(line).filter(|header| !is_first_row && is_side(header)) {
                Some(header) if header.width <= MAX_SIDE || !line.is_mostly_cells() => {
                    found = Some((index, header))
                }
                _ if is_first_row || line.is_mostly_cells() => break,
                _ => {}
            }
        }
        found
    }

    /// Reads a line as one whole number, the side of a square.
    pub fn parse_side(line: Line<'a>) -> Option<Self> {
        let (rest, side) = last_number(line.text.trim_end_matches(is_separator))?;
        let is_plain = rest.is_empty() && (side == 0 || !line.text.starts_with('0'));
        is_plain.then_some(Self { line, prefix: "", width: side, height: side })
    }

    /// The prefix that the rows below it share. A `#` or a `*` may be a wall of theirs instead.
    pub fn shared_prefix(&self, below: &[Line<'_>]) -> &'a str {
        let is_wall = || {
            if self.line.notation.has_blank_floor {
                // The widths cannot tell, since the space after the prefix may be a cell.
                let first = below.iter().find(|line| line.without(self.prefix).is_mostly_cells());
                first.is_some_and(|row| !row.text.starts_with(self.prefix))
            } else {
                below.iter().take(self.height).all(|&row| whole_width(row) == Some(self.width))
            }
        };
        if self.prefix.is_empty() || is_wall() { "" } else { self.prefix }
    }
}

/// Whether a line is as long as a row, and is neither a header nor a code fence.
pub fn has_length(line: Line<'_>, length: usize) -> bool {
    line.length() == length && !line.is_fence() && Header::parse(line).is_none()
}

/// Splits the digits off the end of a text. A number too large to hold becomes `usize::MAX`.
fn last_number(text: &str) -> Option<(&str, usize)> {
    let rest = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[rest.len()..];
    (!digits.is_empty()).then(|| (rest, digits.parse().unwrap_or(usize::MAX)))
}
