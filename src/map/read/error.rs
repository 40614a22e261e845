//! Why a text is not a map, and where.

use std::fmt;

use unicode_width::UnicodeWidthChar;

use super::line::Line;
use crate::map::MAX_SIDE;

/// An excerpt shows this many characters on either side of the fault.
const CONTEXT: usize = 32;

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// No line is a row.
    #[error("there is no map")]
    NoMap,
    /// The bytes hold a NUL, or tens of thousands of sequences that are no character.
    #[error("this is not text")]
    NotText,
    /// The input is longer than [`MAX_BYTES`](super::MAX_BYTES), as it is or in UTF-8.
    #[error("past the limit of 64 MiB")]
    TooManyBytes,
    /// The input has too many lines that are not blank.
    #[error("past the limit of {limit} lines")]
    #[non_exhaustive]
    TooManyLines {
        /// The most that are read.
        limit: usize,
    },
    /// A side is longer than [`MAX_SIDE`].
    #[error("past the limit of {MAX_SIDE}×{MAX_SIDE} cells")]
    TooManyCells,
    /// A side is 0.
    #[error("there are no cells")]
    NoCells,
    /// The header gives the height first.
    #[error("width comes first; the rows are {width} wide and {height} high")]
    #[non_exhaustive]
    SwappedHeader {
        /// The rows' real width.
        width: usize,
        /// Their real number.
        height: usize,
    },
    /// There are more or fewer rows than the header says.
    #[error("{promised} rows promised, {found} found")]
    #[non_exhaustive]
    RowCount {
        /// By the header.
        promised: usize,
        /// In the text.
        found: usize,
    },
    /// A row is too short or too long.
    #[error("{found} cells, not {expected}")]
    #[non_exhaustive]
    RowWidth {
        /// By the header, or else the first row.
        expected: usize,
        /// In this row.
        found: usize,
    },
    /// A row holds a character that is no cell.
    #[error("{0:?} is not a map character")]
    Stray(char),
    /// A whole row has more text on its line.
    #[error("a row with more after it")]
    TextAfterRow,
    /// Nothing stands between two separators.
    #[error("an empty cell")]
    EmptyCell,
    /// Separators come between some cells only.
    #[error("some cells are split and some are not")]
    PartlySplit,
    /// With no header, blank lines come between some rows only.
    #[error("a row or a note? add a header")]
    RowOrNote,
    /// More rows follow the map.
    #[error("a second map starts")]
    SecondMap,
    /// The ends are neither two `C` nor one `S` and one `E`.
    #[error("the ends must be two C, or one S and one E; found {c} C, {s} S and {e} E")]
    #[non_exhaustive]
    Ends {
        /// How many `C` there are.
        c: usize,
        /// How many `S`.
        s: usize,
        /// How many `E`.
        e: usize,
        /// The line and column of the first few, from 1.
        places: Vec<(usize, usize)>,
    },
    /// A Moving AI map was parsed as a [`Map`](crate::map::Map).
    #[error("a Moving AI map has no source or target")]
    NoEnds,
    /// The first four lines of a Moving AI map are damaged.
    #[error("a Moving AI map starts with `type`, `height N`, `width N` and `map`")]
    MovingAiHeader,
}

/// A [`Problem`] and its place. It displays as the cause, then the line with a caret under it.
///
/// ```
/// let error = "3 1\nCoC".parse::<mirrorbeam::map::Map>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: 'o' is not a map character\n  CoC\n   ^");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    problem: Problem,
    line: Option<usize>,
    column: Option<usize>,
    excerpt: String,
}

impl ReadError {
    /// The cause.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character at fault on that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// Two lines that are safe to print: the text at fault, and carets under it.
    pub fn excerpt(&self) -> Option<&str> {
        self.line.map(|_| self.excerpt.as_str())
    }
}

impl Problem {
    /// Blames a whole line.
    pub(super) fn at(self, line: Line<'_>) -> ReadError {
        let shown = printable(line.text.chars(), 2 * CONTEXT);
        let excerpt = format!("  {shown}\n  {}", "^".repeat(width(&shown)));
        ReadError { problem: self, line: Some(line.number), column: None, excerpt }
    }

    /// Blames the character that starts at a byte of the line's text.
    pub(super) fn at_byte(self, line: Line<'_>, byte: usize) -> ReadError {
        let (before, after) = line.raw.split_at(line.start + byte);
        let left: String = printable(before.chars().rev(), CONTEXT).chars().rev().collect();
        let right = printable(after.chars(), CONTEXT);
        ReadError {
            problem: self,
            line: Some(line.number),
            column: Some(before.chars().count() + 1),
            excerpt: format!("  {left}{right}\n  {}^", " ".repeat(width(&left))),
        }
    }
}

/// The first characters, with `?` for any that a terminal would obey or hide.
fn printable(mut symbols: impl Iterator<Item = char>, most: usize) -> String {
    let visible = |symbol: char| match symbol {
        '\t' => ' ',
        _ if symbol.is_control() || symbol.width() == Some(0) => '?',
        _ => symbol,
    };
    let mut shown: String = symbols.by_ref().take(most).map(visible).collect();
    shown.extend(symbols.next().map(|_| '…'));
    shown
}

fn width(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problem, line: None, column: None, excerpt: String::new() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, excerpt, .. } = self;
        match (self.line, self.column) {
            (Some(line), Some(column)) => {
                write!(out, "line {line}, column {column}: {problem}\n{excerpt}")
            }
            (Some(line), None) => write!(out, "line {line}: {problem}\n{excerpt}"),
            (None, _) => problem.fmt(out),
        }
    }
}

impl std::error::Error for ReadError {}
