//! The lines of a text, and whether one looks like a row of a map.

use std::slice;

use super::Problem;

/// More lines than this, blank ones aside, would take seconds to sort into rows and notes.
const MAX_LINES: usize = 1_000_000;

/// No row is longer than this many bytes, however it is padded, so a longer line is judged by its
/// start.
const LONGEST: usize = 1 << 16;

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

/// Whether a text is open cells and walls alone, as nearly every row of a large map is.
pub fn is_plain_row(text: &str) -> bool {
    // With no early way out, the compiler tests many bytes at a time.
    text.bytes().fold(true, |plain, byte| plain & matches!(byte, b'.' | b'*' | b'#'))
}

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST)]
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// As it stands in the file.
    pub raw: &'a str,
    /// Where `text` starts in `raw`, in bytes.
    pub start: usize,
    /// Without its padding or comment prefix.
    pub text: &'a str,
    /// Every rule asks for this, so it is counted once.
    tally: Tally,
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
        let (start, tally) = (raw.len() - tail.len(), Tally::of(head(text)));
        (!text.is_empty()).then_some(Self { number, raw, start, text, tally })
    }

    pub fn without(self, prefix: &str) -> Self {
        let Some(tail) = self.text.strip_prefix(prefix) else { return self };
        let text = tail.trim_start_matches(is_space);
        let start = self.start + self.text.len() - text.len();
        let (all, cut) = (self.tally, Tally::of(prefix));
        // A second prefix can lie beyond the start that was counted.
        let cells = all.cells.saturating_sub(cut.cells);
        let tally = Tally { cells, others: all.others.saturating_sub(cut.others) };
        Self { start, text, tally, ..self }
    }

    fn symbols(self) -> impl Iterator<Item = char> + 'a {
        head(self.text).chars()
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

    /// Its length in characters, with `…` as three.
    pub fn length(self) -> usize {
        let text = head(self.text);
        text.chars().count() + 2 * text.matches('…').count()
    }

    /// The most map characters that it holds side by side, or one separator apart if `split`.
    pub fn longest_run(self, split: bool) -> usize {
        let symbols = self.symbols().filter(|&symbol| !(split && is_separator(symbol)));
        let runs = symbols.scan(0, |run, symbol| {
            *run = if cells_in(symbol) == 0 { 0 } else { *run + cells_in(symbol) };
            Some(*run)
        });
        runs.max().unwrap_or(0)
    }

    pub fn is_split(self) -> bool {
        self.symbols().any(is_separator)
    }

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

/// How many lines of plain white space a text starts with, and what follows them. They have no
/// limit, so they are counted in one go.
fn blank_lines(text: &str) -> (usize, &str) {
    let space = &text.as_bytes()[..text.len() - text.trim_ascii_start().len()];
    let is_ending = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let length = space.iter().rposition(is_ending).map_or(0, |last| last + 1);
    let pairs = space.windows(2).filter(|pair| pair == b"\r\n").count();
    (space.iter().filter(|byte| is_ending(byte)).count() - pairs, &text[length..])
}

/// The bytes before the first line ending. It looks for their first bytes, as decoding every
/// character would be most of the time that a large map takes to read.
fn line_length(text: &str) -> usize {
    let ends_at = |&(at, byte): &(usize, u8)| {
        matches!(byte, b'\n' | b'\r' | 0xc2 | 0xe2) && text[at..].starts_with(ENDINGS)
    };
    text.bytes().enumerate().find(ends_at).map_or(text.len(), |(at, _)| at)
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
