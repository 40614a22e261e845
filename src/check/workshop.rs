//! A temporary folder with a copy of the source, in which it is built and run.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io};

use anyhow::anyhow;
use tempfile::TempDir;

use super::language::Language;
use super::run::{self, Limits, Run};
use super::source;
use crate::os::process;
use crate::text;

pub struct Workshop {
    folder: TempDir,
    pub language: Language,
    /// The copy. It has a name of our own: a script called `queue.py` would import itself.
    pub file: String,
    /// The learner's name for it, safe to show.
    pub name: String,
}

impl Workshop {
    pub fn new(path: &Path, name: String, source: &str) -> anyhow::Result<Self> {
        let language = Language::of_file(path);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let file = format!("Main.{extension}");
        let folder = tempfile::Builder::new().prefix("mirrorbeam-").tempdir().map_err(no_room)?;
        let workshop = Self { folder, language, file, name };
        workshop.write(&workshop.file, &source::adapted(source, language))?;
        Ok(workshop)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, file: &str, text: &str) -> anyhow::Result<()> {
        let path = self.folder().join(file);
        let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
        parent.and_then(|()| fs::write(&path, text)).map_err(no_room)
    }

    /// What the command says of our copy is reworded to speak of the learner's file.
    pub fn run(
        &self,
        words: &[impl AsRef<OsStr>],
        input: &str,
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let mut command = run::command(words);
        // A compiler that is killed leaves its own temporary files, so they go in here too.
        command.current_dir(self.folder()).envs(["TMPDIR", "TMP"].map(|it| (it, self.folder())));
        if self.language == Language::Java {
            command.envs(process::UTF8_LOCALE.iter().copied());
        }
        let mut run = run::run(command, input, limits, unwanted)?;
        for folder in self.folder().canonicalize().into_iter().chain([self.folder().to_owned()]) {
            run.stderr = run.stderr.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        run.stderr = run.stderr.replace(&self.file, &self.name);
        Ok(run)
    }
}

fn no_room(error: io::Error) -> anyhow::Error {
    anyhow!(tr!("check.error.temporary", cause = text::io_cause(&error)))
}
