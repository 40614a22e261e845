//! The least cost across a grid of the user's own, where a digit is the cost of entering its cell.
//!
//! The user chooses the moves, and the digits decide which search is the simplest that is right.

use std::fmt;
use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, Recursion, VisitOnPush, ZeroOne};
use crate::map::Grid;
use crate::problem::common::*;

const FORMAT: Format = Format::Own { symbols: &[], read, write };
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

fn read(bytes: &[u8]) -> Result<Parts, ReadError> {
    let text = String::from_utf8_lossy(bytes);
    let rows: Vec<&str> = text.lines().filter(|line| !line.contains(' ')).collect();
    let grid = Grid::new(rows.first().map_or(0, |row| row.len()), rows.len());
    let mut parts = Parts::new(grid.map_err(|_| crate::map::Cause::NoMap)?);
    for cell in parts.walls.cells() {
        match rows[cell.row()].chars().nth(cell.col()).ok_or(crate::map::Cause::NoMap)? {
            'S' => parts.source = Some(cell),
            'E' => parts.target = Some(cell),
            letter => {
                let tile = Problem(&DEFINITION).tiles().find(|(_, kind)| kind.letter == letter);
                parts.set_tile(cell, tile.map_or(Tile::OPEN, |(tile, _)| tile));
            }
        }
    }
    parts.moves = Moves::ALL
        .into_iter()
        .find(|moves| text.contains(&format!("moves: {}", moves.name())))
        .unwrap_or_default();
    parts.source.and(parts.target).ok_or(crate::map::Cause::NoMap)?;
    Ok(parts)
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let letter = |cell: Cell| match Some(cell) {
        end if end == parts.source => 'S',
        end if end == parts.target => 'E',
        _ => Problem(&DEFINITION).tile_kind(parts.tile(cell)).letter,
    };
    writeln!(out, "{} {}", parts.walls.height(), parts.walls.width())?;
    for row in 0..parts.walls.height() {
        let letters = (0..parts.walls.width()).map(|col| letter(Cell::new(row, col)));
        writeln!(out, "{}", String::from_iter(letters))?;
    }
    if parts.moves == Moves::Four { Ok(()) } else { writeln!(out, "moves: {}", parts.moves.name()) }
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
