//! Changes to a map, and their inverses.

mod history;
mod reshape;
mod shape;

pub use history::{Endpoint, History};
pub use reshape::{NEW_SIZE, cleared, mirrored, resized, rotated, swapped};
pub use shape::Shape;
