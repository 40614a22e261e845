//! The least cost across a grid of the user's own, where a digit is the cost of entering its cell.
//!
//! The user chooses the moves, and the digits decide which search is the simplest that is right.

use std::fmt;
use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, Recursion, VisitOnPush, ZeroOne};
use crate::map;
use crate::problem::common::*;

const FORMAT: Format = Format::Own { symbols: map::GRID_SYMBOLS, read, write };
/// No judge sets it, so these are the limits that `check` goes by.
const JUDGE: Judge = Judge::new(1..=300, 2, 256);

/// An open cell weighs 1.
const TILES: &[TileKind] = &[
    TileKind::FLOOR,
    TileKind::WALL,
    TileKind::digit(2),
    TileKind::digit(3),
    TileKind::digit(4),
    TileKind::digit(5),
    TileKind::digit(6),
    TileKind::digit(7),
    TileKind::digit(8),
    TileKind::digit(9),
    TileKind::digit(0),
];

pub const DEFINITION: Definition = Definition {
    topic: Topic::YourOwn,
    tiles: TILES,
    ends: Ends::Both,
    may_choose_moves: true,
    algorithms: FOR_WEIGHTED_GRIDS,
    wrong: &[Bfs, ZeroOne, VisitOnPush, Dfs, Recursion],
    maps: bundle!("maps/grid": "swamp", "open-field", "tolls", "leaps"),
    kinds: Kind::ALL,
    adapt_generated: raise_hills,
    ..Definition::of::<AnyGrid>("grid", NO_JUDGE, FORMAT, JUDGE, |parts| {
        let weights = Weights::of(parts.tiles_in_use().map(weight));
        let lightest = parts.tiles_in_use().map(weight).min().unwrap_or(0);
        Arc::new(AnyGrid { parts, weights, lightest })
    })
};

#[derive(Debug)]
struct AnyGrid {
    parts: Arc<Parts>,
    weights: Weights,
    /// No move weighs less.
    lightest: u32,
}

impl Space for AnyGrid {
    const WEIGHTS: Weights = Weights::Any;

    fn weights(&self) -> Weights {
        self.weights
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        self.parts.start().into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        each_way(&self.parts.walls, from, self.parts.moves.ways(), visit, |next| {
            match self.parts.tile(next) {
                Tile::WALL => Err(Obstacle::WALL),
                tile => Ok(Arrival { layer: 0, weight: weight(tile) }),
            }
        });
    }

    fn estimate(&self, state: State) -> u32 {
        self.lightest * fewest_moves_left(&self.parts, state, self.parts.moves)
    }

    fn is_goal(&self, state: State) -> bool {
        self.parts.is_target(state)
    }
}

#[inline]
fn weight(Tile(tile): Tile) -> u32 {
    TILES[usize::from(tile)].weight().unwrap_or(1)
}

fn read(bytes: &[u8], wall: Option<char>) -> Result<Parts, ReadError> {
    let map::GridFile { mut weights, source, target, moves } = map::read_any_grid(bytes, wall)?;
    let (wall, free) = (1, TILES.len() as u8 - 1);
    for cell in &mut weights.cells {
        *cell = match *cell {
            map::GridFile::WALL => wall,
            0 => free,
            1 => Tile::OPEN.0,
            digit => digit,
        };
    }
    let mut parts = Parts::of_table(weights, Some(wall), TILES.len());
    (parts.source, parts.target, parts.moves) = (source, target, moves);
    Ok(parts)
}

/// Learners' programs read this, so its words come in a fixed order. The ends have lines of their own,
/// since a mark would hide the weight of its cell.
fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let letter = |cell: Cell| Problem(&DEFINITION).tile_kind(parts.tile(cell)).letter;
    writeln!(out, "{} {}", parts.walls.height(), parts.walls.width())?;
    for row in 0..parts.walls.height() {
        let letters = (0..parts.walls.width()).map(|col| letter(Cell::new(row, col)));
        writeln!(out, "{}", String::from_iter(letters))?;
    }
    for (label, end) in [("from", parts.source), ("to", parts.target)] {
        end.iter().try_for_each(|end| writeln!(out, "{label}: {} {}", end.row(), end.col()))?;
    }
    writeln!(out, "moves: {}", parts.moves.name())?;
    // Zeros alone could be read as walls.
    if parts.walls.cells().all(|cell| letter(cell) == '0') {
        writeln!(out, "wall: #")
    } else {
        Ok(())
    }
}

/// Gives a third of the open cells a weight from 2 to 9.
fn raise_hills(parts: &mut Parts, dice: &mut Dice) {
    for cell in parts.walls.cells() {
        let is_end = [parts.source, parts.target].contains(&Some(cell));
        if !is_end && !parts.walls.is_wall(cell) && dice.below(3) == 0 {
            parts.set_tile(cell, Tile(dice.within(2..10) as u8));
        }
    }
}
