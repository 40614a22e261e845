//! A learner's program, ready to run.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use anyhow::anyhow;

use super::language::Language;
use super::run::{self, Limits, Run};
use super::workshop::Workshop;
use super::{Subject, build, source};
use crate::os::process;
use crate::store::Text;
use crate::text;

pub struct Program {
    pub language: Language,
    /// As the learner wrote it, or empty if we do not have it.
    pub source: String,
    command: Vec<OsString>,
    /// A command has none, and runs in the current folder.
    workshop: Option<Workshop>,
}

impl Program {
    pub fn of(subject: &Subject, megabytes: u64) -> anyhow::Result<Self> {
        match subject {
            Subject::File(path) => Self::of_file(path, megabytes),
            Subject::Command(command) => Ok(Self::of_command(command.clone())),
        }
    }

    fn of_file(path: &Path, megabytes: u64) -> anyhow::Result<Self> {
        let language = Language::of_file(path);
        let Text { name, bytes, .. } = Text::of_file(path)?;
        let source = source::decode(&bytes);
        let workshop = Workshop::new(path, name, &source)?;
        let command = build::build(&workshop, megabytes)?;
        Ok(Self { language, source, command, workshop: Some(workshop) })
    }

    fn of_command(command: Vec<OsString>) -> Self {
        let is_source = |path: &&Path| Language::of_file(path) != Language::Other && path.is_file();
        let script = command.iter().map(Path::new).find(is_source);
        let source = script.and_then(|path| Text::of_file(path).ok());
        let source = source.map(|text| source::decode(&text.bytes)).unwrap_or_default();
        Self {
            language: Language::of_command(command[0].as_ref()),
            source,
            command,
            workshop: None,
        }
    }

    pub fn run(&self, input: &str, limits: Limits, unwanted: &dyn Fn() -> bool) -> io::Result<Run> {
        let megabytes = limits.megabytes + self.language.extra_megabytes();
        let limits = Limits { megabytes, ..limits };
        match &self.workshop {
            Some(workshop) => workshop.run(&self.command, input, limits, unwanted),
            None => run::run(run::command(&self.command), input, limits, unwanted),
        }
    }

    pub fn cannot_run(&self, error: &io::Error) -> anyhow::Error {
        let name = text::harmless(&self.command[0].to_string_lossy());
        anyhow!(tr!("check.error.cannot_run", name = name, cause = text::io_cause(error)))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        process::kill_all_strays();
    }
}
