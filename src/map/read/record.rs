//! Splits the lines of a spreadsheet into fields.

use std::io::{Cursor, SeekFrom};
use std::iter::repeat_n;
use std::ops::Range;

use super::line::{LONGEST, Line, cells_in, is_space};

pub const DELIMITERS: [u8; 3] = *b",;\t";

/// The delimiter is looked for in this many of the lines that hold a map character.
const LINES_SEARCHED: usize = 100;

/// The delimiter, if the text is a spreadsheet: one of its lines is split into single cells.
pub fn find_delimiter(lines: &[Line<'_>]) -> Option<u8> {
    let mut candidates = lines.iter().filter(|line| line.cells() > 0).take(LINES_SEARCHED);
    candidates.find_map(|line| {
        if line.cells() == line.raw.len() {
            return None;
        }
        let mut present = DELIMITERS.into_iter().filter(|byte| line.raw.as_bytes().contains(byte));
        present.find(|&delimiter| {
            let record = Splitter::new(delimiter).split(line.raw);
            record.is_some_and(|record| record.cells > record.letters + record.words)
        })
    })
}

/// One line of a spreadsheet.
#[derive(Default)]
pub struct Record {
    /// How many fields it has, blank or not.
    pub fields: usize,
    /// From its first field that is not blank to its last.
    pub filled: Range<usize>,
    /// Those fields, with commas between them.
    pub text: String,
    /// How many fields are one map character.
    pub cells: usize,
    /// How many are one character of another kind.
    letters: usize,
    /// How many are longer.
    pub words: usize,
}

impl Record {
    fn push(&mut self, field: &str) {
        let index = self.fields;
        self.fields += 1;
        let mut symbols = field.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => return,
            (Some(symbol), None) if cells_in(symbol) > 0 => self.cells += 1,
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

    /// Its text widened to cover these columns, with `blank` in each blank field, and the column
    /// at which that starts.
    pub fn widened(&self, columns: Range<usize>, blank: &str) -> (usize, String) {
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
        (columns.start.min(filled.start), text)
    }
}

/// A CSV reader that is given one line at a time, so that an open quote in a note cannot swallow
/// the rows below it.
pub struct Splitter<'a> {
    reader: csv::Reader<Cursor<&'a str>>,
    fields: csv::StringRecord,
}

impl<'a> Splitter<'a> {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self { reader: builder.from_reader(Cursor::new("")), fields: csv::StringRecord::new() }
    }

    /// The fields of a line, unless it is longer than any row can be.
    pub fn split(&mut self, line: &'a str) -> Option<Record> {
        if line.len() > LONGEST {
            return None;
        }
        *self.reader.get_mut() = Cursor::new(line);
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.read_record(&mut self.fields).ok()?;
        let mut record = Record::default();
        for field in &self.fields {
            // CSV takes a quote after a space for text, but people type `"C", "*"`.
            record.push(field.trim_matches(|symbol| symbol == '"' || is_space(symbol)));
        }
        Some(record)
    }
}
