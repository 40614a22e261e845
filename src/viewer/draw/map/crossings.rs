//! Which squares of a view a route crosses, and by which sides it leaves each.

use std::mem;

use mirrorbeam::map::{Cell, Heading};

use crate::scene::Route;
use crate::viewer::model::camera::View;

pub struct Crossings {
    across: usize,
    squares: Vec<Crossing>,
}

/// How a route crosses one square. Sides are in the order of [`Heading::ALL`].
#[derive(Clone, Copy, Default)]
pub struct Crossing {
    pub sides: [bool; 4],
    /// The sides that it crosses more than once, as it does when it doubles back.
    pub twice: [bool; 4],
}

impl Crossing {
    fn cross(&mut self, side: Heading) {
        self.twice[side as usize] = mem::replace(&mut self.sides[side as usize], true);
    }
}

impl Crossings {
    /// A run costs only its part in view. A hop crosses nothing, and its stops have every side.
    pub fn of(route: &Route<'_>, view: &View) -> Self {
        let (down, across) = view.squares();
        let mut crossings = Self { across, squares: vec![Crossing::default(); down * across] };
        if !route.has_runs() {
            for square in route.stops.iter().filter_map(|&stop| view.square_of(stop)) {
                crossings.squares[square.0 * across + square.1].sides = [true; 4];
            }
        } else if !route.is_beam() {
            route.runs().for_each(|(from, to)| crossings.add(view, from, to));
        } else if let [mut start, .., last] = *route.stops {
            // A beam that doubles back is drawn only from where it starts to where it turns off.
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
            let crossing = &mut self.squares[square.0 * self.across + square.1];
            // A square of many cells is only crossed or not, so any side will do for it.
            if square != start || from != first || view.zoom.scale() > 1 {
                crossing.cross(back);
            }
            if square != end || to != last {
                crossing.cross(back.opposite());
            }
        }
    }

    /// How the route crosses a square, if it does.
    #[inline]
    pub fn at(&self, (down, across): (usize, usize)) -> Option<Crossing> {
        Some(self.squares[down * self.across + across]).filter(|it| it.sides != [false; 4])
    }
}
