//! Turns the terminal's events into ours: keys in any layout, pastes however they come, the mouse.

use std::collections::{BTreeSet, VecDeque};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use mirrorbeam::map::{Heading, Map};

use super::command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Heading),
    ShiftArrow(Heading),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Mouse(MouseEvent),
    Resize,
}

/// One batch of events.
#[derive(Default)]
pub struct Inputs {
    events: VecDeque<Event>,
    /// How many of the next events are known to be typed and not pasted.
    typed: usize,
}

impl Inputs {
    pub fn new(mut events: Vec<Event>) -> Self {
        events.retain(|event| !event.is_key_release());
        Self { events: events.into(), typed: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn is_click_next(&self) -> bool {
        matches!(
            self.events.front(),
            Some(Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. }))
        )
    }

    /// The next input. `in_field` says that a text field would take any words.
    pub fn next(&mut self, in_field: bool) -> Option<Input> {
        loop {
            if self.typed == 0 {
                let burst: String = self.events.iter().map_while(typed).collect();
                self.typed = burst.chars().count();
                if is_paste(&burst, in_field) {
                    self.events.drain(..std::mem::take(&mut self.typed));
                    return Some(Input::Paste(burst));
                }
            }
            self.typed = self.typed.saturating_sub(1);
            let input = match self.events.pop_front()? {
                Event::Key(event) => key(event).map(Input::Key),
                Event::Paste(text) => Some(Input::Paste(text)),
                Event::Mouse(event) => Some(Input::Mouse(event)),
                Event::Resize(..) => Some(Input::Resize),
                Event::FocusGained | Event::FocusLost => None,
            };
            if input.is_some() {
                return input;
            }
        }
    }
}

/// The text that an event would type.
pub fn typed(event: &Event) -> Option<char> {
    let event = event.as_key_event().filter(|event| !event.is_release())?;
    match key(event)? {
        Key::Char(symbol) => Some(symbol),
        Key::Tab => Some('\t'),
        Key::Enter if event.code == KeyCode::Enter => Some('\r'),
        Key::Enter => Some('\n'),
        _ => None,
    }
}

/// Whether keys that came at once were pasted: they hold a map's rows, or words that are no commands.
fn is_paste(burst: &str, in_field: bool) -> bool {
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

fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let arrow = if held(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    Some(match event.code {
        // Windows reports AltGr as both, with the character that it makes.
        KeyCode::Char(symbol) if held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT) => {
            match latin(symbol).chars().next()? {
                'j' => Key::Enter,
                'h' => Key::Backspace,
                letter => Key::Ctrl(letter),
            }
        }
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::Up => arrow(Heading::Up),
        KeyCode::Left => arrow(Heading::Left),
        KeyCode::Down => arrow(Heading::Down),
        KeyCode::Right => arrow(Heading::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}

/// The keys that make a character, in lower case. With the two-set Korean layout on, `q` arrives
/// as `ㅂ`, and `d` then `k` as `아`.
pub fn latin(symbol: char) -> String {
    const CONSONANTS: &str =
        "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g";
    const VOWELS: &str = "k o i o j p u p h hk ho hl y n nj np nl b m ml l";
    const INITIALS: &str = "r r s e e f a q q t t d w w c z x v g";
    const FINALS: &str = " r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g";
    let nth = |keys: &'static str, place: u32| keys.split(' ').nth(place as usize).unwrap_or("");
    let past = |first: char| u32::from(symbol) - u32::from(first);
    match symbol {
        'ㄱ'..='ㅎ' => nth(CONSONANTS, past('ㄱ')).to_owned(),
        'ㅏ'..='ㅣ' => nth(VOWELS, past('ㅏ')).to_owned(),
        '가'..='힣' => {
            let place = past('가');
            [nth(INITIALS, place / 588), nth(VOWELS, place / 28 % 21), nth(FINALS, place % 28)]
                .concat()
        }
        _ => symbol.to_ascii_lowercase().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_letters_are_the_keys_that_made_them() {
        let keys: String = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅖ왼값Q"
            .chars()
            .map(latin)
            .collect();
        assert_eq!(keys, "qwertyuiopasdfghjklzxcvbnmqpdhlsrkqtq");
    }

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
