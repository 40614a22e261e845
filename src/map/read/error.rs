//! A cause together with its place in the text.

use std::fmt;

use unicode_width::UnicodeWidthChar;

use super::cause::Cause;
use super::line::{Line, RawLines, offset_of};
use super::notation::Notation;

/// An excerpt shows this many characters on either side of the fault.
const CONTEXT: usize = 32;

/// A [`Problem`](crate::map::Problem) and its place. It displays as the cause, then the line with a caret under it.
///
/// ```
/// let error = "3 1\nCoC".parse::<mirrorbeam::map::Map>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: 'o' is not a map character\n  CoC\n   ^");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: Cause,
    line: Option<usize>,
    column: Option<usize>,
    excerpt: String,
}

impl ReadError {
    /// The cause.
    pub fn problem(&self) -> &Cause {
        &self.cause
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character at fault on that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// The same place, with another cause.
    pub(super) fn with_cause(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }

    /// The same fault, where this many lines stand above the text that was read.
    pub(crate) fn below(self, lines: usize) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }

    /// Two lines that are safe to print: the text at fault, and carets under it.
    pub fn excerpt(&self) -> Option<&str> {
        self.line.map(|_| self.excerpt.as_str())
    }
}

impl Cause {
    /// What is wrong with a character that stands in a row and is not a cell.
    pub(super) fn stray(symbol: char) -> Self {
        if symbol == char::REPLACEMENT_CHARACTER { Self::Undecodable } else { Self::Stray(symbol) }
    }

    /// The same, in a format whose cells are these.
    pub(super) fn not_among(symbol: char, symbols: &'static [&'static str]) -> Self {
        match Self::stray(symbol) {
            Self::Stray(symbol) => Self::NotACell { symbol, symbols },
            undecodable => undecodable,
        }
    }

    /// The same for an item of a list, which may be longer than a character.
    pub(super) fn not_a_symbol(item: &str, symbols: &'static [&'static str]) -> Self {
        Self::NotASymbol { item: printable(item.chars(), CONTEXT), symbols }
    }

    /// Blames the row at a place in a nested list, from 0.
    pub(super) fn in_list_row(self, place: usize) -> Self {
        Self::InList { row: place + 1, cause: Box::new(self) }
    }

    /// Blames the character that starts at a byte of a whole text.
    pub(super) fn at_offset(self, text: &str, byte: usize) -> ReadError {
        let notation = Notation::new(&[], &[]);
        let Some(line) = line_at(text, byte, &notation) else { return self.into() };
        self.at_byte(line, byte.saturating_sub(offset_of(line.text, text)).min(line.text.len()))
    }

    /// Blames the line that holds a byte of a whole text.
    pub(super) fn on_line_at(self, text: &str, byte: usize) -> ReadError {
        match line_at(text, byte, &Notation::new(&[], &[])) {
            Some(line) => self.at(line),
            None => self.into(),
        }
    }

    /// Blames a whole line.
    pub(super) fn at(self, line: Line<'_>) -> ReadError {
        let shown = printable(line.as_written().chars(), 2 * CONTEXT);
        let excerpt = format!("  {shown}\n  {}", "^".repeat(width(&shown)));
        ReadError { cause: self, line: Some(line.number), column: None, excerpt }
    }

    /// Blames the character that starts at a byte of the line's text.
    pub(super) fn at_byte(self, line: Line<'_>, byte: usize) -> ReadError {
        let (before, after) = line.raw.split_at(line.byte_in_raw(byte));
        let left: String = printable(before.chars().rev(), CONTEXT).chars().rev().collect();
        let right = printable(after.chars(), CONTEXT);
        ReadError {
            cause: self,
            line: Some(line.number),
            column: Some(before.chars().count() + 1),
            excerpt: format!("  {left}{right}\n  {}^", " ".repeat(width(&left))),
        }
    }
}

fn line_at<'a>(text: &'a str, byte: usize, notation: &'a Notation) -> Option<Line<'a>> {
    let reaches = |(_, raw): &(usize, &str)| offset_of(raw, text) + raw.len() >= byte;
    let (number, raw) = RawLines::of(text).find(reaches)?;
    Line::new(number, raw, notation)
}

/// Refuses a line that holds bytes which could not be decoded, since it may have been a row.
pub fn check_decoded(line: Line<'_>) -> Result<(), ReadError> {
    let spoiled = line.text.find(char::REPLACEMENT_CHARACTER);
    spoiled.map_or(Ok(()), |byte| Err(Cause::Undecodable.at_byte(line, byte)))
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

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None, column: None, excerpt: String::new() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cause, excerpt, .. } = self;
        match (self.line, self.column) {
            (Some(line), Some(column)) => {
                write!(out, "line {line}, column {column}: {cause}\n{excerpt}")
            }
            (Some(line), None) => write!(out, "line {line}: {cause}\n{excerpt}"),
            (None, _) => cause.fmt(out),
        }
    }
}

impl std::error::Error for ReadError {}
