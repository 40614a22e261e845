//! Lists the moves of a problem on a grid.

use crate::map::{Cell, Grid, Way};
use crate::solver::{Edge, Move, Obstacle, State};

/// How a move arrives in a cell.
pub struct Arrival {
    pub layer: u32,
    pub weight: u32,
}

/// Visits the moves out of a state on a grid. For each way that stays on the grid, `enter` is given
/// the next cell, and says how the move arrives there, or what stops it.
#[inline(always)]
pub fn each_way(
    grid: &Grid,
    from: State,
    ways: &[Way],
    mut visit: impl FnMut(Move),
    enter: impl Fn(Cell) -> Result<Arrival, Obstacle>,
) {
    let cell = grid.cell(from.node);
    if let &[first, second, third, fourth] = ways {
        // Written out, each is compiled with its shift known, which makes a search a third faster.
        visit(try_way(grid, cell, first, &enter));
        visit(try_way(grid, cell, second, &enter));
        visit(try_way(grid, cell, third, &enter));
        visit(try_way(grid, cell, fourth, &enter));
    } else {
        ways.iter().for_each(|&way| visit(try_way(grid, cell, way, &enter)));
    }
}

#[inline(always)]
fn try_way(
    grid: &Grid,
    from: Cell,
    way: Way,
    enter: &impl Fn(Cell) -> Result<Arrival, Obstacle>,
) -> Move {
    let Some(cell) = way.leads_to(from, grid) else {
        return Move { way, edge: Err(Obstacle::BORDER) };
    };
    let node = grid.node(cell);
    let edge = |Arrival { layer, weight }| Edge { next: State { node, layer }, weight };
    Move { way, edge: enter(cell).map(edge) }
}

/// Visits the moves to the four neighbours, each of weight 1. A wall is this obstacle.
#[inline(always)]
pub fn walk(grid: &Grid, from: State, wall: Obstacle, visit: impl FnMut(Move)) {
    each_way(grid, from, &Way::FOUR, visit, |next| {
        if grid.is_wall(next) { Err(wall) } else { Ok(Arrival { layer: 0, weight: 1 }) }
    });
}
