//! Translation, and making users' text harmless.
//!
//! Every message lives in `locales/`, with its English and its Korean side by side.

use std::borrow::Cow;
use std::fmt::Display;
use std::io;
use std::path::Path;

use unicode_width::UnicodeWidthChar;

/// The message with this key in the current language: `tr!("read.width", found = 6, expected = 7)`.
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate($key, &[$((stringify!($name), &$value)),*])
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// The language of the user's locale. The variables win even where the system has a setting.
    pub fn of_system() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
        locale.split(['_', '-', '.']).next().and_then(Self::from_code).unwrap_or_default()
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Korean,
            Self::Korean => Self::English,
        }
    }
}

#[cfg(not(test))]
impl Language {
    pub fn current() -> Self {
        Self::from_code(&rust_i18n::locale()).unwrap_or_default()
    }

    pub fn select(self) {
        rust_i18n::set_locale(self.code());
    }
}

pub fn translate(key: &str, values: &[(&str, &dyn Display)]) -> String {
    let template = crate::_rust_i18n_try_translate(Language::current().code(), key);
    debug_assert!(template.is_some(), "no message for {key}");
    let (names, values): (Vec<&str>, Vec<String>) =
        values.iter().map(|(name, value)| (*name, value.to_string())).unzip();
    rust_i18n::replace_patterns(template.as_deref().unwrap_or(key), &names, &values)
}

/// "1 mirror" or "3 mirrors", from the messages `KEY_one` and `KEY_other`.
pub fn count(key: &str, n: usize) -> String {
    tr!(&format!("{key}_{}", if n == 1 { "one" } else { "other" }), n = n)
}

/// Why the system refused, in the user's language where the cause is a common one.
pub fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("io.not_found"),
        io::ErrorKind::PermissionDenied => tr!("io.denied"),
        io::ErrorKind::ReadOnlyFilesystem => tr!("io.read_only"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("io.full"),
        io::ErrorKind::IsADirectory => tr!("io.folder"),
        io::ErrorKind::NotADirectory => tr!("io.not_folder"),
        _ => error.to_string(),
    }
}

/// One line of text with `?` for whatever a terminal would obey: control characters, and the marks
/// that reorder text.
pub fn harmless(text: &str) -> String {
    let visible = |symbol: char| match symbol {
        '\t' => ' ',
        '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if symbol.is_control() => '?',
        _ => symbol,
    };
    text.chars().map(visible).collect()
}

/// As [`harmless`], for a path that need not be UTF-8.
pub fn harmless_path(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

/// As [`harmless`], keeping the line breaks.
pub fn harmless_lines(text: &str) -> String {
    text.lines().map(harmless).collect::<Vec<String>>().join("\n")
}

/// The terminal columns that a text takes. Hangul takes two a character.
pub fn width(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}

/// Fills a text out with spaces to a number of columns.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// As many whole words as fit, then `…`. Only a first word that is too wide is cut.
pub fn shorten(text: &str, columns: usize) -> Cow<'_, str> {
    if width(text) <= columns {
        return Cow::Borrowed(text);
    }
    let mut used = 0;
    let overflows = |&(_, symbol): &(usize, char)| {
        used += symbol.width().unwrap_or(0);
        used >= columns
    };
    let end = text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at);
    let words = text[..text.ceil_char_boundary(end + 1)]
        .rsplit_once(' ')
        .map(|(words, _)| words.trim_end());
    let kept = words.filter(|words| !words.is_empty()).unwrap_or(&text[..end]);
    Cow::Owned(if columns == 0 { String::new() } else { format!("{kept}…") })
}

/// Breaks a text into lines between words. Only a word wider than a whole line is split.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(columns.max(2)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests;
