//! The learner's progress, in one file beside the drafts.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::atomic;
use crate::os::private;
use crate::teach::progress::Progress;
use crate::text;
use crate::viewer::host::ProgressStore;

/// It holds the program's own folder, if the platform has one.
pub struct ProgressFile(pub Option<PathBuf>);

const NAME: &str = "progress.json";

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
            Err(error) => {
                bail!(tr!("store.cannot_read", name = name, cause = text::io_cause(&error)))
            }
        }
    }

    fn save(&self, progress: &Progress) -> anyhow::Result<()> {
        let folder = self.0.as_ref().with_context(|| tr!("io.not_found"))?;
        private::create_folder(folder).map_err(|error| anyhow::anyhow!(text::io_cause(&error)))?;
        atomic::write(&folder.join(NAME), |out| out.write_all(&progress.to_bytes()))
    }
}
