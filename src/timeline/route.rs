//! A route, in as few cells as it takes to draw it.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Beam, solve};

use super::conclusion::Conclusion;

/// From a start to the goal: its corners on a grid, and every stop on a number line.
pub type Route = Vec<Cell>;

/// Shortens a route that is given from its last cell back to its first.
pub fn route_along(map: &Puzzle, backward: impl Iterator<Item = Cell>) -> Route {
    let mut route: Route = if map.problem().board().is_line() {
        backward.collect()
    } else {
        Beam::along(backward).map(|beam| beam.corners().to_vec()).unwrap_or_default()
    };
    route.reverse();
    route
}

/// The true answer at once, with its route where that comes at no extra cost.
pub fn quick_solution(map: &Puzzle) -> (Conclusion, Route) {
    let Some(lasers) = &map.beam_map() else { return (Conclusion::true_answer(map), Route::new()) };
    let beam = solve(lasers);
    let mirrors = beam.as_ref().map(|beam| beam.mirrors() as u32);
    (
        Conclusion::of(map.problem(), Ok(mirrors)),
        beam.map(|beam| beam.corners().to_vec()).unwrap_or_default(),
    )
}
