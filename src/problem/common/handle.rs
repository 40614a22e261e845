//! A problem, as the rest of the program asks about it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::format::symbol_of;
use super::{DIGITS, Definition, Format, NO_JUDGE, Role, Tile, TileKind};
use crate::Algorithm;
use crate::solver::{Job, Line};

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
pub struct Problem(pub(in crate::problem) &'static Definition);

impl Problem {
    /// Its name on the command line, such as `maze`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Its number at the judge. It is 0 for `grid` and `graph`, which no judge sets.
    pub fn number(self) -> u32 {
        self.0.number
    }

    /// The problem with this [`name`](Self::name) or [`number`](Self::number).
    pub fn from_name(name: &str) -> Option<Self> {
        let is_named = |problem: &Self| {
            problem.name() == name
                || problem.judge_number().is_some_and(|number| name.parse() == Ok(number))
        };
        Self::ALL.iter().copied().find(is_named)
    }

    /// The algorithms that make sense for it, the default first.
    pub fn algorithms(self) -> &'static [Algorithm] {
        self.0.algorithms
    }

    /// Whether this is one of its [`algorithms`](Self::algorithms) and never gives a wrong answer.
    /// It may still be cut off.
    pub fn is_always_right(self, algorithm: Algorithm) -> bool {
        self.0.algorithms.contains(&algorithm) && !self.wrong.contains(&algorithm)
    }

    /// What its judge expects a program to print for an answer, or for none.
    pub fn answer_text(self, answer: Option<u32>) -> String {
        answer.map_or_else(|| self.no_answer.to_owned(), |number| number.to_string())
    }
}

/// For the application. These may change in any release.
#[doc(hidden)]
impl Problem {
    /// Its number, if a judge sets it.
    pub fn judge_number(self) -> Option<u32> {
        (self.0.number != NO_JUDGE).then_some(self.0.number)
    }

    /// Whether it is a graph whose input gives each node a name, and perhaps a pin. Others number theirs.
    pub fn names_its_nodes(self) -> bool {
        self.board.is_graph() && matches!(self.format, Format::Own { .. })
    }

    /// The algorithm that is right on all of its inputs. One [puzzle](super::Puzzle::default_algorithm)
    /// may do with a simpler one.
    pub fn default_algorithm(self) -> Algorithm {
        self.0.algorithms[0]
    }

    /// An algorithm's pseudocode for this problem, in at most 11 lines.
    pub fn pseudocode(self, algorithm: Algorithm) -> impl Iterator<Item = Line> {
        self.pseudocode_with(self.has_goal, algorithm)
    }

    /// The same for an input that has a goal, or has none.
    pub fn pseudocode_with(
        self,
        has_goal: bool,
        algorithm: Algorithm,
    ) -> impl Iterator<Item = Line> {
        let unused = if has_goal { Job::Answer } else { Job::Goal };
        let mut lines = algorithm.rules().pseudocode.to_vec();
        lines.retain(|line| line.job != unused);
        let start = lines.iter().position(|line| line.job == Job::Start);
        if let Some(start) = start.filter(|_| self.finds_components) {
            let search = lines[start..].iter_mut().filter(|line| line.job != Job::Answer);
            search.for_each(|line| line.depth += 1);
            lines.insert(start, Line { depth: 0, job: Job::EachStart, key: "each_start" });
        }
        lines.into_iter()
    }

    /// What its cells can hold, the open tile first.
    pub fn tiles(self) -> impl Iterator<Item = (Tile, TileKind)> + Clone {
        let tile = |(place, &kind): (u8, &TileKind)| {
            (if kind.role == Role::Wall { Tile::WALL } else { Tile(place) }, kind)
        };
        (0..).zip(self.0.tiles).map(tile)
    }

    /// How a tile is named and drawn. One that the problem lacks lies off its board, like a wall.
    #[inline]
    pub fn tile_kind(self, Tile(tile): Tile) -> TileKind {
        let wall = || self.tiles.iter().find(|kind| kind.role == Role::Wall);
        self.tiles.get(usize::from(tile)).or_else(wall).copied().unwrap_or(TileKind::WALL)
    }

    /// Its first tile with a role.
    pub fn tile_with(self, role: Role) -> Option<Tile> {
        self.tiles().find(|(_, kind)| kind.role == role).map(|(tile, _)| tile)
    }

    /// What its text is made of. Those of a grid begin with the symbol of each tile.
    pub fn symbols(self) -> &'static [&'static str] {
        match self.format {
            Format::Grid { symbols, .. } | Format::Own { symbols, .. } => symbols,
            Format::Numbers { .. } | Format::Cases { .. } | Format::Pair { .. } => DIGITS,
        }
    }

    /// What stands for a tile in its text, if that is a grid.
    pub fn symbol(self, tile: Tile) -> &'static str {
        symbol_of(tile, self.symbols())
    }

    /// Whether its judge sends several cases in one input. A user's file may hold several anyway.
    pub fn has_cases(self) -> bool {
        matches!(self.format, Format::Cases { .. }) && !self.is_for_a_function
    }
}

/// A problem points to its definition, so its facts read as fields: `problem.board`.
#[doc(hidden)]
impl Deref for Problem {
    type Target = Definition;

    #[inline]
    fn deref(&self) -> &Definition {
        self.0
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Problem {}

impl Hash for Problem {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name().hash(hasher);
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
