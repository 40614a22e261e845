//! The box that a dialog stands in, and its buttons.

use mirrorbeam::map::Heading;
use ratatui::layout::{Margin, Rect};
use tui_input::Input;

use super::area::{indent, padded, row, take_bottom};
use super::canvas::Canvas;
use crate::viewer::input::Key;
use crate::viewer::model::command;
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::{harmless, width};

/// Keys and what they do. A click on it presses the last of them.
pub type Button = (&'static [Key], String);

/// The columns and rows that a box would like inside it, above its buttons.
type Size = (usize, usize);

/// The columns inside a box that would like this many.
pub fn columns(screen: Rect, wanted: usize) -> usize {
    // A sliver of the screen on either side would only be clutter.
    let most = usize::from(screen.width).saturating_sub(4);
    if wanted + 10 > most { most } else { wanted }
}

/// Draws a box in the middle of the screen with buttons at its foot, and gives the room above them.
pub fn open(canvas: &mut Canvas<'_>, title: &str, size: Size, buttons: &[Button]) -> Rect {
    let (screen, (wanted, rows)) = (canvas.screen(), size);
    let columns = columns(screen, wanted);
    let (starts, button_rows) = arrange(buttons, columns);
    let height = (rows + 1 + button_rows + 2).min(screen.height.into()) as u16;
    let width = (columns as u16 + 4).min(screen.width);
    let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    // The margin wipes any wide character that would reach into the box.
    canvas.clear(area.outer(Margin::new(1, 0)));
    let mut inside = padded(canvas.frame(area));
    let style = canvas.ink.tone(Tone::Strong).not_dim();
    canvas.styled(padded(padded(area)), &format!(" {title} "), style);
    let foot = take_bottom(&mut inside, 1 + button_rows);
    for ((keys, words), (line, column)) in buttons.iter().zip(starts) {
        let start = indent(row(foot, 1 + line), column);
        let area = canvas.keys_and_words(start, &command::label(keys), words, Tone::Plain);
        canvas.spot(area, Target::Key(keys[keys.len() - 1]));
    }
    inside
}

/// The rows that a box has for its content, if it takes the whole height of the screen.
pub fn most_rows(screen: Rect, wanted: usize, buttons: &[Button]) -> usize {
    usize::from(screen.height).saturating_sub(3 + arrange(buttons, columns(screen, wanted)).1)
}

/// The row and the column at which each button starts, and how many rows they take.
fn arrange(buttons: &[Button], columns: usize) -> (Vec<(usize, usize)>, usize) {
    let (mut starts, mut row, mut column) = (Vec::new(), 0, 0);
    for (keys, words) in buttons {
        let needed = width(&command::label(keys)) + 1 + width(words);
        if column > 0 && column + needed > columns {
            (row, column) = (row + 1, 0);
        }
        starts.push((row, column));
        column += needed + 3;
    }
    (starts, row + 1)
}

/// The buttons of a list, with the words for what Enter does.
pub fn list_buttons(enter: String) -> Vec<Button> {
    let arrows = &[Key::Arrow(Heading::Up), Key::Arrow(Heading::Down)];
    vec![(arrows, tr!("button.move")), (&[Key::Enter], enter), (&[Key::Esc], tr!("button.cancel"))]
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
