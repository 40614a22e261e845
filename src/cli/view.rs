//! No subcommand: the viewer.

use super::Exit;
use super::args::MapArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    crate::tui::run(crate::tui::Launch::new(args.map.load()?))?;
    Ok(Exit::Done)
}
