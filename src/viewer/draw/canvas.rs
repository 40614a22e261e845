//! Draws text that never leaves its area, and notes what can be clicked.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::area::{indent, narrow, row, take_top};
use super::ink::Ink;
use crate::scene::{Story, look};
use crate::viewer::model::spot::{Spot, Target};
use crate::viewer::tone::Tone;
use crate::words::text;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub ink: Ink,
    pub spots: Vec<Spot>,
}

impl<'a> Canvas<'a> {
    pub fn blank(buffer: &'a mut Buffer, ink: Ink) -> Self {
        let mut canvas = Self { buffer, ink, spots: Vec::new() };
        canvas.clear(canvas.screen());
        canvas
    }

    /// Puts ASCII in place of our glyphs if the host needs that, and gives what can be clicked.
    pub fn finish(self) -> Vec<Spot> {
        for cell in self.buffer.content.iter_mut().take_while(|_| self.ink.display.ascii) {
            if let Some(plain) = cell.symbol().chars().next().and_then(look::ascii) {
                cell.set_char(plain);
            }
        }
        self.spots
    }

    pub fn screen(&self) -> Rect {
        self.buffer.area
    }

    /// Writes on an area's first row, and gives the rest of that row. A text that is too long loses
    /// whole words.
    pub fn styled(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let mut rest = row(area.intersection(self.screen()), 0);
        for symbol in text::shorten(text, rest.width.into()).graphemes(true) {
            let columns = text::width(symbol);
            if columns > 0 && !rest.is_empty() {
                self.buffer[(rest.x, rest.y)].set_symbol(symbol).set_style(style);
            }
            rest = indent(rest, columns);
        }
        rest
    }

    pub fn write(&mut self, area: Rect, text: &str, tone: Tone) -> Rect {
        self.styled(area, text, self.ink.tone(tone))
    }

    /// Writes at the right end, and gives what is left of the row before it.
    pub fn write_right(&mut self, area: Rect, text: &str, tone: Tone) -> Rect {
        let before = usize::from(area.width).saturating_sub(text::width(text));
        self.write(indent(area, before), text, tone);
        narrow(area, before)
    }

    /// Writes something that can be clicked.
    pub fn button(&mut self, area: Rect, text: &str, tone: Tone, target: Target) -> Rect {
        self.spot(narrow(row(area, 0), text::width(text)), target);
        self.write(area, text, tone)
    }

    /// Writes some keys and then what they do, and gives the area that both take.
    pub fn keys_and_words(&mut self, area: Rect, keys: &str, words: &str, tone: Tone) -> Rect {
        let rest = self.write(area, keys, Tone::Key);
        Rect { width: area.width - self.write(indent(rest, 1), words, tone).width, ..area }
    }

    /// Wraps a text into an area, with its marked words in their colours. What does not fit ends in `…`.
    pub fn paragraph(&mut self, mut area: Rect, story: impl Into<Story>, tone: Tone) {
        let story: Story = story.into();
        let mut lines = text::wrap(&story.to_string(), area.width.into());
        if lines.len() > area.height.into() && area.height > 0 {
            let rest = lines.split_off(usize::from(area.height) - 1).join(" ");
            lines.push(text::shorten(&rest, area.width.into()).into_owned());
        }
        for phrases in story.phrases_of(&lines) {
            let mut rest = take_top(&mut area, 1);
            for (words, mark) in phrases {
                rest = self.write(rest, &words, mark.map_or(tone, Tone::Of));
            }
        }
    }

    #[inline]
    pub fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            // Most of a map is spaces, and setting a character is slow.
            if glyph != ' ' || !matches!(cell.symbol().as_bytes(), b" ") {
                cell.set_char(glyph);
            }
            cell.set_style(style);
        }
    }

    /// Shades a line that is about to be written on.
    pub fn select(&mut self, line: Rect) {
        self.buffer.set_style(line, self.ink.tone(Tone::Selected));
    }

    pub fn clear(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.ink.page());
        for row in area.intersection(self.screen()).rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// Draws an empty box over whatever is there, and gives its inside.
    pub fn frame(&mut self, area: Rect) -> Rect {
        self.clear(area);
        let block = Block::bordered().border_type(BorderType::Rounded);
        block.border_style(self.ink.tone(Tone::Faint)).render(area, self.buffer);
        area.inner(Margin::new(1, 1))
    }

    /// Makes an area clickable.
    pub fn spot(&mut self, area: Rect, target: Target) {
        self.spots.push(Spot { area, target });
    }
}
