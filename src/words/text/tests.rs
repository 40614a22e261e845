use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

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

/// Every message in one language, by key. A problem's own keys start with `own.NAME`.
pub fn catalogue(language: Language) -> BTreeMap<&'static str, &'static str> {
    MESSAGES.iter().map(|(key, texts)| (*key, texts[language as usize])).collect()
}

pub fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split("%{").skip(1).map(|rest| rest.split('}').next().unwrap()).collect()
}

#[test]
fn both_languages_have_the_same_placeholders() {
    let (english, korean) = (catalogue(Language::English), catalogue(Language::Korean));
    assert!(english.len() > 50);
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
fn a_value_is_never_read_as_a_placeholder() {
    assert_eq!(tr!("read.width", found = "%{expected}", expected = 7), "%{expected}, not 7");
}

#[test]
fn control_and_reordering_characters_are_shown_not_obeyed() {
    assert_eq!(harmless("a\x1b[2J\u{9b}\u{202e}\u{61c}\n가"), "a?[2J????가");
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
