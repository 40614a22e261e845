//! Grades many programs, one at a time, since the end of a check stops every run of this process.

mod mark;
mod roll;
mod sheet;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use mirrorbeam::problem::Problem;

pub use roll::names_many;

use super::bar;
use crate::check::{Options, Outcome, Subject};
use crate::cli::choice::ProblemChoice;
use crate::cli::status::Exit;
use crate::os::process::{Interrupts, interrupted};
use crate::{record, text};
use mark::{Mark, name_of};
use roll::Submission;
use sheet::Sheet;

const PROBLEM_COLUMNS: usize = 9;
const VERDICT_COLUMNS: usize = 17;

pub fn run(
    given: &[PathBuf],
    problem: Option<Problem>,
    csv: Option<&Path>,
    options: impl Fn(Problem) -> Options,
) -> anyhow::Result<Exit> {
    let sheet = csv.map(Sheet::at).transpose()?;
    let programs = roll::programs(given)?;
    let table = Table::new(&programs, !matches!(sheet, Some(Sheet::Stdout)));
    let (mut marks, mut is_problem_in_doubt) = (Vec::new(), false);
    let record = |marks: &[Mark]| sheet.as_ref().map_or(Ok(()), |sheet| sheet.record(marks));

    let interrupts = Interrupts::hold()?;
    record(&marks)?;
    table.row(["name", "problem", "verdict", "note"].map(|key| tr!(&format!("grade.{key}"))))?;
    for Submission { path, given } in &programs {
        let choice = ProblemChoice::within(problem, path, given);
        let problem = choice.problem();
        let outcome = check_file(path, &options(problem));
        if interrupted() {
            break;
        }
        is_problem_in_doubt |= outcome.as_ref().is_ok_and(|outcome| choice.is_in_doubt(outcome));
        let mark = Mark::new(path, problem, outcome);
        let cells = mark.cells();
        marks.push(mark);
        record(&marks)?;
        table.row(cells)?;
    }
    interrupts.release()?;

    let passed = marks.iter().filter(|mark| mark.has_passed()).count();
    table.line(&format!("\n{}", tr!("grade.total", passed = passed, count = marks.len())))?;
    if is_problem_in_doubt {
        table.line(&tr!("check.report.other_problems"))?;
    }
    if passed < marks.len() && sheet.is_none() {
        table.line(&tr!("grade.more"))?;
    }
    Ok(if passed == marks.len() { Exit::Done } else { Exit::No })
}

fn check_file(path: &Path, options: &Options) -> anyhow::Result<Outcome> {
    // Reading a pipe would keep the others waiting for ever.
    ensure!(path.is_file() || !path.exists(), tr!("grade.error.unreadable", name = name_of(path)));
    bar::showing(|progress| {
        record::check_and_explain(&Subject::File(path.to_owned()), options, progress)
    })
}

/// Printed a row at a time, as the marks come.
struct Table {
    name_columns: usize,
    is_shown: bool,
}

impl Table {
    fn new(programs: &[Submission], is_shown: bool) -> Self {
        let names = programs.iter().map(|program| text::width(&name_of(&program.path)));
        let widest = names.fold(text::width(&tr!("grade.name")), usize::max);
        Self { name_columns: widest + 2, is_shown }
    }

    fn row(&self, cells: [String; 4]) -> anyhow::Result<()> {
        let widths = [self.name_columns, PROBLEM_COLUMNS, VERDICT_COLUMNS, 0];
        let padded = cells.iter().zip(widths).map(|(cell, columns)| text::pad(cell, columns));
        self.line(padded.collect::<String>().trim_end())
    }

    fn line(&self, line: &str) -> anyhow::Result<()> {
        if self.is_shown {
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }
}
