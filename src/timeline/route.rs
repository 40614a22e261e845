//! A route, in as few cells as it takes to draw it.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, RouteStyle};
use mirrorbeam::{Beam, solve};

use super::conclusion::Conclusion;

/// From a start to the goal: the corners of its runs, or every stop of its hops.
pub type Stops = Vec<Cell>;

/// Shortens a route that is given from its last cell back to its first. A beam cannot double back,
/// and a search for regions leads nowhere, so those make no route.
pub fn route_along(puzzle: &Puzzle, backward: impl Iterator<Item = Cell>) -> Stops {
    let mut route = stops_along(puzzle, backward);
    route.reverse();
    let is_broken = puzzle.board().has_mirrors() && Beam::along(route.iter().copied()).is_none();
    if is_broken || puzzle.problem().finds_components { Stops::new() } else { route }
}

/// The cells at which the segments of a route end. Cells that are not in line make no runs.
pub fn stops_along(puzzle: &Puzzle, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    if puzzle.board().route == RouteStyle::Hops {
        return cells.collect();
    }
    let (mut corners, mut heading) = (Vec::<Cell>::new(), None);
    for cell in cells {
        match corners.last_mut().map(|last| (last.heading_to(cell), last)) {
            Some((None, _)) => return Vec::new(),
            Some((onward, last)) if onward == heading => *last = cell,
            turn => {
                heading = turn.and_then(|(onward, _)| onward);
                corners.push(cell);
            }
        }
    }
    if heading.is_some() { corners } else { Vec::new() }
}

/// The true answer at once, with its route where that comes at no extra cost.
pub fn quick_solution(puzzle: &Puzzle) -> (Conclusion, Stops) {
    let Some(map) = puzzle.beam_map() else {
        return (Conclusion::true_answer(puzzle), Stops::new());
    };
    let beam = solve(&map);
    let answer =
        Conclusion::of(puzzle.problem(), Ok(beam.as_ref().map(|beam| beam.mirrors() as u32)));
    (answer, beam.map(|beam| beam.corners().to_vec()).unwrap_or_default())
}
