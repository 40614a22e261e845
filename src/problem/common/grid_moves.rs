//! Lists the moves of a problem on a grid.

use crate::map::{Cell, Grid, Way};
use crate::solver::{Edge, Move, Obstacle, State};

/// How a move arrives in a cell.
pub struct Arrival {
    pub layer: u32,
    pub weight: u32,
}

/// The moves out of a state on a grid. For each way that stays on the grid, `enter` is given the
/// next cell, and says how the move arrives there, or what stops it.
#[inline(always)]
pub fn each_way<const N: usize>(
    grid: &Grid,
    from: State,
    ways: [Way; N],
    enter: impl Fn(Way, Cell) -> Result<Arrival, Obstacle>,
) -> impl Iterator<Item = Move> {
    let cell = grid.cell(from.node);
    ways.into_iter().map(move |way| {
        let edge = way.leads_to(cell, grid).ok_or(Obstacle::BORDER).and_then(|next| {
            let Arrival { layer, weight } = enter(way, next)?;
            Ok(Edge { next: State { node: grid.node(next), layer }, weight })
        });
        Move { way, edge }
    })
}

/// The moves to the four neighbours that are no walls, each of weight 1.
#[inline(always)]
pub fn walk(grid: &Grid, from: State, wall: Obstacle) -> impl Iterator<Item = Move> {
    each_way(grid, from, Way::FOUR, move |_, next| {
        if grid.is_wall(next) { Err(wall) } else { Ok(Arrival { layer: 0, weight: 1 }) }
    })
}
