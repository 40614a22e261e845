//! What the viewer asks of the world, since it has no clock, thread or file of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mirrorbeam::problem::{Problem, Puzzle};

use crate::course::progress::Progress;
use crate::document::Text;

/// Edits that the user gave up can be opened again for this many days.
pub const DAYS_RECOVERABLE: u64 = 7;

pub struct Services {
    pub host: Box<dyn Host>,
    pub files: Arc<dyn Files>,
    pub drafts: Box<dyn Drafts>,
    pub progress: Box<dyn ProgressStore>,
}

/// Each call does a little, and says whether more is left.
pub type Work = Box<dyn FnMut() -> bool + Send>;

pub trait Host {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
    /// Runs work in the background. It may wait a blink for it, to spare a frame that says "wait".
    fn run(&self, work: Work);
    /// Says whether the clipboard is known to have taken the text.
    fn copy(&self, text: String) -> bool;
    fn random(&self) -> u64;
    fn can_suspend(&self) -> bool;
}

pub trait Files: Send + Sync {
    /// The path that a typed name stands for.
    fn path_of(&self, typed: &str) -> PathBuf;
    /// The one true path of an ordinary file, if there is such a file.
    fn existing(&self, path: &Path) -> Option<PathBuf>;
    fn list(&self, folder: &Path) -> Vec<Listed>;
    fn read(&self, path: &Path) -> anyhow::Result<Text>;
    fn write(&self, path: &Path, bytes: &[u8]) -> anyhow::Result<()>;
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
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

/// Keeps unsaved edits where they outlive the program. There is one current draft at a time.
pub trait Drafts {
    /// Brings the current draft up to date in the background. It is called again while that goes on.
    fn keep(&mut self, draft: &Draft);
    fn is_writing(&self) -> bool;
    /// Why the last write failed, if it did.
    fn failure(&self) -> Option<&str>;
    /// Brings the current draft up to date now. Gives where it is, or why it could not be written.
    fn keep_now(&mut self, draft: &Draft) -> Result<PathBuf, String>;
    /// Ends the current draft, because nothing is unsaved.
    fn delete(&mut self);
    /// Ends the current draft, because these edits have just been saved.
    fn note_saved(&mut self, _: &Draft) {
        self.delete();
    }
    /// Ends the current draft, and keeps it for [`DAYS_RECOVERABLE`].
    fn set_aside(&mut self);
    /// Looks for a draft that an earlier run left, of a map whose file now holds these bytes.
    fn find_leftover(
        &mut self,
        owner: &DraftOwner,
        file: &[u8],
        is_wanted: &dyn Fn(&Leftover) -> bool,
    ) -> Option<Leftover>;
    /// Makes the leftover that was last found the current draft.
    fn adopt_leftover(&mut self);
    /// Every draft but the current one, newest first.
    fn list(&self) -> Vec<StoredDraft>;
}

/// The map with which a draft is offered back.
#[derive(Clone, PartialEq, Eq)]
pub enum DraftOwner {
    File(PathBuf),
    Bundled(&'static str),
    Map(Arc<Puzzle>),
}

#[derive(Clone)]
pub struct Draft {
    pub owner: DraftOwner,
    pub name: String,
    pub map: Arc<Puzzle>,
    /// The map does not belong in its owner's file, and needs a name of its own.
    pub unnamed: bool,
    /// The file as it was when the edits began.
    pub file: Arc<Vec<u8>>,
}

pub struct Leftover {
    pub name: Option<String>,
    pub map: Puzzle,
    pub unnamed: bool,
    /// The file is no longer the one that was edited.
    pub file_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDraft {
    pub name: Option<String>,
    pub problem: Problem,
    pub path: PathBuf,
    pub age: Duration,
}
