//! `trace`: every step of a search, as JSON Lines.

use std::io::{self, BufWriter, Write};

use mirrorbeam::Algorithm;

use super::args::{self, MapArgs};
use super::status::Exit;
use super::true_answer;
use crate::export::json;

#[derive(clap::Args)]
#[command(about = tr!("cli.trace.about"), after_help = tr!("cli.trace.example"))]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    #[arg(long, value_name = "A", value_parser = args::algorithm(), help = tr!("cli.algo"))]
    algo: Option<Algorithm>,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let input = args.map.load()?.puzzle;
    let algorithm = args::suited_or_usual(args.algo, &input)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for case in args.map.cases(&input) {
        let found = json::trace(&mut out, &case, algorithm)?;
        out.flush()?;
        true_answer::compare_search(&case, algorithm, &found)?;
    }
    Ok(Exit::Done)
}
