//! Drafts keep unsaved edits through a kill or a closed window. This file decides when one is written,
//! offered, set aside and deleted, whatever [`Storage`] holds it.
//!
//! A draft's name holds a hash of its owner, the map with which it is offered back. A viewer writes one
//! draft at a time, its current one. A live draft that no running viewer holds is a leftover.

mod file;
#[cfg(test)]
pub mod memory;
mod storage;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mirrorbeam::map::MAX_BYTES;
use mirrorbeam::problem::{Problem, Puzzle};

use crate::document::bundled;
use file::Title;
pub use file::{Draft, Owner, hash};
pub use storage::{DAYS_RECOVERABLE, Held, State, Storage, Stored, Writing};

/// This much of a draft holds its title line.
const TITLE_BYTES: usize = 4096;

pub struct Drafts {
    storage: Box<dyn Storage>,
    /// It owns the drafts of maps that cannot be opened again. It is the map that the viewer started on.
    pub home: Owner,
    current: Option<Held>,
    /// The leftover that was last found.
    offered: Option<Held>,
    /// The map that was last sent to the current draft.
    sent: Option<Arc<Puzzle>>,
    writing: Option<Writing>,
    /// There are edits that wait for their turn to be written.
    is_behind: bool,
    failure: Option<String>,
}

/// Edits that an earlier run left unsaved.
pub struct Leftover {
    pub name: Option<String>,
    pub puzzle: Puzzle,
    pub needs_name: bool,
    /// The file is no longer the one that was edited.
    pub file_changed: bool,
}

/// A draft in the list of maps to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedDraft {
    pub name: Option<String>,
    pub problem: Problem,
    pub path: PathBuf,
    pub state: State,
    pub age: Duration,
}

impl Drafts {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Box::new(storage),
            home: Owner::Bundled(bundled::sample().name),
            current: None,
            offered: None,
            sent: None,
            writing: None,
            is_behind: false,
            failure: None,
        }
    }

    /// Brings the current draft up to date without waiting. Call it again while it [`Self::is_writing`].
    pub fn keep(&mut self, draft: &Draft) {
        self.is_behind = !self.has_sent(draft);
        if self.is_behind && self.writing.is_none() && !self.storage.is_resting() {
            self.send(draft);
        }
        if let Some(outcome) = self.writing.as_ref().and_then(|writing| writing.try_recv().ok()) {
            (self.writing, self.failure) = (None, outcome.err());
        }
    }

    /// Brings the current draft up to date now. Gives where it is, or why it could not be written.
    pub fn keep_now(&mut self, draft: &Draft) -> Result<PathBuf, String> {
        self.finish_writing();
        // A browser has no locks, so another tab may have taken it.
        let is_there = self.current.as_ref().is_some_and(|held| self.storage.has(&held.path));
        if !(is_there && self.has_sent(draft) && self.failure.is_none()) {
            self.send(draft);
            self.finish_writing();
        }
        let path = self.current.as_ref().map(|held| held.path.clone());
        self.failure.clone().map_or(Ok(path.unwrap_or_default()), Err)
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some() || self.is_behind
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Ends the current draft, because nothing is unsaved.
    pub fn delete(&mut self) {
        if let Some(held) = self.take_current() {
            self.storage.remove(&held.path);
        }
    }

    /// Ends the current draft, and keeps it for [`DAYS_RECOVERABLE`].
    pub fn set_aside(&mut self) {
        if let Some(held) = self.take_current() {
            // At worst a draft that could not be set aside is offered once more.
            let _ = self.storage.retire(&held.path, State::SetAside);
        }
    }

    /// Ends the current draft, because these edits have just been saved.
    pub fn note_saved(&mut self, draft: &Draft) {
        // A page is not told when its download is cancelled, so it keeps a copy.
        let is_copied = !self.storage.sees_files()
            && self
                .keep_now(draft)
                .and_then(|path| self.storage.retire(&path, State::Saved))
                .is_ok();
        if is_copied { _ = self.take_current() } else { self.delete() }
    }

    /// The newest wanted leftover of a map whose file now holds these bytes. Expired drafts are deleted.
    pub fn find_leftover(
        &mut self,
        owner: &Owner,
        file_bytes: &[u8],
        is_wanted: impl Fn(&Leftover) -> bool,
    ) -> Option<Leftover> {
        self.offered = None;
        let (mut drafts, now) = (self.others(), self.storage.now());
        for expired in drafts.iter().filter(|stored| stored.has_expired(now)) {
            self.storage.remove(&expired.path);
        }
        drafts.retain(|stored| stored.state == State::Live);
        // A large map is slow to hash, and most starts find no draft.
        let owner_hash = (!drafts.is_empty()).then(|| self.hash_of(owner))?;
        drafts.retain(|stored| owner_hash_in(&stored.path) == owner_hash);
        drafts.into_iter().find_map(|stored| {
            let held = self.storage.hold(&stored.path)?;
            let (Title { name, needs_name, file_hash, .. }, puzzle) = self.read(&stored.path)?;
            let file_differs = match (owner, file_hash) {
                (Owner::File(_), Some(edited)) => edited != hash(file_bytes),
                // Version 1 has no hash, so the dates must do.
                (Owner::File(path), None) => {
                    self.storage.file_date(path).is_some_and(|date| date > stored.date)
                }
                _ => false,
            };
            // A page knows a file only by its name, which many files share.
            let is_another_file = file_differs && !self.storage.sees_files();
            let leftover =
                Leftover { name, puzzle, needs_name, file_changed: file_differs && !needs_name };
            self.offered = (!is_another_file && is_wanted(&leftover)).then_some(held);
            self.offered.is_some().then_some(leftover)
        })
    }

    /// Makes the leftover that was last found the current draft.
    pub fn adopt_leftover(&mut self) {
        self.set_aside();
        if let Some(held) = self.offered.take() {
            // It takes a new name, since a tab that is still open may write under the old one.
            let renamed = self.storage.new_name(owner_hash_in(&held.path), Some(&held.path));
            self.current = Some(renamed.unwrap_or(held));
        }
    }

    /// Every draft but the current one, newest first.
    pub fn list(&self) -> Vec<ListedDraft> {
        let listed = |stored: Stored| {
            let title = Title::read(&self.storage.read(&stored.path, TITLE_BYTES)?)?;
            let age = stored.age(self.storage.now());
            Some(ListedDraft {
                name: title.name,
                problem: title.problem,
                path: stored.path,
                state: stored.state,
                age,
            })
        };
        self.others().into_iter().filter_map(listed).collect()
    }

    /// Deletes a listed draft for good. Says whether it has: that of a viewer in another terminal stays.
    /// Another tab of the page holds no lock, but writes its draft again.
    pub fn delete_listed(&mut self, draft: &ListedDraft) -> bool {
        self.offered.take_if(|held| held.path == draft.path);
        if self.storage.hold(&draft.path).is_some() {
            self.storage.remove(&draft.path);
        }
        !self.storage.has(&draft.path)
    }

    fn others(&self) -> Vec<Stored> {
        let mut drafts = self.storage.list();
        drafts.retain(|stored| self.current.as_ref().is_none_or(|held| held.path != stored.path));
        drafts.sort_by_key(|stored| Reverse(stored.date));
        drafts
    }

    fn read(&self, path: &Path) -> Option<(Title, Puzzle)> {
        file::read(&self.storage.read(path, MAX_BYTES)?)
    }

    fn hash_of(&self, owner: &Owner) -> String {
        let identity = match owner {
            Owner::File(path) => self.storage.real_path(path).to_string_lossy().into_owned(),
            Owner::Bundled(name) => (*name).to_owned(),
            Owner::Map(puzzle) => puzzle.to_string(),
        };
        format!("{:016x}", hash(identity.as_bytes()))
    }

    fn has_sent(&self, draft: &Draft) -> bool {
        self.sent.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, &draft.puzzle))
    }

    fn send(&mut self, draft: &Draft) {
        (self.sent, self.is_behind) = (Some(draft.puzzle.clone()), false);
        match self.path_for(draft) {
            Ok(path) => self.writing = Some(self.storage.write(path, draft.clone())),
            Err(cause) => self.failure = Some(cause),
        }
    }

    /// Starting a new map, or undoing that, gives the current draft another owner, and so another name.
    fn path_for(&mut self, draft: &Draft) -> Result<PathBuf, String> {
        let owner_hash = self.hash_of(draft.owner.as_ref().unwrap_or(&self.home));
        match self.current.as_ref().map(|held| held.path.as_path()) {
            Some(path) if owner_hash_in(path) == owner_hash => Ok(path.to_owned()),
            old => {
                let held = self.storage.new_name(&owner_hash, old)?;
                Ok(self.current.insert(held).path.clone())
            }
        }
    }

    fn finish_writing(&mut self) {
        if let Some(writing) = self.writing.take() {
            self.failure = writing.recv().expect("writing a draft does not panic").err();
        }
    }

    fn take_current(&mut self) -> Option<Held> {
        self.finish_writing();
        (self.sent, self.is_behind) = (None, false);
        self.current.take()
    }
}

/// What a page needs, to go on after a reload or at the address of a closed tab.
#[cfg(any(test, target_family = "wasm"))]
impl Drafts {
    /// Goes on with the live draft at a path, or else with one that holds the map on screen. Gives its map.
    pub fn resume(&mut self, path: &Path, on_screen: &Puzzle) -> Option<Puzzle> {
        let path =
            self.live().find(|live| live == path).or_else(|| Some(self.holding(on_screen)?.0))?;
        let (_, puzzle) = self.read(&path)?;
        self.offered = self.storage.hold(&path);
        self.adopt_leftover();
        Some(puzzle)
    }

    /// The newest live draft that holds exactly this map, and the bundled map of which it is an edit, if any.
    pub fn holding(&self, puzzle: &Puzzle) -> Option<(PathBuf, Option<bundled::Bundled>)> {
        self.live().find_map(|path| {
            let (title, _) = self.read(&path).filter(|(_, held)| held == puzzle)?;
            let is_owner = |name| self.hash_of(&Owner::Bundled(name)) == owner_hash_in(&path);
            let edited = bundled::all().find(|known| is_owner(known.name));
            Some((path, edited.filter(|_| !title.needs_name)))
        })
    }

    fn live(&self) -> impl Iterator<Item = PathBuf> {
        let live = self.others().into_iter().filter(|stored| stored.state == State::Live);
        live.map(|stored| stored.path)
    }
}

/// A draft is named `HASH-RANDOM`, to which a storage may add parts with dots, before or after.
fn owner_hash_in(path: &Path) -> &str {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name.split('.').find_map(|part| part.split_once('-')).map_or("", |(hash, _)| hash)
}

#[cfg(test)]
mod tests;
