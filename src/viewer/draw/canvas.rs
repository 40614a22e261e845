//! Draws text that never leaves its area, and notes what can be clicked and what is said.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::area::{characters_of, indent, narrow, row, take_top};
use super::contrast;
use super::ink::Ink;
use crate::scene::{Story, look};
use crate::viewer::model::drawn::{Drawn, Said, row_height};
use crate::viewer::model::spot::{Spot, Target};
use crate::viewer::tone::Tone;
use crate::words::text;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub ink: Ink,
    pub drawn: Drawn,
    pub is_touched: bool,
    /// All that is not faded: the whole screen, or the box of a dialog.
    pub foreground: Rect,
}

impl<'a> Canvas<'a> {
    pub fn blank(buffer: &'a mut Buffer, ink: Ink, is_touched: bool) -> Self {
        let mut canvas =
            Self { foreground: buffer.area, buffer, ink, drawn: Drawn::default(), is_touched };
        canvas.clear(canvas.screen());
        canvas
    }

    /// Makes the text legible, in ASCII if the host needs that.
    pub fn finish(self) -> Drawn {
        contrast::mend(self.buffer, self.foreground, self.ink.display.colours);
        for cell in self.buffer.content.iter_mut().take_while(|_| self.ink.display.ascii) {
            if let Some(plain) = cell.symbol().chars().next().and_then(look::ascii) {
                cell.set_char(plain);
            }
        }
        self.drawn
    }

    pub fn row_height(&self) -> usize {
        row_height(self.is_touched)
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

    /// Wraps a text into an area, with its marked words in their colours. What does not fit ends in `…`.
    pub fn paragraph(&mut self, mut area: Rect, story: impl Into<Story>, tone: Tone) {
        let story: Story = story.into();
        if !area.is_empty() {
            self.say(story.to_string());
        }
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

    /// Gives the lower half of each blank character another ground.
    pub fn shade_lower_half(&mut self, area: Rect, ground: Style) {
        for point in area.intersection(self.screen()).positions() {
            let cell = &mut self.buffer[point];
            if cell.symbol() == " " && Some(cell.bg) != ground.bg {
                let upper = cell.bg;
                cell.set_char('▀').set_fg(upper).set_style(ground);
            }
        }
    }

    pub fn clear(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.ink.page());
        for row in area.intersection(self.screen()).rows() {
            characters_of(self.buffer, row).fill(blank.clone());
        }
    }

    /// Draws an empty box over whatever is there, and gives its inside.
    pub fn frame(&mut self, area: Rect) -> Rect {
        self.clear(area);
        let block = Block::bordered().border_type(BorderType::Rounded);
        block.border_style(self.ink.tone(Tone::Faint)).render(area, self.buffer);
        area.inner(Margin::new(1, 1))
    }

    /// Notes words for a screen reader. Every paragraph is said by itself.
    pub fn say(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.drawn.speech.push(Said { text, is_advice: false });
        }
    }

    /// Says what has been written in an area.
    pub fn read_out(&mut self, area: Rect) {
        let mut text = String::new();
        for row in area.intersection(self.screen()).rows() {
            let mut x = row.x;
            while x < row.right() {
                let symbol = self.buffer[(x, row.y)].symbol();
                text += symbol;
                x += text::width(symbol).max(1) as u16;
            }
            text.push(' ');
        }
        self.say(Vec::from_iter(text.split_whitespace()).join(" "));
    }

    /// Draws something whose words may tell the user what to press.
    pub fn advise(&mut self, draw: impl FnOnce(&mut Self)) {
        let said_before = self.drawn.speech.len();
        draw(self);
        self.drawn.speech[said_before..].iter_mut().for_each(|said| said.is_advice = true);
    }

    /// Makes an area clickable.
    pub fn spot(&mut self, area: Rect, target: Target) {
        self.drawn.spots.push(Spot { area, target });
    }
}
