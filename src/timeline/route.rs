//! A route, in as few cells as it takes to draw it.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Beam, solve};

use super::answer::Answer;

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
pub fn quick_solution(map: &Puzzle) -> (Answer, Route) {
    let Some(lasers) = &map.beam_map() else { return (Answer::fewest(map), Route::new()) };
    let beam = solve(lasers);
    let mirrors = beam.as_ref().map(|beam| beam.mirrors() as u32);
    (
        Answer::of(map.problem(), Ok(mirrors)),
        beam.map(|beam| beam.corners().to_vec()).unwrap_or_default(),
    )
}
