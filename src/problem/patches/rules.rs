//! The number of patches of cabbages in each of several fields.
//!
//! It is the flood fill again, but the input lists the places of the cabbages, column first, and each
//! case needs a fresh field and fresh marks.

use std::fmt;
use std::sync::Arc;

use crate::map::{Grid, MAX_SIDE};
use crate::problem::common::*;

const FORMAT: Format = Format::Cases { list: CaseList::CountFirst, read, write };
const JUDGE: Judge = Judge::new(1..=50, 1, 512);

pub const DEFINITION: Definition = Definition {
    topic: Topic::Regions,
    promise: |parts| parts.walls.open_count() > 0,
    tiles: &[TileKind { name: "cabbage", ..TileKind::FLOOR }, TileKind::WALL],
    symbols_in_a_list: &["1", "0"],
    ends: Ends::Neither,
    has_goal: false,
    finds_components: true,
    asks: Asks::Count,
    algorithms: FOR_REACHING,
    wrong: &[],
    maps: bundle!("maps/patches": "two-fields", "one-strip"),
    scattered_walls: Some(60),
    ..Definition::of::<Regions>("patches", 1012, FORMAT, JUDGE, |parts| {
        Arc::new(Regions { parts, answer: |sizes| Some(sizes.len() as u32).into() })
    })
};

/// The width, the height and the number of cabbages, and then the column and the row of each.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let [width, height, cabbages] =
        numbers.line([1..=MAX_SIDE, 1..=MAX_SIDE, 0..=MAX_SIDE * MAX_SIDE])?;
    let mut field = Grid::walled(width, height).expect("the sides are within the limit");
    for _ in 0..cabbages {
        let [col, row] = numbers.line([0..=width - 1, 0..=height - 1])?;
        field.set_wall(Cell::new(row, col), false);
    }
    Ok(Parts::new(field))
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let field = &parts.walls;
    writeln!(out, "{} {} {}", field.width(), field.height(), field.open_count())?;
    let mut cabbages = field.cells().filter(|&cell| !field.is_wall(cell));
    cabbages.try_for_each(|cell| writeln!(out, "{} {}", cell.col(), cell.row()))
}
