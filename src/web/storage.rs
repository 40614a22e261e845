//! The browser's local storage, which other pages of the same host share.

use super::browser;

pub const LANGUAGE: &str = "mirrorbeam.language";
pub const THEME: &str = "mirrorbeam.theme";

pub fn get(key: &str) -> Option<String> {
    browser::stored(key)
}

/// The error says why the browser did not take it.
pub fn set(key: &str, value: &str) -> Result<(), String> {
    browser::store(key, value).map_or(Ok(()), |cause| Err(tr!(&format!("page.storage_{cause}"))))
}
