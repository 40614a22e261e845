//! `link`: an address at which the page opens on a step of a search.

use std::io::{self, Write};
use std::sync::Arc;

use mirrorbeam::Algorithm;

use super::args::{self, MapArgs};
use super::status::Exit;
use crate::document::link::{Link, LinkedSearch, Writer};

#[derive(clap::Args)]
#[command(about = tr!("cli.link.about"), after_help = tr!("cli.link.example"))]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    #[arg(long, value_name = "URL", value_parser = page_address, help = tr!("cli.link.base"))]
    base: String,
    #[arg(long, value_name = "A", value_parser = args::algorithm(), help = tr!("cli.algo"))]
    algo: Option<Algorithm>,
    #[arg(long, value_name = "B", value_parser = args::algorithm(), help = tr!("cli.vs"))]
    vs: Option<Algorithm>,
    #[arg(long, value_name = "N", value_parser = args::whole::<usize>, help = tr!("cli.view.step"))]
    step: Option<usize>,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let puzzle = Arc::new(args.map.load()?.puzzle);
    let link = Link::Search(LinkedSearch {
        shows_difference: false,
        algorithm: args::suited_or_usual(args.algo, &puzzle)?,
        versus: args::suited(args.vs, puzzle.problem())?,
        step: args.step.unwrap_or(0),
        is_editing: false,
        puzzle,
    });
    writeln!(io::stdout(), "{}#{}", args.base, Writer::default().write(&link)?)?;
    Ok(Exit::Done)
}

/// An address that was copied from the browser already has a fragment, which is dropped.
fn page_address(given: &str) -> Result<String, String> {
    let address = given.split('#').next().unwrap_or_default().trim();
    let is_address = address.contains("://") && !address.contains(char::is_control);
    is_address.then(|| address.replace(' ', "%20")).ok_or_else(|| tr!("cli.link.bad_base"))
}
