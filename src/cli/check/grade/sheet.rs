//! The marks as CSV, for a spreadsheet. Columns may be added, but never changed or removed.

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;

use super::mark::Mark;
use crate::store::{atomic, read_file};
use crate::text;

/// Excel reads a file as UTF-8 only if it starts with a byte-order mark.
const HEADER: &str = "\u{feff}name,problem,verdict,input,expected,output,hint\r\n";
/// A cell of Excel holds 32,767 characters.
const LONGEST_INPUT: usize = 32_000;

pub enum Sheet<'a> {
    Stdout,
    File(&'a Path),
}

impl<'a> Sheet<'a> {
    /// `-` is stdout. A file is replaced only if it is empty or has just our columns.
    pub fn at(path: &'a Path) -> anyhow::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stdout);
        }
        let name = text::harmless_path(path);
        let is_csv =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        ensure!(is_csv, tr!("grade.error.not_csv", name = name));
        let old = if path.is_file() { read_file(path, HEADER.len())? } else { Vec::new() };
        let is_ours = old.is_empty() || old.starts_with(HEADER.as_bytes());
        ensure!(is_ours, tr!("grade.error.not_ours", name = name));
        Ok(Self::File(path))
    }

    /// Called before the first mark and after each, so that Ctrl-C loses none.
    pub fn record(&self, marks: &[Mark]) -> anyhow::Result<()> {
        match (self, marks) {
            (Self::Stdout, []) => Ok(io::stdout().write_all(HEADER.as_bytes())?),
            (Self::Stdout, [.., newest]) => Ok(io::stdout().write_all(&row(newest)?)?),
            (Self::File(path), _) => atomic::write(path, |out| {
                out.write_all(HEADER.as_bytes())?;
                marks.iter().try_for_each(|mark| out.write_all(&row(mark)?))
            }),
        }
    }
}

fn row(mark: &Mark) -> io::Result<Vec<u8>> {
    let too_large = tr!("grade.too_large");
    let input = if mark.input.len() > LONGEST_INPUT { &too_large } else { &mark.input };
    let cells: [&str; 7] =
        [&mark.name, mark.problem, mark.verdict, input, &mark.expected, &mark.output, &mark.hint];
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    writer.write_record(cells.map(as_text))?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: &str) -> String {
    let may_run =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    if may_run { format!("'{cell}") } else { cell.to_owned() }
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
