//! Changes to a map, their inverses, and what a change would do.

mod history;
mod reshape;
mod shape;
mod what_if;

pub use history::{Endpoint, History};
pub use reshape::{NEW_SIZE, cleared, mirrored, resized, rotated, swapped};
pub use shape::Shape;
pub use what_if::{WhatIf, what_if};
