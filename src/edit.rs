//! Changes to a map, and their inverses.

mod reshape;

pub use reshape::{mirrored, rotated};
