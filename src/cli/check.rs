//! `check`: the smallest map that breaks a learner's program.

mod bar;
mod json;
mod report;
mod words;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure};

use super::Exit;
use super::args::{whole, within};
use crate::check::{self, Failure, Options, Subject, Twin};
use crate::os::process::Interrupts;
use crate::store::{Document, Ends, Loaded, Text, atomic};
use crate::text;
use crate::tui::{self, Launch, Start};

#[derive(clap::Args)]
#[command(about = tr!("check.help.about"), after_help = tr!("check.help.example"))]
pub struct Args {
    #[arg(value_name = "FILE", conflicts_with = "command", display_order = 1, help = tr!("check.help.file"))]
    file: Option<PathBuf>,
    // What follows FILE, which is then most likely a command that lacks its `--`.
    #[arg(hide = true)]
    surplus: Vec<OsString>,
    #[arg(value_name = "CMD", last = true, display_order = 2, help = tr!("check.help.command"))]
    command: Vec<OsString>,
    #[arg(long, value_name = "N", value_parser = within(1..=100_000_usize), help = tr!("check.help.maps"))]
    maps: Option<usize>,
    #[arg(long, value_name = "N", value_parser = whole::<u64>, default_value = "1", help = tr!("check.help.seed"))]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = within(0.01..=3600.0), help = tr!("check.help.time"))]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = within(8..=65_536_u64), default_value = "256", help = tr!("check.help.memory"))]
    memory_limit: u64,
    #[arg(long, value_name = "FILE", help = tr!("check.help.save"))]
    save: Option<PathBuf>,
    #[arg(long, help = tr!("check.help.view"))]
    view: bool,
    #[arg(long, help = tr!("check.help.json"))]
    json: bool,
}

impl Args {
    fn subject(&self) -> anyhow::Result<Subject> {
        match (&self.file, self.command.is_empty()) {
            (Some(file), _) if !self.surplus.is_empty() => {
                let rest = self.surplus.join(" ".as_ref());
                let command = text::harmless(&format!("{} {}", file.display(), rest.display()));
                bail!(tr!("check.error.no_dashes", command = command))
            }
            (Some(file), _) => Ok(Subject::File(file.clone())),
            (None, false) => Ok(Subject::Command(self.command.clone())),
            (None, true) => bail!(tr!("check.error.no_program")),
        }
    }

    fn options(&self) -> Options {
        let time_limit = self.time_limit.map(Duration::from_secs_f64);
        Options { seed: self.seed, maps: self.maps, time_limit, megabytes: self.memory_limit }
    }
}

/// A map with notes around it is not enough: the notes would be lost.
fn may_overwrite(path: &Path) -> bool {
    let is_bare_map = || {
        let loaded = Text::of_file(path).and_then(|text| text.load(Ends::ANY));
        loaded.is_ok_and(|loaded| Document::from(loaded).risk(path).is_none())
    };
    match path.metadata() {
        Ok(old) if old.is_file() => old.len() == 0 || is_bare_map(),
        Ok(old) => !old.is_dir(),
        Err(_) => true,
    }
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let subject = args.subject()?;
    if let Some(path) = args.save.as_deref().filter(|path| !may_overwrite(path)) {
        bail!(tr!("check.error.save_over", name = text::harmless_path(path)));
    }
    ensure!(!args.view || io::stdout().is_terminal(), tr!("check.error.no_terminal"));

    let interrupts = Interrupts::hold()?;
    let outcome = bar::showing(|progress| check::check(&subject, &args.options(), progress));
    interrupts.release()?;
    let outcome = outcome?;

    // A closed pipe must not lose the map, and a failed save must not lose the report.
    let saved = args
        .save
        .as_ref()
        .zip(outcome.failure.as_ref())
        .map(|(path, failure)| atomic::write(path, |out| write!(out, "{}", failure.trial.map)));
    let text = if args.json { json::line(&outcome)? } else { report::text(&outcome, args.seed) };
    writeln!(io::stdout(), "{text}")?;
    saved.transpose()?;

    let Some(failure) = outcome.failure else { return Ok(Exit::Done) };
    if args.view {
        // The viewer handles signals itself, so that it can restore the terminal.
        drop(interrupts);
        tui::run(launch(failure))?;
    }
    Ok(Exit::No)
}

fn launch(failure: Failure) -> Launch {
    let banner = Some(words::banner(&failure));
    let turned = failure.twin.as_ref().is_some_and(|twin| twin.turned);
    let name = if turned { tr!("check.view.turned") } else { tr!("check.view.name") };
    let (map, versus, start) = match failure.twin {
        Some(Twin { algorithm, map, .. }) => (map, Some(algorithm), Start::FirstDifference),
        None => (failure.trial.map, None, Start::Last),
    };
    Launch { versus, start, banner, ..Launch::new(Loaded::loose(name, map)) }
}
