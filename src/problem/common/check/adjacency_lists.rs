//! A graph as a learner's program holds it, which may not be as the input lists it.

use std::collections::VecDeque;
use std::mem;

use super::flawed_search::FlawedSearch;
use crate::map::{Cell, ListedEdge};

/// For each node, the node that each of its edges enters, and that edge's weight.
pub struct AdjacencyLists(pub Vec<Vec<(usize, u32)>>);

/// How a search goes through the nodes that it can reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traversal {
    BreadthFirst,
    DepthFirst,
    /// A stack with the first neighbour on top, whose nodes are marked when they are pushed.
    MarkedStack,
}

impl FlawedSearch<'_> {
    /// The true lists, in the order of the input or of the ways. On a grid, each cell is a node.
    pub(in crate::problem) fn lists(self) -> AdjacencyLists {
        if self.puzzle.board().is_graph() {
            return self.lists_reading(Some);
        }
        let (puzzle, grid) = (self.puzzle, self.puzzle.grid());
        let edge = |to: Cell| (grid.node(to) as usize, puzzle.tile_kind(to).weight().unwrap_or(1));
        let list = |cell: Cell| {
            let neighbours = self.ways.iter().filter_map(|way| way.leads_to(cell, grid));
            neighbours.filter(|&to| !grid.is_wall(to)).map(edge).collect()
        };
        AdjacencyLists(grid.cells().map(list).collect())
    }

    /// The lists of a program that takes each edge of a graph for another, or for none.
    pub(in crate::problem) fn lists_reading(
        self,
        read: impl Fn(ListedEdge) -> Option<ListedEdge>,
    ) -> AdjacencyLists {
        let network = &self.puzzle.parts().network;
        let mut lists = vec![Vec::new(); network.nodes];
        for edge in network.edges.iter().copied().filter_map(read) {
            for (from, to) in edge.directions() {
                lists[from as usize].push((to as usize, edge.weight));
            }
        }
        AdjacencyLists(lists)
    }

    /// The lists of a program that keeps no edge's way back.
    pub(in crate::problem) fn one_way_lists(self) -> AdjacencyLists {
        self.lists_reading(|edge| Some(ListedEdge { is_one_way: true, ..edge }))
    }

    /// The node of the source, or else the first.
    pub(in crate::problem) fn start(self) -> usize {
        self.puzzle.parts().start().map_or(0, |start| start.node as usize)
    }
}

impl AdjacencyLists {
    /// An outer loop searches from each of these nodes that is not yet marked. Gives the nodes that
    /// each search visits, in order.
    pub fn searches(
        &self,
        starts: impl IntoIterator<Item = usize>,
        traversal: Traversal,
    ) -> Vec<Vec<usize>> {
        let mut is_marked = vec![false; self.0.len()];
        let search = |start: usize| {
            (!is_marked[start]).then(|| self.visits(start, traversal, &mut is_marked))
        };
        starts.into_iter().filter_map(search).collect()
    }

    fn visits(&self, start: usize, traversal: Traversal, is_marked: &mut [bool]) -> Vec<usize> {
        let marks_on_push = traversal != Traversal::DepthFirst;
        let (mut waiting, mut visited) = (VecDeque::from([start]), Vec::new());
        is_marked[start] = marks_on_push;
        while let Some(node) = waiting.pop_front() {
            if !marks_on_push && mem::replace(&mut is_marked[node], true) {
                continue;
            }
            visited.push(node);
            let neighbours = self.0[node].iter().map(|&(next, _)| next);
            let is_new =
                |&next: &usize| !marks_on_push || !mem::replace(&mut is_marked[next], true);
            let pushed = Vec::from_iter(neighbours.filter(is_new));
            match traversal {
                Traversal::BreadthFirst => waiting.extend(pushed),
                _ => pushed.into_iter().rev().for_each(|next| waiting.push_front(next)),
            }
        }
        visited
    }
}
