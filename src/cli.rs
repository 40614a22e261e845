//! The command line: one file per subcommand.

mod args;
mod check;
mod completions;
mod export;
mod generate;
mod learn;
mod solve;
mod trace;
mod truth;
mod usage;
mod view;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::{Parser, Subcommand};

use crate::text::{self, Language};

/// How a command ended, if it gave an answer at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done,
    /// There is no beam, or the checked program failed.
    No,
}

#[derive(Parser)]
#[command(name = "mirrorbeam", version, about = tr!("cli.about"), after_help = tr!("cli.example"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: view::Args,
    #[arg(long, global = true, value_name = "en|ko", display_order = 90, help = tr!("cli.lang"))]
    #[arg(value_parser = args::one_of(&Language::ALL, Language::code))]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Export(export::Args),
    Generate(generate::Args),
    Learn(learn::Args),
    Check(check::Args),
    Completions(completions::Args),
}

pub fn run(mut arguments: Vec<OsString>) -> anyhow::Result<Exit> {
    if arguments.get(1).is_some_and(|word| word == "help") && !Path::new("help").is_file() {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    // The help and the errors of parsing are translated too, so the language comes first.
    usage::language_in(&arguments).unwrap_or_else(Language::of_system).select();
    let Some(cli) = usage::parse::<Cli>(arguments)? else { return Ok(Exit::Done) };
    match cli.command {
        None => view::run(&cli.view),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Learn(args)) => learn::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Completions(args)) => completions::run(&args, usage::command::<Cli>()),
    }
}

/// Tells the user something on stderr.
pub fn warn(message: &str) {
    // With stderr closed there is no one left to tell.
    let _ = writeln!(io::stderr(), "mirrorbeam: {}", text::harmless_lines(message));
}
