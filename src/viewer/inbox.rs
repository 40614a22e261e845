//! Input that waits to be handled. Some terminals send a paste as keys, so this tells the two apart.

use std::collections::VecDeque;

use mirrorbeam::problem::Problem;

use super::hangul::latin;
use super::input::{Input, MouseAction::Press};
use super::model::{Delivery, command};

/// What may stand between the cells of a row.
const SEPARATORS: &str = " ,\t";
/// A map is also read with these for "..." and "C".
const OTHER_SPELLINGS: &str = "…c";

/// Characters that arrived together are one group, until it is judged to be a paste or keys. Any other
/// input is a group of its own.
#[derive(Default)]
pub struct Inbox(VecDeque<(Vec<Input>, Delivery)>);

impl Inbox {
    /// Takes inputs that arrived together.
    pub fn receive(&mut self, batch: Vec<Input>) {
        let both_text = |one: &Input, next: &Input| one.typed().and(next.typed()).is_some();
        let delivery = delivery_of(&batch);
        self.0.extend(batch.chunk_by(both_text).map(|group| (group.to_vec(), delivery)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_click_next(&self) -> bool {
        self.0.front().is_some_and(|(group, _)| matches!(group[0], Input::Mouse(Press(_), _)))
    }

    /// `in_field` says that a text field has the keys, so that any characters may have been typed.
    pub fn next(&mut self, in_field: bool) -> Option<(Input, Delivery)> {
        let (mut group, delivery) = self.0.pop_front()?;
        if let [input] = &group[..] {
            let is_key = matches!(input, Input::Key(_));
            return Some((group.pop()?, if is_key { delivery } else { Delivery::Alone }));
        }
        let text: String = group.iter().filter_map(Input::typed).collect();
        if is_paste(&text, in_field) {
            return Some((Input::Paste(text), Delivery::Alone));
        }
        let delivery = delivery_of(&group);
        group.into_iter().rev().for_each(|key| self.0.push_front((vec![key], delivery)));
        self.next(in_field)
    }
}

fn delivery_of(inputs: &[Input]) -> Delivery {
    let keys: Vec<&Input> = inputs.iter().filter(|input| matches!(input, Input::Key(_))).collect();
    match keys[..] {
        [] | [_] => Delivery::Alone,
        [first, ..] if keys.iter().all(|&key| key == first) => Delivery::Repeated,
        _ => Delivery::InText,
    }
}

/// Whether a text holds a map's rows, or characters that are no commands.
fn is_paste(text: &str, in_field: bool) -> bool {
    // Other digits are typed too often, as in `g`, `20` and Enter, to show that a line is a row.
    let symbols = Problem::ALL.iter().flat_map(|problem| problem.symbols()).copied();
    let symbols = symbols.filter(|symbol| !matches!(symbol.parse(), Ok(2..=9_u8)));
    let in_rows: String = symbols.chain([OTHER_SPELLINGS, SEPARATORS]).collect();
    // A line of letters alone could be commands.
    let is_sign = |symbol: char| !symbol.is_ascii_alphabetic() && !SEPARATORS.contains(symbol);
    let is_row = |line: &str| {
        line.len() > 1 && line.contains(is_sign) && line.chars().all(|one| in_rows.contains(one))
    };
    let has_rows = text.trim_matches('\n').contains('\n') && text.lines().any(is_row);
    let has_lines_of_words =
        text.lines().filter(|line| line.trim().contains([' ', ',', '\t'])).count() > 1;
    let is_numbers = !text.contains(char::is_alphabetic);
    let is_map = has_rows
        || (has_lines_of_words
            && (is_numbers || Problem::readers_of(text.as_bytes()).next().is_some()))
        || (text.contains(char::is_uppercase) && Problem::default().read(text.as_bytes()).is_ok());
    let is_no_command =
        |symbol: &char| symbol.is_uppercase() || !latin(*symbol).chars().all(command::is_key);
    is_map || (!in_field && text.chars().filter(is_no_command).count() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_a_paste_if_no_one_could_mean_it_as_commands() {
        for pasted in [
            "3 1\nC.C\n",
            "C..C",
            "2 1\nCC",
            "3 2\nC.x\n...",
            "2 2\n0 -1\n1 0",
            "https://a.b/q",
            "a b 7\nb c 2",
            "서울 부산 3\n부산 대구 2",
            "3 2\n2 3\n3 4",
        ] {
            assert!(is_paste(pasted, false), "{pasted:?}");
        }
        for typed in ["g20\n", "cc", "....", "ejjll kkk hhs uuu", "ㅓㅓㅓㅓ", "oq", "g\n20\n"] {
            assert!(!is_paste(typed, false), "{typed:?}");
        }
        assert!(!is_paste("My Maps/first one.txt\n", true));
    }
}
