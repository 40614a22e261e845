//! `learn`: the lessons.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::Exit;
use super::args::LookArgs;
use crate::store::{Ends, Text, bundled};
use crate::teach::lesson::{BUNDLED, Lesson};
use crate::text;
use crate::tui::{self, Launch, Start};

#[derive(clap::Args)]
#[command(about = tr!("cli.learn.about"), after_help = tr!("cli.learn.example"))]
pub struct Args {
    #[arg(value_name = "LESSON", help = tr!("cli.learn.lesson"))]
    lesson: Option<PathBuf>,
    #[arg(long, conflicts_with = "lesson", help = tr!("cli.learn.list"))]
    list: bool,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    if args.list {
        for (place, (name, _)) in BUNDLED.iter().enumerate() {
            writeln!(
                io::stdout(),
                "{}  {name:<9} {}",
                place + 1,
                Lesson::title_of(place).unwrap_or_default()
            )?;
        }
        return Ok(Exit::Done);
    }
    let start = args.lesson.as_deref().map_or(Ok(Start::Lessons), find)?;
    tui::run(Launch { start, ..args.look.launch(Text::from(bundled::SAMPLE).load(Ends::ANY)?) })?;
    Ok(Exit::Done)
}

/// A number or a name wins over a file's: `./4` opens the file.
fn find(given: &Path) -> anyhow::Result<Start> {
    match given.to_str().and_then(Lesson::place_of) {
        Some(place) => Ok(Start::Lesson(Lesson::bundled(place)?, Some(place))),
        None if given.try_exists().unwrap_or(true) => Ok(Start::Lesson(Lesson::open(given)?, None)),
        None => bail!(tr!("cli.learn.unknown", name = text::harmless_path(given))),
    }
}
