//! What drafts need of the place where they are kept: a folder, or a browser's storage.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::{Duration, SystemTime};

use super::file::Draft;

/// Edits that the user gave up can be opened again for this many days.
pub const DAYS_RECOVERABLE: u64 = 7;
const RECOVERABLE: Duration = Duration::from_secs(DAYS_RECOVERABLE * 24 * 60 * 60);

/// An error is a cause that can be shown to the user.
pub trait Storage {
    fn now(&self) -> SystemTime;
    fn list(&self) -> Vec<Stored>;
    fn has(&self, path: &Path) -> bool;
    /// A draft's text, which may be cut off past this many bytes.
    fn read(&self, path: &Path, limit: usize) -> Option<Vec<u8>>;
    /// There is none if another running viewer holds the draft.
    fn hold(&self, path: &Path) -> Option<Held>;
    /// Holds a name that no draft has, for an owner. The draft at `old`, if there is one, moves there.
    fn new_name(&self, owner_hash: &str, old: Option<&Path>) -> Result<Held, String>;
    /// Begins to replace a live draft whole.
    fn write(&mut self, path: PathBuf, draft: Draft) -> Writing;
    /// Gives a live draft another state, and counts its age from now.
    fn retire(&self, path: &Path, state: State) -> Result<(), String>;
    fn remove(&self, path: &Path);

    /// Whether a write that can wait should do so, because the last was only a moment ago.
    fn is_resting(&self) -> bool {
        false
    }

    /// Whether the user's files can be seen from here. If so, the next two methods tell of them.
    fn sees_files(&self) -> bool;

    /// One spelling for a file, whether or not it exists yet.
    fn real_path(&self, file: &Path) -> PathBuf {
        file.to_owned()
    }

    /// When a file last changed.
    fn file_date(&self, _file: &Path) -> Option<SystemTime> {
        None
    }
}

/// It is sent the outcome of a write, once that has ended.
pub type Writing = Receiver<Result<(), String>>;

/// A draft that no other viewer is offered while its lock lasts, if the storage has locks.
pub struct Held {
    pub path: PathBuf,
    pub _lock: Option<Box<dyn Any>>,
}

pub struct Stored {
    pub path: PathBuf,
    pub state: State,
    /// When it was last written or retired.
    pub date: SystemTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Its edits are unsaved. Only such a draft is offered, and it never expires.
    Live,
    /// The user gave its edits up.
    SetAside,
    /// It is a copy of what a page downloaded.
    Saved,
}

impl Stored {
    pub fn age(&self, now: SystemTime) -> Duration {
        now.duration_since(self.date).unwrap_or_default()
    }

    pub fn has_expired(&self, now: SystemTime) -> bool {
        self.state != State::Live && self.age(now) > RECOVERABLE
    }

    /// Whether a full storage may delete it, since the user was never told that it would be kept.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn is_spare(&self, now: SystemTime) -> bool {
        self.state == State::Saved || self.has_expired(now)
    }
}
