//! A route over a grid as one line, with a beam's mirrors and the walls that it goes through.

use mirrorbeam::Beam;
use mirrorbeam::map::{Cell, Heading};

use super::marks;
use super::placement::Placement;
use super::plan::Plan;
use crate::export::picture::{Figure, Picture, Point};

/// Mirrors closer than this would hide the beam, and are left out.
const CLOSEST_MIRRORS: f32 = 15.0;

pub fn draw(picture: &mut Picture, placement: Placement, plan: &Plan, route: Option<&Beam>) {
    let Some(route) = route else { return };
    let first = placement.area_of(route.corners()[0]);
    let cell = first.width.min(first.height);
    let between_corners = mean_run(route) * cell;
    // A route that winds tightly is drawn thinner, or its turns would run together.
    let thickness = (0.075 * cell).clamp(2.4, 5.0).min(0.5 * between_corners).max(1.0);
    let points: Vec<Point> = route.corners().iter().map(|&cell| placement.hub_of(cell)).collect();

    // An edge of the background's colour sets a line off from the layers, where they are strong.
    if cell < CLOSEST_MIRRORS {
        picture.stroke(Figure::Line(points.clone()), picture.palette.background, 1.7 * thickness);
    }
    // The line goes over the mirrors, so that nothing breaks it.
    if plan.content.has_mirrors && between_corners >= CLOSEST_MIRRORS {
        for (at, mirror) in route.placed() {
            marks::mirror(picture, placement.hub_of(at), mirror, (0.2 * cell).clamp(4.5, 14.0));
        }
    }
    picture.stroke(Figure::Line(points), picture.palette.route, thickness);
}

/// Marks each wall that a route has gone through. One that it ends in has a plate instead.
pub fn draw_breaches(picture: &mut Picture, placement: Placement, route: &Beam) {
    let radius = (0.15 * placement.cell_width()).clamp(4.0, 9.0);
    let ends = [route.corners().first(), route.corners().last()];
    let walls = route.path().filter(|&cell| placement.map.grid().is_wall(cell));
    for wall in walls.filter(|wall| !ends.contains(&Some(wall))) {
        marks::breach(picture, placement.hub_of(wall), radius);
    }
}

/// The last move of a route that ends by leaving the map, from a cell on its edge.
pub fn draw_exit(picture: &mut Picture, placement: Placement, last: Cell) {
    let (grid, area, hub) = (placement.map.grid(), placement.area_of(last), placement.hub_of(last));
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
    picture.stroke(Figure::Line(vec![hub, head]), picture.palette.route, thickness);
    marks::state(picture, head, Some(heading), size, picture.palette.route);
}

/// How many cells lie between one corner and the next, on average.
fn mean_run(route: &Beam) -> f32 {
    let cells =
        |from: Cell, to: Cell| from.row().abs_diff(to.row()) + from.col().abs_diff(to.col());
    let length: usize = route.corners().windows(2).map(|run| cells(run[0], run[1])).sum();
    length as f32 / (route.mirrors() + 1) as f32
}
