//! Keeps the draft on disk in step with the edits on screen.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use mirrorbeam::map::Map;

use super::job::Job;
use crate::store::{Document, Draft, Drafts, Orphan};

#[derive(Default)]
pub struct Keeper {
    /// There is none if the platform has no folder for drafts.
    drafts: Option<Drafts>,
    draft: Option<Arc<Draft>>,
    /// The map that was last sent to the draft.
    kept: Option<Arc<Map>>,
    writing: Option<Job<io::Result<()>>>,
    has_failed: bool,
}

impl Keeper {
    pub fn new(document: &Document, folder: Option<PathBuf>) -> Self {
        Self { drafts: folder.map(|folder| Drafts::of(document, folder)), ..Self::default() }
    }

    /// Another keeper of drafts for the same map.
    pub fn sibling(&self) -> Self {
        Self { drafts: self.drafts.clone(), ..Self::default() }
    }

    pub fn orphan(&self) -> Option<Orphan> {
        self.drafts.as_ref()?.orphan()
    }

    /// Goes on in a draft that an earlier run left.
    pub fn adopt(&mut self, draft: Draft) {
        self.discard();
        self.draft = Some(Arc::new(draft));
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Starts to write the map, unless it is written or a write is under way. Only the first failure
    /// is given, or the warning would cover every edit's result.
    pub fn keep(&mut self, map: &Arc<Map>, unnamed: bool) -> Option<io::Error> {
        self.write(map, unnamed).err().filter(|_| !std::mem::replace(&mut self.has_failed, true))
    }

    /// The error may be that of the write that has just ended.
    fn write(&mut self, map: &Arc<Map>, unnamed: bool) -> io::Result<()> {
        if self.writing.as_mut().is_some_and(|job| !job.poll() && job.is_running()) {
            return Ok(());
        }
        let ended = self.flush();
        if !self.kept.replace(map.clone()).is_some_and(|kept| Arc::ptr_eq(&kept, map)) {
            let draft = match &self.draft {
                Some(draft) => draft.clone(),
                None => Arc::new(self.drafts.as_ref().ok_or(io::ErrorKind::NotFound)?.start()?),
            };
            let map = map.clone();
            self.draft = Some(draft.clone());
            self.writing = Some(Job::unseen(move |_| Some(draft.write(&map, unnamed))));
        }
        ended
    }

    /// Waits for the write that is under way.
    pub fn flush(&mut self) -> io::Result<()> {
        self.writing.take().and_then(Job::finish).unwrap_or(Ok(()))
    }

    pub fn discard(&mut self) {
        // However that write ends, its file is about to go.
        let _ = self.flush();
        self.kept = None;
        if let Some(draft) = self.draft.take() {
            draft.delete();
        }
    }
}
