//! Splits the lines of a spreadsheet into fields.

use std::io::{Cursor, SeekFrom};
use std::iter::repeat_n;
use std::ops::Range;

use super::line::{LONGEST_ROW, Line, Start};
use super::notation::{Notation, is_space};

pub const DELIMITERS: [u8; 3] = *b",;\t";

/// One line of a spreadsheet.
#[derive(Default)]
pub struct Record {
    delimiter: u8,
    /// How many fields it has, blank or not.
    pub fields: usize,
    /// From its first field that is not blank to its last.
    pub filled: Range<usize>,
    /// Those fields, with commas between them.
    pub text: String,
    /// How many fields are one cell.
    pub cells: usize,
    /// How many are one character of another kind.
    pub letters: usize,
    /// How many are longer.
    pub words: usize,
}

impl Record {
    fn push(&mut self, field: &str, notation: &Notation) {
        let index = self.fields;
        self.fields += 1;
        let mut chars = field.chars();
        match (chars.next(), chars.next()) {
            (None, _) => return,
            (Some(symbol), None) if notation.cells_in(symbol).is_some() => self.cells += 1,
            (Some(_), None) => self.letters += 1,
            (Some(_), Some(_)) => self.words += 1,
        }
        if self.filled.is_empty() {
            self.filled.start = index;
        } else {
            self.text.extend(repeat_n(',', self.fields - self.filled.end));
        }
        self.text.push_str(field);
        self.filled.end = self.fields;
    }

    /// Where its text starts in its line.
    pub fn start(&self) -> Start {
        Start::Field { index: self.filled.start, delimiter: self.delimiter }
    }

    /// Its text widened to cover these columns, with `blank` in each blank field, and where that starts.
    pub fn widened(&self, columns: Range<usize>, blank: &str) -> (String, Start) {
        let first_column = columns.start..columns.start + 1;
        let filled = if self.filled.is_empty() { &first_column } else { &self.filled };
        let before = repeat_n("", filled.start.saturating_sub(columns.start));
        let after = repeat_n("", columns.end.saturating_sub(filled.end));
        let mut text = String::new();
        for field in before.chain(self.text.split(',')).chain(after) {
            text.push_str(if field.is_empty() { blank } else { field });
            text.push(',');
        }
        text.pop();
        (text, Start::Field { index: columns.start.min(filled.start), delimiter: self.delimiter })
    }
}

/// A CSV reader that is given one line at a time, so that an open quote in a note cannot swallow
/// the rows below it.
pub struct Splitter<'a> {
    pub delimiter: u8,
    reader: csv::Reader<Cursor<&'a str>>,
    fields: csv::StringRecord,
}

impl<'a> Splitter<'a> {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let reader = builder.from_reader(Cursor::new(""));
        Self { delimiter, reader, fields: csv::StringRecord::new() }
    }

    /// The fields of a line, unless it is longer than any row can be.
    pub fn split(&mut self, line: Line<'a>) -> Option<Record> {
        if line.raw.len() > LONGEST_ROW {
            return None;
        }
        *self.reader.get_mut() = Cursor::new(line.raw);
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.read_record(&mut self.fields).ok()?;
        let mut record = Record { delimiter: self.delimiter, ..Record::default() };
        for field in &self.fields {
            // CSV takes a quote after a space for text, but people type `"C", "*"`.
            let field = field.trim_matches(|symbol| symbol == '"' || is_space(symbol));
            record.push(field, line.notation);
        }
        Some(record)
    }
}
