//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, EUC_KR, Encoding};

use super::{MAX_BYTES, Problem};

/// A note in some other encoding spoils a few characters. Bytes that spoil more are not text, and
/// mending millions of them would take seconds.
const MOST_SPOILED: usize = 1 << 16;

/// A byte-order mark decides the encoding. Without one, whatever is not UTF-8 is taken for CP949,
/// which Korean editors on Windows write.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooManyBytes);
    }
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => Cow::Owned(convert(encoding, &bytes[mark..])?),
        None if bytes.contains(&0) => return Err(Problem::NotText),
        None => match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => Cow::Owned(convert(EUC_KR, bytes)?),
        },
    };
    if text.contains('\0') { Err(Problem::NotText) } else { Ok(text) }
}

/// Decodes, with U+FFFD for each spoiled character.
fn convert(encoding: &'static Encoding, mut bytes: &[u8]) -> Result<String, Problem> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::new();
    let mut buffer = " ".repeat(4096);
    let mut spoiled = 0;
    while spoiled <= MOST_SPOILED {
        let (result, read, written) =
            decoder.decode_to_str_without_replacement(bytes, &mut buffer, true);
        bytes = &bytes[read..];
        text.push_str(&buffer[..written]);
        match result {
            _ if text.len() > MAX_BYTES => return Err(Problem::TooManyBytes),
            DecoderResult::InputEmpty => return Ok(text),
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                text.push(char::REPLACEMENT_CHARACTER);
                spoiled += 1;
            }
        }
    }
    Err(Problem::NotText)
}
