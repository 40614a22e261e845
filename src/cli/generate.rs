//! `generate`: a new map.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use mirrorbeam::map::Kind;

use super::{Exit, args, warn};
use crate::store::Recipe;

/// A seed that we choose is short enough to read out to a class.
const CHOSEN_SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(about = tr!("cli.generate.about"), after_help = tr!("cli.generate.example"))]
pub struct Args {
    #[arg(value_name = "KIND", value_parser = args::one_of(Kind::ALL, Kind::name), help = tr!("cli.generate.kind"))]
    kind: Kind,
    #[arg(long, value_name = "WxH", value_parser = size, help = tr!("cli.generate.size"))]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "N", value_parser = args::whole::<u64>, help = tr!("cli.generate.seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "PERCENT", value_parser = percent, help = tr!("cli.generate.walls"))]
    walls: Option<u8>,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % CHOSEN_SEEDS);
    let size = args.size.unwrap_or(args.kind.default_size());
    let map = Recipe { kind: args.kind, size, seed, walls: args.walls }.generate()?;
    if args.seed.is_none() {
        warn(&tr!("cli.generate.chose_seed", seed = seed));
    }
    io::stdout().write_all(map.to_string().as_bytes())?;
    Ok(Exit::Done)
}

fn percent(text: &str) -> Result<u8, String> {
    args::within(0..=100)(text.strip_suffix('%').unwrap_or(text))
}

fn size(text: &str) -> Result<(usize, usize), String> {
    Recipe::parse_size(text).ok_or_else(|| tr!("field.size_form"))
}
