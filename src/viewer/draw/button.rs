//! Some keys and what they do, as the bottom line, the dialogs and the help show them.

use ratatui::layout::Rect;

use super::area::{indent, middle_row, narrow};
use super::canvas::Canvas;
use crate::viewer::input::Key;
use crate::viewer::model::command::{label, label_parts};
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::width;

/// Each part does what it shows, or nothing.
pub struct Button {
    pub keys: Vec<(Key, Target)>,
    pub words: String,
    /// Words that stand for several keys may name none of them.
    pub on_words: Option<Target>,
}

impl Button {
    pub fn width(&self) -> usize {
        width(&label(&keys_of(&self.keys))) + 1 + width(&self.words)
    }

    /// It is written on the middle row of an area, all of whose rows can be clicked.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, tone: Tone) {
        let area = narrow(area, self.width());
        let rest = indent(draw_keys(canvas, area, &self.keys, Tone::Key), 1);
        canvas.write(middle_row(rest), &self.words, tone);
        if let Some(target) = self.on_words.clone() {
            canvas.spot(if self.keys.len() == 1 { area } else { rest }, target);
        }
    }
}

/// Gives the rest of the area.
pub fn draw_keys(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    keys: &[(Key, Target)],
    tone: Tone,
) -> Rect {
    for (text, shown) in label_parts(&keys_of(keys)) {
        if let Some((_, target)) = keys.iter().find(|&&(key, _)| Some(key) == shown) {
            canvas.spot(narrow(area, width(&text)), target.clone());
        }
        canvas.write(middle_row(area), &text, tone);
        area = indent(area, width(&text));
    }
    area
}

fn keys_of(keys: &[(Key, Target)]) -> Vec<Key> {
    keys.iter().map(|&(key, _)| key).collect()
}
