//! Making room in the browser's storage, which drafts and progress share.

use super::{drafts, storage};

/// Only spare drafts make way, and only if that is enough.
pub fn store_making_room(key: &str, value: &str) -> Result<(), String> {
    storage::set(key, value).or_else(|_| storage::set_in_place_of(drafts::spare_keys(), key, value))
}
