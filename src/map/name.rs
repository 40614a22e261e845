//! What a node can be called.

use unicode_normalization::UnicodeNormalization;

use super::read::starts_with_label;

/// The most characters that a name can have.
pub const MAX_NAME_LENGTH: usize = 100;

/// An edge list gives these a meaning of their own.
const RESERVED_NAMES: [&str; 2] = ["*", "-"];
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
        && !RESERVED_NAMES.contains(&&*name)
        && !RESERVED_PARTS.iter().any(|part| name.contains(part))
        && !name.contains(is_unprintable)
        && !name.ends_with(':')
        && !starts_with_label(&name)
        && !name.starts_with('#')
        && !name.starts_with("//");
    is_allowed.then_some(name)
}

/// Whether a terminal would obey a character or hide it, or it stands for bytes that were not text.
fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(symbol, '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffd}'..='\u{ffff}')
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
}
