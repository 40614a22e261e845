//! What A* needs to know about a grid.

use super::Parts;
use crate::map::Moves;
use crate::solver::State;

/// No route from a state to the target has fewer moves than this, whatever stands in its way. One
/// move changes it by 1 at most.
#[inline]
pub fn fewest_moves_left(parts: &Parts, from: State, moves: Moves) -> u32 {
    let (Some(target), cell) = (parts.target, parts.cell_of(from.node)) else { return 0 };
    let (rows, cols) = (cell.row().abs_diff(target.row()), cell.col().abs_diff(target.col()));
    (match moves {
        Moves::Four => rows + cols,
        Moves::Eight => rows.max(cols),
        // A jump covers two cells along one axis at most, and three along both together.
        Moves::Knight => rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3)),
    }) as u32
}
