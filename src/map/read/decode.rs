//! Bytes to text.

use std::borrow::Cow;

use super::cause::Cause;

/// The longest input that [`read`](crate::map::read) accepts: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// Decodes UTF-8, or UTF-16 after a byte-order mark. Other bytes become U+FFFD, which does no harm
/// to a note.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    if is_too_long(bytes) {
        return Err(Cause::TooManyBytes);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Cause::NotText);
    }
    if text.len() > MAX_BYTES {
        return Err(Cause::TooManyBytes);
    }
    Ok(text)
}

/// A byte that cannot be decoded takes three in the text. Millions of them would take seconds to
/// decode, so they are counted against the limit first.
fn is_too_long(bytes: &[u8]) -> bool {
    let most_odd_bytes = MAX_BYTES.div_ceil(char::REPLACEMENT_CHARACTER.len_utf8());
    bytes.len() > MAX_BYTES
        || (bytes.len() > most_odd_bytes && bytes.utf8_chunks().nth(most_odd_bytes).is_some())
}
