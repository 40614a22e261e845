//! The clock, background work, the clipboard and files, as a browser has them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;

use super::{browser, drafts};
use crate::document::{Origin, Text, name_of};
use crate::viewer::host::{Files, FolderEntry, Host, Work};

/// A page has one thread, so background work runs for only this long at a time.
const TURN: Duration = Duration::from_millis(8);

/// Its copies share the work that waits.
#[derive(Clone, Default)]
pub struct BrowserHost(Rc<RefCell<VecDeque<Work>>>);

impl BrowserHost {
    pub fn has_work(&self) -> bool {
        !self.0.borrow().is_empty()
    }

    pub fn take_turns(&self) {
        let (mut waiting, until) = (self.0.borrow_mut(), self.now() + TURN);
        while self.now() < until
            && let Some(mut work) = waiting.pop_front()
        {
            if work() {
                waiting.push_back(work);
            }
        }
    }
}

impl Host for BrowserHost {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(browser::now() / 1000.0)
    }

    fn run(&self, work: Work) {
        self.0.borrow_mut().push_front(work);
        self.take_turns();
    }

    fn copy(&self, text: String) -> bool {
        browser::copy(&text)
    }

    fn random(&self) -> u64 {
        browser::random().to_bits()
    }

    fn can_suspend(&self) -> bool {
        false
    }
}

/// A page sees no folder. What it saves is downloaded, and all that it can read unasked is a draft.
pub struct BrowserFiles;

impl Files for BrowserFiles {
    fn path_of(&self, typed: &str) -> PathBuf {
        typed.into()
    }

    fn existing(&self, _: &Path) -> Option<PathBuf> {
        None
    }

    fn list(&self, _: &Path) -> Vec<FolderEntry> {
        Vec::new()
    }

    fn read(&self, path: &Path) -> anyhow::Result<Text> {
        let text = drafts::text_at(path).with_context(|| tr!("io.not_found"))?;
        Ok(Text::new(name_of(path), Origin::Loose, text.into_bytes()))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
        browser::download(&name_of(path), bytes);
        Ok(())
    }
}
