//! What an input is called and how large it is, in the terms of its board.

use std::fmt;

use mirrorbeam::problem::check::sides;
use mirrorbeam::problem::{Outline, Problem, Puzzle, Slices};

use crate::scene::{box_size, flat_size};
use crate::words::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The greatest width and height among the cases.
    Flat {
        width: usize,
        height: usize,
    },
    Stacked(Slices),
    Graph {
        nodes: usize,
        edges: usize,
    },
}

/// What `check` calls an input of this problem: a map or a graph.
pub fn noun(problem: Problem) -> String {
    if problem.board.is_graph() { tr!("check.unit.a_graph") } else { tr!("check.unit.a_map") }
}

impl Extent {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (network, (width, height)) = (&puzzle.parts().network, sides(puzzle));
        match puzzle.board().outline {
            Outline::Graph => Self::Graph { nodes: network.nodes, edges: network.edges.len() },
            Outline::Slices => Self::Stacked(puzzle.parts().slices()),
            Outline::Rectangle | Outline::Square | Outline::Line => Self::Flat { width, height },
        }
    }

    /// A graph is as large as the matrix that would hold it: one side for its nodes, and at least
    /// one cell for each edge.
    fn lengths(self) -> [usize; 3] {
        match self {
            Self::Flat { width, height } => [width, height, 1],
            Self::Stacked(Slices { width, height, count }) => [width, height, count],
            Self::Graph { nodes, edges } => [nodes, edges.isqrt(), 1],
        }
    }

    pub fn longest_side(self) -> usize {
        self.lengths().into_iter().fold(0, usize::max)
    }

    /// Whether it is at least as large as another in every way.
    pub fn covers(self, other: Self) -> bool {
        self.lengths().into_iter().zip(other.lengths()).all(|(own, other)| own >= other)
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flat { width, height } => out.write_str(&flat_size(width, height)),
            Self::Stacked(slices) => out.write_str(&box_size(slices)),
            Self::Graph { nodes, edges } => {
                let nodes = text::count("check.unit.node", nodes);
                let edges = text::count("check.unit.edge", edges);
                out.write_str(&tr!("check.report.graph_size", nodes = nodes, edges = edges))
            }
        }
    }
}
