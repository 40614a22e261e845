//! Eight problems of the Baekjoon judge, which the same searches solve.
//!
//! A [`Problem`] reads or generates a [`Puzzle`]. [`Puzzle::solve`] gives the true answer, and
//! [`Search::of`](crate::Search::of) runs any [`Algorithm`](crate::Algorithm) on it, step by step.
//!
//! ```
//! use mirrorbeam::problem::Problem;
//! use mirrorbeam::{Algorithm, Search};
//!
//! let problem = Problem::from_name("break").unwrap();
//! let puzzle = problem.read(b"2 4\n0110\n0010")?;
//! assert_eq!(puzzle.solve(), Some(5));
//!
//! for step in Search::of(&puzzle, Algorithm::Bfs) {
//!     println!("{} with {} walls broken", step.popped().cell(), step.popped().layer());
//! }
//! # Ok::<(), mirrorbeam::map::ReadError>(())
//! ```
//!
//! In the source, each problem is one file: its row of facts, and its states, moves and goal. Start
//! with `maze.rs`.

mod break_wall;
mod cell_set;
mod dig;
mod fire;
mod furnish;
mod generate;
mod laser;
mod line;
mod maze;
mod number_line;
mod parts;
mod puzzle;
mod quick;
mod ripen;
mod row;
mod table;
mod text;
mod warp;

pub use puzzle::Puzzle;
pub use table::Problem;

// The application needs these. Like every hidden item, they may change in any release.
#[doc(hidden)]
pub use {
    crate::solver::{Attempt, Blocked, Counts, Fate, Job, Layers, Line, Marks, Rules, State, Way},
    parts::{MAX_POSITION, Parts, PuzzleError, Tile},
    row::{Ends, Judge},
};
