//! `solve`: the answer, as the judge expects it.

use std::io::{self, BufWriter, Write};

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Algorithm, Beam, solve};

use super::args::{self, MapArgs};
use super::status::Exit;
use super::true_answer;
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
    let input = args.map.load()?.map;
    let (problem, mut exit) = (input.problem(), Exit::Done);
    let algorithm = args::suited(args.algo, problem)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for case in input.cases() {
        let answer = match algorithm {
            Some(algorithm) => {
                true_answer::compare_search(&case, algorithm, case.answer_by(algorithm))?
            }
            None => case.solve(),
        };
        if args.json {
            json::solution(&mut out, &case, answer, &route(&case, algorithm)?)?;
        } else {
            writeln!(out, "{}", problem.answer_text(answer))?;
        }
        if args.draw {
            out.write_all(drawing::draw(&case, &route(&case, algorithm)?).as_bytes())?;
        }
        if answer.is_none() {
            exit = Exit::No;
        }
    }
    out.flush()?;
    Ok(exit)
}

/// Every cell of an algorithm's route, or of a best one.
fn route(map: &Puzzle, algorithm: Option<Algorithm>) -> anyhow::Result<Vec<Cell>> {
    let usual = algorithm.unwrap_or(map.problem().default_algorithm());
    Ok(match (&map.beam_map(), algorithm) {
        (Some(lasers), None) => solve(lasers).iter().flat_map(Beam::path).collect(),
        (Some(lasers), Some(algorithm)) => {
            algorithm.solve(lasers)?.iter().flat_map(Beam::path).collect()
        }
        (None, _) => map.route_by(usual)?,
    })
}
