//! The moves that a step tried. A recording does not keep them, so the algorithm makes that one
//! step again, on just the costs that it could see.

use super::graph::without_heading;
use super::{Algorithm, AnySpace, Counts, Edge, End, Entry, Frontier, Graph};
use super::{Move, Obstacle, Outcome, PushRule, State, UNSEEN, rays};
use crate::map::{Node, Way};

/// A move that a step tried. A ray makes one attempt for each cell along it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub way: Way,
    pub fate: Fate,
}

/// What came of a move. `price` is the cost of arriving in `state` this way, and `best` is the cost
/// that was marked there before.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The problem does not allow it.
    Blocked(Obstacle),
    /// The algorithm pushed it to this end of the frontier.
    Pushed { state: State, price: u32, end: End, best: Option<u32> },
    /// The algorithm's push rule turned it away.
    Refused { state: State, price: u32, best: u32 },
}

/// `earlier` gives a node's entries that were pushed before the step, and whether each had been popped.
pub fn attempts(
    space: &dyn AnySpace,
    algorithm: Algorithm,
    popped: Entry,
    earlier: &dyn Fn(Node) -> Vec<(Entry, bool)>,
) -> Vec<Attempt> {
    let (rules, mut graph) = (algorithm.rules(), Graph::new(space));
    let marks_on_pop = rules.push_rule == PushRule::NotYetPopped;
    let mut moves = moves_as_counted(&graph, rules.counts, popped);

    let mut best = algorithm.empty_table(graph.layers);
    let arrivals = moves.iter().flat_map(|tried| tried.edge).map(|edge| edge.next);
    let mut nodes = Vec::from_iter(arrivals.chain([popped.state()]).map(|state| state.node));
    // Very many parallel edges may lead to one node, whose entries are read only once.
    nodes.sort_unstable();
    nodes.dedup();
    let known = nodes.into_iter().flat_map(earlier);
    for (entry, was_popped) in known.chain([(popped, true)]) {
        if (was_popped || !marks_on_pop) && algorithm.has_mark_for(entry.state(), graph.layers) {
            best[entry.state()] = best[entry.state()].min(entry.cost());
        }
    }

    let mut frontier = Frontier::new(rules.frontier, popped.numbering);
    frontier.add(End::Back, popped);
    if algorithm.step(&mut graph, &mut frontier, &mut best.clone()) != Some(Outcome::Expanded) {
        return Vec::new();
    }

    if algorithm.is_recursive() {
        frontier.step.pushes.retain(|(entry, _)| entry.state() != popped.state());
        let callee = frontier.step.pushes.first().map(|(entry, _)| entry.state());
        keep_those_between_calls(&mut moves, popped, callee, earlier);
    }

    // The pushes are some of the moves, in the same order.
    let mut pushes = frontier.step.pushes.into_iter().peekable();
    let mut fate_of = |Edge { next: state, weight }| {
        let (price, before) = (popped.cost() + weight, best[state]);
        match pushes.next_if(|(entry, _)| (entry.state(), entry.cost()) == (state, price)) {
            Some((_, end)) => {
                best[state] = if marks_on_pop { before } else { price };
                Fate::Pushed { state, price, end, best: (before != UNSEEN).then_some(before) }
            }
            None => Fate::Refused { state, price, best: before },
        }
    };
    let attempt =
        |Move { way, edge }| Attempt { way, fate: edge.map_or_else(Fate::Blocked, &mut fate_of) };
    moves.into_iter().map(attempt).collect()
}

/// A step of recursion tries only the moves after the call that has just returned, as far as the
/// call that it makes itself.
fn keep_those_between_calls(
    moves: &mut Vec<Move>,
    popped: Entry,
    callee: Option<State>,
    earlier: &dyn Fn(Node) -> Vec<(Entry, bool)>,
) {
    let arrival = |tried: &Move| tried.edge.ok().map(|edge| edge.next);
    if let Some(last) = moves.iter().position(|tried| callee.is_some() && arrival(tried) == callee)
    {
        moves.truncate(last + 1);
    }
    // The step that put this call back on the stack also pushed the one that has just returned.
    let has_returned = |next: State| {
        let called = Entry::new(popped.numbering, next, popped.cost + 1, popped.pushed_at);
        earlier(next.node).iter().any(|&(entry, _)| entry == called)
    };
    if let Some(done) = moves.iter().position(|tried| arrival(tried).is_some_and(has_returned)) {
        moves.drain(..=done);
    }
}

/// The moves out of an entry, with the weights that the algorithm counts for them.
fn moves_as_counted(graph: &Graph<'_>, counts: Counts, from: Entry) -> Vec<Move> {
    let moves = graph.space.moves(from.state(), from.cost()).into_iter();
    let counted = |edge: Edge| Edge { next: without_heading(graph.layers, edge.next), weight: 1 };
    let along_ray = |first: Move| {
        let weight = rays::weight(from);
        let cells = rays::ray(graph.space, from.state(), from.cost(), first.way);
        let edges =
            cells.map(move |next| Ok(Edge { next, weight })).chain(first.edge.err().map(Err));
        edges.map(move |edge| Move { edge, ..first })
    };
    match counts {
        Counts::Weights => moves.collect(),
        Counts::Moves => {
            moves.map(|tried| Move { edge: tried.edge.map(counted), ..tried }).collect()
        }
        Counts::Rays => {
            moves.filter(|first| first.way.heading().is_some()).flat_map(along_ray).collect()
        }
    }
}
