//! Which squares of a view a route crosses, and by which sides it leaves each.

use std::mem;

use mirrorbeam::map::{Cell, Heading};

use crate::scene::Route;
use crate::viewer::model::camera::View;

pub struct Crossings {
    across: usize,
    /// For each square, in the order of [`Heading::ALL`].
    sides: Vec<[bool; 4]>,
}

impl Crossings {
    /// A run costs only its part in view. A hop crosses nothing, and its stops have every side.
    pub fn of(route: &Route<'_>, view: &View) -> Self {
        let (down, across) = view.squares();
        let mut crossings = Self { across, sides: vec![[false; 4]; down * across] };
        if route.is_hops() {
            for square in route.stops.iter().filter_map(|&stop| view.square_of(stop)) {
                crossings.sides[square.0 * across + square.1] = [true; 4];
            }
        } else if let [mut start, .., last] = *route.stops {
            // A run that doubles back is drawn only from where it starts to where it turns off.
            for (stop, next) in route.segments() {
                if start.row() != next.row() && start.col() != next.col() {
                    crossings.add(view, mem::replace(&mut start, stop), stop);
                }
            }
            crossings.add(view, start, last);
        }
        crossings
    }

    /// Adds a straight run.
    fn add(&mut self, view @ View { rows, cols, .. }: &View, one: Cell, other: Cell) {
        let (first, last) = (one.min(other), one.max(other));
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

    /// The sides of a square, if the route crosses it.
    #[inline]
    pub fn at(&self, (down, across): (usize, usize)) -> Option<[bool; 4]> {
        Some(self.sides[down * self.across + across]).filter(|&sides| sides != [false; 4])
    }
}
