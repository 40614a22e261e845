//! What the environment says that the terminal can show.

use std::env;

use crate::scene::look::Colours;

pub fn colours() -> Colours {
    colours_given(variable)
}

pub fn wants_no_colour() -> bool {
    !variable("NO_COLOR").is_empty()
}

/// Whether the terminal only prints lines, as an editor's output pane does.
pub fn is_dumb() -> bool {
    variable("TERM") == "dumb"
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn colours_given(variable: impl Fn(&str) -> String) -> Colours {
    let term = variable("TERM");
    let is_named = |names: &[&str]| term.split(['-', '.']).any(|word| names.contains(&word));
    let is_set = |name| !variable(name).is_empty();
    if is_named(&["direct"]) {
        Colours::True
    } else if is_named(&["linux", "ansi", "cons25", "vt100", "vt220", "16color"]) {
        Colours::Basic
    } else if is_named(&["tmux", "screen"]) || is_set("TMUX") || is_set("STY") {
        // These inherit COLORTERM from the terminal outside, yet may round RGB off or misread it.
        Colours::Indexed
    } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit") || is_set("WT_SESSION") {
        Colours::True
    } else {
        Colours::Indexed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_terminal_decides_the_colours() {
        for (environment, expected) in [
            ("", Colours::Indexed),
            ("TERM=xterm-256color", Colours::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor", Colours::True),
            ("TERM=xterm COLORTERM=24bit", Colours::True),
            ("WT_SESSION=1", Colours::True),
            ("TERM=tmux-direct TMUX=1", Colours::True),
            ("TERM=tmux-256color COLORTERM=truecolor", Colours::Indexed),
            ("TERM=screen.xterm-256color WT_SESSION=1", Colours::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor TMUX=1", Colours::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor STY=1", Colours::Indexed),
            ("TERM=linux COLORTERM=truecolor", Colours::Basic),
            ("TERM=screen.linux STY=1", Colours::Basic),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).unwrap_or_default().1.to_owned()
            };
            assert_eq!(colours_given(variable), expected, "{environment}");
        }
    }
}
