//! A map in its place on the page: where its cells are, and the numbers of its rows and columns.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Slices};

use super::jumps;
use super::plan::Plan;
use crate::export::font::Font;
use crate::export::picture::{Area, Picture, Point};

const RULER: Font = Font::regular(11.0);
/// In a smaller cell, a mark at the centre would touch even a cost of one digit.
const SMALLEST_CENTRED_CELL: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub plan: &'a Plan<'a>,
    pub puzzle: &'a Puzzle,
    pub area: Area,
}

impl Placement<'_> {
    /// The cells that are drawn, which leaves out those past the end of a number line.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let [columns, rows] = self.plan.footprint.shape();
        self.puzzle.grid().cells().take(columns * rows)
    }

    /// Where the next part of the picture may begin.
    pub fn bottom(self) -> f32 {
        let Plan { footprint, cell, .. } = *self.plan;
        self.area.bottom() + if footprint.is_line { jumps::room_below(cell) } else { 0.0 }
    }

    pub fn area_of(self, cell: Cell) -> Area {
        match self.puzzle.position(cell) {
            Some(position) => self.area_at(0, position),
            None => self.area_at(cell.row(), cell.col()),
        }
    }

    fn area_at(self, row: usize, col: usize) -> Area {
        let (width, height) = (self.cell_width(), self.area.height / self.plan.footprint.down);
        let (x, y) = (col as f32 * width, row as f32 * height);
        Area { x: self.area.x + x, y: self.area.y + y, width, height }
    }

    pub fn cell_width(self) -> f32 {
        self.area.width / self.plan.footprint.across
    }

    pub fn top_of_column(self, col: usize) -> Point {
        Point::new(self.area_at(0, col).centre().x, self.area.y)
    }

    /// Where a route crosses a cell: its centre, or above and to the left if the cost needs the room.
    pub fn hub_of(self, cell: Cell) -> Point {
        let (area, Plan { footprint, cost_width, .. }) = (self.area_of(cell), self.plan);
        // On a number line the cost is centred, over the position's own number.
        if footprint.is_line && *cost_width > 0.0 {
            return area.centre().moved(0.0, -0.2 * area.height);
        }
        let clear_of_cost = area.right() - cost_width - 0.16 * area.width;
        let is_roomy = area.height >= SMALLEST_CENTRED_CELL && clear_of_cost >= area.centre().x;
        if is_roomy || *cost_width == 0.0 {
            return area.centre();
        }
        // Two numbers leave room only between them.
        let down = if footprint.has_two_numbers() { 0.5 } else { 0.3 };
        Point::new(area.centre().x.min(clear_of_cost), area.y + down * area.height)
    }

    pub fn draw_rulers(self, picture: &mut Picture) {
        let (area, [columns, rows]) = (self.area, self.plan.footprint.shape());
        let (faint, cell) = (picture.palette.faint, self.area_at(0, 0));
        // The jumps of a number line take the room above it.
        let is_line = self.plan.footprint.is_line;
        let y = if is_line { area.bottom() + 12.0 } else { area.y - 10.0 };
        // Each slice of a box is numbered from 0.
        let Slices { width, height, .. } = self.puzzle.parts().slices();
        let [width, height] = if is_line { [columns, rows] } else { [width, height] };
        let widest = RULER.width(&width.to_string());
        for (col, number) in numbered(columns, width, stride(cell.width, 1.6 * widest)) {
            let centre = Point::new(self.top_of_column(col).x, y);
            picture.text_around(centre, RULER, faint, &number.to_string());
        }
        let down = numbered(rows, height, stride(cell.height, 1.6 * RULER.size));
        for (row, number) in down.filter(|_| !is_line) {
            let right = Point::new(area.x - 8.0, self.area_at(row, 0).centre().y);
            picture.text_before(right, RULER, faint, &number.to_string());
        }
    }
}

/// The places along a side that get a number, and those numbers. Slices have a gap of one between them.
fn numbered(all: usize, in_slice: usize, stride: usize) -> impl Iterator<Item = (usize, usize)> {
    let firsts = (0..all).step_by(in_slice + 1);
    // A number must not run into the 0 of the next slice.
    let has_room = move |first: usize, number: usize| {
        first + in_slice == all || number + stride.div_ceil(2) <= in_slice + 1
    };
    firsts.flat_map(move |first| {
        let numbers = (0..in_slice).step_by(stride).filter(move |&number| has_room(first, number));
        numbers.map(move |number| (first + number, number))
    })
}

/// Every cell is numbered if each has the room; if not, a few round numbers will do.
fn stride(cell: f32, room: f32) -> usize {
    let roomy = |stride: &usize| *stride as f32 * cell >= 2.5 * room;
    let round = [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000].into_iter().find(roomy);
    if cell >= room { 1 } else { round.unwrap_or(20_000) }
}
