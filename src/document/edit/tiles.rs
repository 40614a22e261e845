//! Which of a problem's tiles are painted, and which is left where they are erased.

use mirrorbeam::problem::{Problem, Role, Tile};

/// What an empty map is made of. Regions are drawn on nothing, and a plain cell weighs 1.
pub fn background(problem: Problem) -> Tile {
    match problem.tile_with(Role::Wall) {
        Some(wall) if problem.finds_components => wall,
        _ => problem.tile_with(Role::Weight(1)).unwrap_or(Tile::OPEN),
    }
}

/// The other tiles. A weight of 0 comes after the heavier ones, since it is seldom wanted.
pub fn brushes(problem: Problem) -> Vec<Tile> {
    let mut tiles = Vec::from_iter(problem.tiles().map(|(tile, _)| tile));
    tiles.retain(|&tile| tile != background(problem));
    tiles.sort_by_key(|&tile| problem.tile_kind(tile).weight() == Some(0));
    tiles
}

/// The tile that costs this much to enter, if the problem has weights on its cells.
pub fn tile_weighing(problem: Problem, weight: u8) -> Option<Tile> {
    let has_weights = problem.tiles().any(|(_, kind)| kind.weight().is_some());
    let plain = (has_weights && weight == 1).then_some(Tile::OPEN);
    problem.tile_with(Role::Weight(weight)).or(plain)
}

/// What a tile becomes when an end is put on it.
pub fn under_an_end(problem: Problem, tile: Tile) -> Tile {
    if problem.tile_kind(tile).can_hold_an_end() { tile } else { Tile::OPEN }
}
