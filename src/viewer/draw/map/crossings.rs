//! Where a route crosses a view, and by which sides it leaves each cell or, far out, each half block.

use std::mem;

use mirrorbeam::map::{Cell, Heading};

use crate::scene::Route;
use crate::viewer::model::camera::{DownAcross, View};

pub struct Crossings {
    across: usize,
    places: Vec<Option<Crossing>>,
}

/// How a route crosses one place. Sides are in the order of [`Heading::ALL`].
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
        let (down, across) = if view.zoom.has_text() { view.squares() } else { view.blocks() };
        let mut crossings = Self { across, places: vec![None; down * across] };
        if !route.has_runs() {
            for square in route.stops.iter().filter_map(|&stop| view.square_of(stop)) {
                crossings.enter(place_of(view, square)).sides = [true; 4];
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
        let (start, end) = (place_of(view, start), place_of(view, end));
        let back = if first.col() == last.col() { Heading::Up } else { Heading::Left };
        for place in
            (start.0..=end.0).flat_map(|down| (start.1..=end.1).map(move |across| (down, across)))
        {
            let crossing = self.enter(place);
            if place != start || from != first {
                crossing.cross(back);
            }
            if place != end || to != last {
                crossing.cross(back.opposite());
            }
        }
    }

    fn enter(&mut self, (down, across): DownAcross) -> &mut Crossing {
        self.places[down * self.across + across].get_or_insert_default()
    }

    /// How the route crosses a place, if it does.
    #[inline]
    pub fn at(&self, (down, across): DownAcross) -> Option<Crossing> {
        self.places.get(down * self.across + across).copied().flatten()
    }
}

/// A route is one half block wide, even where a square has more. It keeps to the row of the square's marks.
fn place_of(view: &View, square: DownAcross) -> DownAcross {
    if view.zoom.has_text() {
        return square;
    }
    let (top, left) = view.first_block_of(square);
    (top.max(2 * usize::from(view.area_of(square).y - view.area.y)), left)
}
