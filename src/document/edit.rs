//! Changes to a map, and their inverses.

mod free_pin;
mod graph;
mod history;
mod reshape;
mod shape;
mod tiles;

pub use free_pin::free_pin;
pub use graph::GraphEdit;
pub use history::{Endpoint, History, is_same_input};
pub use reshape::{blank, cleared, mirrored, new_size, resized, rotated, swapped, with_next_moves};
pub use shape::Shape;
pub use tiles::{background, brushes, tile_weighing};
