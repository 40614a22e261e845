//! The browser's storage as a place for drafts.
//!
//! A draft's path is its key. Its value is a line with the time in milliseconds and `live`, `discarded`
//! or `saved`, and then the same text as a draft on a disk.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use super::{browser, storage};
use crate::viewer::drafts::{Draft, Held, State, Storage, Stored, Writing};

const KEY_PREFIX: &str = "mirrorbeam.draft.";
/// A write holds up the user's keys, so writes are spaced out.
const MILLISECONDS_BETWEEN_WRITES: f64 = 300.0;

#[derive(Default)]
pub struct BrowserDrafts {
    /// The time, by [`browser::now`], before which the next write should wait.
    rests_until: f64,
}

impl Storage for BrowserDrafts {
    fn now(&self) -> SystemTime {
        date(browser::date() as u64)
    }

    fn list(&self) -> Vec<Stored> {
        let stored = |key: String| {
            let value = storage::get(&key)?;
            let (milliseconds, state) = value.split_once('\n')?.0.split_once(' ')?;
            let state = [State::Live, State::Saved].into_iter().find(|&known| word(known) == state);
            let date = date(milliseconds.parse().ok()?);
            Some(Stored { path: key.into(), state: state.unwrap_or(State::SetAside), date })
        };
        let keys = browser::stored_keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX));
        keys.filter_map(stored).collect()
    }

    fn has(&self, path: &Path) -> bool {
        browser::stored_keys().contains(&key(path))
    }

    fn read(&self, path: &Path, _: usize) -> Option<Vec<u8>> {
        text_at(path).map(String::into_bytes)
    }

    fn hold(&self, path: &Path) -> Option<Held> {
        Some(Held { path: path.to_owned(), _lock: None })
    }

    fn new_name(&self, owner_hash: &str, old: Option<&Path>) -> Result<Held, String> {
        let new_key = format!("{KEY_PREFIX}{owner_hash}-{:x}", browser::random().to_bits());
        if let Some((old, text)) = old.zip(old.and_then(text_at)) {
            storage::set_in_place_of([key(old)], &new_key, &value(State::Live, &text))?;
        }
        Ok(Held { path: new_key.into(), _lock: None })
    }

    fn write(&mut self, path: PathBuf, draft: Draft) -> Writing {
        let (outcome, writing) = mpsc::channel();
        let _ = outcome.send(store_making_room(&key(&path), &value(State::Live, &draft.text())));
        self.rests_until = browser::now() + MILLISECONDS_BETWEEN_WRITES;
        writing
    }

    fn retire(&self, path: &Path, state: State) -> Result<(), String> {
        text_at(path).map_or(Ok(()), |text| store_making_room(&key(path), &value(state, &text)))
    }

    fn remove(&self, path: &Path) {
        browser::forget(&key(path));
    }

    fn is_resting(&self) -> bool {
        browser::now() < self.rests_until
    }

    fn sees_files(&self) -> bool {
        false
    }
}

/// Stores any value. If the storage is full, spare drafts make way, oldest first, provided that is enough.
pub fn store_making_room(wanted: &str, value: &str) -> Result<(), String> {
    storage::set(wanted, value).or_else(|_| {
        let drafts = BrowserDrafts::default();
        let mut spare = drafts.list();
        spare.retain(|stored| stored.is_spare(drafts.now()));
        spare.sort_by_key(|stored| stored.date);
        storage::set_in_place_of(spare.iter().map(|stored| key(&stored.path)), wanted, value)
    })
}

pub fn text_at(path: &Path) -> Option<String> {
    Some(storage::get(&key(path))?.split_once('\n')?.1.to_owned())
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn value(state: State, text: &str) -> String {
    format!("{} {}\n{text}", browser::date() as u64, word(state))
}

fn word(state: State) -> &'static str {
    match state {
        State::Live => "live",
        State::SetAside => "discarded",
        State::Saved => "saved",
    }
}

fn date(milliseconds: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds)
}
