//! The cells of a sheet of marks. We own seven columns of the rows that we grade, and the rest is
//! the teacher's. Columns may be added, but never changed or removed.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::mark::Mark;
use crate::os::file::without_dots;

const TITLES: [&str; 7] = ["name", "problem", "verdict", "input", "expected", "output", "hint"];
/// A spreadsheet saves with one of these, by the user's region.
const DELIMITERS: [u8; 3] = *b",;\t";
/// A cell of Excel holds 32,767 characters.
const LONGEST_INPUT: usize = 32_000;

#[derive(Clone)]
pub struct Rows {
    delimiter: u8,
    rows: Vec<Vec<String>>,
    /// The row of titles. The teacher may have put others above it.
    titles: usize,
}

impl Default for Rows {
    fn default() -> Self {
        Self { delimiter: b',', rows: vec![TITLES.map(String::from).into()], titles: 0 }
    }
}

impl Rows {
    /// `None` if the text is not empty, and no row has the titles `name` and `verdict`.
    pub fn parse(text: &str) -> Option<Self> {
        if text.trim().is_empty() {
            return Some(Self::default());
        }
        DELIMITERS.into_iter().find_map(|delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            reader.delimiter(delimiter).has_headers(false).flexible(true);
            let rows: Vec<Vec<String>> =
                reader.from_reader(text.as_bytes()).deserialize().collect::<Result<_, _>>().ok()?;
            let has = |row: &[String], title| column(row, title).is_some();
            let titles = rows.iter().position(|row| has(row, "name") && has(row, "verdict"))?;
            Some(Self { delimiter, rows, titles })
        })
    }

    /// Puts each mark in the rows that name its file, or else in a new row. A name may be a path
    /// from the current folder or from the sheet's.
    pub fn update(&mut self, marks: &[Mark], sheet_folder: &Path) {
        let columns = TITLES.map(|title| self.column_for(title));
        let width = self.rows[self.titles].len();
        let files: Vec<Option<[PathBuf; 2]>> = (self.rows.iter().enumerate())
            .map(|(number, row)| {
                let name = row.get(columns[0]).filter(|_| number > self.titles)?;
                Some([Path::new(""), sheet_folder].map(|folder| file_named(name, folder)))
            })
            .collect();
        for mark in marks {
            let file = file_named(&mark.name, Path::new(""));
            let names_it =
                |&number: &usize| files[number].as_ref().is_some_and(|named| named.contains(&file));
            let mut numbers: Vec<usize> = (0..files.len()).filter(names_it).collect();
            // An old row keeps its name as it is spelled, since a formula may look it up.
            let kept_columns = usize::from(!numbers.is_empty());
            if numbers.is_empty() {
                numbers.push(self.rows.len());
                self.rows.push(Vec::new());
            } else if mark.is_pending {
                continue;
            }
            for number in numbers {
                let row = &mut self.rows[number];
                row.resize(width.max(row.len()), String::new());
                for (column, cell) in columns.into_iter().zip(cells(mark)).skip(kept_columns) {
                    row[column] = cell;
                }
            }
        }
    }

    /// One of ours that the teacher has removed comes back, past every cell that is in use.
    fn column_for(&mut self, title: &str) -> usize {
        column(&self.rows[self.titles], title).unwrap_or_else(|| {
            let width = self.rows.iter().map(Vec::len).max().unwrap_or_default();
            self.rows[self.titles].resize(width, String::new());
            self.rows[self.titles].push(title.to_owned());
            width
        })
    }

    /// Excel reads a file as UTF-8 only if it starts with a byte-order mark.
    pub fn to_csv(&self) -> Vec<u8> {
        let lines = self.rows.iter().flat_map(|row| line(row, self.delimiter));
        "\u{feff}".bytes().chain(lines).collect()
    }
}

/// One more line for a sheet that we began.
pub fn line_of(mark: &Mark) -> Vec<u8> {
    line(&cells(mark), b',')
}

fn line(row: &[String], delimiter: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new();
    let mut writer =
        writer.delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    writer.write_record(row).expect("memory can be written to");
    writer.into_inner().expect("memory can be written to")
}

fn column(row: &[String], title: &str) -> Option<usize> {
    row.iter().position(|cell| cell.trim().eq_ignore_ascii_case(title))
}

/// The same for every spelling of a path, on whichever system it was written.
fn file_named(name: &str, folder: &Path) -> PathBuf {
    let name = name.strip_prefix('\'').filter(|rest| may_run(rest)).unwrap_or(name);
    let path = without_dots(&folder.join(name.trim().replace('\\', "/")));
    path.to_string_lossy().nfc().collect::<String>().into()
}

/// In the order of the titles.
fn cells(mark: &Mark) -> [String; 7] {
    let too_large = tr!("grade.too_large");
    let input = if mark.input.len() > LONGEST_INPUT { &too_large } else { &mark.input };
    [&mark.name, mark.problem, mark.verdict, input, &mark.expected, &mark.output, &mark.hint]
        .map(as_text)
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: &str) -> String {
    if may_run(cell) { format!("'{cell}") } else { cell.to_owned() }
}

fn may_run(cell: &str) -> bool {
    cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_cell_that_could_be_a_formula_gets_an_apostrophe() {
        for cell in ["=1+1", "+1", "-1", "@SUM(A1)", "\t1", "\r1", " =1"] {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
        for cell in ["", "3", "a=b.py", "김철수.py"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
