//! The learner's progress, in the browser's storage.
//!
//! Tabs cannot take turns at that storage, so one may write over what another has just earned. Each
//! therefore remembers what it has seen there, and puts back whatever goes missing.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::Context;

use super::drafts::store_making_room;
use super::storage;
use crate::course::progress::Progress;
use crate::viewer::host::ProgressStore;

const KEY: &str = "mirrorbeam.progress";

/// Its copies share what the tab has seen.
#[derive(Clone, Default)]
pub struct StoredProgress(Rc<RefCell<Progress>>);

impl StoredProgress {
    /// What is stored, and whatever this tab has earned that could not be.
    pub fn as_seen(&self) -> anyhow::Result<Progress> {
        let mut progress = self.load()?;
        progress.go_on_from(&self.0.borrow());
        Ok(progress)
    }
}

impl ProgressStore for StoredProgress {
    fn load(&self) -> anyhow::Result<Progress> {
        let Some(stored) = storage::get(KEY) else { return Ok(Progress::default()) };
        Progress::read(stored.as_bytes()).with_context(|| tr!("progress.unreadable", name = KEY))
    }

    fn update(&self, change: &dyn Fn(&mut Progress)) -> anyhow::Result<()> {
        let (stored, mut progress) = (self.load()?, self.0.borrow_mut());
        let seen = std::mem::replace(&mut *progress, stored.clone());
        // Storage that has been cleared is a fresh start.
        if stored != Progress::default() {
            progress.add(&seen);
        }
        change(&mut progress);
        if *progress == stored {
            return Ok(());
        }
        store_making_room(KEY, str::from_utf8(&progress.to_bytes())?).map_err(anyhow::Error::msg)
    }
}
