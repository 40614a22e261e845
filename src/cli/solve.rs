//! `solve`: the answer, as the judge expects it.

use std::io::{self, BufWriter, Write};

use mirrorbeam::Algorithm;

use super::args::{self, MapArgs};
use super::status::Exit;
use super::true_answer;
use crate::export::finding::Finding;
use crate::export::{drawing, json};

#[derive(clap::Args)]
#[command(about = tr!("cli.solve.about"), after_help = tr!("cli.solve.example"))]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    #[arg(long, value_name = "A", value_parser = args::algorithm(), help = tr!("cli.algo"))]
    algo: Option<Algorithm>,
    #[arg(long, help = tr!("cli.solve.draw"))]
    draw: bool,
    #[arg(long, conflicts_with = "draw", help = tr!("cli.solve.json"))]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let input = args.map.load()?.puzzle;
    let (problem, mut exit) = (input.problem(), Exit::Done);
    let algorithm = args::suited(args.algo, problem)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for case in args.map.cases(&input) {
        let answer = match algorithm {
            None => case.case_answer(),
            Some(algorithm) => {
                let found = case.case_answer_by(algorithm);
                true_answer::compare_search(&case, algorithm, &found)?;
                found?
            }
        };
        if args.json {
            json::solution(&mut out, &case, &answer, &Finding::of(&case, algorithm)?)?;
        } else {
            writeln!(out, "{}", case.output(&answer))?;
        }
        if args.draw {
            out.write_all(drawing::solution(&case, &Finding::of(&case, algorithm)?).as_bytes())?;
        }
        if answer.is_none() {
            exit = Exit::No;
        }
    }
    out.flush()?;
    Ok(exit)
}
