//! Moves light across a tile of 8×8 cells, all of them at once, as chess engines move rooks.

use crate::map::Heading;

/// A tile's width and its height.
pub const SIDE: usize = 8;

/// Some of a tile's cells: bit `8 * row + col` for each.
pub type Cells = u64;

/// Where the cells are after one move, if they stay on this tile.
#[inline(always)]
pub fn step_within(cells: Cells, way: Heading) -> Cells {
    rotate(cells, way, 1) & !entrance(way)
}

/// Where the cells are after one move, if it takes them to the next tile.
#[inline(always)]
pub fn step_across(cells: Cells, way: Heading) -> Cells {
    rotate(cells, way.opposite(), 7) & entrance(way)
}

/// The cells, and all that they reach by going straight through open ones.
#[inline(always)]
pub fn slide(mut cells: Cells, way: Heading, open: Cells) -> Cells {
    // The cells that can be entered from `distance` away. Sums of 1, 2 and 4 cover 1 to 7.
    let mut clear = open & !entrance(way);
    for distance in [1, 2, 4] {
        cells |= rotate(cells, way, distance) & clear;
        clear &= rotate(clear, way, distance);
    }
    cells
}

/// Moves the cells. Those that pass an edge come round in wrong places, for the caller to mask.
#[inline(always)]
fn rotate(cells: Cells, way: Heading, distance: u32) -> Cells {
    match way {
        Heading::Up => cells.rotate_right(8 * distance),
        Heading::Left => cells.rotate_right(distance),
        Heading::Down => cells.rotate_left(8 * distance),
        Heading::Right => cells.rotate_left(distance),
    }
}

/// The edge by which light with this heading comes in.
fn entrance(way: Heading) -> Cells {
    match way {
        Heading::Up => 0xff00_0000_0000_0000,
        Heading::Left => 0x8080_8080_8080_8080,
        Heading::Down => 0x0000_0000_0000_00ff,
        Heading::Right => 0x0101_0101_0101_0101,
    }
}
