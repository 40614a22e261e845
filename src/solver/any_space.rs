//! A [`Space`] of any type behind one pointer, so that each algorithm is compiled only once.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::{Answer, Edge, Findings, Layers, Move, Space, State, Weights};
use crate::map::{Node, Way};

/// The items of [`Space`], in a form that can be called through a pointer.
pub trait AnySpace: Debug + Send + Sync + RefUnwindSafe {
    fn layers(&self) -> Layers;
    fn weights(&self) -> Weights;
    fn starts(&self) -> Box<dyn Iterator<Item = State> + '_>;
    fn start_cost(&self) -> u32;
    fn next_start(&self, from: Node, is_reached: &dyn Fn(State) -> bool) -> Option<State>;
    fn moves(&self, from: State, cost: u32) -> Vec<Move>;
    /// Replaces `edges` with those of the moves that are allowed.
    fn fill_edges(&self, from: State, cost: u32, edges: &mut Vec<Edge>);
    /// The edge of one move, if it is allowed.
    fn edge(&self, from: State, cost: u32, way: Way) -> Option<Edge>;
    fn is_goal(&self, state: State) -> bool;
    fn estimate(&self, state: State) -> u32;
    fn asks_for_visits(&self) -> bool;
    fn answer(&self, found: &Findings) -> Answer;
    fn solve(&self) -> Answer;
    fn closes_at(&self, node: Node) -> Option<u32>;
}

impl<S: Space + Debug + Send + Sync + RefUnwindSafe> AnySpace for S {
    fn layers(&self) -> Layers {
        S::LAYERS
    }

    fn weights(&self) -> Weights {
        Space::weights(self)
    }

    fn starts(&self) -> Box<dyn Iterator<Item = State> + '_> {
        Box::new(Space::starts(self))
    }

    fn start_cost(&self) -> u32 {
        Space::start_cost(self)
    }

    fn next_start(&self, from: Node, is_reached: &dyn Fn(State) -> bool) -> Option<State> {
        Space::next_start(self, from, is_reached)
    }

    fn moves(&self, from: State, cost: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(from, cost, |tried| moves.push(tried));
        moves
    }

    fn fill_edges(&self, from: State, cost: u32, edges: &mut Vec<Edge>) {
        edges.clear();
        self.for_each_move(from, cost, |tried| {
            if let Ok(edge) = tried.edge {
                edges.push(edge);
            }
        });
    }

    fn edge(&self, from: State, cost: u32, way: Way) -> Option<Edge> {
        let mut edge = None;
        self.for_each_move(from, cost, |tried| {
            if tried.way.shift == way.shift {
                edge = tried.edge.ok();
            }
        });
        edge
    }

    fn is_goal(&self, state: State) -> bool {
        Space::is_goal(self, state)
    }

    fn estimate(&self, state: State) -> u32 {
        Space::estimate(self, state)
    }

    fn asks_for_visits(&self) -> bool {
        S::ASKS_FOR_VISITS
    }

    fn answer(&self, found: &Findings) -> Answer {
        Space::answer(self, found)
    }

    fn solve(&self) -> Answer {
        Space::solve(self)
    }

    fn closes_at(&self, node: Node) -> Option<u32> {
        Space::closes_at(self, node)
    }
}
