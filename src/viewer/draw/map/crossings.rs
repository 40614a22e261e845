//! Which squares of a view a beam crosses, and by which sides it leaves each.

use mirrorbeam::map::{Cell, Heading};

use crate::viewer::model::camera::View;

pub struct Crossings {
    across: usize,
    /// For each square, in the order of [`Heading::ALL`].
    sides: Vec<[bool; 4]>,
}

impl Crossings {
    /// Each cell must be in line with the one before. A run costs only its part in view.
    pub fn along(view: &View, mut cells: impl Iterator<Item = Cell>) -> Self {
        let (down, across) = view.squares();
        let mut crossings = Self { across, sides: vec![[false; 4]; down * across] };
        let Some(mut start) = cells.next() else { return crossings };
        let mut end = start;
        for cell in cells {
            if cell.row() != start.row() && cell.col() != start.col() {
                crossings.add(view, start.min(end), start.max(end));
                start = end;
            }
            end = cell;
        }
        crossings.add(view, start.min(end), start.max(end));
        crossings
    }

    /// For a route that jumps: each of its cells is crossed every way, and nothing joins them.
    pub fn stopping_at(view: &View, cells: impl Iterator<Item = Cell>) -> Self {
        let mut crossings = Self::along(view, std::iter::empty());
        for (down, across) in cells.filter_map(|cell| view.square_of(cell)) {
            crossings.sides[down * crossings.across + across] = [true; 4];
        }
        crossings
    }

    /// A straight run, from its top or left end.
    fn add(&mut self, view: &View, first: Cell, last: Cell) {
        let (rows, cols) = (&view.rows, &view.cols);
        let from = Cell::new(first.row().max(rows.start), first.col().max(cols.start));
        let to = Cell::new(last.row().min(rows.end - 1), last.col().min(cols.end - 1));
        if first == last || from.row() > to.row() || from.col() > to.col() {
            return;
        }
        let (Some(start), Some(end)) = (view.square_of(from), view.square_of(to)) else { return };
        let back = if first.col() == last.col() { Heading::Up } else { Heading::Left };
        for square in
            (start.0..=end.0).flat_map(|down| (start.1..=end.1).map(move |across| (down, across)))
        {
            let sides = &mut self.sides[square.0 * self.across + square.1];
            // A square of many cells is only crossed or not, so any side will do for it.
            sides[back as usize] |= square != start || from != first || view.zoom.scale() > 1;
            sides[back.opposite() as usize] |= square != end || to != last;
        }
    }

    /// The sides of a cell in view, if the beam crosses it.
    pub fn of_cell(&self, view: &View, cell: Cell) -> Option<[bool; 4]> {
        Some(self.at(view.square_of(cell)?)).filter(|sides| sides.contains(&true))
    }

    pub fn at(&self, (down, across): (usize, usize)) -> [bool; 4] {
        self.sides[down * self.across + across]
    }
}
