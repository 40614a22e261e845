//! What the problems share: how one is defined, and how its inputs are held, read and made. A
//! problem's `rules.rs` imports all of it.

mod board;
mod case;
#[doc(hidden)]
pub mod check;
mod definition;
mod format;
mod generate;
mod grid_moves;
mod handle;
mod inputs;
pub(super) mod number_line;
mod parts;
mod puzzle;
mod tile;

pub use board::{Board, Ends, Outline, RouteStyle};
pub use definition::{BundledMap, Definition, Judge};
pub(super) use definition::{FOR_FREE_MOVES, bundle};
pub(super) use format::{DIGITS, Format};
pub(super) use generate::{open_corners, sprinkle};
pub(super) use grid_moves::{Arrival, each_way, walk};
pub use handle::Problem;
pub use number_line::MAX_POSITION;
pub use parts::{Parts, PuzzleError};
pub use puzzle::Puzzle;
pub use tile::{Glyph, Role, Tile, TileKind};

pub(super) use crate::map::{Cell, Dice, Kind, Node, Way};
pub(super) use crate::solver::{Answer, Edge, Findings, Layers, Move, Obstacle};
pub(super) use crate::solver::{Space, State, Weights};
