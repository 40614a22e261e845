//! Problems of the Baekjoon judge, which the same searches solve.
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
//! In the source, each problem is one folder. Start with `maze/rules.rs`, which has its facts, and
//! its starts, moves and goal.

mod common;

/// Declares the modules of each problem's folder, and lists the problems.
macro_rules! problems {
    ($($folder:ident,)*) => {
        $(mod $folder {
            pub mod check;
            pub mod rules;
        })*

        impl Problem {
            /// Every problem, in the order to learn them.
            pub const ALL: &'static [Self] = &[$(Self(&$folder::rules::DEFINITION)),*];

            /// Its inputs and known mistakes. They have a list of their own, so that a program
            /// which checks nothing, such as the page, does not carry them.
            #[doc(hidden)]
            pub fn check_plan(self) -> &'static check::Plan {
                let plans = [$(&$folder::check::PLAN),*];
                let place = Self::ALL.iter().position(|&problem| problem == self);
                plans[place.expect("every problem is in the list")]
            }
        }
    };
}

problems! {
    maze,
    knight,
    line,
    virus,
    order,
    groups,
    blocks,
    patches,
    ripen,
    ripen_3d,
    fire,
    r#break,
    keys,
    dig,
    warp,
    laser,
    cave,
    distances,
    grid,
    graph,
}

#[doc(hidden)]
pub use common::check;
pub use common::{Problem, Puzzle};

// The application needs these. Like every hidden item, they may change in any release.
#[doc(hidden)]
pub use {
    crate::map::{ListedEdge, Moves, Network, Node, Pin, Shift, Way},
    crate::map::{MAX_EDGES, MAX_NODES, MAX_ROUTE_COST, MAX_WEIGHT},
    crate::solver::{Answer, Edge, Layers, Move, Numbering, Obstacle, PackedState, State, Weights},
    crate::solver::{Attempt, Counts, Fate, Job, Line, Marks, Rules, Run},
    common::{Asks, EdgeRules, Slices, Topic},
    common::{Board, BundledMap, Ends, Judge, MAX_POSITION, Outline, RouteStyle},
    common::{Definition, Glyph, Parts, PuzzleError, Role, Tile, TileKind},
};
