//! Where a search is: a node, and a layer for whatever else its next move depends on.

use crate::map::{Cell, Grid, Heading, Node};

/// A node in one of its layers. States sort by node, and then by layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The place.
    pub node: Node,
    /// What else the next move depends on, such as a heading. It is 0 where nothing does.
    pub layer: u32,
}

impl State {
    /// A node in layer 0.
    #[inline]
    pub fn at(node: Node) -> Self {
        Self { node, layer: 0 }
    }
}

/// What tells the states of one node apart.
#[derive(Clone, Copy, Debug)]
pub struct Layers {
    /// How many states a node has.
    pub count: u32,
    /// The sign that follows a place to show its layer. It is empty for a layer that needs none.
    pub label: fn(u32) -> String,
    /// Whether a layer is the heading of the last move, by its place in [`Heading::ALL`]. A heading
    /// only decides weights, so a start may have none, and a search that ignores weights forgets it.
    pub are_headings: bool,
}

impl Layers {
    /// A state is a node and no more.
    pub const ONE: Self = Self { count: 1, label: |_| String::new(), are_headings: false };
    /// Among headings, the layer of a state that has none.
    pub const NO_HEADING: u32 = 4;

    /// Whether there are several, which count or list something and are no headings.
    pub fn are_counted(self) -> bool {
        self.count > 1 && !self.are_headings
    }

    /// The highest layer that a state can be in.
    #[inline]
    pub(super) const fn highest(self) -> u32 {
        if self.are_headings { Self::NO_HEADING } else { self.count - 1 }
    }

    /// The heading of a state, if it has one.
    #[inline]
    pub fn heading(self, state: State) -> Option<Heading> {
        Heading::ALL.get(state.layer as usize).copied().filter(|_| self.are_headings)
    }

    /// The state of a node when nothing is known of its layer.
    #[inline]
    pub fn plain(self, node: Node) -> State {
        State { node, layer: if self.are_headings { Self::NO_HEADING } else { 0 } }
    }
}

/// A state in four bytes, for keeping millions of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedState(pub(super) u32);

/// How the states of one puzzle are packed, and which cells and headings they stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numbering {
    width: u16,
    layer_bits: u8,
    pub(super) has_headings: bool,
}

impl Numbering {
    /// For nodes that lie on the cells of a grid.
    ///
    /// # Panics
    /// If the states cannot all be numbered in 32 bits.
    pub(crate) fn new(grid: &Grid, layers: Layers) -> Self {
        let (nodes, width) = (grid.width() * grid.height(), grid.width());
        let layer_bits = (u32::BITS - layers.highest().leading_zeros()) as u8;
        assert!((nodes as u64) << layer_bits <= 1 << 32, "a space has at most 2^32 states");
        Self { width: width as u16, layer_bits, has_headings: layers.are_headings }
    }

    /// The node in the high bits, and the layer in the low ones.
    #[inline]
    pub fn pack(self, state: State) -> PackedState {
        PackedState(state.node << self.layer_bits | state.layer)
    }

    /// The state that was packed.
    #[inline]
    pub fn unpack(self, PackedState(bits): PackedState) -> State {
        State { node: bits >> self.layer_bits, layer: bits & ((1 << self.layer_bits) - 1) }
    }

    /// The cell of a state's node.
    #[inline]
    pub fn cell(self, state: State) -> Cell {
        Cell::of_node(state.node, self.width.into())
    }
}
