//! Input that waits to be handled. Some terminals send a paste as keys, so this tells the two apart.

use std::collections::VecDeque;

use mirrorbeam::map::Map;

use super::hangul::latin;
use super::input::{Input, Key, MouseAction};
use super::model::{Arrival, command};

#[derive(Default)]
pub struct Inbox(VecDeque<Pending>);

enum Pending {
    /// Characters that arrived together, not yet judged to be a paste or keys.
    Text(String),
    Input(Input, Arrival),
}

impl Inbox {
    /// Takes inputs that arrived together.
    pub fn receive(&mut self, batch: Vec<Input>) {
        let both_text = |one: &Input, next: &Input| one.typed().and(next.typed()).is_some();
        let keys: Vec<&Input> =
            batch.iter().filter(|input| matches!(input, Input::Key(_))).collect();
        let arrival = match keys[..] {
            [] | [_] => Arrival::Alone,
            [first, ..] if keys.iter().all(|&key| key == first) => Arrival::Repeated,
            _ => Arrival::InText,
        };
        self.0.extend(batch.chunk_by(both_text).map(|inputs| match inputs {
            [input] => Pending::Input(
                input.clone(),
                if matches!(input, Input::Key(_)) { arrival } else { Arrival::Alone },
            ),
            _ => Pending::Text(inputs.iter().filter_map(Input::typed).collect()),
        }));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_click_next(&self) -> bool {
        matches!(self.0.front(), Some(Pending::Input(Input::Mouse(MouseAction::Press(_), _), _)))
    }

    /// `in_field` says that a text field has the keys, so that any characters may have been typed.
    pub fn next(&mut self, in_field: bool) -> Option<(Input, Arrival)> {
        let text = match self.0.pop_front()? {
            Pending::Input(input, arrival) => return Some((input, arrival)),
            Pending::Text(text) if is_paste(&text, in_field) => {
                return Some((Input::Paste(text), Arrival::Alone));
            }
            Pending::Text(text) => text,
        };
        let is_one_key = text.chars().all(|symbol| text.starts_with(symbol));
        let arrival = if is_one_key { Arrival::Repeated } else { Arrival::InText };
        for symbol in text.chars().rev() {
            let key = match symbol {
                '\t' => Key::Tab,
                '\n' => Key::Enter,
                _ => Key::Char(symbol),
            };
            self.0.push_front(Pending::Input(Input::Key(key), arrival));
        }
        self.next(in_field)
    }
}

/// Whether a text holds a map's rows, or characters that are no commands.
fn is_paste(text: &str, in_field: bool) -> bool {
    let is_row = |line: &str| {
        line.len() > 1
            && line.contains(['.', '*', '#', '…'])
            && line.chars().all(|symbol| ".*#…CcSEJF ,\t".contains(symbol))
    };
    let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
    let is_digits =
        |line: &&str| line.len() > 1 && line.chars().all(|symbol| "01- ".contains(symbol));
    let is_map = (lines.len() > 1
        && lines.into_iter().any(|line| is_row(line) || is_digits(&line)))
        || (text.contains(['C', 'S']) && text.parse::<Map>().is_ok());
    let is_no_command =
        |symbol: &char| symbol.is_uppercase() || !latin(*symbol).chars().all(command::is_key);
    is_map || (!in_field && text.chars().filter(is_no_command).count() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_a_paste_if_no_one_could_mean_it_as_commands() {
        for pasted in ["3 1\nC.C\n", "C..C", "2 1\nCC", "3 2\nC.x\n...", "https://a.b/q"] {
            assert!(is_paste(pasted, false), "{pasted:?}");
        }
        for typed in ["g20\n", "cc", "....", "ejjll kkk hhs uuu", "ㅓㅓㅓㅓ", "oq"] {
            assert!(!is_paste(typed, false), "{typed:?}");
        }
        assert!(!is_paste("My Maps/first one.txt\n", true));
    }
}
