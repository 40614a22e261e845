//! `problems`: each problem, with its question.

use std::io::{self, Write};

use mirrorbeam::problem::Problem;

use super::status::Exit;
use crate::scene::question;
use crate::words::text::wrap;

/// The name and the number take the rest of 80 columns.
const QUESTION_COLUMNS: usize = 61;

#[derive(clap::Args)]
#[command(about = tr!("cli.problems.about"), after_help = tr!("cli.problems.example"))]
pub struct Args {}

pub fn run() -> anyhow::Result<Exit> {
    for &problem in Problem::ALL {
        let lines = wrap(&question(problem), QUESTION_COLUMNS).join(&format!("\n{:18}", ""));
        writeln!(io::stdout(), "{problem:<6} BOJ {:<6} {lines}", problem.number())?;
    }
    Ok(Exit::Done)
}
