//! `problems`: each problem, with its question.

use std::io::{self, Write};

use mirrorbeam::problem::Problem;

use super::status::{COLUMNS, Exit};
use crate::scene::question;
use crate::words::text::wrap;

#[derive(clap::Args)]
#[command(about = tr!("cli.problems.about"), after_help = tr!("cli.problems.example"))]
pub struct Args {}

pub fn run() -> anyhow::Result<Exit> {
    let longest = Problem::ALL.iter().map(|problem| problem.name().len()).max().unwrap_or(0);
    for &problem in Problem::ALL {
        let head = format!("{problem:<longest$} BOJ {:<6} ", problem.number());
        let lines = wrap(&question(problem), COLUMNS - head.len());
        writeln!(io::stdout(), "{head}{}", lines.join(&format!("\n{}", " ".repeat(head.len()))))?;
    }
    Ok(Exit::Done)
}
