//! A storage for tests, with a clock that they move.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use super::{Draft, Held, State, Storage, Stored, Writing};

/// Its clones share everything, as viewers on one computer do.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Contents>>);

#[derive(Default)]
pub struct Contents {
    /// It acts like a browser's storage, which has no locks and sees no files.
    pub is_browser: bool,
    pub is_full: bool,
    pub is_resting: bool,
    pub time: Duration,
    drafts: BTreeMap<PathBuf, (State, SystemTime, String)>,
    locks: BTreeMap<PathBuf, Weak<()>>,
}

impl Memory {
    /// Time passes, so that no two drafts have one date.
    pub fn put(&self, path: &Path, state: State, text: String) {
        self.0.borrow_mut().time += Duration::from_millis(1);
        let date = self.now();
        self.0.borrow_mut().drafts.insert(path.to_owned(), (state, date, text));
    }

    fn take(&self, path: &Path) -> Option<String> {
        self.0.borrow_mut().drafts.remove(path).map(|(_, _, text)| text)
    }
}

impl Storage for Memory {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + self.0.borrow().time
    }

    fn list(&self) -> Vec<Stored> {
        let drafts = &self.0.borrow().drafts;
        drafts
            .iter()
            .map(|(path, &(state, date, _))| Stored { path: path.clone(), state, date })
            .collect()
    }

    fn has(&self, path: &Path) -> bool {
        self.0.borrow().drafts.contains_key(path)
    }

    fn read(&self, path: &Path, limit: usize) -> Option<Vec<u8>> {
        Some(self.0.borrow().drafts.get(path)?.2.bytes().take(limit).collect())
    }

    fn hold(&self, path: &Path) -> Option<Held> {
        let Contents { is_browser, locks, .. } = &mut *self.0.borrow_mut();
        let (holder, lock) = (locks.entry(path.to_owned()).or_default(), Rc::new(()));
        (*is_browser || holder.strong_count() == 0).then(|| {
            *holder = Rc::downgrade(&lock);
            Held { path: path.to_owned(), _lock: Some(Box::new(lock)) }
        })
    }

    fn new_name(&self, owner_hash: &str, old: Option<&Path>) -> Result<Held, String> {
        let path = PathBuf::from(format!("{owner_hash}-{}", self.0.borrow().locks.len()));
        if let Some(text) = old.and_then(|old| self.take(old)) {
            self.put(&path, State::Live, text);
        }
        Ok(self.hold(&path).unwrap())
    }

    fn write(&mut self, path: PathBuf, draft: Draft) -> Writing {
        let (outcome, writing) = mpsc::channel();
        let room = if self.0.borrow().is_full { Err("full".to_owned()) } else { Ok(()) };
        outcome.send(room.map(|()| self.put(&path, State::Live, draft.text()))).unwrap();
        writing
    }

    fn retire(&self, path: &Path, state: State) -> Result<(), String> {
        self.put(path, state, self.take(path).ok_or("not there")?);
        Ok(())
    }

    fn remove(&self, path: &Path) {
        self.take(path);
    }

    fn is_resting(&self) -> bool {
        self.0.borrow().is_resting
    }

    fn sees_files(&self) -> bool {
        !self.0.borrow().is_browser
    }
}
