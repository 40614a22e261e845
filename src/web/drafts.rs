//! Unsaved edits, kept in the browser's storage.
//!
//! A draft's key starts with a hash of the map that it belongs to. Its value is a line with the time in
//! milliseconds and `live` or `discarded`, and then the same text as a draft on a disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mirrorbeam::problem::Puzzle;

use super::{browser, storage};
use crate::document::exact_text;
use crate::viewer::draft_file::{self, RECOVERABLE, Title, hash};
use crate::viewer::host::{Draft, DraftOwner, Drafts, Leftover, StoredDraft};

const KEYS: &str = "mirrorbeam.draft.";
const LIVE: &str = "live";
const SET_ASIDE: &str = "discarded";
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
    is_live: bool,
    text: String,
}

impl Stored {
    fn at(key: String) -> Option<Self> {
        let value = storage::get(&key)?;
        let (date, rest) = value.split_once(' ')?;
        let (state, text) = rest.split_once('\n')?;
        let age = (browser::date() as u64).saturating_sub(date.parse().ok()?);
        Some(Self {
            key,
            age: Duration::from_millis(age),
            is_live: state == LIVE,
            text: text.into(),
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

/// Where there is no room, drafts that were set aside make way, the oldest first.
fn write(key: &str, state: &str, text: &str) -> Result<(), String> {
    let value = format!("{} {state}\n{text}", browser::date() as u64);
    loop {
        let Err(cause) = storage::set(key, &value) else { return Ok(()) };
        let oldest = Stored::all().into_iter().rfind(|stored| !stored.is_live);
        browser::forget(&oldest.ok_or(cause)?.key);
    }
}

pub fn text_at(path: &Path) -> Option<String> {
    Stored::at(path.to_str()?.to_owned()).map(|stored| stored.text)
}

fn prefix(owner: &DraftOwner) -> String {
    format!("{KEYS}{}", draft_file::name_prefix(owner))
}

/// A key that no other draft has, and that has the same owner as this key or prefix.
fn key_beside(key: &str) -> String {
    format!("{}-{:x}", key.split('-').next().unwrap_or(key), browser::random().to_bits())
}

/// After a reload the edited map comes from the address. Further edits take the place of those before it.
fn new_key(owner: &DraftOwner) -> String {
    let earlier = if let DraftOwner::Map(map) = owner {
        let rows = format!("\n{}", exact_text(map));
        Stored::all().into_iter().find(|stored| stored.is_live && stored.text.ends_with(&rows))
    } else {
        None
    };
    if let Some(Stored { key, text, .. }) = &earlier {
        // At worst the older edits are offered once more.
        let _ = write(key, SET_ASIDE, text);
    }
    key_beside(&earlier.map_or_else(|| prefix(owner), |stored| stored.key))
}

impl Drafts for StoredDrafts {
    fn keep(&mut self, draft: &Draft) {
        self.is_behind = !self.sent.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, &draft.map));
        if self.is_behind && browser::now() >= self.rests_until {
            self.failure = self.keep_now(draft).err();
        }
    }

    fn is_writing(&self) -> bool {
        self.is_behind
    }

    fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    fn keep_now(&mut self, draft: &Draft) -> Result<PathBuf, String> {
        (self.sent, self.is_behind) = (Some(draft.map.clone()), false);
        let key = self.current.get_or_insert_with(|| new_key(&draft.owner));
        let written = write(key, LIVE, &draft_file::write(draft));
        self.rests_until = browser::now() + MILLISECONDS_BETWEEN_WRITES;
        written.map(|()| key.as_str().into())
    }

    fn delete(&mut self) {
        (self.sent, self.is_behind) = (None, false);
        self.current.take().inspect(|key| browser::forget(key));
    }

    fn set_aside(&mut self) {
        if let Some(Stored { key, text, .. }) = self.current.take().and_then(Stored::at) {
            // At worst a draft that could not be set aside is offered once more.
            let _ = write(&key, SET_ASIDE, &text);
        }
        self.delete();
    }

    fn find_leftover(&mut self, owner: &DraftOwner, file: &[u8]) -> Option<Leftover> {
        let (live, set_aside): (Vec<Stored>, Vec<Stored>) =
            Stored::all().into_iter().partition(|stored| stored.is_live);
        for expired in set_aside.iter().filter(|stored| stored.age > RECOVERABLE) {
            browser::forget(&expired.key);
        }
        let prefix = prefix(owner);
        self.leftover = live.into_iter().find(|stored| {
            stored.key.starts_with(&prefix) && Some(&stored.key) != self.current.as_ref()
        });
        let (Title { name, unnamed, file_hash, .. }, map) =
            draft_file::read(&self.leftover.as_ref()?.text)?;
        let file_changed = matches!(owner, DraftOwner::File(_)) && file_hash != Some(hash(file));
        Some(Leftover { name, map, unnamed, file_changed: file_changed && !unnamed })
    }

    /// It moves to a new key, since the tab that left it may still be open.
    fn adopt_leftover(&mut self) {
        self.set_aside();
        if let Some(Stored { key, text, .. }) = self.leftover.take() {
            browser::forget(&key);
            self.failure = write(self.current.insert(key_beside(&key)), LIVE, &text).err();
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
