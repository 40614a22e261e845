//! How the points of a program's entries lie to each other.

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Puzzle, Shift, Way};

pub use crate::timeline::Point;

/// How a pushed point lies to the popped one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Same,
    /// One move away, or several free moves of one kind: along a ray, or doubling.
    Move,
    /// No move leads there, but a slip in a table of moves could.
    Near,
    Far,
}

impl Point {
    pub(super) fn link_to(self, other: Self, puzzle: &Puzzle) -> Link {
        let has_rays = puzzle.problem().board().has_mirrors();
        match (self, other) {
            _ if self == other => Link::Same,
            (Self::Grid { row, col }, Self::Grid { row: to_row, col: to_col }) => {
                let ways = puzzle.problem().ways();
                let is_ray = has_rays && (row == to_row || col == to_col);
                let distance = row.abs_diff(to_row).max(col.abs_diff(to_col));
                let is_as_long = |way: &Way| match way.shift {
                    Shift::OnGrid(rows, cols) => distance <= rows.abs().max(cols.abs()) as u64,
                    Shift::OnLine { .. } => false,
                };
                if is_ray || self.way_to(other, puzzle).is_some() {
                    Link::Move
                } else if ways.iter().any(is_as_long) {
                    Link::Near
                } else {
                    Link::Far
                }
            }
            (Self::Line(from), Self::Line(to)) => {
                let is_doubled = (1..20).any(|times| from << times == to);
                if from.abs_diff(to) == 1 || is_doubled { Link::Move } else { Link::Far }
            }
            _ => Link::Far,
        }
    }

    /// The problem's move that leads to another point of a grid, whether or not that is on the map.
    pub(super) fn way_to(self, other: Self, puzzle: &Puzzle) -> Option<Way> {
        let (Self::Grid { row, col }, Self::Grid { row: to_row, col: to_col }) = (self, other)
        else {
            return None;
        };
        let [rows, cols] = [to_row.checked_sub(row)?, to_col.checked_sub(col)?].map(i8::try_from);
        let shift = Shift::OnGrid(rows.ok()?, cols.ok()?);
        puzzle.problem().ways().iter().copied().find(|way| way.shift == shift)
    }

    /// The heading to another point of the same row or column.
    pub(super) fn heading_to(self, other: Self) -> Option<Heading> {
        let (Self::Grid { row, col }, Self::Grid { row: to_row, col: to_col }) = (self, other)
        else {
            return None;
        };
        match ((to_row - row).signum(), (to_col - col).signum()) {
            (-1, 0) => Some(Heading::Up),
            (0, -1) => Some(Heading::Left),
            (1, 0) => Some(Heading::Down),
            (0, 1) => Some(Heading::Right),
            _ => None,
        }
    }
}
