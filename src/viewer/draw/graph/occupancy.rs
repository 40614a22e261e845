//! What has been put in each character of a drawing so far, so that the next thing can keep clear.

use ratatui::layout::{Margin, Position, Rect, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holder {
    #[default]
    Nothing,
    Chip,
    Arrowhead,
    /// A weight or a cost.
    Number,
}

#[derive(Clone, Debug)]
pub struct Occupancy {
    pub area: Rect,
    holders: Vec<Holder>,
    /// How many edges pass through each character.
    edges: Vec<u8>,
}

impl Occupancy {
    pub fn blank(size: Size) -> Self {
        let area = Rect::from((Position::ORIGIN, size));
        let cells = area.area() as usize;
        Self { area, holders: vec![Holder::Nothing; cells], edges: vec![0; cells] }
    }

    fn index(&self, at: Position) -> Option<usize> {
        let index = usize::from(at.y) * usize::from(self.area.width) + usize::from(at.x);
        self.area.contains(at).then_some(index)
    }

    pub fn holder(&self, at: Position) -> Holder {
        self.index(at).map_or(Holder::Nothing, |index| self.holders[index])
    }

    pub fn edges(&self, at: Position) -> usize {
        self.index(at).map_or(0, |index| self.edges[index].into())
    }

    pub fn hold(&mut self, area: Rect, holder: Holder) {
        for at in area.positions() {
            self.index(at).into_iter().for_each(|index| self.holders[index] = holder);
        }
    }

    pub fn add_edge(&mut self, at: Position) {
        if let Some(index) = self.index(at) {
            self.edges[index] = self.edges[index].saturating_add(1);
        }
    }

    /// A stretch of one row, if all of it is in the drawing and holds nothing.
    pub fn free_span(&self, x: i32, y: i32, columns: usize) -> Option<Rect> {
        let span = Rect::new(x.try_into().ok()?, y.try_into().ok()?, columns.try_into().ok()?, 1);
        let is_free = |at| self.area.contains(at) && self.holder(at) == Holder::Nothing;
        span.positions().all(is_free).then_some(span)
    }

    /// How many characters hold this in an area and its margin.
    pub fn count_near(&self, area: Rect, margin: Margin, holder: Holder) -> usize {
        area.outer(margin).positions().filter(|&at| self.holder(at) == holder).count()
    }
}
