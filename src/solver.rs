//! Searches as iterators of steps, and the beam that they find.
//!
//! Each algorithm is one file with one function, which makes one pop. Start with `zero_one.rs`.

mod algorithm;
mod beam;
mod best;
mod bfs;
mod dijkstra;
mod entry;
mod fast;
mod fifo;
mod frontier;
mod per_cell;
mod rays;
mod search;
mod step;
mod visit_on_push;
mod zero_one;

pub use algorithm::{Algorithm, FrontierKind, PushRule};
pub use beam::{Beam, Mirror};
pub use entry::Entry;
pub use fast::solve;
pub use search::{CutOff, Search};
pub use step::{End, Outcome, Step};

use crate::map::{Cell, Heading, Map};

/// The next cell that way, unless it takes a U-turn, or a wall or the edge is there.
#[inline]
fn way_on(map: &Map, cell: Cell, heading: Option<Heading>, way: Heading) -> Option<Cell> {
    if heading == Some(way.opposite()) { None } else { map.grid().advance(cell, way) }
}

/// Whether going that way takes a mirror. A start with no heading may leave any way for free.
#[inline]
fn turns(heading: Option<Heading>, way: Heading) -> bool {
    heading.is_some_and(|heading| heading != way)
}
