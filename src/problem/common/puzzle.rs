//! A problem together with its input.

use std::fmt;
use std::sync::Arc;

use super::case::Case;
use super::incidence::Incidence;
use super::totals::Totals;
use super::{
    Asks, Board, Ends, Outline, Parts, Problem, PuzzleError, RouteStyle, Slices, Tile, TileKind,
};
use crate::map::{Cell, Grid, Heading, ListedEdge, Moves, Network, Node, Way};
use crate::solver::{self, Answer, AnySpace, Attempt, Graph, Move, Numbering, Run, State, Weights};
use crate::{Algorithm, CutOff, Entry, Search};

/// A problem with its input. Its clones share their cells, and it displays in the judge's format.
///
/// An input may hold several cases. It displays them all, and everything else is about the first,
/// or about the one that [`cases`](Self::cases) has chosen.
///
/// ```
/// use mirrorbeam::problem::Problem;
///
/// let puzzle = Problem::from_name("maze").unwrap().read(b"1 0 1\n1 1 1")?;
/// assert_eq!(puzzle.to_string(), "2 3\n101\n111\n");
/// assert_eq!(puzzle.solve(), Some(4));
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    problem: Problem,
    cases: Arc<[Case]>,
    chosen: usize,
}

impl Puzzle {
    /// The same input, with each of its cases chosen in turn.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = Self> {
        (0..self.cases.len()).map(|chosen| Self { chosen, ..self.clone() })
    }

    /// Which problem it is an input of.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// Its size, and its walls or empty places.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.parts().walls
    }

    /// Where the search starts, if that is one cell.
    pub fn source(&self) -> Option<Cell> {
        self.parts().source
    }

    /// Where it must arrive, if that is one cell.
    pub fn target(&self) -> Option<Cell> {
        self.parts().target
    }

    /// The number that a cell stands for, if it is on a number line.
    pub fn position(&self, cell: Cell) -> Option<usize> {
        let is_on_line = self.problem.board.is_line() && !self.grid().is_wall(cell);
        is_on_line.then(|| self.grid().node(cell) as usize)
    }

    /// The number that the judge expects, if there is one. It takes time linear in the states.
    pub fn solve(&self) -> Option<u32> {
        self.case_answer().number()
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
        Ok(self.case_answer_by(algorithm)?.number())
    }
}

/// For the application. These may change in any release.
#[doc(hidden)]
impl Puzzle {
    /// Checks the parts of one case against the problem, and puts them together.
    pub fn new(problem: Problem, parts: Parts) -> Result<Self, PuzzleError> {
        Self::of_cases(problem, vec![parts])
    }

    /// The same for one case or more, where the problem's format allows that.
    pub fn of_cases(problem: Problem, cases: Vec<Parts>) -> Result<Self, PuzzleError> {
        let cases = cases.into_iter().map(|parts| Case::new(problem, parts));
        Self::within_limits(problem, cases.collect::<Result<_, _>>()?, 0)
    }

    /// The same input with other parts for the chosen case.
    pub fn with_parts(&self, parts: Parts) -> Result<Self, PuzzleError> {
        let mut cases = self.cases.to_vec();
        cases[self.chosen] = Case::new(self.problem, parts)?;
        let (old, new) = (&self.parts().network, &cases[self.chosen].parts.network);
        if old.nodes == new.nodes && old.edges == new.edges {
            cases[self.chosen].incidence = self.cases[self.chosen].incidence.clone();
        }
        Self::within_limits(self.problem, cases, self.chosen)
    }

    /// Holds the cases to the reader's limits, so that what is saved can be opened again.
    fn within_limits(
        problem: Problem,
        cases: Vec<Case>,
        chosen: usize,
    ) -> Result<Self, PuzzleError> {
        let mut totals = Totals::default();
        cases.iter().try_for_each(|case| totals.add(&case.parts))?;
        Ok(Self { problem, cases: cases.into(), chosen })
    }

    /// The same input with another case chosen, if it has that many.
    pub fn choosing(&self, chosen: usize) -> Option<Self> {
        (chosen < self.cases.len()).then(|| Self { chosen, ..self.clone() })
    }

    /// Its problem's board, though moves of the user's choice are drawn as hops.
    pub fn board(&self) -> Board {
        match self.parts().moves {
            Moves::Four => self.problem.board,
            _ => Board { route: RouteStyle::Hops, ..self.problem.board },
        }
    }

    /// Its moves, in the order that they are tried. A graph has none but its edges.
    pub fn ways(&self) -> &'static [Way] {
        if self.problem.may_choose_moves { self.parts().moves.ways() } else { self.problem.ways }
    }

    /// Its nodes and edges, if it is a graph.
    pub fn network(&self) -> Option<&Network> {
        self.problem.board.is_graph().then(|| &self.parts().network)
    }

    /// The edges that touch a node, each with its place in the network's list, in that order. Only
    /// the first call reads the whole list.
    pub fn edges_at(&self, node: Node) -> impl Iterator<Item = (usize, ListedEdge)> {
        let network = &self.parts().network;
        let incidence = self.cases[self.chosen].incidence.get_or_init(|| Incidence::of(network));
        let places = incidence.places_at(node).iter().map(|&place| place as usize);
        places.map(|place| (place, network.edges[place]))
    }

    /// Whether one was made from the other with no change to the edges or the number of nodes.
    pub fn shares_edges_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cases[self.chosen].incidence, &other.cases[other.chosen].incidence)
    }

    /// Whether any move weighs other than 1.
    pub fn has_weights(&self) -> bool {
        self.weights() != Weights::AllOne
    }

    /// The weights that its moves have.
    pub fn weights(&self) -> Weights {
        self.space().weights()
    }

    /// Whether a search looks for a goal, or must reach everything.
    pub fn has_goal(&self) -> bool {
        let lacks_target = self.problem.ends == Ends::OptionalTarget && self.target().is_none();
        self.problem.has_goal && !lacks_target
    }

    /// The algorithm that runs when none is chosen: the simplest that is right for its weights.
    pub fn default_algorithm(&self) -> Algorithm {
        match self.weights() {
            weights if weights == self.problem.weights => self.problem.default_algorithm(),
            Weights::AllOne => Algorithm::Bfs,
            _ => Algorithm::ZeroOne,
        }
    }

    /// What its answer tells. A graph with no target asks for the cost of each node.
    pub fn asks(&self) -> Asks {
        let lacks_target = self.problem.has_goal && !self.has_goal();
        if lacks_target { Asks::EachCost } else { self.problem.asks }
    }

    /// The algorithms that apply to it. No edit changes them, so the one that is running stays among them.
    pub fn algorithms(&self) -> &'static [Algorithm] {
        self.problem.algorithms()
    }

    /// Whether an algorithm is right on every input with such weights and such a goal as this one has.
    pub fn is_always_right(&self, algorithm: Algorithm) -> bool {
        let weights = self.weights();
        let suits_weights = match algorithm {
            Algorithm::Bfs => weights == Weights::AllOne,
            // With no goal to stop at, it goes on until it has corrected every cost.
            Algorithm::ZeroOne => weights != Weights::Any || !self.has_goal(),
            // A cell costs the same from every side, but a node need not.
            Algorithm::VisitOnPush if self.board().is_graph() => weights == Weights::AllOne,
            Algorithm::VisitOnPush => weights != Weights::Any,
            _ => false,
        };
        let weights_vary = self.problem.weights == Weights::Any;
        self.problem.is_always_right(algorithm) || (weights_vary && suits_weights)
    }

    /// What A* takes to be still to pay from a state. It is never too high.
    pub fn estimate(&self, state: State) -> u32 {
        self.space().estimate(state)
    }

    /// What its judge expects for an answer of any number of lines, with no line break after the last.
    pub fn output(&self, answer: &Answer) -> String {
        let line = |(place, numbers): (usize, &Vec<Option<u32>>)| {
            let words = numbers.iter().map(|&number| self.problem.answer_text(number));
            (self.problem.line_label)(self, place) + &words.collect::<Vec<String>>().join(" ")
        };
        answer.0.iter().enumerate().map(line).collect::<Vec<String>>().join("\n")
    }

    /// The longest side of any of its cases.
    pub fn longest_side(&self) -> usize {
        let sides = |case: &Case| [case.parts.walls.width(), case.parts.walls.height()];
        self.cases.iter().flat_map(sides).max().unwrap_or(0)
    }

    /// The place of the chosen case among them, from 0.
    pub fn chosen_case(&self) -> usize {
        self.chosen
    }

    #[inline]
    fn space(&self) -> &dyn AnySpace {
        &*self.cases[self.chosen].space
    }

    /// What it is made of. Change a clone of them to make another puzzle.
    #[inline]
    pub fn parts(&self) -> &Parts {
        &self.cases[self.chosen].parts
    }

    /// What a cell holds.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.parts().tile(cell)
    }

    /// How that is named and drawn.
    #[inline]
    pub fn tile_kind(&self, cell: Cell) -> TileKind {
        self.problem.tile_kind(self.tile(cell))
    }

    /// The cost from which a cell cannot be entered, if it ever closes. The first call may search.
    pub fn closes_at(&self, cell: Cell) -> Option<u32> {
        self.grid().contains(cell).then(|| self.space().closes_at(self.grid().node(cell)))?
    }

    /// The cell that stands for a number, if there is one.
    pub fn cell_at(&self, position: usize) -> Option<Cell> {
        let cell = self.grid().cell(Node::try_from(position).ok()?);
        self.position(cell).map(|_| cell)
    }

    /// The cell of a state.
    #[inline]
    pub fn cell(&self, state: State) -> Cell {
        self.grid().cell(state.node)
    }

    /// The heading of a state, if it has one.
    pub fn heading(&self, state: State) -> Option<Heading> {
        self.problem.layers.heading(state)
    }

    /// The state in a layer of a cell, if there is one. With no layer given, it is the plain one.
    pub fn state(&self, cell: Cell, layer: Option<usize>) -> Option<State> {
        let layers = self.problem.layers;
        let node = self.grid().contains(cell).then(|| self.grid().node(cell))?;
        let Some(layer) = layer else { return Some(layers.plain(node)) };
        (layer < layers.count as usize).then_some(State { node, layer: layer as u32 })
    }

    /// How its states are packed into entries.
    pub fn numbering(&self) -> Numbering {
        Numbering::new(self.grid(), self.problem.layers)
    }

    /// Whether the judge could send it: each case has a size in range, and keeps the judge's promises.
    pub fn is_legal(&self) -> bool {
        let sizes = &self.problem.judge.sizes;
        self.cases.iter().all(|Case { parts, .. }| {
            let Slices { width, height, .. } = parts.slices();
            let fits = match self.problem.board.outline {
                Outline::Line => true,
                Outline::Graph => sizes.contains(&parts.network.nodes),
                _ => sizes.contains(&width) && sizes.contains(&height),
            };
            fits && (self.problem.promise)(parts)
        })
    }

    /// Whether it runs from corner to corner, and both are walls. Its `0` and `1` are then most
    /// likely meant the other way round.
    pub fn has_walled_corners(&self) -> bool {
        self.starts_on_wall() && self.target().is_some_and(|cell| self.grid().is_wall(cell))
    }

    /// Whether its source is a wall, which only a corner can be.
    pub fn starts_on_wall(&self) -> bool {
        self.source().is_some_and(|cell| self.grid().is_wall(cell))
    }

    /// As [`solve`](Self::solve), with all of its lines.
    pub fn case_answer(&self) -> Answer {
        self.space().solve()
    }

    /// All that the judge expects, for every case.
    pub fn answer(&self) -> Answer {
        self.cases.iter().map(|case| case.space.solve()).collect()
    }

    /// As [`answer_by`](Self::answer_by), with all of its lines.
    pub fn case_answer_by(&self, algorithm: Algorithm) -> Result<Answer, CutOff> {
        Run::new(Search::of(self, algorithm)).answer()
    }

    /// Whether a search has arrived when it pops this state.
    pub fn is_goal(&self, state: State) -> bool {
        self.space().is_goal(state)
    }

    /// The moves out of a state that was reached at this cost, in the order that they are tried.
    pub fn moves(&self, from: State, cost: u32) -> Vec<Move> {
        self.space().moves(from, cost)
    }

    /// What the problem charges for a route, given as each of its cells from a start.
    pub fn price(&self, route: &[Cell]) -> u32 {
        let nodes: Vec<Node> = route.iter().map(|&cell| self.grid().node(cell)).collect();
        Graph::new(self.space()).cost_of(&nodes)
    }

    /// Each move that an algorithm tried when it popped an entry, in order. There are none if the
    /// entry was stale or a goal.
    ///
    /// `earlier` gives a cell's entries that were pushed before that step, each with whether it had
    /// also been popped. An entry that repeats the state and the cost of another may be left out.
    ///
    /// ```
    /// use mirrorbeam::problem::{Fate, Obstacle, Problem};
    /// use mirrorbeam::{Algorithm, Search};
    ///
    /// let puzzle = Problem::from_name("line").unwrap().read(b"0 5")?;
    /// let start = Search::of(&puzzle, Algorithm::Bfs).starts().next().unwrap();
    /// let tried = puzzle.attempts(Algorithm::Bfs, start, |_| []);
    /// assert_eq!((tried[0].way.name, tried[0].fate), ("minus", Fate::Blocked(Obstacle::BORDER)));
    /// assert!(matches!(tried[1].fate, Fate::Pushed { price: 1, .. }));
    /// assert!(matches!(tried[2].fate, Fate::Refused { best: 0, .. }));
    /// # Ok::<(), mirrorbeam::map::ReadError>(())
    /// ```
    pub fn attempts<Entries: IntoIterator<Item = (Entry, bool)>>(
        &self,
        algorithm: Algorithm,
        popped: Entry,
        earlier: impl Fn(Cell) -> Entries,
    ) -> Vec<Attempt> {
        let of_node = |node| earlier(self.grid().cell(node)).into_iter().collect();
        solver::attempts(self.space(), algorithm, popped, &of_node)
    }
}

impl<'a> Search<'a> {
    /// The search of a puzzle at step 0, with the starts in its frontier. An algorithm that is not
    /// among the [problem's own](Problem::algorithms) runs too, but its answer may mean nothing.
    pub fn of(puzzle: &'a Puzzle, algorithm: Algorithm) -> Self {
        Self::over(puzzle.space(), puzzle.grid(), algorithm)
    }
}

/// The judge's format. With `{:#}`, it also keeps whatever that format would lose.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cases: Vec<&Parts> = self.cases.iter().map(|case| &*case.parts).collect();
        self.problem.format.write(&cases, self.chosen, out)
    }
}
