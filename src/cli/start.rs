//! `start`: a program for the learner to finish.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use mirrorbeam::problem::Problem;

use super::args::{one_of, problem};
use super::status::Exit;
use crate::course::starter::Template;
use crate::os::file::cannot_write;
use crate::words::text;

#[derive(clap::Args)]
#[command(about = tr!("start.help.about"), after_help = tr!("start.help.example"))]
pub struct Args {
    #[arg(value_name = "PROBLEM", value_parser = problem(), help = tr!("start.help.problem"))]
    problem: Problem,
    #[arg(long = "in", value_name = "python|cpp|java", help = tr!("start.help.language"))]
    #[arg(value_parser = one_of(&Template::ALL, |template| template.name))]
    template: Template,
    #[arg(short, long, value_name = "FILE", help = tr!("start.help.output"))]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let (problem, extensions) = (args.problem, args.template.extensions);
    // The number tells `check` which problem the file solves.
    let number = problem.judge_number().map(|number| format!("_{number}")).unwrap_or_default();
    let usual_name = format!("{problem}{number}.{}", extensions[0]);
    let path = args.output.clone().unwrap_or(usual_name.into());
    let name = text::harmless_path(&path);
    // `check` knows a program's language by its extension.
    let extension = path.extension().unwrap_or_default();
    ensure!(
        extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)),
        tr!("start.error.extension", name = name, extension = extensions[0])
    );
    write_new(&path, &args.template.starter(problem)).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => anyhow!(tr!("start.error.exists", name = name)),
        _ => cannot_write(&path, &error),
    })?;

    let is_plain = name.chars().all(|symbol| symbol.is_alphanumeric() || "._-/".contains(symbol));
    let word = if is_plain { name.clone() } else { format!("\"{name}\"") };
    writeln!(io::stdout(), "{}", tr!("start.next", name = name, word = word, problem = problem))?;
    Ok(Exit::Done)
}

/// Leaves no half-written file, which would be in the way of the next try.
fn write_new(path: &Path, source: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(source.as_bytes());
    written.or_else(|error| fs::remove_file(path).and(Err(error)))
}
