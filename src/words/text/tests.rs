use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

thread_local! {
    /// Tests run side by side, so each has a language of its own.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub fn current() -> Self {
        LANGUAGE.get()
    }

    pub fn select(self) {
        LANGUAGE.set(self);
    }
}

fn texts_under(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| match path.is_dir() {
            true => texts_under(&path),
            false => fs::read_to_string(path).into_iter().collect(),
        })
        .collect()
}

/// Every message in one language, by key. A problem's own keys start with `own.NAME`.
pub fn catalogue(language: Language) -> BTreeMap<&'static str, &'static str> {
    MESSAGES.iter().map(|(key, texts)| (*key, texts[language as usize])).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split("%{").skip(1).map(|rest| rest.split('}').next().unwrap()).collect()
}

#[test]
fn both_catalogues_have_the_same_keys_and_placeholders() {
    let (english, korean) = (catalogue(Language::English), catalogue(Language::Korean));
    assert!(english.len() > 50);
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    for (key, text) in english {
        assert_eq!(placeholders(text), placeholders(korean[key]), "{key}");
    }
}

#[test]
fn the_page_rewords_only_messages_that_exist() {
    let messages = catalogue(Language::English);
    for (key, text) in &messages {
        let general = messages[key.strip_prefix("in_page.").unwrap_or(key)];
        assert_eq!(placeholders(text), placeholders(general), "{key}");
    }
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let messages = catalogue(Language::English);
    for source in texts_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let source = source.replace("include_str!(", "");
        for call in source.split(concat!("tr", "!(")).skip(1) {
            let key = call.trim_start().strip_prefix('"').and_then(|rest| rest.split('"').next());
            assert!(key.is_none_or(|key| messages.contains_key(key)), "no message for {key:?}");
        }
    }
}

#[test]
fn a_value_is_never_read_as_a_placeholder() {
    assert_eq!(tr!("read.width", found = "%{expected}", expected = 7), "%{expected}, not 7");
}

#[test]
fn control_and_reordering_characters_are_shown_not_obeyed() {
    assert_eq!(harmless("a\x1b[2J\u{9b}\u{202e}\n가"), "a?[2J???가");
}

#[test]
fn korean_wraps_between_words_by_its_width() {
    assert_eq!(wrap("덱의 앞에서 꺼냅니다", 11), ["덱의 앞에서", "꺼냅니다"]);
}

#[test]
fn width_is_the_columns_that_ratatui_fills() {
    use ratatui::{buffer::Buffer, layout::Rect, style::Style};

    for text in ["map", "지도", "❤️a", "👨‍👩‍👧", "👍🏽", "🇰🇷", "1️⃣", "e\u{301}", "سلام", "a\x1b\r\n"]
    {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 20, 1));
        let (end, _) = buffer.set_stringn(0, 0, text, 20, Style::new());
        assert_eq!(width(text), usize::from(end), "{text}");
    }
}

#[test]
fn an_emoji_is_measured_and_kept_whole() {
    assert_eq!(shorten("👨‍👩‍👧❤️❤️", 5), "👨‍👩‍👧❤️…");
    assert_eq!(wrap("❤️ ❤️ a\n\n👍🏽 b", 4), ["❤️", "❤️ a", "", "👍🏽 b"]);
}
