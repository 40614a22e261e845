//! Makes what a program printed fit to be quoted.

use crate::words::text;

const FIRST_LINES: usize = 3;
const LAST_LINES: usize = 7;
const LONGEST_LINE: usize = 160;

/// Both ends are kept, because Java names an exception first, and Python last.
pub fn excerpt(output: &str) -> String {
    let mut lines: Vec<&str> = output.trim_end().lines().collect();
    if lines.len() > FIRST_LINES + LAST_LINES + 1 {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, ["..."]);
    }
    let clipped = lines.into_iter().map(|line| match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    });
    clipped.map(|line| text::harmless(&line)).collect::<Vec<String>>().join("\n")
}

/// How a character that cannot be seen is named.
pub fn code_point(symbol: char) -> String {
    format!("U+{:04X}", u32::from(symbol))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_keeps_both_ends_and_no_escape() {
        let output: String = (1..=50).map(|line| format!("{line}\x1b\r\n")).collect();
        assert_eq!(excerpt(&output), "1?\n2?\n3?\n...\n44?\n45?\n46?\n47?\n48?\n49?\n50?");
        assert_eq!(excerpt(&"가".repeat(999)), "가".repeat(LONGEST_LINE) + "...");
    }
}
