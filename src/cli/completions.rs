//! `completions`: a script that teaches a shell our commands.

use std::io::{self, Write};

use clap_complete::Shell;

use super::Exit;

#[derive(clap::Args)]
#[command(about = tr!("cli.completions.about"), after_help = tr!("cli.completions.example"))]
pub struct Args {
    #[arg(value_name = "SHELL", help = tr!("cli.completions.shell"))]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> anyhow::Result<Exit> {
    // The generator panics if its writer fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "mirrorbeam", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}
