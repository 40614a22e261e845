//! The searches on a graph that is no grid: a list of edges with any weights, layers and components.

use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Algorithm, Answer, Edge, Findings, Layers, Move, Search, Space, State};
use super::{UNSEEN, Weights};
use crate::map::{Grid, Node, Way};

/// Its answer is each node's least cost, a line each, and then the sizes of the other components.
/// The layer counts moves, so that one node has many states.
#[derive(Debug)]
struct EdgeList<const LAYERS: u32> {
    nodes: Node,
    edges: Vec<(Node, Node, u32)>,
    starts_again: bool,
}

impl<const LAYERS: u32> Space for EdgeList<LAYERS> {
    const LAYERS: Layers = Layers { count: LAYERS, ..Layers::ONE };
    const WEIGHTS: Weights = Weights::Any;

    fn starts(&self) -> impl Iterator<Item = State> {
        [State::at(0)].into_iter()
    }

    fn for_each_move(&self, from: State, _cost: u32, mut visit: impl FnMut(Move)) {
        let layer = (from.layer + 1) % LAYERS;
        for &(_, node, weight) in self.edges.iter().filter(|edge| edge.0 == from.node) {
            visit(Move {
                way: Way::FOUR[0],
                edge: Ok(Edge { next: State { node, layer }, weight }),
            });
        }
    }

    fn next_start(&self, from: Node, is_reached: &dyn Fn(State) -> bool) -> Option<State> {
        (from..self.nodes).map(State::at).find(|&state| self.starts_again && !is_reached(state))
    }

    fn answer(&self, found: &Findings) -> Answer {
        let costs = |node| (0..LAYERS).map(move |layer| found.best[State { node, layer }]);
        let line = |node| vec![costs(node).min().filter(|&cost| cost != UNSEEN)];
        let sizes = found.component_sizes.iter().map(|&size| Some(size as u32)).collect();
        Answer((0..self.nodes).map(line).chain([sizes]).collect())
    }
}

impl<const LAYERS: u32> EdgeList<LAYERS> {
    fn search(&self, algorithm: Algorithm) -> Search<'_> {
        Search::over(self, &Grid::new(self.nodes as usize, 1).unwrap(), algorithm)
    }

    fn answer_by(&self, algorithm: Algorithm) -> Answer {
        let mut search = self.search(algorithm);
        let steps: Vec<_> = search.by_ref().collect();
        search.answer(&|number| steps[number - 1].popped()).unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1753), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_weights_and_layers_give_the_costs_of_an_independent_dijkstra(
        edges in prop::collection::vec((0..12u32, 0..12u32, 0..1000u32), 0..40),
    ) {
        let onward = |&from: &Node| {
            edges.iter().filter(move |edge| edge.0 == from).map(|&(_, to, weight)| (to, weight))
        };
        let costs = dijkstra_all(&0, onward);
        let line = |node| vec![if node == 0 { Some(0) } else { costs.get(&node).map(|found| found.1) }];
        let expected = Answer((0..12).map(line).chain([Vec::new()]).collect());

        let graph = EdgeList::<7> { nodes: 12, edges, starts_again: false };
        prop_assert_eq!(&graph.solve(), &expected);
        prop_assert_eq!(&graph.answer_by(Algorithm::Dijkstra), &expected);
    }
}

#[test]
fn a_node_can_have_thousands_of_layers() {
    let ring = EdgeList::<5000> { nodes: 1, edges: vec![(0, 0, 3)], starts_again: false };
    let last = ring.search(Algorithm::Dijkstra).last().unwrap();
    assert_eq!((last.number(), last.popped().layer(), last.popped().cost()), (5000, 4999, 14_997));
}

#[test]
fn a_heap_pops_equal_costs_in_the_order_of_their_pushes() {
    let leaves = [9, 3, 7, 1, 8, 2, 6, 4, 5];
    let edges = leaves.map(|leaf| (0, leaf, 5)).into();
    let star = EdgeList::<1> { nodes: 10, edges, starts_again: false };
    let popped = star.search(Algorithm::Dijkstra).skip(1).map(|step| step.popped().state().node);
    assert!(popped.eq(leaves));
}

#[test]
fn a_state_that_is_expanded_twice_counts_once_in_its_component() {
    let edges = vec![(1, 2, 1), (1, 3, 1), (2, 4, 1), (3, 4, 1)];
    let diamond = EdgeList::<1> { nodes: 5, edges, starts_again: true };
    assert_eq!(diamond.answer_by(Algorithm::MarkOnPop).0.last().unwrap(), &[Some(4)]);
}

#[test]
fn a_search_starts_again_in_each_component() {
    let edges = vec![(0, 1, 1), (2, 4, 1), (4, 5, 1)];
    let graph = EdgeList::<1> { nodes: 6, edges, starts_again: true };
    // A new start is pushed by the very step that pops it.
    let popped = graph.search(Algorithm::Bfs).map(|step| step.popped());
    let pushes = popped.map(|entry| (entry.state().node, entry.pushed_at()));
    assert!(pushes.eq([(0, 0), (1, 1), (2, 3), (4, 3), (5, 4), (3, 6)]));

    assert_eq!(graph.solve().0.last().unwrap(), &[Some(3), Some(1)]);
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Dijkstra] {
        assert_eq!(graph.answer_by(algorithm), graph.solve(), "{algorithm}");
    }
}
