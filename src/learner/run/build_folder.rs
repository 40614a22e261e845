//! A temporary folder with a copy of the source, in which it is built. Each run gets another.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use anyhow::anyhow;
use tempfile::TempDir;

use super::command::{self, Run};
use super::language::Language;
use super::source::Source;
use crate::os::confine::{Confinement, Role};
use crate::os::process;
use crate::words::text;

pub struct BuildFolder {
    /// It holds the build's folder, and beside it those of the runs.
    top: TempDir,
    pub path: PathBuf,
    /// Missing where the system cannot confine.
    confinement: Option<Confinement>,
    pub source: Source,
    /// The name of the copy. We choose it, because a script called `queue.py` would import itself.
    pub file: String,
}

impl BuildFolder {
    pub fn new(source: &Source) -> anyhow::Result<Self> {
        let extension = source.path.extension().unwrap_or_default().to_string_lossy();
        let file = format!("Main.{}", extension.to_lowercase());
        let top = process::temporary_folder().map_err(cannot_write)?;
        let path = top.path().join("build");
        let confinement = Confinement::if_possible(&source.private_folders);
        let mut folder = Self { top, path, confinement, source: source.clone(), file };
        folder.write(&folder.file, source.adapted())?;
        folder.allow_reading([folder.path.clone()]);
        Ok(folder)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let path = self.path.join(file);
        let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
        parent.and_then(|()| fs::write(&path, contents)).map_err(cannot_write)
    }

    /// Lets the compiler and the program read these parts of their toolchain.
    pub fn allow_reading(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        if let Some(confinement) = &mut self.confinement {
            confinement.allow_reading(paths);
        }
    }

    pub fn new_run_folder(&self) -> io::Result<TempDir> {
        let folder = TempDir::with_prefix_in("run-", self.top.path())?;
        process::link_dev_stdin(folder.path())?;
        Ok(folder)
    }

    /// For asking a tool about itself. The tool is given no source, so it runs as the user set it up.
    pub fn unconfined_command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        self.working_in(&self.path, command::command(words))
    }

    /// A command that works in the first of these folders, and may write in no others.
    pub fn command(&self, role: Role, folders: &[&Path], words: &[impl AsRef<OsStr>]) -> Command {
        let command = match &self.confinement {
            Some(confinement) => confinement.command(role, folders, words),
            None => command::command(words),
        };
        self.working_in(folders[0], command)
    }

    fn working_in(&self, folder: &Path, mut command: Command) -> Command {
        // A compiler that is killed leaves its own temporary files, so they go in here too.
        command.current_dir(folder).envs(["TMPDIR", "TMP"].map(|name| (name, folder)));
        if self.source.language() == Language::Java {
            command.envs(process::UTF8_LOCALE.iter().copied());
        }
        command
    }

    /// A run that worked in `folder`, with the learner's file name in its stderr in place of the
    /// path of the copy.
    pub fn with_learners_names(&self, folder: &Path, mut run: Run) -> Run {
        for ours in [folder, &self.path] {
            for ours in ours.canonicalize().into_iter().chain([ours.to_owned()]) {
                run.stderr = run.stderr.replace(&format!("{}{MAIN_SEPARATOR}", ours.display()), "");
            }
        }
        run.stderr = run.stderr.replace(&self.file, &self.source.name);
        run
    }
}

fn cannot_write(error: io::Error) -> anyhow::Error {
    anyhow!(tr!("check.error.temporary", cause = text::io_cause(&error)))
}
