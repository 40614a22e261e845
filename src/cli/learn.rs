//! `learn`: the lessons.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::args::LookArgs;
use super::show::show;
use super::status::Exit;
use crate::course::lesson::{self, Lesson};
use crate::course::syllabus::{self, BundledLesson};
use crate::document::{Text, WantedEnds, bundled};
use crate::host::files::{ProgressFile, own_folder};
use crate::os::file::read_file;
use crate::viewer::host::ProgressStore;
use crate::viewer::{Launch, Start};
use crate::words::text;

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
        for bundled in syllabus::lessons() {
            writeln!(
                io::stdout(),
                "{}  {:<9} {}",
                bundled.number(),
                bundled.name,
                bundled.title()
            )?;
        }
        return Ok(Exit::Done);
    }
    let start = args.lesson.as_deref().map_or(Ok(Start::Lessons), find)?;
    show(Launch {
        start,
        ..args.look.launch(Text::from(bundled::sample()).load(WantedEnds::ANY)?)
    })?;
    Ok(Exit::Done)
}

/// A unit or a lesson comes before a file of the same name: `./2` opens the file.
fn find(given: &Path) -> anyhow::Result<Start> {
    match given.to_str().and_then(find_in_course) {
        Some(bundled) => Ok(Start::BundledLesson(bundled)),
        None if given.try_exists().unwrap_or(true) => Ok(Start::Lesson(open(given)?)),
        None => bail!(tr!("cli.learn.unknown", name = text::harmless_path(given))),
    }
}

fn find_in_course(given: &str) -> Option<BundledLesson> {
    let Ok(unit) = given.parse() else { return syllabus::find(given) };
    // The viewer says so if the progress cannot be read.
    syllabus::next_in_unit(unit, &ProgressFile(own_folder()).load().unwrap_or_default())
}

fn open(path: &Path) -> anyhow::Result<Lesson> {
    lesson::read(&read_file(path, lesson::MAX_BYTES)?).with_context(|| text::harmless_path(path))
}
