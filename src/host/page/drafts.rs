//! Unsaved edits, kept in the browser's storage.
//!
//! A draft's key starts with a hash of the map that it belongs to. Its value is a line with the time in
//! milliseconds and `live`, `discarded` or `saved`, and then the same text as a draft on a disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mirrorbeam::problem::Puzzle;

use super::room::store_making_room;
use super::{browser, storage};
use crate::document::bundled::{self, Bundled};
use crate::viewer::draft_file::{self, RECOVERABLE, Title, hash};
use crate::viewer::host::{Draft, DraftOwner, Drafts, Leftover, StoredDraft};

const KEYS: &str = "mirrorbeam.draft.";
const LIVE: &str = "live";
const SET_ASIDE: &str = "discarded";
/// A page is not told when its download is cancelled, so saved edits are kept too, while there is room.
const SAVED: &str = "saved";
/// A write holds up the keys, so writes are spaced out.
const MILLISECONDS_BETWEEN_WRITES: f64 = 300.0;

#[derive(Default)]
pub struct StoredDrafts {
    /// Only this tab writes under its current key.
    current: Option<String>,
    leftover: Option<Stored>,
    /// The map that was last sent to the current draft.
    sent: Option<Arc<Puzzle>>,
    rests_until: f64,
    is_behind: bool,
    failure: Option<String>,
}

struct Stored {
    key: String,
    age: Duration,
    state: String,
    text: String,
}

impl Stored {
    fn at(key: String) -> Option<Self> {
        let value = storage::get(&key)?;
        let (date, rest) = value.split_once(' ')?;
        let (state, text) = rest.split_once('\n')?;
        let age = (browser::date() as u64).saturating_sub(date.parse().ok()?);
        Some(Self { key, age: Duration::from_millis(age), state: state.into(), text: text.into() })
    }

    fn has_expired(&self) -> bool {
        self.state != LIVE && self.age > RECOVERABLE
    }

    /// The newest unsaved edits that came to exactly this map.
    fn holding(map: &Puzzle) -> Option<Self> {
        Self::all().into_iter().find(|Self { state, text, .. }| {
            state == LIVE && draft_file::read(text).is_some_and(|(_, held)| held == *map)
        })
    }

    /// Newest first.
    fn all() -> Vec<Self> {
        let keys = browser::stored_keys().into_iter().filter(|key| key.starts_with(KEYS));
        let mut drafts: Vec<Self> = keys.filter_map(Self::at).collect();
        drafts.sort_by_key(|draft| draft.age);
        drafts
    }
}

/// The keys of the drafts that nobody was promised, the oldest first.
pub fn spare_keys() -> impl Iterator<Item = String> {
    let is_spare = |stored: &Stored| stored.state == SAVED || stored.has_expired();
    Stored::all().into_iter().rev().filter(is_spare).map(|stored| stored.key)
}

fn dated(state: &str, text: &str) -> String {
    format!("{} {state}\n{text}", browser::date() as u64)
}

pub fn text_at(path: &Path) -> Option<String> {
    Stored::at(path.to_str()?.to_owned()).map(|stored| stored.text)
}

/// The draft that holds this map, and the bundled map of which it is an edit, if any.
pub fn draft_of(map: &Puzzle) -> Option<(PathBuf, Option<Bundled>)> {
    let Stored { key, text, .. } = Stored::holding(map)?;
    let Title { unnamed, .. } = Title::read(text.lines().next()?)?;
    let is_owner = |map: &Bundled| key.starts_with(&prefix(&DraftOwner::Bundled(map.name)));
    let edited = bundled::ALL.iter().copied().find(is_owner).filter(|_| !unnamed);
    Some((key.into(), edited))
}

fn prefix(owner: &DraftOwner) -> String {
    format!("{KEYS}{}", draft_file::name_prefix(owner))
}

/// A key that no other draft has, and that has the same owner as this key or prefix.
fn key_beside(key: &str) -> String {
    format!("{}-{:x}", key.split('-').next().unwrap_or(key), browser::random().to_bits())
}

impl StoredDrafts {
    /// Goes on with the draft that this tab had before a reload, or else with one that holds the map on
    /// screen. Gives its map.
    pub fn take_up(&mut self, path: &Path, on_screen: &Puzzle) -> Option<Puzzle> {
        let own = Stored::at(path.to_str()?.to_owned()).filter(|stored| stored.state == LIVE);
        let stored = own.or_else(|| Stored::holding(on_screen))?;
        let (_, map) = draft_file::read(&stored.text)?;
        self.leftover = Some(stored);
        self.adopt_leftover();
        Some(map)
    }

    fn has_sent(&self, draft: &Draft) -> bool {
        self.sent.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, &draft.map))
    }

    fn write(&mut self, state: &str, draft: &Draft) -> Result<(), String> {
        let (prefix, value) = (prefix(&draft.owner), dated(state, &draft_file::write(draft)));
        let key = self.current.get_or_insert_with(|| key_beside(&prefix));
        store_making_room(key, &value)?;
        // Starting a new map, or undoing that, gives the draft another owner.
        if !key.starts_with(&prefix) {
            let new_key = key_beside(&prefix);
            storage::set_in_place_of([key.clone()], &new_key, &value)?;
            *key = new_key;
        }
        Ok(())
    }

    /// Ends the current draft, and leaves it as it is stored.
    fn let_go(&mut self) -> Option<String> {
        (self.sent, self.is_behind) = (None, false);
        self.current.take()
    }
}

impl Drafts for StoredDrafts {
    fn keep(&mut self, draft: &Draft) {
        self.is_behind = !self.has_sent(draft);
        if self.is_behind && browser::now() >= self.rests_until {
            let _ = self.keep_now(draft);
        }
    }

    fn is_writing(&self) -> bool {
        self.is_behind
    }

    fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    fn keep_now(&mut self, draft: &Draft) -> Result<PathBuf, String> {
        // Another tab may have taken it.
        let is_there =
            self.current.as_ref().is_some_and(|key| browser::stored_keys().contains(key));
        if !(is_there && self.has_sent(draft) && self.failure.is_none()) {
            (self.sent, self.is_behind) = (Some(draft.map.clone()), false);
            self.failure = self.write(LIVE, draft).err();
            self.rests_until = browser::now() + MILLISECONDS_BETWEEN_WRITES;
        }
        self.failure.clone().map_or_else(|| Ok(self.current.iter().collect()), Err)
    }

    fn delete(&mut self) {
        if let Some(key) = self.let_go() {
            browser::forget(&key);
        }
    }

    fn note_saved(&mut self, draft: &Draft) {
        match self.write(SAVED, draft) {
            Ok(()) => _ = self.let_go(),
            Err(_) => self.delete(),
        }
    }

    fn set_aside(&mut self) {
        if let Some(Stored { key, text, .. }) = self.let_go().and_then(Stored::at) {
            // At worst a draft that could not be set aside is offered once more.
            let _ = store_making_room(&key, &dated(SET_ASIDE, &text));
        }
    }

    fn find_leftover(
        &mut self,
        owner: &DraftOwner,
        file: &[u8],
        is_wanted: &dyn Fn(&Leftover) -> bool,
    ) -> Option<Leftover> {
        let (mut drafts, prefix) = (Stored::all(), prefix(owner));
        drafts
            .iter()
            .filter(|stored| stored.has_expired())
            .for_each(|old| browser::forget(&old.key));
        drafts.retain(|Stored { key, state, .. }| {
            state == LIVE && key.starts_with(&prefix) && Some(key) != self.current.as_ref()
        });
        drafts.into_iter().find_map(|stored| {
            let (Title { name, unnamed, file_hash, .. }, map) = draft_file::read(&stored.text)?;
            let leftover = Leftover { name, map, unnamed, file_changed: false };
            // A page is told only a file's name, which many files share.
            let is_same_map =
                !matches!(owner, DraftOwner::File(_)) || file_hash == Some(hash(file));
            self.leftover = (is_same_map && is_wanted(&leftover)).then_some(stored);
            self.leftover.is_some().then_some(leftover)
        })
    }

    /// It moves to a new key, since the tab that left it may still be open.
    fn adopt_leftover(&mut self) {
        self.set_aside();
        if let Some(Stored { key, text, .. }) = self.leftover.take() {
            let new_key = self.current.insert(key_beside(&key));
            self.failure = storage::set_in_place_of([key], new_key, &dated(LIVE, &text)).err();
        }
    }

    fn list(&self) -> Vec<StoredDraft> {
        let listed = |Stored { key, age, text, .. }| {
            let Title { name, problem, .. } = Title::read(text.lines().next()?)?;
            Some(StoredDraft { name, problem, age, path: key.into() })
        };
        let others = Stored::all().into_iter();
        others
            .filter(|other| Some(&other.key) != self.current.as_ref())
            .filter_map(listed)
            .collect()
    }
}
