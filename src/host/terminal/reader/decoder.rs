//! Cuts the terminal's bytes into keys and sequences, for terminput to parse.
//!
//! The Esc key sends the byte that also starts a sequence. It is the key unless `[` or `O` follows
//! at once. The viewer has no Alt keys, so `ESC x` is always the two keys.

use std::collections::VecDeque;
use std::time::Duration;

use terminput::Event;

use super::Report;
use crate::host::terminal::events;
use crate::viewer::input::{Input, Key};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
/// A sequence may arrive in pieces, over a network or in a long burst. The Esc key waits this long.
const AFTER_ESC: Duration = Duration::from_millis(30);
/// Once more than its first byte has come, it is very likely a sequence and worth a longer wait.
const WITHIN_SEQUENCE: Duration = Duration::from_millis(500);
/// A paste that falls silent for this long has lost its end, and must not swallow every later key.
const WITHIN_PASTE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Decoder {
    pub reports: VecDeque<Report>,
    unfinished: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let follows_esc_key = self.unfinished == [ESC] && !matches!(byte, b'[' | b'O');
            if follows_esc_key || (byte == ESC && !self.unfinished.starts_with(PASTE_START)) {
                self.end_sequence();
            }
            self.unfinished.push(byte);
            if self.unfinished != [ESC] {
                self.parse();
            }
        }
    }

    /// After a silence this long, [`Self::end_sequence`] is to be called.
    pub fn silence_limit(&self) -> Option<Duration> {
        match &self.unfinished[..] {
            [] => None,
            [ESC] | [.., CTRL_C] => Some(AFTER_ESC),
            bytes if bytes.starts_with(PASTE_START) => Some(WITHIN_PASTE),
            _ => Some(WITHIN_SEQUENCE),
        }
    }

    /// Ends an unfinished sequence. If its bytes could have been typed, they count as keys.
    /// Half a paste is dropped, since it could read as a smaller map, but a Ctrl-C at its end counts.
    pub fn end_sequence(&mut self) {
        let keys: &[Key] = match self.unfinished[..] {
            [ESC] => &[Key::Esc],
            [.., CTRL_C] => &[Key::Ctrl('c')],
            [ESC, second] => &[Key::Esc, Key::Char(second.into())],
            _ => &[],
        };
        self.reports.extend(keys.iter().map(|&key| Report::Input(Input::Key(key))));
        self.unfinished.clear();
    }

    fn parse(&mut self) {
        let report = match (cursor_column(&self.unfinished), Event::parse_from(&self.unfinished)) {
            (Some(column), _) => Some(Report::CursorColumn(column)),
            (None, Ok(None)) => return,
            (None, Ok(Some(event))) => events::input(event).map(Report::Input),
            (None, Err(_unknown_key)) => None,
        };
        self.reports.extend(report);
        self.unfinished.clear();
    }
}

/// Only an answer from the second row counts, because one from the first is the same bytes as F3.
fn cursor_column(bytes: &[u8]) -> Option<u16> {
    let digits = bytes.strip_prefix(b"\x1b[2;")?.strip_suffix(b"R")?;
    str::from_utf8(digits).ok()?.parse::<u16>().ok()?.checked_sub(1)
}

#[cfg(test)]
mod tests {
    use mirrorbeam::map::Heading;
    use ratatui::layout::Position;

    use super::*;
    use crate::viewer::input::{Button, MouseAction};

    /// What the bytes mean once silence has followed. It must not matter where they are cut in two.
    fn decoded(text: &str) -> Vec<Report> {
        let cut_at = |place| {
            let (mut decoder, (first, second)) =
                (Decoder::default(), text.as_bytes().split_at(place));
            decoder.feed(first);
            decoder.feed(second);
            decoder.end_sequence();
            Vec::from(decoder.reports)
        };
        (1..text.len()).for_each(|place| assert_eq!(cut_at(place), cut_at(0)));
        cut_at(0)
    }

    #[test]
    fn keys_are_told_from_sequences() {
        use Key::{Arrow, Backspace, Char, Ctrl, Enter, Esc, ShiftArrow};
        for (text, keys) in [
            ("\x1b ", vec![Esc, Char(' ')]),
            ("\x1b\x1b\x1b", vec![Esc, Esc, Esc]),
            ("\x1b\x1b[C", vec![Esc, Arrow(Heading::Right)]),
            ("\x1bㅂ\x1b\x13", vec![Esc, Char('ㅂ'), Esc, Ctrl('s')]),
            ("\x1b]\x1b[\x1bO", vec![Esc, Char(']'), Esc, Char('['), Esc, Char('O')]),
            ("\x1bOA\x1b[1;2D", vec![Arrow(Heading::Up), ShiftArrow(Heading::Left)]),
            ("\r\n\x08\x7f", vec![Enter, Enter, Backspace, Backspace]),
            ("\x1b[E\x1bOE\x1b[1;5E\x1b[Z\x1b[1;3Rq\x1b[<0;", vec![Char('q')]),
        ] {
            let expected: Vec<_> = keys.into_iter().map(Input::Key).map(Report::Input).collect();
            assert_eq!(decoded(text), expected, "{text:?}");
        }
    }

    #[test]
    fn a_paste_with_no_end_gives_way_to_keys_after_a_silence() {
        let mut decoder = Decoder::default();
        decoder.feed(b"\x1b[200~C.C");
        assert_eq!(decoder.silence_limit(), Some(WITHIN_PASTE));
        decoder.feed(&[CTRL_C]);
        assert_eq!(decoder.silence_limit(), Some(AFTER_ESC));
        decoder.end_sequence();
        decoder.feed(b"q");
        let keys = [Key::Ctrl('c'), Key::Char('q')];
        assert_eq!(decoder.reports, keys.map(Input::Key).map(Report::Input));
    }

    #[test]
    fn the_mouse_a_paste_and_an_answer_are_no_keys() {
        let mouse = |action| Report::Input(Input::Mouse(action, Position::new(8, 4)));
        for (text, report) in [
            ("\x1b[<1;9;5M", mouse(MouseAction::Press(Button::Left))),
            ("\x1b[<2;9;5M", mouse(MouseAction::Press(Button::Right))),
            ("\x1b[<32;9;5M", mouse(MouseAction::Drag)),
            ("\x1b[<0;9;5m", mouse(MouseAction::Release)),
            ("\x1b[<35;9;5M", mouse(MouseAction::Move)),
            ("\x1b[<64;9;5M", mouse(MouseAction::WheelUp)),
            ("\x1b[<65;9;5M", mouse(MouseAction::WheelDown)),
            ("\x1b[200~q\x1by\r\x1b[201~", Report::Input(Input::Paste("q\x1by\r".to_owned()))),
            ("\x1b[200~\x03y\x1b[201~", Report::Input(Input::Paste("\x03y".to_owned()))),
            ("\x1b[2;3R", Report::CursorColumn(2)),
        ] {
            assert_eq!(decoded(text), [report], "{text:?}");
        }
    }
}
