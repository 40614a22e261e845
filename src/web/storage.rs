//! The browser's local storage, which other pages of the same host share.

use anyhow::Context;

use super::browser;
use crate::teach::progress::Progress;
use crate::viewer::host::ProgressStore;

pub const LANGUAGE: &str = "mirrorbeam.language";
pub const THEME: &str = "mirrorbeam.theme";
const PROGRESS: &str = "mirrorbeam.progress";

pub fn get(key: &str) -> Option<String> {
    browser::stored(key)
}

/// The error says why the browser did not take it.
pub fn set(key: &str, value: &str) -> Result<(), String> {
    browser::store(key, value).map_or(Ok(()), |cause| Err(tr!(&format!("page.storage_{cause}"))))
}

pub struct StoredProgress;

impl ProgressStore for StoredProgress {
    fn load(&self) -> anyhow::Result<Progress> {
        let Some(stored) = get(PROGRESS) else { return Ok(Progress::default()) };
        Progress::read(stored.as_bytes())
            .with_context(|| tr!("progress.unreadable", name = PROGRESS))
    }

    fn save(&self, progress: &Progress) -> anyhow::Result<()> {
        set(PROGRESS, str::from_utf8(&progress.to_bytes())?).map_err(anyhow::Error::msg)
    }
}
