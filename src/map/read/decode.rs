//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding};

use super::{MAX_BYTES, Problem};

/// A byte-order mark decides the encoding. Without one, whatever is not UTF-8 is taken for CP949,
/// which Korean editors on Windows write.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooManyBytes);
    }
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        None if bytes.contains(&0) => return Err(Problem::NotText),
        None => match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => EUC_KR.decode_without_bom_handling(bytes).0,
        },
    };
    if text.contains('\0') { Err(Problem::NotText) } else { Ok(text) }
}
