//! The lines of a text, and whether one looks like a row of a map.

/// No row is longer than this many bytes, however it is padded, so a longer line is judged by its
/// start.
const LONGEST: usize = 1 << 16;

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
}

impl<'a> Line<'a> {
    /// The same line, cut down to a tail of its text.
    fn keep(self, tail: &'a str) -> Self {
        let text = tail.trim_start_matches(is_space);
        let start = self.start + self.text.len() - text.len();
        Self { start, text, ..self }
    }

    pub fn without(self, prefix: &str) -> Self {
        self.text.strip_prefix(prefix).map_or(self, |tail| self.keep(tail))
    }

    fn symbols(self) -> impl Iterator<Item = char> + 'a {
        self.text[..self.text.floor_char_boundary(LONGEST)].chars()
    }

    /// How many map characters it holds, and how many others, separators aside.
    fn count(self) -> (usize, usize) {
        let counted = self.symbols().filter(|&symbol| !is_separator(symbol));
        counted.fold((0, 0), |(cells, others), symbol| match cells_in(symbol) {
            0 => (cells, others + 1),
            more => (cells + more, others),
        })
    }

    /// More than half of it is map characters: it is a row, good or bad.
    pub fn is_mostly_map(self) -> bool {
        let (cells, others) = self.count();
        cells > others
    }

    /// Its width, if it is nothing but map characters and separators.
    pub fn pure_width(self) -> Option<usize> {
        let (cells, others) = self.count();
        (cells > 0 && others == 0).then_some(cells)
    }

    /// Its length in characters, with `…` as three.
    pub fn length(self) -> usize {
        self.symbols().map(|symbol| cells_in(symbol).max(1)).sum()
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
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    prefix: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0, prefix: "" }
    }

    /// Takes a comment prefix off the lines that carry it.
    pub fn without(self, prefix: &'a str) -> Self {
        Self { prefix, ..self }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let ending =
                |symbol| matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            let (raw, rest) = self.rest.split_at(self.rest.find(ending).unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.strip_prefix(ending)).unwrap_or(rest);
            self.number += 1;
            if raw.is_empty() {
                continue;
            }
            let text = raw.trim_end_matches(is_space);
            let line = Line { number: self.number, raw, start: 0, text };
            let line = line.keep(text).without(self.prefix);
            if !line.text.is_empty() {
                return Some(line);
            }
        }
        None
    }
}
