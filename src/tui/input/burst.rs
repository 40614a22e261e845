//! Tells a paste from typing, where the terminal sends both as keys.

use std::collections::BTreeSet;

use mirrorbeam::map::Map;

use super::latin;
use crate::tui::command;

/// Whether keys that came at once were pasted: they hold a map's rows, or words that are no commands.
pub fn is_paste(burst: &str, in_field: bool) -> bool {
    let is_row = |line: &str| {
        line.contains(['.', '*', '#', '…']) && line.chars().all(|it| ".*#…CcSE ,\t".contains(it))
    };
    let lines: Vec<&str> = burst.split(['\r', '\n']).filter(|line| !line.is_empty()).collect();
    let is_map = (lines.len() > 1 && lines.iter().any(|line| line.len() > 1 && is_row(line)))
        || (burst.contains(['C', 'S']) && burst.parse::<Map>().is_ok());
    let is_foreign =
        |symbol: &char| symbol.is_uppercase() || !latin(*symbol).chars().all(command::is_key);
    let is_word = |word: &&str| {
        word.contains(['a', 'e', 'i', 'o', 'u'])
            && word.chars().collect::<BTreeSet<char>>().len() > 2
    };
    let is_prose = burst.split_whitespace().filter(is_word).count() > 1;
    is_map || (!in_field && (is_prose || burst.chars().filter(is_foreign).count() > 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_a_paste_if_no_one_could_mean_it_as_commands() {
        for pasted in [
            "3 1\rC.C\r",
            "C..C",
            "2 1\nCC",
            "3 2\rC.x\r...",
            "quit the search now",
            "https://a.b/q",
        ] {
            assert!(is_paste(pasted, false), "{pasted:?}");
        }
        for typed in ["g20\r", "cc", "....", "ejjll kkk hhs uuu", "ㅓㅓㅓㅓ", "oq", "q"] {
            assert!(!is_paste(typed, false), "{typed:?}");
        }
        assert!(!is_paste("My Maps/first one.txt\r", true));
    }
}
