//! The cells of a sheet of marks. We own seven columns of the rows that we grade, and the rest is
//! the teacher's. Columns may be added, but never changed or removed.

use std::path::{Path, PathBuf};

use mirrorbeam::problem::Problem;
use unicode_normalization::UnicodeNormalization;

use super::mark::Mark;
use crate::os::file::without_dots;
use crate::words::text;

const TITLES: [&str; 7] = ["name", "problem", "verdict", "input", "expected", "output", "hint"];
/// The column for text that a new grade replaces. It is added when it is first needed.
const EARLIER: &str = "earlier";
const FAILURES: [&str; 4] = ["wrong", "crash", "timeout", "memory"];
/// A spreadsheet saves with one of these, by the user's region.
const DELIMITERS: [u8; 3] = *b",;\t";
/// A cell of Excel holds 32,767 characters.
const LONGEST_CELL: usize = 32_000;

pub struct Rows {
    delimiter: u8,
    rows: Vec<Vec<String>>,
    /// The row of titles. The teacher may have put others above it.
    titles: usize,
}

/// The two files that a row's name can mean.
struct NamedFile {
    row: usize,
    from_the_sheet: PathBuf,
    from_here: PathBuf,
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
            let rows = records(text, delimiter)?;
            let has = |row: &[String], title| column(row, title).is_some();
            let titles = rows.iter().position(|row| has(row, "name") && has(row, "verdict"))?;
            Some(Self { delimiter, rows, titles })
        })
    }

    pub fn problem_of(&self, name: &str, sheet_folder: &Path) -> Option<Problem> {
        let row = *rows_of(name, &self.named_files(sheet_folder)).first()?;
        Problem::from_name(self.cell(row, "problem").trim())
    }

    /// Puts each mark in the rows that name its file, or else in a new row.
    pub fn update(&mut self, marks: &[Mark], sheet_folder: &Path) {
        let mut named_files = self.named_files(sheet_folder);
        for mark in marks {
            let old_rows = rows_of(&mark.name, &named_files);
            if old_rows.is_empty() {
                let row = self.rows.len();
                self.rows.push(Vec::new());
                self.set_grade(row, mark);
                self.set(row, "name", as_text(&seen_from(sheet_folder, &mark.name)));
                named_files.push(self.named_file(row, sheet_folder));
            } else if !mark.is_pending {
                old_rows.into_iter().for_each(|row| self.set_grade(row, mark));
            }
        }
    }

    fn named_files(&self, sheet_folder: &Path) -> Vec<NamedFile> {
        (self.titles + 1..self.rows.len()).map(|row| self.named_file(row, sheet_folder)).collect()
    }

    fn named_file(&self, row: usize, sheet_folder: &Path) -> NamedFile {
        let [from_the_sheet, from_here] =
            [sheet_folder, Path::new("")].map(|folder| file_named(self.cell(row, "name"), folder));
        NamedFile { row, from_the_sheet, from_here }
    }

    /// An old row keeps its name as it is spelled, since a formula may look it up. Whatever may be
    /// the teacher's own text moves to the column of earlier text.
    fn set_grade(&mut self, row: usize, mark: &Mark) {
        let had_failed = FAILURES.contains(&self.cell(row, "verdict").trim());
        let mut earlier = self.cell(row, EARLIER).to_owned();
        for (title, new) in TITLES.into_iter().zip(cells(mark)).skip(1) {
            let old = self.cell(row, title).trim();
            let is_surely_ours = match title {
                "problem" => Problem::from_name(old).is_some(),
                "verdict" => had_failed || ["pass", "error"].contains(&old),
                "hint" => false,
                _ => had_failed,
            };
            if !is_surely_ours && old != new.trim() && !earlier.contains(old) {
                earlier = format!("{earlier}\n{old}").trim_start_matches('\n').to_owned();
            }
            self.set(row, title, new);
        }
        if earlier != self.cell(row, EARLIER) {
            self.set(row, EARLIER, as_text(&earlier));
        }
    }

    fn cell(&self, row: usize, title: &str) -> &str {
        let cell = column(&self.rows[self.titles], title).and_then(|at| self.rows[row].get(at));
        cell.map_or("", String::as_str)
    }

    /// A column that is missing is added, past every cell that is in use.
    fn set(&mut self, row: usize, title: &str, text: String) {
        let at = column(&self.rows[self.titles], title).unwrap_or_else(|| {
            let width = self.rows.iter().map(Vec::len).max().unwrap_or_default();
            self.rows[self.titles].resize(width, String::new());
            self.rows[self.titles].push(title.to_owned());
            width
        });
        let width = self.rows[self.titles].len().max(self.rows[row].len());
        self.rows[row].resize(width, String::new());
        self.rows[row][at] = text;
    }

    /// Excel reads a file as UTF-8 only if it starts with a byte-order mark.
    pub fn to_csv(&self) -> Vec<u8> {
        let lines = self.rows.iter().flat_map(|row| line(row, self.delimiter));
        "\u{feff}".bytes().chain(lines).collect()
    }
}

/// A name is a path from the sheet's folder or, if there is no such file, from the current one.
fn rows_of(name: &str, named_files: &[NamedFile]) -> Vec<usize> {
    let file = file_named(name, Path::new(""));
    let is_it = |named: &&NamedFile| {
        named.from_the_sheet == file || (named.from_here == file && !named.from_the_sheet.exists())
    };
    named_files.iter().filter(is_it).map(|named| named.row).collect()
}

/// One more line for a sheet that we began.
pub fn line_of(mark: &Mark) -> Vec<u8> {
    line(&cells(mark), b',')
}

/// An empty line is an empty row. The reader skips those, which would move the rows below them
/// away from the formulas that refer to them.
fn records(text: &str, delimiter: u8) -> Option<Vec<Vec<String>>> {
    let text = text.replace("\r\n", "\n");
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.ok()?;
        let from_its_start = text.bytes().skip(record.position()?.byte() as usize);
        rows.extend(from_its_start.take_while(|&byte| byte == b'\n').map(|_| Vec::new()));
        rows.push(record.iter().map(String::from).collect());
    }
    Some(rows)
}

fn line(row: &[String], delimiter: u8) -> Vec<u8> {
    if row.is_empty() {
        return b"\r\n".into();
    }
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

/// A name that means the same file from the sheet's folder, so that two folders with a `kim.py`
/// each can be graded into one sheet from inside them.
fn seen_from(sheet_folder: &Path, name: &str) -> String {
    let file = file_named(name, Path::new(""));
    if file_named(name, sheet_folder) == file {
        return name.to_owned();
    }
    text::harmless_path(file.strip_prefix(file_named(".", sheet_folder)).unwrap_or(&file))
}

/// In the order of the titles.
fn cells(mark: &Mark) -> [String; 7] {
    let too_large = tr!("grade.too_large");
    let [input, expected] = [&mark.input, &mark.expected]
        .map(|text| if text.len() > LONGEST_CELL { &too_large } else { text });
    [&mark.name, mark.problem, mark.verdict, input, expected, &mark.output, &mark.hint].map(as_text)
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
