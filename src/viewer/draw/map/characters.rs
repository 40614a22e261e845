//! The characters of a map's view, given out to whatever asks first.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

pub struct Characters {
    area: Rect,
    taken: Vec<Option<(char, Style)>>,
}

impl Characters {
    pub fn new(area: Rect) -> Self {
        Self { area, taken: vec![None; area.area() as usize] }
    }

    #[inline]
    pub fn at(&self, Position { x, y }: Position) -> Option<(char, Style)> {
        self.taken[self.index(x.into(), y.into())?]
    }

    /// Writes the whole of a text, or nothing. Says which.
    pub fn claim(&mut self, (x, y): (i32, i32), text: &str, style: Style) -> bool {
        let end = x + text.chars().count() as i32;
        let is_free = |x| self.is_free((x, y));
        // Two numbers side by side would read as one.
        let is_digit = |glyph: char| glyph.is_ascii_digit();
        let runs_on = (text.starts_with(is_digit) && self.has_digit((x - 1, y)))
            || (text.ends_with(is_digit) && self.has_digit((end, y)));
        let Some(start) = self.index(x, y).filter(|_| (x..end).all(is_free) && !runs_on) else {
            return false;
        };
        for (slot, glyph) in self.taken[start..].iter_mut().zip(text.chars()) {
            *slot = Some((glyph, style));
        }
        true
    }

    pub fn is_free(&self, (x, y): (i32, i32)) -> bool {
        self.index(x, y).is_some_and(|index| self.taken[index].is_none())
    }

    pub fn has_digit(&self, (x, y): (i32, i32)) -> bool {
        let taken = self.index(x, y).and_then(|index| self.taken[index]);
        taken.is_some_and(|(glyph, _)| glyph.is_ascii_digit())
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (across, down) = (x - i32::from(self.area.x), y - i32::from(self.area.y));
        let (width, height) = (i32::from(self.area.width), i32::from(self.area.height));
        ((0..width).contains(&across) && (0..height).contains(&down))
            .then_some((down * width + across) as usize)
    }
}
