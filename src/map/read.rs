//! Reads a map as people paste it: from a judge, a blog, a spreadsheet or a comment in their code.
//!
//! Bytes become text, and the text becomes lines. One reader, in `table`, tells a grid's rows from
//! its notes, given a problem's notation. `laser` adds the spellings that only a laser map has.
//! `pair` and `numbers` read the inputs that are not grids, and `any_grid` and `graph` those that no judge
//! sets. `list` and `wrapping` find any of them in source code.
//!
//! Where text has two readings, it is refused. The number of lines is limited, so a hostile input
//! costs little more than decoding it.

mod any_grid;
mod bare;
mod cause;
mod decode;
mod error;
mod fields;
mod graph;
mod headed;
mod header;
mod labels;
mod laser;
mod line;
mod list;
mod notation;
mod numbers;
mod pair;
mod record;
mod remark;
mod rows;
mod table;
mod wrapping;

pub use any_grid::{GRID_SYMBOLS, GridFile, read_any_grid};
pub use cause::Cause;
pub use decode::MAX_BYTES;
pub use error::ReadError;
pub use graph::read_any_graph;
pub use labels::starts_with_label;
pub use laser::{Reading, read, read_unmarked};
pub use list::List;
pub use notation::Sides;
pub use numbers::{Numbers, read_numbers};
pub use pair::read_pairs;
pub use table::{Table, read_tables};
pub use wrapping::read_unwrapping;

/// The most cases that one input can hold.
pub const MAX_CASES: usize = 10_000;
