//! The table of problems, and a handle on one of its rows.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::parts::Tile;
use super::row::{Ends, Format, Judge, Row};
use super::{break_wall, dig, fire, laser, line, maze, ripen, warp};
use crate::Algorithm;
use crate::map::Kind;
use crate::solver::{Job, Layers, Line};

/// One of the problems.
///
/// ```
/// use mirrorbeam::Algorithm;
/// use mirrorbeam::problem::Problem;
///
/// let fire = Problem::from_name("4179").unwrap();
/// assert_eq!((fire.name(), fire.algorithms()[0]), ("fire", Algorithm::Bfs));
/// assert_eq!(fire.answer_text(None), "IMPOSSIBLE");
/// ```
#[derive(Clone, Copy)]
pub struct Problem(pub(super) &'static Row);

impl Problem {
    /// The laser and its mirrors.
    pub const LASER: Self = Self(&laser::ROW);

    /// Every problem, in the order to learn them.
    pub const ALL: &'static [Self] = &[
        Self(&maze::ROW),
        Self(&ripen::ROW),
        Self(&line::ROW),
        Self(&fire::ROW),
        Self(&break_wall::ROW),
        Self(&dig::ROW),
        Self(&warp::ROW),
        Self::LASER,
    ];

    /// Its name on the command line, such as `maze`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Its number at the judge.
    pub fn number(self) -> u32 {
        self.0.number
    }

    /// The problem with this [`name`](Self::name) or [`number`](Self::number).
    pub fn from_name(name: &str) -> Option<Self> {
        let is_named =
            |problem: &Self| problem.name() == name || name.parse() == Ok(problem.number());
        Self::ALL.iter().copied().find(is_named)
    }

    /// The algorithms that make sense for it, the default first.
    pub fn algorithms(self) -> &'static [Algorithm] {
        self.0.algorithms
    }

    /// The algorithm that runs when none is chosen. It is always right.
    #[doc(hidden)]
    pub fn default_algorithm(self) -> Algorithm {
        self.0.algorithms[0]
    }

    /// Whether this is one of its [`algorithms`](Self::algorithms) and never gives a wrong answer.
    /// It may still be cut off.
    pub fn is_always_right(self, algorithm: Algorithm) -> bool {
        self.0.algorithms.contains(&algorithm) && !self.0.wrong.contains(&algorithm)
    }

    /// An algorithm's pseudocode for this problem, in at most 11 lines.
    #[doc(hidden)]
    pub fn pseudocode(self, algorithm: Algorithm) -> impl Iterator<Item = Line> {
        let unused = if self.has_goal() { Job::Answer } else { Job::Goal };
        algorithm.rules().pseudocode.iter().copied().filter(move |line| line.job != unused)
    }

    /// What tells the states of one cell apart.
    #[doc(hidden)]
    pub fn layers(self) -> Layers {
        self.0.layers
    }

    /// Whether a search looks for a goal, or must reach everything.
    #[doc(hidden)]
    pub fn has_goal(self) -> bool {
        self.0.has_goal
    }

    /// Whether its cells are the [positions](super::Puzzle::position) of a number line.
    #[doc(hidden)]
    pub fn is_line(self) -> bool {
        matches!(self.0.format, Format::NumberLine)
    }

    /// Whether its header gives the rows before the columns.
    #[doc(hidden)]
    pub fn has_rows_first(self) -> bool {
        matches!(self.0.format, Format::Grid { rows_first: true, .. })
    }

    /// The tiles that can be painted. A line has none.
    #[doc(hidden)]
    pub fn tiles(self) -> &'static [Tile] {
        match self.0.format {
            Format::Laser => &[Tile::Open, Tile::Wall],
            Format::NumberLine => &[],
            Format::Grid { tiles, .. } => tiles,
        }
    }

    /// How its cells, or the digits of its positions, are written.
    #[doc(hidden)]
    pub fn symbols(self) -> &'static [&'static str] {
        match self.0.format {
            Format::Laser => &[".", "*", "#", "C", "S", "E"],
            Format::NumberLine => &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
            Format::Grid { symbols, .. } => symbols,
        }
    }

    /// How a tile is written, if the problem has that tile.
    #[doc(hidden)]
    pub fn symbol_of(self, tile: Tile) -> Option<&'static str> {
        let place = self.tiles().iter().position(|&listed| listed == tile)?;
        Some(self.symbols()[place])
    }

    /// Which ends it has, and whether they can be moved.
    #[doc(hidden)]
    pub fn ends(self) -> Ends {
        self.0.ends
    }

    /// The kinds of map to offer for [`generate`](Self::generate), the default first.
    #[doc(hidden)]
    pub fn kinds(self) -> &'static [Kind] {
        self.0.kinds
    }

    /// The sizes that its judge sends, and the time and memory that it allows.
    #[doc(hidden)]
    pub fn judge(self) -> &'static Judge {
        &self.0.judge
    }

    /// What its judge expects a program to print for an answer, or for none.
    pub fn answer_text(self, answer: Option<u32>) -> String {
        answer.map_or_else(|| self.0.no_answer.to_owned(), |number| number.to_string())
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.number() == other.number()
    }
}

impl Eq for Problem {}

impl Hash for Problem {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.number().hash(hasher);
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
