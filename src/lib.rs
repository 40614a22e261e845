//! The laser-and-mirrors problem (BOJ 6087): the fewest 90° mirrors that carry a beam between two
//! cells of a walled grid.
//!
//! [`map`] reads, writes and generates maps. [`solve`] finds a cheapest beam, and a [`Search`]
//! runs any [`Algorithm`] one [`Step`] at a time. [`problem`] puts the same searches to work on
//! more problems. Nothing here does I/O or reads a clock.
//!
//! ```
//! use mirrorbeam::{Algorithm, Search, map::Map, solve};
//!
//! let map: Map = "3 3\nC*C\n.*.\n...".parse()?;
//! assert_eq!(solve(&map).map(|beam| beam.mirrors()), Some(2));
//!
//! for step in Search::new(&map, Algorithm::ZeroOne) {
//!     println!("{} at cost {}", step.popped().cell(), step.popped().cost());
//! }
//! # Ok::<(), mirrorbeam::map::ReadError>(())
//! ```
#![warn(missing_docs)]

pub mod map;
pub mod problem;
mod solver;

pub use solver::{
    Algorithm, Beam, CutOff, End, Entry, FrontierKind, Mirror, Outcome, PushRule, Search, Step,
    solve,
};
