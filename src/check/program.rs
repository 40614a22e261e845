//! A learner's program, ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::anyhow;
use mirrorbeam::problem::Puzzle;

use super::build::{self, Extras};
use super::build_folder::BuildFolder;
use super::language::Language;
use super::run::{self, Limits, Run};
use super::{source, table};
use crate::document::Text;
use crate::os::process::{self, Descendants};
use crate::text;

/// What to check.
pub enum Subject {
    File(PathBuf),
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

impl Subject {
    pub fn language(&self) -> Language {
        match self {
            Self::File(path) => Language::of_file(path),
            Self::Command(command) => Language::of_command(command[0].as_ref()),
        }
    }

    /// The file, or the source that the command names.
    pub fn source_path(&self) -> Option<&Path> {
        let is_source = |path: &&Path| Language::of_file(path) != Language::Other && path.is_file();
        match self {
            Self::File(path) => Some(path),
            Self::Command(command) => command.iter().map(Path::new).find(is_source),
        }
    }
}

pub struct Program {
    pub language: Language,
    /// The source as the learner wrote it, or empty if we do not have it.
    pub source: String,
    command: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// This comes before the folder, so that they are killed before it is removed.
    _descendants: Descendants,
    /// A program given as a command has no build folder, and runs in the current one.
    folder: Option<BuildFolder>,
}

impl Program {
    /// Builds it, for runs with this much memory. Dropping it kills whatever its runs left behind.
    pub fn of(subject: &Subject, megabytes: u64, extras: &Extras) -> anyhow::Result<Self> {
        process::set_child_limits();
        let _descendants = Descendants::from_now_on();
        let (source, command, folder) = match subject {
            Subject::File(path) => {
                let Text { name, bytes, .. } = Text::of_file(path)?;
                let folder = BuildFolder::new(path, name, &bytes)?;
                (source::decode(&bytes), build::build(&folder, megabytes, extras)?, Some(folder))
            }
            Subject::Command(command) => {
                let text = subject.source_path().and_then(|path| Text::of_file(path).ok());
                let source = text.map(|text| source::decode(&text.bytes));
                (source.unwrap_or_default(), command.clone(), None)
            }
        };
        let (language, environment) = (subject.language(), extras.environment.clone());
        Ok(Self { language, source, command, environment, _descendants, folder })
    }

    /// The name of its file, as it appears in a run's stderr.
    pub fn name(&self) -> Option<&str> {
        self.folder.as_ref().map(|folder| folder.name.as_str())
    }

    /// Where it was built.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_ref().map(BuildFolder::path)
    }

    /// Runs it once. Several threads may do so at a time.
    pub fn run(
        &self,
        puzzle: &Puzzle,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Run> {
        let megabytes = limits.megabytes + self.language.extra_megabytes();
        self.try_run(puzzle, Limits { megabytes, ..limits }, cancelled).map_err(|error| {
            let name = text::harmless(&self.command[0].to_string_lossy());
            anyhow!(tr!("check.error.cannot_run", name = name, cause = text::io_cause(&error)))
        })
    }

    fn try_run(
        &self,
        puzzle: &Puzzle,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let (input, environment) = (puzzle.to_string(), self.environment.iter().cloned());
        let Some(folder) = &self.folder else {
            let mut command = run::command(&self.command);
            command.envs(environment);
            return run::run(command, &input, None, limits, cancelled);
        };
        let mut command = folder.command(&self.command);
        command.envs(environment);
        let file_name = table::row(puzzle.problem()).file_name;
        let run = match file_name.filter(|&name| self.source.contains(name)) {
            None => run::run(command, &input, None, limits, cancelled),
            Some(name) => {
                let own_folder = tempfile::tempdir_in(folder.path())?;
                let file = |extension| own_folder.path().join(name).with_extension(extension);
                fs::write(file("in"), &input)?;
                process::link_dev_stdin(own_folder.path())?;
                command.current_dir(&own_folder);
                run::run(command, &input, Some(&file("out")), limits, cancelled)
            }
        };
        Ok(folder.renamed(run?))
    }
}
