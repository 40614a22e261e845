//! `solve`: the fewest mirrors, as a judge expects them.

use std::io::{self, BufWriter, Write};

use mirrorbeam::{Algorithm, solve};

use super::args::{self, MapArgs};
use super::{Exit, truth};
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
    let map = args.map.load()?.map;
    let beam = match args.algo {
        Some(algorithm) => truth::of_search(&map, algorithm, algorithm.solve(&map))?,
        None => solve(&map),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    match &beam {
        _ if args.json => json::solution(&mut out, &map, beam.as_ref())?,
        Some(beam) => writeln!(out, "{}", beam.mirrors())?,
        None => writeln!(out, "-1")?,
    }
    if args.draw {
        out.write_all(drawing::draw(&map, beam.as_ref()).as_bytes())?;
    }
    out.flush()?;
    Ok(if beam.is_some() { Exit::Done } else { Exit::No })
}
