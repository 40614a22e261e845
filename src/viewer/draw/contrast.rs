//! Keeps text legible. Marks and grounds get their colours apart, so any of one may meet any of the other.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::area::characters_of;
use crate::scene::look::{Colours, Rgb};

pub fn mend(buffer: &mut Buffer, area: Rect, colours: Colours) {
    let mut mended = HashMap::<(Color, Color), Color>::new();
    for row in area.rows() {
        for cell in characters_of(buffer, row).iter_mut().filter(|cell| is_text(cell.symbol())) {
            let (text, ground) = (cell.fg, cell.bg);
            cell.fg =
                *mended.entry((text, ground)).or_insert_with(|| legible(text, ground, colours));
        }
    }
}

/// Spaces, lines, blocks and Braille dots are parts of a drawing.
pub fn is_text(symbol: &str) -> bool {
    !symbol.starts_with(|glyph| matches!(glyph, ' ' | '─'..='▟' | '⠀'..='⣿'))
}

fn legible(text: Color, ground: Color, colours: Colours) -> Color {
    let Some((text, ground)) = rgb_of(text).zip(rgb_of(ground)) else { return text };
    let rgb = colours.legible(text, ground);
    colours.nearest_for_text(rgb).map_or(Color::Rgb(rgb.0, rgb.1, rgb.2), Color::Indexed)
}

/// There is none where the terminal chooses the colour.
pub fn rgb_of(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some(Rgb(red, green, blue)),
        Color::Indexed(index) => Rgb::of_index(index),
        _ => None,
    }
}
