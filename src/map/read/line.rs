//! The lines of a text, and whether one looks like a row of a grid.

use std::borrow::Cow;

use super::cause::Cause;
use super::notation::{Notation, STRAY, is_separator, is_space};

/// More lines than this, blank ones aside, would take seconds to sort into rows and notes.
pub const MAX_LINES: usize = 1_000_000;

/// No row is longer than this many bytes, however it is padded, so a longer line is judged by its
/// start.
pub const LONGEST_ROW: usize = 1 << 16;

const ENDINGS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// A line that is not blank. Tabs alone count too, since they can be a row of a spreadsheet.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// As it stands in the file.
    pub raw: &'a str,
    start: Start,
    /// Without its padding or comment prefix, and with `.` for each open cell.
    pub text: &'a str,
    /// That of the problem that it is read for.
    pub notation: &'a Notation,
    /// How many cells its head holds. Every rule asks for these counts, so they are made once.
    pub cells: usize,
    /// How many characters of its head are neither cells nor separators.
    strays: u32,
    /// Whether it is a byte for each cell, with no end among them.
    pub is_plain: bool,
}

/// Where a line's `text` starts in its `raw` form.
#[derive(Clone, Copy)]
pub enum Start {
    /// At this byte, from which the two match character for character.
    Byte(usize),
    /// At this field of a spreadsheet's row. The text has commas between its fields, and no quotes.
    Field { index: usize, delimiter: u8 },
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str, notation: &'a Notation) -> Option<Self> {
        let (start, cells, strays, is_plain) = (Start::Byte(0), 0, 0, false);
        let whole = Self { number, raw, start, text: raw, notation, cells, strays, is_plain };
        let line = whole.part(raw.trim_start_matches(is_space).trim_end_matches(is_space));
        (!line.text.is_empty() || raw.contains('\t')).then_some(line)
    }

    /// The same line of the file, to be read as another text.
    pub fn respelled(self, text: &'a str, start: Start) -> Self {
        let line = Self { start, text, ..self };
        let (head, is_plain) = (line.head(), self.notation.is_plain(line.head()));
        let (cells, strays) = if is_plain { (head.len(), 0) } else { self.notation.count(head) };
        Self { cells, strays: strays as u32, is_plain, ..line }
    }

    /// Takes a comment prefix off, if the line carries it.
    pub fn without(self, prefix: &str) -> Self {
        let tail = self.text.strip_prefix(prefix).filter(|_| !prefix.is_empty());
        tail.map_or(self, |tail| self.part(tail.trim_start_matches(is_space)))
    }

    /// A slice of its text, as a line of its own.
    pub fn part(self, slice: &'a str) -> Self {
        match self.start {
            Start::Byte(byte) => self.respelled(slice, Start::Byte(byte + self.byte_of(slice))),
            field @ Start::Field { .. } => self.respelled(slice, field),
        }
    }

    /// What the user wrote for the text.
    pub fn as_written(self) -> &'a str {
        match self.start {
            Start::Byte(byte) => self.raw[byte..].trim_end_matches(is_space),
            Start::Field { .. } => self.raw,
        }
    }

    /// The byte at which a slice of its text starts.
    pub fn byte_of(self, slice: &str) -> usize {
        offset_of(slice, self.text)
    }

    /// Where a byte of the text is in the raw line.
    pub fn byte_in_raw(self, byte: usize) -> usize {
        let before = &self.text[..byte];
        let (rest, passed) = match self.start {
            Start::Byte(start) => (&self.raw[start..], before),
            Start::Field { index, delimiter } => {
                let delimiter = char::from(delimiter);
                let index = index + before.matches(',').count();
                let field = self.raw.splitn(index + 1, delimiter).nth(index).unwrap_or_default();
                let is_padding =
                    |symbol| symbol != delimiter && (symbol == '"' || is_space(symbol));
                (field.trim_start_matches(is_padding), before.rsplit(',').next().unwrap_or(before))
            }
        };
        let passed: usize = rest.chars().take(passed.chars().count()).map(char::len_utf8).sum();
        self.raw.len() - rest.len() + passed
    }

    /// The column of the file, from 1, in which a byte of the text stands.
    pub fn column_of(self, byte: usize) -> usize {
        self.raw[..self.byte_in_raw(byte)].chars().count() + 1
    }

    /// The field at which its text starts, if it is a row of a spreadsheet.
    pub fn first_field(self) -> Option<usize> {
        match self.start {
            Start::Byte(_) => None,
            Start::Field { index, .. } => Some(index),
        }
    }

    /// The lines just above and below it, blank or not, in the text that it was split from.
    pub fn neighbours(self, whole: &str) -> impl Iterator<Item = &str> {
        let (before, rest) = whole.split_at(offset_of(self.raw, whole));
        let after = &rest[self.raw.len()..];
        let above = before.strip_suffix("\r\n").or(before.strip_suffix(ENDINGS));
        let below = after.strip_prefix("\r\n").or(after.strip_prefix(ENDINGS));
        let above = above.and_then(|text| text.rsplit(ENDINGS).next());
        above.into_iter().chain(below.and_then(|text| text.split(ENDINGS).next()))
    }

    /// As much of its text as is looked at to tell a row from a note.
    pub fn head(self) -> &'a str {
        &self.text[..self.text.floor_char_boundary(LONGEST_ROW)]
    }

    pub fn chars(self) -> impl DoubleEndedIterator<Item = char> + 'a {
        self.head().chars()
    }

    /// More than half of it is cells: it is a row, good or bad.
    pub fn is_mostly_cells(self) -> bool {
        self.cells > self.strays as usize
    }

    /// Its width, if it is nothing but cells and separators.
    pub fn pure_width(self) -> Option<usize> {
        (self.cells > 0 && self.strays == 0).then_some(self.cells)
    }

    /// Whether it would be a row of this width, but for some wrong characters.
    pub fn fits(self, width: usize) -> bool {
        self.cells > 0 && self.cells + self.strays as usize == width
    }

    /// The first character that is neither a cell nor a separator, and its byte.
    pub fn first_stray(self) -> Option<(usize, char)> {
        if self.strays == 0 && self.text.len() <= LONGEST_ROW {
            return None;
        }
        let byte = self.notation.tokens(self.text).find(|token| token.cell == STRAY)?.bytes.start;
        Some((byte, self.text[byte..].chars().next()?))
    }

    pub fn marks_an_end(self) -> bool {
        !self.is_plain && self.notation.ends.iter().any(|&end| self.text.contains(end))
    }

    /// Whether it is a flawless row with an end in it, which no title or rule would be.
    pub fn is_row_with_end(self) -> bool {
        self.pure_width().is_some() && self.marks_an_end()
    }

    /// Its length in characters, with `…` as three.
    pub fn length(self) -> usize {
        self.chars().count() + 2 * self.head().matches('…').count()
    }

    /// Whether it is just above another line, or just below.
    pub fn touches(self, other: Line<'_>) -> bool {
        self.number.abs_diff(other.number) == 1
    }

    /// Whether it has a separator in it.
    pub fn is_split(self) -> bool {
        self.chars().any(is_separator)
    }

    /// Whether it opens or closes a block of code in Markdown, or a long string in Python.
    pub fn is_fence(self) -> bool {
        ["```", "~~~", "\"\"\"", "'''"].iter().any(|fence| self.text.starts_with(fence))
    }
}

/// The lines of a text that are not blank, whatever ends them.
pub fn split<'a>(text: &'a str, notation: &'a Notation) -> Result<Vec<Line<'a>>, Cause> {
    let mut lines = Vec::new();
    for (number, raw) in RawLines::of(text) {
        lines.extend(Line::new(number, raw, notation));
        if lines.len() > MAX_LINES {
            return Err(Cause::TooManyLines { limit: MAX_LINES });
        }
    }
    Ok(lines)
}

/// Each line that holds more than spaces, as it stands in the file, with its number from 1.
#[derive(Clone)]
pub struct RawLines<'a> {
    unread: &'a str,
    passed: usize,
}

impl<'a> RawLines<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { unread: text, passed: 0 }
    }

    /// The number of the line that it gave last.
    pub fn passed(&self) -> usize {
        self.passed
    }

    /// Takes the next line if `measure` accepts it. That is given all the unread text, and says how
    /// long the line is, so the text need not be gone through twice.
    #[inline]
    pub fn next_measured(
        &mut self,
        measure: impl FnOnce(&str) -> Option<usize>,
    ) -> Option<&'a str> {
        let (line, rest) = self.unread.split_at(measure(self.unread)?);
        self.unread = rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n"))?;
        self.passed += 1;
        Some(line)
    }
}

impl<'a> Iterator for RawLines<'a> {
    type Item = (usize, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let starts_blank = *self.unread.as_bytes().first()? <= b' ';
        let (blanks, rest) = if starts_blank { blank_lines(self.unread) } else { (0, self.unread) };
        let (raw, rest) = rest.split_at(line_length(rest));
        self.passed += blanks + 1;
        self.unread = match rest.as_bytes() {
            [b'\n', ..] => &rest[1..],
            _ => rest.strip_prefix("\r\n").or(rest.strip_prefix(ENDINGS)).unwrap_or(rest),
        };
        Some((self.passed, raw))
    }
}

/// The byte at which a slice of a text starts.
pub fn offset_of(slice: &str, text: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// How many lines of nothing but spaces a text starts with, and what follows them. There can be
/// any number of them, so they are counted in one go.
fn blank_lines(text: &str) -> (usize, &str) {
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\n' | b'\r');
    let space = &text.as_bytes()[..text.bytes().take_while(is_blank).count()];
    let is_ending = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let length = space.iter().rposition(is_ending).map_or(0, |last| last + 1);
    let pairs = space.windows(2).filter(|pair| pair == b"\r\n").count();
    (space.iter().filter(|byte| is_ending(byte)).count() - pairs, &text[length..])
}

/// The bytes before the first line ending. It looks for their first bytes, as decoding every
/// character would be most of the time that a large map takes to read.
#[inline]
fn line_length(text: &str) -> usize {
    let may_end = |byte| (byte == b'\n') | (byte == b'\r') | (byte >= 0xc2);
    let is_clear = |run: &&[u8; 16]| !run.iter().fold(false, |found, &byte| found | may_end(byte));
    let clear = 16 * text.as_bytes().as_chunks().0.iter().take_while(is_clear).count();
    let ends_at = |&(at, byte): &(usize, u8)| {
        byte == b'\n' || (may_end(byte) && text[at..].starts_with(ENDINGS))
    };
    text.bytes().enumerate().skip(clear).find(ends_at).map_or(text.len(), |(at, _)| at)
}

/// The lines that still hold text once a comment prefix is off those that carry it.
pub fn without_prefix<'a, 'b>(lines: &'b [Line<'a>], prefix: &str) -> Cow<'b, [Line<'a>]> {
    let has_text = |line: &Line<'_>| !line.text.is_empty();
    if prefix.is_empty() && lines.iter().all(has_text) {
        return Cow::Borrowed(lines);
    }
    lines.iter().map(|line| line.without(prefix)).filter(has_text).collect()
}
