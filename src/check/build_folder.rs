//! A temporary folder with a copy of the source, in which it is built and run.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::{fs, io};

use anyhow::anyhow;
use tempfile::TempDir;

use super::language::Language;
use super::run::{self, Run};
use super::source;
use crate::os::process;
use crate::text;

pub struct BuildFolder {
    directory: TempDir,
    pub language: Language,
    /// The name of the copy. We choose it, because a script called `queue.py` would import itself.
    pub file: String,
    /// The name of the learner's file, safe to show.
    pub name: String,
    /// Some of the source is not UTF-8.
    pub has_undecoded_bytes: bool,
}

impl BuildFolder {
    pub fn new(path: &Path, name: String, source: &[u8]) -> anyhow::Result<Self> {
        let language = Language::of_file(path);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let file = format!("Main.{extension}");
        let directory =
            tempfile::Builder::new().prefix("mirrorbeam-").tempdir().map_err(cannot_write)?;
        let has_undecoded_bytes = source::has_undecoded_bytes(&source::decode(source));
        let folder = Self { directory, language, file, name, has_undecoded_bytes };
        folder.write(&folder.file, source::adapted(source, language))?;
        process::link_dev_stdin(folder.path()).map_err(cannot_write)?;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.directory.path()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let path = self.path().join(file);
        let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
        parent.and_then(|()| fs::write(&path, contents)).map_err(cannot_write)
    }

    /// A command that runs here.
    pub fn command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        let mut command = run::command(words);
        // A compiler that is killed leaves its own temporary files, so they go in here too.
        command.current_dir(self.path()).envs(["TMPDIR", "TMP"].map(|name| (name, self.path())));
        if self.language == Language::Java {
            command.envs(process::UTF8_LOCALE.iter().copied());
        }
        command
    }

    /// The run, with the learner's file name in its stderr in place of that of the copy.
    pub fn renamed(&self, mut run: Run) -> Run {
        for folder in self.path().canonicalize().into_iter().chain([self.path().to_owned()]) {
            run.stderr = run.stderr.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        run.stderr = run.stderr.replace(&self.file, &self.name);
        run
    }
}

fn cannot_write(error: io::Error) -> anyhow::Error {
    anyhow!(tr!("check.error.temporary", cause = text::io_cause(&error)))
}
