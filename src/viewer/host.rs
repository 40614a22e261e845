//! What the viewer asks of the world, since it has no clock, thread or file of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::drafts::Drafts;
use crate::course::progress::Progress;
use crate::document::Text;

pub struct Services {
    pub host: Box<dyn Host>,
    pub files: Arc<dyn Files>,
    pub drafts: Drafts,
    pub progress: Box<dyn ProgressStore>,
}

/// Each call does a little, and says whether more is left.
pub type Work = Box<dyn FnMut() -> bool + Send>;

pub trait Host {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
    /// Runs work in the background. It may wait a moment for quick work, to save drawing a frame that says "wait".
    fn run(&self, work: Work);
    /// Says whether the clipboard is known to have taken the text.
    fn copy(&self, text: String) -> bool;
    fn random(&self) -> u64;
    fn can_suspend(&self) -> bool;
}

pub trait Files: Send + Sync {
    /// The path that a typed name stands for.
    fn path_of(&self, typed: &str) -> PathBuf;
    /// The path of an ordinary file with its links resolved, if there is such a file.
    fn existing(&self, path: &Path) -> Option<PathBuf>;
    fn list(&self, folder: &Path) -> Vec<FolderEntry>;
    fn read(&self, path: &Path) -> anyhow::Result<Text>;
    fn write(&self, path: &Path, bytes: &[u8]) -> anyhow::Result<()>;
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderEntry {
    pub is_folder: bool,
    pub name: String,
    pub path: PathBuf,
}

pub trait ProgressStore {
    /// Where none has been saved yet, it is empty.
    fn load(&self) -> anyhow::Result<Progress>;
    /// Changes what is stored, and loses nothing that another running copy stores meanwhile. What
    /// cannot be read is left as it is.
    fn update(&self, change: &dyn Fn(&mut Progress)) -> anyhow::Result<()>;
}
