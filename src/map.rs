//! Grids and laser maps: reading, writing and generating them.

mod cell;
mod generate;
mod grid;
mod heading;
mod lasers;
mod name;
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
pub(crate) use read::{Cause, GRID_SYMBOLS, GridFile, List, Numbers, Sides, Table};
pub use read::{Cause as Problem, MAX_BYTES, ReadError, Reading, read};
pub(crate) use read::{read_any_graph, read_any_grid, read_numbers};
pub(crate) use read::{read_pairs, read_tables, read_unwrapping};
#[doc(hidden)]
pub use {
    cell::Node,
    name::{MAX_NAME_LENGTH, disturbs_terminal, node_name},
    network::{ListedEdge, MAX_EDGES, MAX_NODES, MAX_ROUTE_COST, MAX_WEIGHT, Network, Pin},
    read::{MAX_CASES, read_unmarked},
    way::{Moves, Shift, Way},
};
