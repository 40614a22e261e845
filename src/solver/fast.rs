//! The answer alone, with no steps to watch.

use super::{Algorithm, Beam};
use crate::map::Map;

/// A beam with the fewest mirrors, if there is any beam.
pub fn solve(map: &Map) -> Option<Beam> {
    Algorithm::Rays.solve(map).ok().flatten()
}
