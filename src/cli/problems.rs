//! `problems`: each problem under its topic, with its question.

use std::io::{self, Write};

use mirrorbeam::problem::Problem;

use super::status::{COLUMNS, Exit};
use crate::scene::catalogue::{Catalogue, topic_name};
use crate::scene::question;
use crate::words::text::wrap;

const INDENT: &str = "  ";

#[derive(clap::Args)]
#[command(about = tr!("cli.problems.about"), after_help = tr!("cli.problems.example"))]
pub struct Args {}

pub fn run() -> anyhow::Result<Exit> {
    let (catalogue, mut out) = (Catalogue::of(Problem::ALL.iter().copied()), io::stdout());
    let below = " ".repeat(INDENT.len() + catalogue.row(Problem::default())[0].len() + 1);
    for group in Problem::ALL.chunk_by(|one, next| one.topic == next.topic) {
        writeln!(out, "{}", topic_name(group[0].topic))?;
        for &problem in group {
            let names = catalogue.row(problem).join(" ");
            writeln!(out, "{INDENT}{names}  {}", say!(problem, "teaches"))?;
            for line in wrap(&question(problem), COLUMNS - below.len()) {
                writeln!(out, "{below}{line}")?;
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", wrap(&tr!("topic.numbers"), COLUMNS).join("\n"))?;
    Ok(Exit::Done)
}
