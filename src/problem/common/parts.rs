//! What one case of a puzzle is made of, before any problem has checked it.

use std::iter;

use super::totals::MAX_CELLS_IN_ALL;
use super::{MAX_POSITION, Slices, Tile};
use crate::map::{Cause, MAX_CASES, ReadError, Table};
use crate::map::{Cell, EndError, Grid, MAX_NODES, Moves, Network, Node, Shift, SizeError, Way};
use crate::solver::State;

/// The nodes of a graph are numbered in rows this long, so that adding one moves no other.
const NODES_IN_A_ROW: usize = 1024;

/// Tiles and ends, which [`Puzzle::new`](super::Puzzle::new) checks and puts together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    pub(crate) walls: Grid,
    /// The tile of each node that is no wall. It stays empty for as long as all of them are open.
    pub(super) tiles: Vec<u8>,
    /// Where the search starts, if that is one cell.
    pub source: Option<Cell>,
    /// Where it must arrive, if that is one cell.
    pub target: Option<Cell>,
    /// The nodes and edges of a graph. Any other board has none.
    pub network: Network,
    /// The size of a box.
    pub(super) slices: Option<Slices>,
    /// The moves on a grid, where its problem lets them be chosen.
    pub moves: Moves,
}

/// Why some parts make no puzzle of a problem.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the board must be square")]
    NotSquare,
    #[error(transparent)]
    End(#[from] EndError),
    #[error("an end is missing")]
    MissingEnd,
    #[error("a tile is not one of this problem's")]
    ForeignTile,
    #[error("a position is too large")]
    PositionTooLarge,
    #[error("a graph has too few or too many nodes, or too many edges")]
    GraphSize,
    #[error("an edge is not one that this problem can list")]
    ForeignEdge,
    #[error("a route could cost too much to be counted")]
    RouteTooCostly,
    #[error("there are too many cases")]
    TooManyCases,
    #[error("the cases together have too many cells")]
    TooManyCellsInAll,
}

impl From<PuzzleError> for ReadError {
    fn from(error: PuzzleError) -> Self {
        Self::from(match error {
            PuzzleError::Size(_) => Cause::TooManyCells,
            PuzzleError::NotSquare => Cause::NotSquare,
            PuzzleError::End(error) => Cause::BadEnd(error),
            PuzzleError::MissingEnd => Cause::UnmarkedEnds,
            PuzzleError::ForeignTile | PuzzleError::ForeignEdge => Cause::NotOfProblem,
            PuzzleError::PositionTooLarge => Cause::PositionTooLarge { limit: MAX_POSITION },
            // Every reader has already refused too few nodes and too many edges.
            PuzzleError::GraphSize => Cause::TooManyNodes,
            PuzzleError::RouteTooCostly => Cause::RouteTooCostly,
            PuzzleError::TooManyCases => Cause::TooManyCases { limit: MAX_CASES },
            PuzzleError::TooManyCellsInAll => Cause::TooManyCellsInAll { limit: MAX_CELLS_IN_ALL },
        })
    }
}

impl Parts {
    /// Walls and open cells, with no ends yet.
    pub fn new(walls: Grid) -> Self {
        let (tiles, source, target, network, slices, moves) = Default::default();
        Self { walls, tiles, source, target, network, slices, moves }
    }

    /// The same, with both ends.
    pub fn between(walls: Grid, source: Cell, target: Cell) -> Self {
        Self { source: Some(source), target: Some(target), ..Self::new(walls) }
    }

    /// Each cell of the table is the number of a tile. A number that is not below `tiles` is an open cell.
    pub(crate) fn of_table(mut table: Table, wall: Option<u8>, tiles: usize) -> Self {
        let wall = wall.unwrap_or(Tile::WALL.0);
        let mut parts = Self::new(table.mask(wall));
        if tiles > 2 {
            let is_kept = |cell: u8| cell != wall && cell < tiles as u8;
            table.cells.iter_mut().for_each(|cell| *cell *= u8::from(is_kept(*cell)));
            parts.tiles = table.cells;
        }
        parts
    }

    /// A graph, with its first node as the source.
    pub fn of_network(network: Network) -> Self {
        let nodes = network.nodes.clamp(1, MAX_NODES);
        let (width, height) = (nodes.min(NODES_IN_A_ROW), nodes.div_ceil(NODES_IN_A_ROW));
        let mut grid = Grid::new(width, height).expect("the most nodes fit on a grid");
        (nodes..width * height).for_each(|spare| grid.set_wall(grid.cell(spare as Node), true));
        Self { network, ..Self::new(grid) }.starting_at(0)
    }

    /// A box with no walls in it.
    ///
    /// # Errors
    /// If it is empty, or too large for a grid.
    pub fn of_slices(slices: Slices) -> Result<Self, SizeError> {
        Ok(Self { slices: Some(slices), ..Self::new(slices.grid()?) })
    }

    /// The same parts with another source.
    pub fn starting_at(self, source: Node) -> Self {
        Self { source: Some(self.cell_of(source)), ..self }
    }

    /// Its size, and its walls or empty places.
    pub fn walls(&self) -> &Grid {
        &self.walls
    }

    /// The size of its box. A flat grid is one slice.
    #[inline]
    pub fn slices(&self) -> Slices {
        let (width, height) = (self.walls.width(), self.walls.height());
        self.slices.unwrap_or(Slices { width, height, count: 1 })
    }

    /// The cell that stands for a node. In a graph, that holds for a node that is yet to be added.
    #[inline]
    pub fn cell_of(&self, node: Node) -> Cell {
        let width = if self.network.nodes > 0 { NODES_IN_A_ROW } else { self.walls.width() };
        Cell::of_node(node, width as u32)
    }

    /// The node of a cell that is on the board.
    #[inline]
    pub fn node_at(&self, cell: Cell) -> Node {
        self.walls.node(cell)
    }

    /// The cell that a way leads to from this one, unless that is off the board.
    #[inline]
    pub fn leads_to(&self, cell: Cell, way: Way) -> Option<Cell> {
        let Some(slices) = self.slices else { return way.leads_to(cell, &self.walls) };
        let (slice, within) = slices.locate(cell)?;
        if let Shift::AcrossSlices(up) = way.shift {
            let next = slice.checked_add_signed(up.into()).filter(|&next| next < slices.count)?;
            return Some(slices.cell(next, within));
        }
        way.leads_to(cell, &self.walls).filter(|&next| slices.locate(next).is_some())
    }

    /// Each tile other than a wall that some cell holds, and the open one in any case.
    pub fn tiles_in_use(&self) -> impl Iterator<Item = Tile> + use<> {
        let mut is_used = [false; 256];
        self.tiles.iter().for_each(|&tile| is_used[usize::from(tile)] = true);
        (0..u8::MAX).filter(move |&tile| tile == 0 || is_used[usize::from(tile)]).map(Tile)
    }

    /// What a cell holds. Everything off the grid is a wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.walls.is_wall(cell) {
            return Tile::WALL;
        }
        self.tiles.get(self.walls.node(cell) as usize).copied().map_or(Tile::OPEN, Tile)
    }

    /// Paints a cell. One that is off the board is left alone.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if self.slices.is_some_and(|slices| slices.locate(cell).is_none()) {
            return;
        }
        self.paint(cell, tile);
    }

    /// Paints a row of the board, or of one slice, from its first cell.
    pub(crate) fn set_row(&mut self, first: Cell, tiles: impl Iterator<Item = Tile>) {
        for (col, tile) in (first.col()..).zip(tiles) {
            self.paint(Cell::new(first.row(), col), tile);
        }
    }

    #[inline]
    fn paint(&mut self, cell: Cell, tile: Tile) {
        self.walls.set_wall(cell, tile == Tile::WALL);
        let byte = if tile == Tile::WALL { Tile::OPEN.0 } else { tile.0 };
        if self.walls.contains(cell) && (byte != Tile::OPEN.0 || !self.tiles.is_empty()) {
            if self.tiles.is_empty() {
                self.tiles = vec![Tile::OPEN.0; self.walls.width() * self.walls.height()];
            }
            self.tiles[self.walls.node(cell) as usize] = byte;
        }
    }

    /// The nodes that hold a tile which is neither open nor a wall, in reading order.
    pub(crate) fn nodes_with(&self, Tile(tile): Tile) -> impl Iterator<Item = Node> {
        let mut unread = self.tiles.iter();
        iter::from_fn(move || {
            unread.position(|&held| held == tile)?;
            Some((self.tiles.len() - unread.len() - 1) as Node)
        })
    }

    /// The source in layer 0, if there is one.
    pub(crate) fn start(&self) -> Option<State> {
        self.source.map(|source| State::at(self.walls.node(source)))
    }

    #[inline]
    pub(crate) fn is_target(&self, state: State) -> bool {
        self.target.is_some_and(|target| self.walls.node(target) == state.node)
    }

    /// The top left and the bottom right.
    pub(crate) fn corners(&self) -> (Cell, Cell) {
        (Cell::new(0, 0), Cell::new(self.walls.height() - 1, self.walls.width() - 1))
    }

    pub(crate) fn has_open_corners(&self) -> bool {
        let (first, last) = self.corners();
        !self.walls.is_wall(first) && !self.walls.is_wall(last)
    }
}
