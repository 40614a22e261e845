//! Decodes a learner's source, and makes what runs on the judge run here too.

use encoding_rs::{EUC_KR, Encoding};

use super::java;
use super::language::Language;
use crate::os::process::STDIN_IN_A_SCRIPT;

/// By the byte-order mark, or as UTF-8, or as the CP949 of Korean Windows. It never fails.
pub fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode_with_bom_removal(bytes).0.into_owned();
    }
    let korean = |_| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    let text = str::from_utf8(bytes).map_or_else(korean, |text| Some(text.into()));
    text.unwrap_or_else(|| String::from_utf8_lossy(bytes)).into_owned()
}

/// The source that we build. Every line keeps its number.
pub fn adapted(source: &str, language: Language) -> String {
    match language {
        Language::Java => java::without_public_types(source),
        Language::Python => with_our_stdin(&without_declared_encoding(source)),
        // Solutions ask for the platform to tell the judge from the learner's own machine.
        Language::JavaScript => with_our_stdin(&source.replace("process.platform", "'linux'")),
        Language::C | Language::Cpp | Language::Rust | Language::Other => source.to_owned(),
    }
}

/// The judge runs a script in `/`, so there the relative paths work as well.
fn with_our_stdin(source: &str) -> String {
    let paths = ["/dev/stdin", "dev/stdin", "./dev/stdin"];
    let literals = paths.map(|path| ['\'', '"', '`'].map(|quote| format!("{quote}{path}{quote}")));
    let replace = |source: String, literal: &String| source.replace(literal, STDIN_IN_A_SCRIPT);
    literals.as_flattened().iter().fold(source.to_owned(), replace)
}

/// Our copy is UTF-8, whatever a line such as `# coding: cp949` says.
fn without_declared_encoding(source: &str) -> String {
    let lines = source.split_inclusive('\n').enumerate().map(|(number, line)| {
        let declares = number < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "\n" } else { line }
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_is_read_in_any_encoding_that_an_editor_writes() {
        let utf16: Vec<u8> = "\u{feff}거울".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["거울".as_bytes(), "\u{feff}거울".as_bytes(), b"\xb0\xc5\xbf\xef", &utf16]
        {
            assert_eq!(decode(bytes), "거울");
        }
        assert_eq!(decode(b"3\xff"), "3\u{fffd}");
    }

    #[test]
    fn a_script_reads_stdin_as_it_would_on_the_judge() {
        let source = r#"read(process.platform === "linux" ? "dev/stdin" : "in.txt")"#;
        let expected = format!(r#"read('linux' === "linux" ? {STDIN_IN_A_SCRIPT} : "in.txt")"#);
        assert_eq!(adapted(source, Language::JavaScript), expected);
    }

    #[test]
    fn a_declared_encoding_is_dropped_and_its_line_is_kept() {
        let source = "# -*- coding: cp949 -*-\r\nx = 1\n# coding\n";
        assert_eq!(adapted(source, Language::Python), "\nx = 1\n# coding\n");
    }
}
