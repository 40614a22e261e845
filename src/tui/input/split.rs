//! Joins an escape sequence that arrived in two pieces, as it can over a network or in a long burst.
//! Cut after its first byte, `→` would be the keys `Esc`, `[` and `C`.

use crossterm::event::{Event, KeyCode};

use super::typed;

/// Whether it may be the first piece of one.
pub fn is_escape(event: &Event) -> bool {
    event.as_key_press_event().is_some_and(|key| key.code == KeyCode::Esc)
}

/// An arrow is restored. Any other sequence is dropped, so that its bytes run no commands.
pub fn rejoined(events: Vec<Event>) -> Vec<Event> {
    let mut whole = Vec::new();
    let mut events = events.into_iter().peekable();
    while let Some(event) = events.next() {
        if !is_escape(&event) || events.next_if(|next| typed(next) == Some('[')).is_none() {
            whole.push(event);
            continue;
        }
        let mut body = std::iter::from_fn(|| typed(&events.next_if(|it| typed(it).is_some())?));
        let arrow = match body.find(|symbol| ('@'..='~').contains(symbol)) {
            Some('A') => KeyCode::Up,
            Some('B') => KeyCode::Down,
            Some('C') => KeyCode::Right,
            Some('D') => KeyCode::Left,
            _ => continue,
        };
        whole.push(Event::Key(arrow.into()));
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let code = |symbol| match symbol {
            '\x1b' => KeyCode::Esc,
            '→' => KeyCode::Right,
            _ => KeyCode::Char(symbol),
        };
        text.chars().map(|symbol| Event::Key(code(symbol).into())).collect()
    }

    #[test]
    fn a_split_arrow_is_restored_and_a_split_click_runs_nothing() {
        assert_eq!(rejoined(keys("→\x1b[Cq")), keys("→→q"));
        assert_eq!(rejoined(keys("\x1b[<0;9;5M[")), keys("["));
        assert_eq!(rejoined(keys("\x1bq[C\x1b")), keys("\x1bq[C\x1b"));
    }
}
