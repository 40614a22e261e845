//! Changes to a map, and their inverses.

mod history;
mod reshape;
mod shape;

pub use history::{History, Laser};
pub use reshape::{NEW_SIZE, blank, cleared, mirrored, resized, rotated, swapped};
pub use shape::Shape;
