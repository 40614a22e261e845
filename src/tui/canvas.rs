//! Draws text that never leaves its area, and notes what can be clicked.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::camera::View;
use super::command::Command;
use super::ink::{Ink, Tone};
use super::input::Key;
use crate::replay::Entry;
use crate::{look, text};

#[derive(Clone, Debug)]
pub enum Target {
    Command(Command),
    /// A dialog's button, which is the same as a key.
    Key(Key),
    /// A place in a dialog's list.
    Item(usize),
    Entry(Entry),
    Step(usize),
    Timeline,
    Map(View),
    Minimap(View),
    Card,
}

/// Where two overlap, the later is on top.
#[derive(Clone, Debug)]
pub struct Spot {
    pub area: Rect,
    pub target: Target,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub ink: Ink,
    pub spots: Vec<Spot>,
}

/// One row of an area, or an empty one past its last.
pub fn row(area: Rect, n: usize) -> Rect {
    let n = n.min(area.height.into()) as u16;
    Rect { y: area.y + n, height: (area.height - n).min(1), ..area }
}

/// An area without its first columns.
pub fn indent(area: Rect, columns: usize) -> Rect {
    let columns = columns.min(area.width.into()) as u16;
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The first columns of an area.
pub fn narrow(area: Rect, columns: usize) -> Rect {
    Rect { width: columns.min(area.width.into()) as u16, ..area }
}

/// Cuts rows off the top of an area, and gives them.
pub fn take_top(area: &mut Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    (area.y, area.height) = (area.y + rows, area.height - rows);
    Rect { y: area.y - rows, height: rows, ..*area }
}

/// Cuts rows off the bottom of an area, and gives them.
pub fn take_bottom(area: &mut Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    area.height -= rows;
    Rect { y: area.bottom(), height: rows, ..*area }
}

impl Canvas<'_> {
    /// Writes on an area's first row, and gives the rest of that row. A text that is too long loses
    /// whole words.
    pub fn styled(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        let text = text::shorten(text, area.width.into());
        if !area.is_empty() {
            self.buffer.set_stringn(area.x, area.y, &text, area.width.into(), style);
        }
        indent(area, text::width(&text))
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
        let rest = self.write(area, text, tone);
        self.spot(Rect { width: area.width.saturating_sub(rest.width), ..row(area, 0) }, target);
        rest
    }

    /// Wraps a text into an area, and gives the rows below it. What does not fit ends in `…`.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, tone: Tone) -> Rect {
        let mut lines = text::wrap(text, area.width.into());
        if lines.len() > area.height.into() && area.height > 0 {
            let rest = lines.split_off(usize::from(area.height) - 1).join(" ");
            lines.push(rest);
        }
        for line in lines {
            self.write(take_top(&mut area, 1), &line, tone);
        }
        area
    }

    pub fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Blanks an area, and any wide character that reaches into it from the left.
    pub fn clear(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank.set_style(
            self.ink.tone(Tone::Plain).patch(self.ink.bg(self.ink.palette().background)),
        );
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
            if row.x > 0 && text::width(self.buffer.content[start - 1].symbol()) > 1 {
                self.buffer.content[start - 1].set_char(' ');
            }
        }
    }

    /// Draws a box, joined to one that ends on its first row, and gives its inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        self.frame_in(area, title, Tone::Border)
    }

    pub fn frame_in(&mut self, area: Rect, title: &str, tone: Tone) -> Rect {
        if area.width < 2 || area.height < 2 {
            return Rect::default();
        }
        let style = self.ink.tone(tone);
        let joined = self.buffer.cell((area.x, area.y)).is_some_and(|cell| cell.symbol() == "╰");
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .render(area, self.buffer);
        if joined {
            self.glyph(area.x, area.y, '├', style);
            self.glyph(area.right() - 1, area.y, '┤', style);
        }
        self.label(row(area, 0), title, Tone::Strong);
        area.inner(Margin::new(1, 1))
    }

    /// Sets a text into a box's top or bottom edge.
    pub fn label(&mut self, edge: Rect, text: &str, tone: Tone) {
        let edge = edge.inner(Margin::new(1, 0));
        let text = text::shorten(text, usize::from(edge.width).saturating_sub(2));
        if !text.is_empty() {
            let spare = usize::from(edge.width) > text::width(&text) + 2;
            self.styled(
                indent(edge, usize::from(spare)),
                &format!(" {text} "),
                self.ink.tone(tone).not_dim(),
            );
        }
    }

    pub fn spot(&mut self, area: Rect, target: Target) {
        self.spots.push(Spot { area, target });
    }

    /// Sends all that has been drawn into the background, out of the mouse's reach.
    pub fn fade(&mut self) {
        self.spots.clear();
        let style = self.ink.tone(Tone::Border).not_bold();
        for cell in self.buffer.content.iter_mut().filter(|cell| cell.symbol() != "▀") {
            cell.set_style(style);
        }
    }

    /// Puts a stand-in for every glyph that a terminal might draw two cells wide.
    pub fn make_ascii(&mut self) {
        for cell in &mut self.buffer.content {
            if let Some(plain) = cell.symbol().chars().next().and_then(look::ascii) {
                cell.set_char(plain);
            }
        }
    }
}
