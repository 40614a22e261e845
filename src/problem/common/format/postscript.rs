//! The lines that `{:#}` adds under an input, for what a judge's format has no room for.
//!
//! ```text
//! pins of case 1: 120 300 40 50
//! chosen case: 2
//! ```

use std::fmt;

use crate::map::Pin;
use crate::problem::common::Parts;

const PINS: &str = "pins of case ";
const CHOSEN: &str = "chosen case: ";

/// Cases count from 0 here, and from 1 in the text.
#[derive(Default)]
pub struct Postscript {
    pins: Vec<(usize, Vec<Pin>)>,
    pub chosen: usize,
}

impl Postscript {
    pub fn write_pins(cases: &[&Parts], out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, case) in (1..).zip(cases).filter(|(_, case)| !case.network.pins.is_empty()) {
            write!(out, "{PINS}{number}:")?;
            case.network.pins.iter().try_for_each(|pin| write!(out, " {} {}", pin.x, pin.y))?;
            writeln!(out)?;
        }
        Ok(())
    }

    pub fn write_chosen(chosen: usize, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if chosen == 0 { Ok(()) } else { writeln!(out, "{CHOSEN}{}", chosen + 1) }
    }

    /// Takes it off the end of a text. A line that is not exactly as it was written is left as a note.
    pub fn split_off(mut bytes: &[u8]) -> (&[u8], Self) {
        let mut postscript = Self::default();
        loop {
            let text = bytes.trim_ascii_end();
            let Some(end) = text.iter().rposition(|&byte| byte == b'\n') else { break };
            if postscript.read_line(&text[end + 1..]).is_none() {
                break;
            }
            bytes = &text[..=end];
        }
        (bytes, postscript)
    }

    fn read_line(&mut self, line: &[u8]) -> Option<()> {
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        if let Some(number) = line.strip_prefix(CHOSEN.as_bytes()) {
            self.chosen = place(str::from_utf8(number).ok()?)?;
            return Some(());
        }
        let (case, list) =
            str::from_utf8(line.strip_prefix(PINS.as_bytes())?).ok()?.split_once(": ")?;
        let numbers: Vec<usize> =
            list.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let pins = numbers.as_chunks().0.iter().map(|&[x, y]| Pin::within_drawing(x, y));
        self.pins.push((place(case)?, pins.collect::<Option<_>>()?));
        Some(())
    }

    /// Pins the nodes of each graph for which it has the right number of pins.
    pub fn pin(self, cases: &mut [Parts]) {
        for (place, pins) in self.pins {
            if let Some(case) = cases.get_mut(place).filter(|case| case.network.nodes == pins.len())
            {
                case.network.pins = pins;
            }
        }
    }
}
