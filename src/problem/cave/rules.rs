//! The least that is lost from the top left of a cave to its bottom right, where each cell takes
//! its digit, the first and the last included.
//!
//! The fewest moves need not lose the least, so it takes Dijkstra's heap.

use std::fmt;
use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, Recursion, VisitOnPush, ZeroOne};
use crate::map::{Grid, MAX_SIDE};
use crate::problem::common::*;

const FORMAT: Format = Format::Cases { list: CaseList::EndedByZero, read, write };
const JUDGE: Judge = Judge::new(2..=125, 1, 256);

/// A tile's number is its weight. There are no walls.
const TILES: &[TileKind] = &[
    TileKind::digit(0),
    TileKind::digit(1),
    TileKind::digit(2),
    TileKind::digit(3),
    TileKind::digit(4),
    TileKind::digit(5),
    TileKind::digit(6),
    TileKind::digit(7),
    TileKind::digit(8),
    TileKind::digit(9),
];

pub const DEFINITION: Definition = Definition {
    topic: Topic::Weights,
    line_label: |puzzle, line| format!("Problem {}: ", puzzle.chosen_case() + line + 1),
    board: Board { outline: Outline::Square, ..Board::GRID },
    tiles: TILES,
    symbols_in_a_list: DIGITS,
    algorithms: FOR_WEIGHTED_GRIDS,
    // A cell costs the same from every side, which makes marking on push right, given a heap.
    wrong: &[Bfs, ZeroOne, VisitOnPush, Dfs, Recursion],
    maps: bundle!("maps/cave": "grotto", "free-way", "uphill-both"),
    adapt_generated: pick_digits,
    ..Definition::of::<Cave>("cave", 4485, FORMAT, JUDGE, |parts| {
        let lightest = parts.walls.cells().map(|cell| parts.tile(cell).0.into()).min().unwrap_or(0);
        Arc::new(Cave { parts, lightest })
    })
};

#[derive(Debug)]
struct Cave {
    parts: Arc<Parts>,
    /// The lowest digit.
    lightest: u32,
}

impl Space for Cave {
    const WEIGHTS: Weights = Weights::Any;

    fn starts(&self) -> impl Iterator<Item = State> {
        self.parts.start().into_iter()
    }

    fn start_cost(&self) -> u32 {
        self.parts.tile(Cell::new(0, 0)).0.into()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        each_way(&self.parts.walls, from, &Way::FOUR, visit, |next| {
            Ok(Arrival { layer: 0, weight: self.parts.tile(next).0.into() })
        });
    }

    fn estimate(&self, state: State) -> u32 {
        self.lightest * fewest_moves_left(&self.parts, state, Moves::Four)
    }

    fn is_goal(&self, state: State) -> bool {
        self.parts.is_target(state)
    }
}

/// The side, and then each row of digits.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let [side] = numbers.line([1..=MAX_SIDE])?;
    let mut parts = Parts::new(Grid::new(side, side).expect("the side is within the limit"));
    for row in 0..side {
        parts.set_row(Cell::new(row, 0), numbers.row(side, 0..=9)?.map(|digit| Tile(digit as u8)));
    }
    Ok(parts)
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let side = parts.walls.width();
    writeln!(out, "{side}")?;
    (0..side).try_for_each(|row| {
        let digit = |col| DIGITS[usize::from(parts.tile(Cell::new(row, col)).0)];
        writeln!(out, "{}", Vec::from_iter((0..side).map(digit)).join(" "))
    })
}

/// Walls become the high digits, and open cells the low ones.
fn pick_digits(parts: &mut Parts, dice: &mut Dice) {
    for cell in parts.walls.cells() {
        let digits = if parts.walls.is_wall(cell) { 6..10 } else { 0..6 };
        parts.set_tile(cell, Tile(dice.within(digits) as u8));
    }
}
