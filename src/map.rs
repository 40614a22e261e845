//! Grids and laser maps: reading, writing and generating them.

mod cell;
mod generate;
mod grid;
mod heading;
mod lasers;
mod network;
mod read;
mod way;

pub use cell::Cell;
#[doc(hidden)]
pub use generate::Dice;
pub(crate) use generate::dig;
pub use generate::{GenerateError, Kind, generate};
pub use grid::{Grid, MAX_SIDE, SizeError};
pub use heading::Heading;
pub use lasers::{EndError, Map};
pub use read::{Cause as Problem, MAX_BYTES, ReadError, Reading, read};
pub(crate) use read::{Cause, Numbers, read_numbers, read_pair, read_table};
#[doc(hidden)]
pub use {
    cell::Node,
    network::{ListedEdge, MAX_EDGES, MAX_NODES, MAX_ROUTE_COST, MAX_WEIGHT, Network, Pin},
    way::{Moves, Shift, Way},
};
