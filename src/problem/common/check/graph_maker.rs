//! Makes graphs that a problem's judge could send.

use std::collections::HashSet;

use super::input_maker::{InputMaker, legal};
use crate::map::{Dice, ListedEdge, Network, Node};
use crate::problem::{Parts, Problem, Puzzle};

/// Random weights stay this low, so that a learner can add them up by eye.
const HIGHEST_RANDOM_WEIGHT: u32 = 10;

/// In each of these, the source is the first node, and there is no target.
impl InputMaker {
    /// Random edges. There are fewer if some repeat, and the judge allows no repeats.
    pub fn tangle(self, nodes: usize, edges: usize) -> Puzzle {
        let graph = random_graph(&mut Dice::new(self.seed), self.problem, nodes, edges);
        graph.expect("the size is the judge's")
    }

    /// One path through all of the nodes in order.
    pub fn chain(self, nodes: usize, weight: u32) -> Puzzle {
        self.shuffled(nodes, (1..nodes).map(|node| (node - 1, node)), weight)
    }

    /// An edge between every two nodes.
    pub fn complete(self, nodes: usize) -> Puzzle {
        let pairs = (0..nodes).flat_map(|to| (0..to).map(move |from| (from, to)));
        self.shuffled(nodes, pairs, 1)
    }

    /// Diamonds joined tip to tip. Each doubles the number of best routes.
    pub fn diamonds(self, count: usize) -> Puzzle {
        let diamond =
            |tip| [(0, 1), (0, 2), (1, 3), (2, 3)].map(|(from, to)| (tip + from, tip + to));
        self.shuffled(3 * count + 1, (0..3 * count).step_by(3).flat_map(diamond), 1)
    }

    /// The edges are listed in no order, since a sorted list is the worst case of a union-find.
    fn shuffled(
        self,
        nodes: usize,
        pairs: impl Iterator<Item = (usize, usize)>,
        weight: u32,
    ) -> Puzzle {
        let is_one_way = self.problem.edges.one_way;
        let edge =
            |(from, to)| ListedEdge { from: from as Node, to: to as Node, weight, is_one_way };
        let (mut edges, mut dice) = (Vec::from_iter(pairs.map(edge)), Dice::new(self.seed));
        (1..edges.len()).for_each(|last| edges.swap(last, dice.below(last + 1)));
        graph(self.problem, nodes, edges).expect("our own graphs are legal")
    }
}

/// The same graph with other ends, as far as its problem lets them be chosen.
pub fn with_ends(puzzle: &Puzzle, source: Node, target: Option<Node>) -> Puzzle {
    let mut parts = puzzle.parts().clone().starting_at(source);
    parts.target = target.map(|node| parts.cell_of(node));
    Puzzle::new(puzzle.problem(), parts).expect("the ends are nodes of the graph")
}

/// As [`InputMaker::tangle`], if the judge could send a graph of that size.
pub fn random_graph(
    dice: &mut Dice,
    problem: Problem,
    nodes: usize,
    edges: usize,
) -> Option<Puzzle> {
    let count = if nodes > 1 { edges } else { 0 };
    let mut edges = Vec::from_iter((0..count).map(|_| random_edge(dice, problem, nodes)));
    graph(problem, nodes, edges.clone()).or_else(|| {
        let mut pairs = HashSet::new();
        edges.retain(|edge| pairs.insert((edge.from.min(edge.to), edge.from.max(edge.to))));
        graph(problem, nodes, edges)
    })
}

/// An edge between two of these nodes, of which there must be at least two. Half of the weights are
/// low, so that a long way round is often the cheaper.
pub fn random_edge(dice: &mut Dice, problem: Problem, nodes: usize) -> ListedEdge {
    let (rules, from) = (problem.edges, dice.below(nodes));
    let to = (from + dice.within(1..nodes)) % nodes;
    let (lowest, highest) = rules.weights.unwrap_or((1, 1));
    let highest = highest.min(*dice.pick(&[2, HIGHEST_RANDOM_WEIGHT]));
    ListedEdge {
        from: from as Node,
        to: to as Node,
        weight: dice.within(lowest as usize..highest as usize + 1) as u32,
        is_one_way: if rules.may_choose_ways { dice.below(3) == 0 } else { rules.one_way },
    }
}

/// Where no judge numbers the nodes, they are called a to z, then a1 to z1, and so on.
fn graph(problem: Problem, nodes: usize, edges: Vec<ListedEdge>) -> Option<Puzzle> {
    let name = |node: usize| {
        let letter = char::from(b'a' + (node % 26) as u8);
        if node < 26 { letter.into() } else { format!("{letter}{}", node / 26) }
    };
    let named = if problem.names_its_nodes() { nodes } else { 0 };
    let network =
        Network { names: (0..named).map(name).collect(), ..Network::numbered(nodes, edges) };
    legal(problem, Parts::of_network(network))
}
