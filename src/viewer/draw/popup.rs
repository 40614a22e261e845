//! The box that a dialog stands in, and its buttons.

use ratatui::layout::{Margin, Rect};
use tui_input::Input;

use super::area::{indent, padded, take_bottom, take_top};
use super::canvas::Canvas;
use crate::viewer::input::Key;
use crate::viewer::model::command;
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::{harmless, width};

/// Keys and what they do. A click on it presses the last of them.
pub type Button = (&'static [Key], String);

/// The columns inside a box that would like this many.
pub fn columns(screen: Rect, wanted: usize) -> usize {
    // A sliver of the screen on either side would only be clutter.
    let most = usize::from(screen.width).saturating_sub(4);
    if wanted + 10 > most { most } else { wanted }
}

/// Draws a box in the middle of the screen with buttons at its foot, and gives the room above them.
pub fn open(
    canvas: &mut Canvas<'_>,
    title: &str,
    (wanted, rows): (usize, usize),
    buttons: &[Button],
) -> Rect {
    let screen = canvas.screen();
    let columns = columns(screen, wanted);
    let lines = button_lines(buttons, columns);
    let height = (rows + 1 + lines.len() + 2).min(screen.height.into()) as u16;
    let width = (columns as u16 + 4).min(screen.width);
    let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    // The margin wipes any wide character that would reach into the box.
    canvas.clear(area.outer(Margin::new(1, 0)));
    let mut inside = padded(canvas.frame(area));
    canvas.styled(
        padded(padded(area)),
        &format!(" {title} "),
        canvas.ink.tone(Tone::Strong).not_dim(),
    );
    let mut foot = take_bottom(&mut inside, 1 + lines.len());
    take_top(&mut foot, 1);
    for (mut rest, line) in foot.rows().zip(lines) {
        for (keys, words) in line {
            let start = rest;
            rest = canvas.write(rest, &command::label(keys), Tone::Key);
            rest = canvas.write(indent(rest, 1), words, Tone::Plain);
            canvas.spot(
                Rect { width: start.width - rest.width, ..start },
                Target::Key(keys[keys.len() - 1]),
            );
            rest = indent(rest, 3);
        }
    }
    inside
}

/// The rows that a box has for its content, if it takes the whole height of the screen.
pub fn most_rows(screen: Rect, wanted: usize, buttons: &[Button]) -> usize {
    usize::from(screen.height)
        .saturating_sub(3 + button_lines(buttons, columns(screen, wanted)).len())
}

fn button_lines(buttons: &[Button], columns: usize) -> Vec<Vec<&Button>> {
    let mut lines: Vec<Vec<&Button>> = Vec::new();
    let mut used = usize::MAX / 2;
    for button in buttons {
        let needed = width(&command::label(button.0)) + 1 + width(&button.1);
        match lines.last_mut().filter(|_| used + 3 + needed <= columns) {
            Some(line) => {
                line.push(button);
                used += 3 + needed;
            }
            None => {
                lines.push(vec![button]);
                used = needed;
            }
        }
    }
    lines
}

/// Writes as much of what has been typed as fits round the cursor, and gives the rest of the row.
pub fn text_field(canvas: &mut Canvas<'_>, area: Rect, input: &Input, tone: Tone) -> Rect {
    let mut rest = canvas.write(area, "> ", Tone::Key);
    let symbols: Vec<char> = harmless(input.value()).chars().chain([' ']).collect();
    let (before, after) = symbols.split_at(input.cursor().min(symbols.len() - 1));
    let mut free = usize::from(rest.width).saturating_sub(2);
    let fits = |symbol: &&char| {
        free.checked_sub(width(&symbol.to_string())).map(|left| free = left).is_some()
    };
    let hidden = before.len() - before.iter().rev().take_while(fits).count();
    rest = canvas.write(rest, &String::from_iter(&before[hidden..]), tone);
    rest = canvas.styled(rest, &after[0].to_string(), canvas.ink.chip(canvas.ink.palette().text));
    canvas.write(rest, String::from_iter(&after[1..]).trim_end(), tone)
}
