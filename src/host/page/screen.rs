//! Has the browser paint the rows that differ between two frames.

use std::mem;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::browser;
use crate::scene::look::{Palette, Rgb, Theme};

/// The bits of a cell's flags, from the lowest. The bit after them marks a wide symbol.
const FLAGS: [Modifier; 3] = [Modifier::BOLD, Modifier::UNDERLINED, Modifier::CROSSED_OUT];

#[derive(Default)]
pub struct Screen {
    shown: Buffer,
    theme: Option<Theme>,
}

impl Screen {
    pub fn show(&mut self, size: Size, theme: Theme, draw: impl FnOnce(&mut Buffer)) {
        let palette = theme.palette();
        if self.theme.replace(theme) != Some(theme) {
            browser::paint_page(code(palette.text), code(palette.background));
        }
        if self.shown.area.as_size() != size {
            browser::size_screen(size.width, size.height);
            self.shown = Buffer::default();
        }
        let before =
            mem::replace(&mut self.shown, Buffer::empty(Rect::from((Position::ORIGIN, size))));
        draw(&mut self.shown);
        let width = usize::from(size.width).max(1);
        let mut rows_before = before.content.chunks(width);
        for (y, row) in (0..).zip(self.shown.content.chunks(width)) {
            if rows_before.next() != Some(row) {
                let symbols: Vec<&str> = row.iter().map(Cell::symbol).collect();
                let styles: Vec<u32> = row.iter().flat_map(|cell| style(cell, palette)).collect();
                browser::paint_row(y, &symbols.join("\n"), &styles);
            }
        }
    }
}

/// The mono theme sets no colours, and leaves dimming and reversing to us.
fn style(cell: &Cell, palette: &Palette) -> [u32; 3] {
    let has = |modifier| cell.modifier.contains(modifier);
    let rgb_or = |colour, usual| match colour {
        Color::Rgb(red, green, blue) => Rgb(red, green, blue),
        _ => usual,
    };
    let ink = rgb_or(cell.fg, if has(Modifier::DIM) { palette.faint } else { palette.text });
    let ground = rgb_or(cell.bg, palette.background);
    let (ink, ground) = if has(Modifier::REVERSED) { (ground, ink) } else { (ink, ground) };
    let flags = FLAGS.map(has).into_iter().chain([cell.cell_width() > 1]);
    [code(ink), code(ground), flags.zip(0..).map(|(is_set, bit)| u32::from(is_set) << bit).sum()]
}

fn code(Rgb(red, green, blue): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
