//! The route that a map shows: straight runs from corner to corner, or hops from stop to stop.

use std::borrow::Cow;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Board, Outline, Puzzle, RouteStyle};
use mirrorbeam::{Beam, Mirror};

use crate::timeline::{Moment, stops_along};

/// How many hops are drawn in full at the end of a route that wanders.
const LAST_HOPS: usize = 6;

pub struct Route<'a> {
    puzzle: &'a Puzzle,
    /// The ends of its segments. Hops are in order; runs look the same from either end.
    pub stops: Cow<'a, [Cell]>,
    /// It was too long to trace back to its start.
    pub is_cut_short: bool,
}

impl<'a> Route<'a> {
    pub fn through(puzzle: &'a Puzzle, stops: &'a [Cell]) -> Self {
        Self { puzzle, stops: stops.into(), is_cut_short: false }
    }

    /// The route that was found, or until the end, the last `most` cells on the way to the pop.
    pub fn at(moment: Moment<'a>, most: usize) -> Self {
        let puzzle = moment.recording().puzzle();
        if moment.is_last() {
            return Self::through(puzzle, moment.recording().route());
        }
        let mut backward = moment.route();
        let mut stops = stops_along(puzzle, backward.by_ref().take(most));
        if puzzle.board().route == RouteStyle::Hops {
            stops.reverse();
        }
        Self { puzzle, stops: stops.into(), is_cut_short: backward.next().is_some() }
    }

    pub fn is_hops(&self) -> bool {
        self.puzzle.board().route == RouteStyle::Hops
    }

    pub fn is_beam(&self) -> bool {
        self.puzzle.board().has_mirrors()
    }

    /// Whether any of it can be drawn as a line. In a box, that is its moves within a slice.
    pub fn has_runs(&self) -> bool {
        !self.is_hops() || self.puzzle.board().outline == Outline::Slices
    }

    /// The segments that can be drawn as lines.
    pub fn runs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let (board, has_runs) = (self.puzzle.board(), self.has_runs());
        self.segments().filter(move |&(from, to)| has_runs && !changes_slice(board, from, to))
    }

    /// The segments that lead from one slice of a box to another.
    pub fn slice_changes(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let board = self.puzzle.board();
        let segments = self.segments().take_while(move |_| board.outline == Outline::Slices);
        segments.filter(move |&(from, to)| changes_slice(board, from, to))
    }

    pub fn segments(&self) -> impl ExactSizeIterator<Item = (Cell, Cell)> {
        self.stops.windows(2).map(|ends| (ends[0], ends[1]))
    }

    /// The hops to join up on a grid. A route with more than it takes to cross the map would be a
    /// tangle, so of that there are only the last few.
    pub fn joined_hops(&self) -> impl ExactSizeIterator<Item = (Cell, Cell)> {
        let (grid, all) = (self.puzzle.grid(), self.segments().len());
        let most = if all > grid.width() + grid.height() { LAST_HOPS } else { all };
        let shown = if self.puzzle.board().has_hops_on_grid() { most } else { 0 };
        self.segments().skip(all.saturating_sub(shown))
    }

    /// Its runs as one line. There is none for hops, or for runs that double back.
    pub fn as_line(&self) -> Option<Beam> {
        Beam::along(self.stops.iter().copied().take_while(|_| !self.is_hops()))
    }

    /// Each cell that it touches, as often as it does.
    pub fn cells(&self) -> Vec<Cell> {
        if self.is_hops() {
            return self.stops.to_vec();
        }
        let runs = self.segments().filter_map(|(from, to)| Beam::along([from, to]));
        let onward = runs.flat_map(|run| Vec::from_iter(run.path().skip(1)));
        self.stops.first().copied().into_iter().chain(onward).collect()
    }

    pub fn mirrors(&self) -> Vec<(Cell, Mirror)> {
        let beam = self.as_line().filter(|_| self.puzzle.board().has_mirrors());
        beam.iter().flat_map(Beam::placed).collect()
    }
}

/// Whether a move leads to another slice of a box. A gap parts the slices, so only such a move ends
/// more than a cell away.
pub fn changes_slice(board: Board, from: Cell, to: Cell) -> bool {
    board.outline == Outline::Slices
        && from.row().abs_diff(to.row()) + from.col().abs_diff(to.col()) > 1
}
