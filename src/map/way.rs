//! The kinds of move that lead from one cell to another.

use super::cell::{Cell, Node};
use super::grid::Grid;
use super::heading::Heading;

/// One of a problem's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Way {
    /// Its words are the message `way.NAME`.
    pub name: &'static str,
    /// Where it leads.
    pub shift: Shift,
}

/// How a move changes the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shift {
    /// On a grid: by this many rows down, and this many columns to the right.
    OnGrid(i8, i8),
    /// On a number line: from x to `times` × x + `plus`.
    #[allow(missing_docs, reason = "the variant describes both fields")]
    OnLine { times: u8, plus: i8 },
    /// In a box: to the same place, this many slices up.
    AcrossSlices(i8),
    /// In a graph: along the edge at this `place` in a node's list, which leads `to` that node.
    #[allow(missing_docs, reason = "the variant describes both fields")]
    AlongEdge { place: u32, to: Node },
}

/// The moves that a user can choose for a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// To the cells that share a side.
    #[default]
    Four,
    /// To those that share a corner too.
    Eight,
    /// Two cells one way, and one across.
    Knight,
}

impl Moves {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::Four, Self::Eight, Self::Knight];

    /// Its name in `--moves`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Eight => "8",
            Self::Knight => "knight",
        }
    }

    /// Its ways, anticlockwise from the top.
    #[inline]
    pub const fn ways(self) -> &'static [Way] {
        match self {
            Self::Four => &Way::FOUR,
            Self::Eight => &Way::EIGHT,
            Self::Knight => &Way::KNIGHT,
        }
    }
}

impl Way {
    /// To the four neighbours, in the order of [`Heading::ALL`].
    pub const FOUR: [Self; 4] = [
        Self::on_grid("up", -1, 0),
        Self::on_grid("left", 0, -1),
        Self::on_grid("down", 1, 0),
        Self::on_grid("right", 0, 1),
    ];

    const EIGHT: [Self; 8] = [
        Self::FOUR[0],
        Self::on_grid("up_left", -1, -1),
        Self::FOUR[1],
        Self::on_grid("down_left", 1, -1),
        Self::FOUR[2],
        Self::on_grid("down_right", 1, 1),
        Self::FOUR[3],
        Self::on_grid("up_right", -1, 1),
    ];

    const KNIGHT: [Self; 8] = [
        Self::on_grid("up_up_left", -2, -1),
        Self::on_grid("up_left_left", -1, -2),
        Self::on_grid("down_left_left", 1, -2),
        Self::on_grid("down_down_left", 2, -1),
        Self::on_grid("down_down_right", 2, 1),
        Self::on_grid("down_right_right", 1, 2),
        Self::on_grid("up_right_right", -1, 2),
        Self::on_grid("up_up_right", -2, 1),
    ];

    pub(crate) const fn on_grid(name: &'static str, rows: i8, cols: i8) -> Self {
        Self { name, shift: Shift::OnGrid(rows, cols) }
    }

    pub(crate) const fn on_line(name: &'static str, times: u8, plus: i8) -> Self {
        Self { name, shift: Shift::OnLine { times, plus } }
    }

    pub(crate) const fn across_slices(name: &'static str, slices: i8) -> Self {
        Self { name, shift: Shift::AcrossSlices(slices) }
    }

    #[inline]
    pub(crate) const fn along_edge(place: u32, to: Node) -> Self {
        Self { name: "edge", shift: Shift::AlongEdge { place, to } }
    }

    /// Its heading, if it goes to one of the four neighbours.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|heading| heading.way().shift == self.shift)
    }

    /// The cell that it leads to from this one, unless that is off the grid. A grid knows nothing of
    /// slices, so in a box ask its parts.
    #[inline(always)]
    pub fn leads_to(self, cell: Cell, grid: &Grid) -> Option<Cell> {
        match self.shift {
            Shift::OnGrid(rows, cols) => {
                Some(cell.shifted(rows, cols)).filter(|&to| grid.contains(to))
            }
            Shift::OnLine { times, plus } => {
                let to = (grid.node(cell) * u32::from(times)).checked_add_signed(plus.into())?;
                Some(grid.cell(to)).filter(|&to| !grid.is_wall(to))
            }
            Shift::AlongEdge { to, .. } => Some(grid.cell(to)),
            Shift::AcrossSlices(_) => None,
        }
    }
}

impl Heading {
    /// The move to the neighbour that way.
    #[doc(hidden)]
    #[inline]
    pub fn way(self) -> Way {
        Way::FOUR[self as usize]
    }
}
