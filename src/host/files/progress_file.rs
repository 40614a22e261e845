//! The learner's progress, in one file beside the drafts.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, anyhow};

use super::atomic;
use crate::course::progress::Progress;
use crate::os::file::cannot_read;
use crate::os::private;
use crate::viewer::host::ProgressStore;
use crate::words::text;

/// The file in this folder. The platform may have no folder for it.
pub struct ProgressFile(pub Option<PathBuf>);

const NAME: &str = "progress.json";
const LOCK: &str = "progress.lock";

impl ProgressStore for ProgressFile {
    fn load(&self) -> anyhow::Result<Progress> {
        let Some(path) = self.0.as_ref().map(|folder| folder.join(NAME)) else {
            return Ok(Progress::default());
        };
        let name = text::harmless_path(&path);
        match fs::read(&path) {
            Ok(bytes) => {
                Progress::read(&bytes).with_context(|| tr!("progress.unreadable", name = name))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::default()),
            Err(error) => Err(cannot_read(&path, &error)),
        }
    }

    fn update(&self, change: &dyn Fn(&mut Progress)) -> anyhow::Result<()> {
        let folder = self.0.as_ref().with_context(|| tr!("io.not_found"))?;
        // The file itself is replaced by each save, so running copies take turns by locking another.
        let lock = private::create_folder(folder)
            .and_then(|()| private::open_file(&folder.join(LOCK)))
            .map_err(|error| anyhow!(text::io_cause(&error)))?;
        // Where the disk has no locks, a save that may clash with another is better than none.
        let _ = lock.lock();
        let mut progress = self.load()?;
        change(&mut progress);
        atomic::write(&folder.join(NAME), |out| out.write_all(&progress.to_bytes()))
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn copies_that_save_at_once_keep_each_others_points() {
        let folder = tempfile::tempdir().unwrap();
        let copy = || ProgressFile(Some(folder.path().into()));
        thread::scope(|scope| {
            for first in [0, 10, 20, 30] {
                scope.spawn(move || {
                    for page in first..first + 10 {
                        copy()
                            .update(&|progress| progress.change("bfs").note_reply(page, true))
                            .unwrap();
                    }
                });
            }
        });
        assert_eq!(copy().load().unwrap().of("bfs").unwrap().earned, (0..40).collect());
    }
}
