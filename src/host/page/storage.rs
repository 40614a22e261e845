//! The browser's local storage, which other pages of the same host share.

use super::browser;
pub use super::browser::stored as get;

pub const LANGUAGE: &str = "mirrorbeam.language";
pub const THEME: &str = "mirrorbeam.theme";

/// The error says why the browser did not take it.
pub fn set(key: &str, value: &str) -> Result<(), String> {
    browser::store(key, value).map_or(Ok(()), |cause| Err(tr!(&format!("page.storage_{cause}"))))
}

/// Removes other entries, one at a time, until this one fits. If it never does, they are all put back.
pub fn set_in_place_of(
    others: impl IntoIterator<Item = String>,
    key: &str,
    value: &str,
) -> Result<(), String> {
    let mut removed = Vec::new();
    for other in others {
        removed.extend(get(&other).map(|value| (other.clone(), value)));
        browser::forget(&other);
        if set(key, value).is_ok() {
            return Ok(());
        }
    }
    removed.iter().try_for_each(|(key, value)| set(key, value))?;
    set(key, value)
}
