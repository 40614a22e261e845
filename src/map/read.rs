//! Reads a map as people paste it: from a judge, a blog, a spreadsheet or a comment in their code.
//!
//! Bytes become text, and the text becomes lines. One reader, in `table`, tells a grid's rows from
//! its notes, given a problem's notation. `laser` adds the spellings that only a laser map has.
//! `pair` and `numbers` read the inputs that are not grids.
//!
//! Where text has two readings, it is refused. The number of lines is limited, so a hostile input
//! costs little more than decoding it.

mod bare;
mod cause;
mod decode;
mod error;
mod fields;
mod headed;
mod header;
mod laser;
mod line;
mod notation;
mod numbers;
mod pair;
mod record;
mod remark;
mod rows;
mod table;

pub use cause::Cause;
pub use decode::MAX_BYTES;
pub use error::ReadError;
pub use laser::{Reading, read};
pub use numbers::{Numbers, read_numbers};
pub use pair::read_pair;
pub use table::read_table;
