//! The days until every tomato in a stack of boxes is ripe.
//!
//! It is `ripen` with two more moves: to the same place in the slice below, and in the slice above.

use std::fmt;
use std::sync::Arc;

use crate::map::{Cause, MAX_SIDE};
use crate::problem::common::*;
use crate::problem::ripen::rules::{self as ripen, RIPE};

const FORMAT: Format = Format::Numbers { read, write };
const JUDGE: Judge = Judge::new(2..=100, 1, 256);

const WAYS: [Way; 6] = {
    let [up, left, down, right] = Way::FOUR;
    [up, left, down, right, Way::across_slices("below", -1), Way::across_slices("above", 1)]
};

pub const DEFINITION: Definition = Definition {
    topic: Topic::ManyStarts,
    worded_as: Some(ripen::DEFINITION.name),
    promise: |parts| parts.walls.open_count() > 0 && parts.slices().count <= 100,
    board: Board { outline: Outline::Slices, route: RouteStyle::Hops },
    tiles: ripen::DEFINITION.tiles,
    symbols_in_a_list: &["0", "-1", "1"],
    ends: Ends::Neither,
    ways: &WAYS,
    has_goal: false,
    maps: bundle!("maps/ripen-3d": "three-floors", "shaft", "sealed-floor"),
    adapt_generated: stack_up,
    ..Definition::of::<Ripen3d>("ripen-3d", 7569, FORMAT, JUDGE, |parts| Arc::new(Ripen3d(parts)))
};

#[derive(Debug)]
struct Ripen3d(Arc<Parts>);

impl Space for Ripen3d {
    fn starts(&self) -> impl Iterator<Item = State> {
        let ripe = self.0.slices().cells().filter(|&cell| self.0.tile(cell) == RIPE);
        ripe.map(|cell| State::at(self.0.node_at(cell)))
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, mut visit: impl FnMut(Move)) {
        let cell = self.0.cell_of(from.node);
        for way in WAYS {
            let edge = match self.0.leads_to(cell, way) {
                None => Err(Obstacle::BORDER),
                Some(next) if self.0.walls.is_wall(next) => Err(Obstacle("empty")),
                Some(next) => Ok(Edge { next: State::at(self.0.node_at(next)), weight: 1 }),
            };
            visit(Move { way, edge });
        }
    }

    fn answer(&self, found: &Findings) -> Answer {
        ripen::last_day(&self.0, found)
    }
}

/// The width, the height and the number of slices, and then the rows of each slice from the bottom up.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let [width, height, count] = numbers.line([1..=MAX_SIDE, 1..=MAX_SIDE, 1..=MAX_SIDE])?;
    let slices = Slices { width, height, count };
    let mut parts = Parts::of_slices(slices).map_err(|_| numbers.refusal(Cause::BoxTooLarge))?;
    let tile = |number: i8| [Tile::WALL, Tile::OPEN, RIPE][(number + 1) as usize];
    for slice in 0..count {
        for row in 0..height {
            let first = slices.cell(slice, Cell::new(row, 0));
            parts.set_row(first, numbers.row(width, -1..=1)?.map(tile));
        }
    }
    Ok(parts)
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let slices @ Slices { width, height, count } = parts.slices();
    writeln!(out, "{width} {height} {count}")?;
    slices.cells().zip(1_usize..).try_for_each(|(cell, number)| {
        out.write_str(Problem(&ripen::DEFINITION).symbol(parts.tile(cell)))?;
        out.write_str(if number.is_multiple_of(width) { "\n" } else { " " })
    })
}

/// Three slices, or as many as fit. Each has the generated walls, moved on by one row from the slice below.
fn stack_up(parts: &mut Parts, dice: &mut Dice) {
    let floor = parts.walls.clone();
    let (width, height) = (floor.width(), floor.height());
    let stack = |count| Parts::of_slices(Slices { width, height, count }).ok();
    *parts = (1..=3).rev().find_map(stack).expect("one slice is as large as the generated grid");
    for (slice, cell) in
        (0..parts.slices().count).flat_map(|slice| floor.cells().map(move |cell| (slice, cell)))
    {
        if floor.is_wall(Cell::new((cell.row() + slice) % height, cell.col())) {
            parts.set_tile(parts.slices().cell(slice, cell), Tile::WALL);
        }
    }
    sprinkle(parts, dice, RIPE);
}
