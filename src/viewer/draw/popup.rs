//! The box that a dialog stands in, and its buttons.

use mirrorbeam::map::Heading;
use ratatui::layout::{Margin, Rect};
use tui_input::Input;

use super::area::{indent, middle_row, narrow, padded, take_bottom, take_top};
use super::button::Button;
use super::canvas::Canvas;
use crate::viewer::input::Key;
use crate::viewer::model::camera::DownAcross;
use crate::viewer::model::drawn::row_height;
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::{self, harmless, width};

/// The keys of a button, and what they do.
pub type KeysAndWords = (&'static [Key], String);

pub const UP_AND_DOWN: &[Key] = &[Key::Arrow(Heading::Up), Key::Arrow(Heading::Down)];

/// The columns and rows that a box would like inside it, above its buttons.
type Size = (usize, usize);

/// The columns inside a box that would like this many.
pub fn columns(screen: Rect, wanted: usize) -> usize {
    // A sliver of the screen on either side would only be clutter.
    let most = usize::from(screen.width).saturating_sub(4);
    if wanted + 10 > most { most } else { wanted }
}

/// Draws a box in the middle of the screen with buttons at its foot, and gives the room above them.
pub fn open(canvas: &mut Canvas<'_>, title: &str, size: Size, buttons: &[KeysAndWords]) -> Rect {
    let (screen, (wanted, rows)) = (canvas.screen(), size);
    let columns = columns(screen, wanted);
    let (placed, foot_rows) = arrange(buttons, columns, canvas.is_touched);
    let height = (rows + foot_rows + 2).min(screen.height.into()) as u16;
    let width = (columns as u16 + 4).min(screen.width);
    let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    // The margin wipes any wide character that would reach into the box.
    canvas.clear(area.outer(Margin::new(1, 0)));
    canvas.foreground = area;
    canvas.spot(area, Target::Nothing);
    canvas.say(title.to_owned());
    let mut inside = padded(canvas.frame(area));
    let style = canvas.ink.tone(Tone::Strong).not_dim();
    canvas.styled(padded(padded(area)), &format!(" {title} "), style);
    let foot = take_bottom(&mut inside, foot_rows);
    for (button, (row, column)) in placed {
        let mut rest = indent(foot, column);
        take_top(&mut rest, row);
        let area = take_top(&mut rest, canvas.row_height());
        match button.on_words.clone().filter(|_| canvas.is_touched) {
            // A finger needs no key, and a shaded word looks like something to tap.
            Some(target) => {
                let words = format!(" {} ", button.words);
                canvas.spot(narrow(area, text::width(&words)).outer(Margin::new(1, 0)), target);
                canvas.write(middle_row(area), &words, Tone::Selected);
            }
            None => button.draw(canvas, area, Tone::Plain),
        }
    }
    canvas.read_out(foot);
    inside
}

/// The rows that a box has for its content, if it takes the whole height of the screen.
pub fn most_rows(screen: Rect, wanted: usize, buttons: &[KeysAndWords], is_touched: bool) -> usize {
    usize::from(screen.height)
        .saturating_sub(2 + arrange(buttons, columns(screen, wanted), is_touched).1)
}

/// The row and the column of the foot at which each button starts, and how many rows the foot has.
fn arrange(
    buttons: &[KeysAndWords],
    columns: usize,
    is_touched: bool,
) -> (Vec<(Button, DownAcross)>, usize) {
    let row_height = row_height(is_touched);
    let (mut placed, mut row, mut column) = (Vec::new(), usize::from(!is_touched), 0);
    // A finger swipes.
    for (keys, words) in buttons.iter().filter(|(keys, _)| !(is_touched && *keys == UP_AND_DOWN)) {
        let is_one_thing = !matches!(keys, [Key::Arrow(_), Key::Arrow(_), ..]);
        let button = Button {
            keys: keys.iter().map(|&key| (key, Target::Key(key))).collect(),
            words: words.clone(),
            on_words: is_one_thing.then_some(Target::Key(keys[0])),
        };
        let needed = if is_touched && is_one_thing { width(words) + 2 } else { button.width() };
        if column > 0 && column + needed > columns {
            (row, column) = (row + row_height, 0);
        }
        placed.push((button, (row, column)));
        column += needed + 3;
    }
    (placed, row + row_height)
}

/// The buttons of a list, with the words for what Enter does.
pub fn list_buttons(enter: String) -> Vec<KeysAndWords> {
    vec![
        (UP_AND_DOWN, tr!("button.move")),
        (&[Key::Enter], enter),
        (&[Key::Esc], tr!("button.cancel")),
    ]
}

/// Writes as much of what has been typed as fits round the cursor, and gives the rest of the row.
pub fn text_field(canvas: &mut Canvas<'_>, area: Rect, input: &Input, tone: Tone) -> Rect {
    canvas.say(harmless(input.value()));
    canvas.spot(area.outer(Margin::new(0, 1)), Target::TextField);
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
