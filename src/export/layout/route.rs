//! A route over a grid: runs as one line, with any mirrors and walls on it, and hops as arrows.

use mirrorbeam::map::{Cell, Heading};

use super::marks;
use super::placement::Placement;
use crate::export::picture::{Figure, Picture, Point};
use crate::scene::Route;
use crate::scene::look::Rgb;
use crate::timeline::{Phase, SeenState};

/// Mirrors or arrowheads closer than this would hide the route, and are left out.
const CLOSEST_MARKS: f32 = 15.0;

pub fn draw(picture: &mut Picture, placement: Placement, route: &Route) {
    let [first, _, ..] = *route.stops else { return };
    let (palette, first) = (picture.palette, placement.area_of(first));
    let cell = first.width.min(first.height);
    let length =
        |(from, to): (Cell, Cell)| from.row().abs_diff(to.row()) + from.col().abs_diff(to.col());
    let cells: usize = route.segments().map(length).sum();
    let between_stops = cells as f32 / route.segments().len() as f32 * cell;
    // A route that winds tightly is drawn thinner, or its turns would run together.
    let thickness = (0.075 * cell).clamp(2.4, 5.0).min(0.5 * between_stops).max(1.0);
    let points: Vec<Point> = route.stops.iter().map(|&cell| placement.hub_of(cell)).collect();

    if route.is_hops() && between_stops >= CLOSEST_MARKS {
        // The hops that would make a tangle of arrows are a faint thread.
        let thread = &points[..points.len() - route.joined_hops().len()];
        if thread.len() > 1 {
            let faint = palette.route.mix(palette.background, 0.45);
            picture.stroke(Figure::Line(thread.to_vec()), faint, 1.0);
        }
        for (from, to) in route.joined_hops() {
            picture.fill(Figure::disc(placement.hub_of(from), 1.1 * thickness), palette.route);
            draw_hop(picture, placement, [from, to], palette.route, 0.8 * thickness);
        }
        return;
    }
    // An edge of the background's colour sets a line off from the ground, where that is strong.
    if cell < CLOSEST_MARKS {
        picture.stroke(Figure::Line(points.clone()), palette.background, 1.7 * thickness);
    }
    // The line goes over the mirrors, so that nothing breaks it.
    if between_stops >= CLOSEST_MARKS {
        for (at, mirror) in route.mirrors() {
            marks::mirror(picture, placement.hub_of(at), mirror, (0.2 * cell).clamp(4.5, 14.0));
        }
    }
    picture.stroke(Figure::Line(points), palette.route, thickness);
}

/// Hops land apart from the pop, so a thin arrow leads from it to each push.
pub fn draw_pushes(picture: &mut Picture, placement: Placement, fresh: &[SeenState]) {
    let has_hops = placement.puzzle.board().has_hops_on_grid();
    let Some(popped) = fresh.first().filter(|it| has_hops && it.phase == Phase::Popped) else {
        return;
    };
    for pushed in &fresh[1..] {
        let ends = [popped.entry.cell, pushed.entry.cell];
        draw_hop(picture, placement, ends, picture.palette.pushed, 1.3);
    }
}

/// The arrow stops short of both centres, to leave room for the marks there.
fn draw_hop(picture: &mut Picture, placement: Placement, ends: [Cell; 2], ink: Rgb, width: f32) {
    let [from, to] = ends.map(|cell| placement.hub_of(cell));
    marks::arrow(picture, from, to, (0.2 * placement.cell_width()).min(13.0), ink, width);
}

/// Marks each wall that a route has gone through. One that it ends in has a plate instead.
pub fn draw_crossed_walls(picture: &mut Picture, placement: Placement, route: &Route) {
    let radius = (0.15 * placement.cell_width()).clamp(4.0, 9.0);
    let ends = [route.stops.first(), route.stops.last()];
    let walls = route.cells().into_iter().filter(|&cell| placement.puzzle.grid().is_wall(cell));
    for wall in walls.filter(|wall| !ends.contains(&Some(wall))) {
        marks::cross(picture, placement.hub_of(wall), radius);
    }
}

/// The last move of a route that ends by leaving the map, from a cell on its edge.
pub fn draw_exit(picture: &mut Picture, placement: Placement, last: Cell) {
    let (grid, area, hub) =
        (placement.puzzle.grid(), placement.area_of(last), placement.hub_of(last));
    let ways_out = [
        (Heading::Right, last.col() + 1 == grid.width()),
        (Heading::Down, last.row() + 1 == grid.height()),
        (Heading::Left, last.col() == 0),
        (Heading::Up, last.row() == 0),
    ];
    let Some((heading, _)) = ways_out.into_iter().find(|&(_, is_edge)| is_edge) else { return };
    let edge = placement.area.nearest_to(marks::ahead(hub, heading, area.width + area.height, 0.0));
    let thickness = (0.075 * area.width).clamp(2.4, 5.0);
    let size = thickness + 3.0;
    let head = marks::ahead(edge, heading, 2.0 - 0.9 * size, 0.0);
    picture.line(hub, head, picture.palette.route, thickness);
    marks::state(picture, head, Some(heading), size, picture.palette.route);
}
