//! The command line: one file per subcommand.

mod args;
mod check;
mod choice;
mod completions;
mod export;
mod generate;
mod learn;
mod link;
mod problems;
mod replay;
mod show;
mod solve;
mod start;
mod status;
mod trace;
mod true_answer;
mod usage;
mod view;

use std::ffi::OsString;
use std::path::Path;

use clap::{Parser, Subcommand};

pub use status::{Exit, warn};

use crate::words::text::Language;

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
    Link(link::Args),
    Generate(generate::Args),
    Problems(problems::Args),
    Learn(learn::Args),
    Start(start::Args),
    Check(check::Args),
    Replay(replay::Args),
    Completions(completions::Args),
}

pub fn run(mut arguments: Vec<OsString>) -> anyhow::Result<Exit> {
    if completions::answer_tab(&arguments, usage::command::<Cli>)? {
        return Ok(Exit::Done);
    }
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
        Some(Command::Link(args)) => link::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Problems(_)) => problems::run(),
        Some(Command::Learn(args)) => learn::run(&args),
        Some(Command::Start(args)) => start::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Completions(args)) => completions::run(&args, usage::command::<Cli>),
    }
}
