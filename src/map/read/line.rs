//! The lines of a text, and whether one looks like a row of a map.

use std::slice;

use super::problem::Problem;

/// More lines than this, blank ones aside, would take seconds to sort into rows and notes.
const MAX_LINES: usize = 1_000_000;

/// No row is longer than this many bytes, however it is padded, so a longer line is judged by its
/// start.
pub const LONGEST: usize = 1 << 16;

const ENDINGS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// How many cells a character stands for: word processors turn three dots into `…`.
pub fn cells_in(symbol: char) -> usize {
    match symbol {
        '.' | '*' | '#' | 'C' | 'c' | 'S' | 'E' => 1,
        '…' => 3,
        _ => 0,
    }
}

/// White space, and the invisible characters that web pages leave in copied text.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

pub fn is_separator(symbol: char) -> bool {
    symbol == ',' || is_space(symbol)
}

/// Whether a character marks one of the two ends.
pub fn is_laser(symbol: char) -> bool {
    matches!(symbol, 'C' | 'c' | 'S' | 'E')
}

/// Whether a text is open cells and walls alone, as nearly every row of a large map is.
pub fn is_plain_row(text: &str) -> bool {
    // With no early way out, the compiler tests many bytes at a time.
    text.bytes().fold(true, |plain, byte| plain & matches!(byte, b'.' | b'*' | b'#'))
}

/// As much of a line as is looked at to tell a row from a note.
fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST)]
}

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
    /// Every rule asks for this, so it is counted once.
    tally: Tally,
}

/// Where a line's `text` starts in its `raw` form.
#[derive(Clone, Copy)]
pub enum Start {
    /// At this byte, from which the two match character for character.
    Byte(usize),
    /// At this field of a spreadsheet's row. The text has commas between its fields, and no quotes.
    Field { index: usize, delimiter: u8 },
}

/// How many map characters a text holds, and how many others, separators aside.
#[derive(Clone, Copy, Default)]
struct Tally {
    cells: usize,
    others: usize,
}

impl Tally {
    fn of(text: &str) -> Self {
        if is_plain_row(text) {
            return Self { cells: text.len(), others: 0 };
        }
        if text.bytes().fold(true, |plain, byte| plain & matches!(byte, b'0'..=b'9' | b'-' | b' '))
        {
            let spaces: u32 = text.bytes().map(|byte| u32::from(byte == b' ')).sum();
            return Self { cells: 0, others: text.len() - spaces as usize };
        }
        text.chars().fold(Self::default(), |Self { cells, others }, symbol| {
            match cells_in(symbol) {
                0 => Self { cells, others: others + usize::from(!is_separator(symbol)) },
                more => Self { cells: cells + more, others },
            }
        })
    }
}

impl<'a> Line<'a> {
    fn new(number: usize, raw: &'a str) -> Option<Self> {
        let tail = raw.trim_start_matches(is_space);
        let text = tail.trim_end_matches(is_space);
        let (start, tally) = (Start::Byte(raw.len() - tail.len()), Tally::of(head(text)));
        (!text.is_empty() || raw.contains('\t')).then_some(Self { number, raw, start, text, tally })
    }

    /// The same line of the file, to be read as another text.
    pub fn respelled(self, text: &'a str, start: Start) -> Self {
        Self { start, text, tally: Tally::of(head(text)), ..self }
    }

    /// Takes a comment prefix off, if the line carries it.
    pub fn without(self, prefix: &str) -> Self {
        if prefix.is_empty() {
            return self;
        }
        let Some(tail) = self.text.strip_prefix(prefix) else { return self };
        let text = tail.trim_start_matches(is_space);
        let start = match self.start {
            Start::Byte(byte) => Start::Byte(byte + self.text.len() - text.len()),
            field @ Start::Field { .. } => field,
        };
        let (all, cut) = (self.tally, Tally::of(prefix));
        // A second prefix can lie beyond the start that was counted.
        let cells = all.cells.saturating_sub(cut.cells);
        let tally = Tally { cells, others: all.others.saturating_sub(cut.others) };
        Self { start, text, tally, ..self }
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
        slice.as_ptr().addr() - self.text.as_ptr().addr()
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

    /// The field at which its text starts, if it is a row of a spreadsheet.
    pub fn first_field(self) -> Option<usize> {
        match self.start {
            Start::Byte(_) => None,
            Start::Field { index, .. } => Some(index),
        }
    }

    /// The lines just above and below it, blank or not, in the text that it was split from.
    pub fn neighbours(self, whole: &str) -> impl Iterator<Item = &str> {
        let (before, rest) = whole.split_at(self.raw.as_ptr().addr() - whole.as_ptr().addr());
        let after = &rest[self.raw.len()..];
        let above = before.strip_suffix("\r\n").or(before.strip_suffix(ENDINGS));
        let below = after.strip_prefix("\r\n").or(after.strip_prefix(ENDINGS));
        let above = above.and_then(|text| text.rsplit(ENDINGS).next());
        above.into_iter().chain(below.and_then(|text| text.split(ENDINGS).next()))
    }

    /// As much of its text as is looked at.
    pub fn head(self) -> &'a str {
        head(self.text)
    }

    pub fn symbols(self) -> impl DoubleEndedIterator<Item = char> + 'a {
        self.head().chars()
    }

    /// How many cells its map characters stand for.
    pub fn cells(self) -> usize {
        self.tally.cells
    }

    /// More than half of it is map characters: it is a row, good or bad.
    pub fn is_mostly_map(self) -> bool {
        self.tally.cells > self.tally.others
    }

    /// Its width, if it is nothing but map characters and separators.
    pub fn pure_width(self) -> Option<usize> {
        let Tally { cells, others } = self.tally;
        (cells > 0 && others == 0).then_some(cells)
    }

    /// Whether it is a flawless row with a laser in it, which no title or rule would be.
    pub fn is_row_with_laser(self) -> bool {
        self.pure_width().is_some() && !is_plain_row(self.text) && self.text.contains(is_laser)
    }

    /// Its length in characters, with `…` as three.
    pub fn length(self) -> usize {
        let text = head(self.text);
        text.chars().count() + 2 * text.matches('…').count()
    }

    /// Whether it has a separator in it.
    pub fn is_split(self) -> bool {
        self.symbols().any(is_separator)
    }

    /// Whether it opens or closes a block of code in Markdown, or a long string in Python.
    pub fn is_fence(self) -> bool {
        ["```", "~~~", "\"\"\"", "'''"].iter().any(|fence| self.text.starts_with(fence))
    }
}

/// The lines of a text that are not blank, whatever ends them.
pub fn split(mut text: &str) -> Result<Vec<Line<'_>>, Problem> {
    let mut lines = Vec::new();
    let mut number = 0;
    while !text.is_empty() {
        let (blanks, rest) = blank_lines(text);
        let (raw, rest) = rest.split_at(line_length(rest));
        number += blanks + 1;
        lines.extend(Line::new(number, raw));
        if lines.len() > MAX_LINES {
            return Err(Problem::TooManyLines { limit: MAX_LINES });
        }
        text = rest.strip_prefix("\r\n").or(rest.strip_prefix(ENDINGS)).unwrap_or(rest);
    }
    Ok(lines)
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
fn line_length(text: &str) -> usize {
    let may_end = |byte| (byte == b'\n') | (byte == b'\r') | (byte >= 0xc2);
    let is_clear = |run: &&[u8; 16]| !run.iter().fold(false, |found, &byte| found | may_end(byte));
    let clear = 16 * text.as_bytes().as_chunks().0.iter().take_while(is_clear).count();
    let ends_at = |&(at, byte): &(usize, u8)| may_end(byte) && text[at..].starts_with(ENDINGS);
    text.bytes().enumerate().skip(clear).find(ends_at).map_or(text.len(), |(at, _)| at)
}

/// The lines that are still to be read.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: slice::Iter<'a, Line<'a>>,
    prefix: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(lines: &'a [Line<'a>]) -> Self {
        Self { rest: lines.iter(), prefix: "" }
    }

    /// Takes a comment prefix off the lines that carry it.
    pub fn without(self, prefix: &'a str) -> Self {
        Self { prefix, ..self }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.rest.by_ref().map(|line| line.without(self.prefix)).find(|line| !line.text.is_empty())
    }
}
