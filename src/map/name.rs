//! What a node can be called.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::read::starts_with_label;

/// The most characters that a name can have.
pub const MAX_NAME_LENGTH: usize = 100;

/// People write these between two names, so no name is made of them alone.
pub const JOINING_SIGNS: [char; 10] = ['-', '–', '—', '−', '~', '=', '<', '>', '⇒', '⟶'];
/// An edge list gives these a meaning of their own.
const RESERVED_PARTS: [&str; 12] =
    ["```", "--", "->", "<-", "→", "←", "↔", "\"", "[", "]", "{", "}"];

/// A name as it is kept, if a node can have it.
///
/// A name is one word, so that any program can read it: spaces, commas and semicolons within it become
/// `_`. Its letters are composed, since macOS often writes Hangul as separate jamo.
pub fn node_name(typed: &str) -> Option<String> {
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
    let words = typed.split(is_gap).filter(|word| !word.is_empty());
    let letters = words.flat_map(|word| "_".chars().chain(word.chars())).skip(1);
    // Composing joins at most a few characters into one.
    let name: String = letters.take(4 * MAX_NAME_LENGTH + 1).nfc().collect();
    let is_allowed = (1..=MAX_NAME_LENGTH).contains(&name.chars().count())
        && name != "*"
        && !name.trim_matches(JOINING_SIGNS).is_empty()
        && name.contains(is_visible)
        && !RESERVED_PARTS.iter().any(|part| name.contains(part))
        && !name.contains(is_unprintable)
        && !name.ends_with(':')
        && !starts_with_label(&name)
        && !name.starts_with('#')
        && !name.starts_with("//");
    is_allowed.then_some(name)
}

/// Whether a terminal would obey a character: it is a control, breaks the line or reorders the text.
pub fn disturbs_terminal(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a terminal would obey a character or hide it, or it stands for bytes that were not text.
fn is_unprintable(symbol: char) -> bool {
    disturbs_terminal(symbol)
        || matches!(symbol, '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
        || matches!(symbol, '\u{fffd}'..='\u{ffff}')
}

/// The Hangul fillers and the empty Braille pattern may have a width, but they are blank.
fn is_visible(symbol: char) -> bool {
    symbol.width().is_some_and(|columns| columns > 0)
        && !matches!(symbol, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

#[test]
fn a_name_is_one_composed_word_that_cannot_be_taken_for_anything_else() {
    for (typed, kept) in
        [(" New York, NY ", "New_York_NY"), ("\u{1109}\u{1165}", "서"), ("-1", "-1")]
    {
        assert_eq!(node_name(typed).as_deref(), Some(kept));
    }
    for typed in
        ["", " ", "*", "a->b", "a:", "to:a", "#1", "a\x1b[2J", "\u{202e}a", &"a".repeat(101)]
    {
        assert_eq!(node_name(typed), None, "{typed:?}");
    }
    for typed in ["-", "=>", "\u{200d}", "a\u{61c}", "\u{3164}", "\u{115f}", "a\u{2060}", "\u{301}"]
    {
        assert_eq!(node_name(typed), None, "{typed:?}");
    }
}
