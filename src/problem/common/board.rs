//! Where a problem's nodes lie, how its routes are drawn, and which ends they have.

use crate::map::{ListedEdge, MAX_WEIGHT};

/// What it takes to draw a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Where the nodes lie.
    pub outline: Outline,
    /// How a route goes from node to node.
    pub route: RouteStyle,
}

/// Where the nodes of a board lie. Each has a cell, and they are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// On a grid of any size.
    Rectangle,
    /// On a grid with equal sides.
    Square,
    /// On a number line that is wrapped into rows. The cells after its last position are walls.
    Line,
    /// In a box, whose [slices](super::Slices) stand side by side.
    Slices,
    /// In a graph. Its cells only number its nodes, as those of a line do, and are not drawn.
    Graph,
}

/// How a route is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteStyle {
    /// As straight runs from cell to cell.
    Runs,
    /// The same, with a mirror at each bend.
    Beam,
    /// As hops, which touch no cell between their ends.
    Hops,
}

impl Board {
    pub(crate) const GRID: Self = Self { outline: Outline::Rectangle, route: RouteStyle::Runs };

    /// Whether its cells are the positions of a number line.
    pub fn is_line(self) -> bool {
        self.outline == Outline::Line
    }

    /// Whether its nodes are joined by edges.
    pub fn is_graph(self) -> bool {
        self.outline == Outline::Graph
    }

    /// Whether its routes are beams.
    pub fn has_mirrors(self) -> bool {
        self.route == RouteStyle::Beam
    }

    /// Whether its routes hop about a grid, as opposed to along a line or along edges.
    pub fn has_hops_on_grid(self) -> bool {
        self.route == RouteStyle::Hops && !self.is_line() && !self.is_graph()
    }

    /// The largest size that it can have within this width and height.
    pub fn fit(self, width: usize, height: usize) -> (usize, usize) {
        let side = width.min(height);
        if self.outline == Outline::Square { (side, side) } else { (width, height) }
    }
}

/// Which ends a problem has, and whether they can be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ends {
    /// Neither a source nor a target.
    Neither,
    /// The source is always the top left, and the target the bottom right.
    Corners,
    /// The source is always the first node, and there is no target.
    FirstNode,
    /// A source that can be moved, and no target.
    Source,
    /// A source and a target, which can both be moved, even to one cell.
    Both,
    /// The same, but there may be no target.
    OptionalTarget,
    /// Both, on different cells, and the judge's format does not say which is which.
    Interchangeable,
}

impl Ends {
    /// Whether there is a source that can be put on any open cell.
    pub fn source_moves(self) -> bool {
        self == Self::Source || self.target_moves()
    }

    /// Whether there is such a target.
    pub fn target_moves(self) -> bool {
        matches!(self, Self::Both | Self::OptionalTarget | Self::Interchangeable)
    }
}

/// Which edges the input of a problem on a graph can list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeRules {
    /// The lowest and the highest weight that the judge sends. With none, every edge weighs 1.
    pub weights: Option<(u32, u32)>,
    /// Whether an edge leads only one way.
    pub one_way: bool,
    /// Whether each edge can say otherwise.
    pub may_choose_ways: bool,
}

impl EdgeRules {
    pub(crate) const PAIRS: Self = Self { weights: None, one_way: false, may_choose_ways: false };

    /// Whether the input can list this edge.
    pub fn allows(self, edge: ListedEdge) -> bool {
        let weights = if self.weights.is_some() { 0..=MAX_WEIGHT } else { 1..=1 };
        weights.contains(&edge.weight) && (self.may_choose_ways || edge.is_one_way == self.one_way)
    }
}
