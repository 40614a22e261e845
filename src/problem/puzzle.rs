//! A problem together with its input.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::number_line::{self, NumberLine};
use super::parts::{Parts, PuzzleError, Tile};
use super::row::Ends;
use super::table::Problem;
use crate::map::{Cell, Grid, Heading, Map};
use crate::solver::{AnySpace, Attempt, Layers, State};
use crate::{Algorithm, CutOff, Entry, Search};

/// A problem with its input. Its clones share their cells, and it displays in the judge's format.
///
/// ```
/// use mirrorbeam::problem::Problem;
///
/// let puzzle = Problem::from_name("maze").unwrap().read(b"1 0 1\n1 1 1")?;
/// assert_eq!(puzzle.to_string(), "2 3\n101\n111\n");
/// assert_eq!(puzzle.solve(), Some(4));
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    problem: Problem,
    parts: Arc<Parts>,
    space: Arc<dyn AnySpace>,
}

impl Puzzle {
    /// Checks the parts, and puts them together. Ends that the problem does not let anyone move are
    /// set for it. A line takes only the positions of its two ends, and is wrapped afresh.
    ///
    /// # Errors
    /// If the problem has no such tile, or an end is missing or cannot be where it is.
    #[doc(hidden)]
    pub fn new(problem: Problem, mut parts: Parts) -> Result<Self, PuzzleError> {
        let is_foreign = |(tile, cells): &(Tile, &Grid)| {
            !problem.tiles().contains(tile) && cells.walls().next().is_some()
        };
        if problem.is_line() {
            parts = NumberLine::of(&parts)?.into_parts();
        } else if let Some((tile, _)) = parts.sets().into_iter().find(is_foreign) {
            return Err(PuzzleError::ForeignTile(tile));
        }
        let (first, last) = parts.corners();
        (parts.source, parts.target) = match problem.ends() {
            Ends::Neither => (None, None),
            Ends::Corners => (Some(first), Some(last)),
            Ends::Source => (parts.source, None),
            Ends::Both => (parts.source, parts.target),
        };
        Ok(Self { problem, space: (problem.0.space)(&parts)?, parts: Arc::new(parts) })
    }

    /// Which problem it is an input of.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// What it is made of. Change a clone of them to make another puzzle.
    #[doc(hidden)]
    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// The laser's map, if it is a laser puzzle.
    #[doc(hidden)]
    pub fn as_map(&self) -> Option<&Map> {
        (&*self.space as &dyn Any).downcast_ref()
    }

    /// Its size, and its walls or empty places.
    pub fn grid(&self) -> &Grid {
        &self.parts.walls
    }

    /// What a cell holds.
    #[doc(hidden)]
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.parts.tile(cell)
    }

    /// Where the search starts, if that is one cell.
    pub fn source(&self) -> Option<Cell> {
        self.parts.source
    }

    /// Where it must arrive, if that is one cell.
    pub fn target(&self) -> Option<Cell> {
        self.parts.target
    }

    /// The minute at which a cell starts to burn, if it ever does. The first call spreads the fire.
    #[doc(hidden)]
    pub fn burns_at(&self, cell: Cell) -> Option<u32> {
        self.grid().contains(cell).then(|| self.space.burns_at(cell))?
    }

    /// The number that a cell stands for, if it is on a number line.
    pub fn position(&self, cell: Cell) -> Option<usize> {
        let is_on_line = self.problem.is_line() && !self.grid().is_wall(cell);
        is_on_line.then(|| number_line::position(self.grid(), cell))
    }

    /// The cell that stands for a number, if there is one.
    #[doc(hidden)]
    pub fn cell_at(&self, position: usize) -> Option<Cell> {
        let cell = number_line::cell_at(self.grid(), position);
        self.position(cell).map(|_| cell)
    }

    /// The state in a layer of a cell, if there is one. With no layer, it has no heading and no wall
    /// broken.
    #[doc(hidden)]
    pub fn state(&self, cell: Cell, layer: Option<usize>) -> Option<State> {
        let plain = self.grid().contains(cell).then(|| State::at(cell))?;
        match (self.problem.layers(), layer) {
            (Layers::Headings, Some(layer)) => Some(plain.facing(*Heading::ALL.get(layer)?)),
            (Layers::WallsBroken, Some(1)) => Some(plain.with_wall_broken()),
            (_, None | Some(0)) => Some(plain),
            _ => None,
        }
    }

    /// Whether the judge could send it: its size is in range, and it keeps the judge's promises.
    #[doc(hidden)]
    pub fn is_legal(&self) -> bool {
        let sizes = &self.problem.judge().sizes;
        let fits = sizes.contains(&self.grid().width()) && sizes.contains(&self.grid().height());
        (fits || self.problem.is_line()) && (self.problem.0.promise)(&self.parts)
    }

    /// Whether it runs from corner to corner, and both are walls. Its `0` and `1` are then most
    /// likely meant the other way round.
    #[doc(hidden)]
    pub fn has_walled_corners(&self) -> bool {
        self.starts_on_wall() && self.target().is_some_and(|cell| self.grid().is_wall(cell))
    }

    /// Whether its source is a wall, which only a corner can be.
    #[doc(hidden)]
    pub fn starts_on_wall(&self) -> bool {
        self.source().is_some_and(|cell| self.grid().is_wall(cell))
    }

    /// The number that the judge expects, if there is one. It takes time linear in the states.
    pub fn solve(&self) -> Option<u32> {
        match self.problem.0.quick_answer {
            Some(quick_answer) => quick_answer(&self.parts),
            None => {
                let answer = self.answer_by(self.problem.default_algorithm());
                answer.expect("a default algorithm pops each state at most twice")
            }
        }
    }

    /// The route that an algorithm finds: its cells from a start to the goal or, where there is no
    /// goal, to a cell that is reached last. It is empty if there is no answer.
    ///
    /// ```
    /// use mirrorbeam::{Algorithm, problem::Problem};
    ///
    /// let puzzle = Problem::from_name("line").unwrap().read(b"4 7")?;
    /// let route = puzzle.route_by(Algorithm::Bfs).unwrap();
    /// assert!(route.into_iter().filter_map(|cell| puzzle.position(cell)).eq([4, 8, 7]));
    /// # Ok::<(), mirrorbeam::map::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the [`Search`] is cut off.
    pub fn route_by(&self, algorithm: Algorithm) -> Result<Vec<Cell>, CutOff> {
        Search::of(self, algorithm).into_route()
    }

    /// The answer that an algorithm finds, right or wrong, with nothing recorded.
    ///
    /// ```
    /// use mirrorbeam::{Algorithm, problem::Problem};
    ///
    /// let puzzle = Problem::from_name("warp").unwrap().read(b"1 2")?;
    /// assert_eq!(puzzle.answer_by(Algorithm::ZeroOne), Ok(Some(0)));
    /// assert_eq!(puzzle.answer_by(Algorithm::VisitOnPush), Ok(Some(1)));
    /// # Ok::<(), mirrorbeam::map::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the [`Search`] is cut off.
    pub fn answer_by(&self, algorithm: Algorithm) -> Result<Option<u32>, CutOff> {
        let (needs_route, mut popped) = (self.space.ignores_tolls(algorithm), Vec::new());
        let mut search = Search::of(self, algorithm);
        while let Some(step) = search.advance() {
            if needs_route {
                popped.push(step.popped());
            }
        }
        search.answer(|number| popped[number - 1])
    }

    /// Whether a search has arrived when it pops this state.
    #[doc(hidden)]
    pub fn is_goal(&self, state: State) -> bool {
        self.space.is_at_goal(state)
    }

    /// What the problem charges for a route, given as each of its cells from a start.
    #[doc(hidden)]
    pub fn price(&self, route: &[Cell]) -> u32 {
        self.space.price(route)
    }

    /// Each move that an algorithm tried when it popped an entry, in order. There are none if the
    /// entry was stale or a goal.
    ///
    /// `earlier` gives a cell's entries that were pushed before that step, each with whether it had
    /// also been popped. An entry that repeats the state and the cost of another may be left out.
    ///
    /// ```
    /// use mirrorbeam::problem::{Blocked, Fate, Problem, Way};
    /// use mirrorbeam::{Algorithm, Search};
    ///
    /// let puzzle = Problem::from_name("line").unwrap().read(b"0 5")?;
    /// let start = Search::of(&puzzle, Algorithm::Bfs).starts().next().unwrap();
    /// let tried = puzzle.attempts(Algorithm::Bfs, start, |_| []);
    /// assert_eq!((tried[0].way, tried[0].fate), (Way::Minus, Fate::Blocked(Blocked::Edge)));
    /// assert!(matches!(tried[1].fate, Fate::Pushed { price: 1, .. }));
    /// assert!(matches!(tried[2].fate, Fate::Refused { best: 0, .. }));
    /// # Ok::<(), mirrorbeam::map::ReadError>(())
    /// ```
    #[doc(hidden)]
    pub fn attempts<Entries: IntoIterator<Item = (Entry, bool)>>(
        &self,
        algorithm: Algorithm,
        popped: Entry,
        earlier: impl Fn(Cell) -> Entries,
    ) -> Vec<Attempt> {
        self.space.attempts(algorithm, popped, &|cell| earlier(cell).into_iter().collect())
    }
}

impl<'a> Search<'a> {
    /// The search of a puzzle at step 0, with the starts in its frontier. An algorithm that is not
    /// among the [problem's own](Problem::algorithms) runs too, but its answer may mean nothing.
    pub fn of(puzzle: &'a Puzzle, algorithm: Algorithm) -> Self {
        Self::over(&*puzzle.space, algorithm)
    }
}

impl From<Map> for Puzzle {
    fn from(map: Map) -> Self {
        let (source, target) = (Some(map.source()), Some(map.target()));
        let parts = Parts { source, target, ..Parts::new(map.grid().clone()) };
        Self { problem: Problem::LASER, parts: Arc::new(parts), space: Arc::new(map) }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        (self.problem, &self.parts) == (other.problem, &other.parts)
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.problem, &self.parts).hash(hasher);
    }
}
