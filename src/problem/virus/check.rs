//! The inputs and the known mistakes of `virus`, for `check`.

use crate::problem::check::*;

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "2/1/1 2",
        "1/0",
        "3/0",
        "2/1/2 1",
        "3/1/2 3",
        // One pass over the pairs is not enough, whichever way it goes.
        "4/3/2 3/3 4/1 2",
        "4/3/3 4/1 2/2 3",
        "5/4/1 2/2 3/3 1/4 5",
        "4/4/1 2/1 3/2 4/3 4",
    ],
    large_inputs: &[
        |make| make.drawn("100/1/100 1"),
        |make| make.tangle(100, 90),
        |make| make.tangle(100, 300),
        |make| make.chain(100, 1),
        |make| make.complete(100),
    ],
    mistakes: &[
        mistake("one_way", |search| count(reached(&search.one_way_lists()))),
        mistake("one_pass", one_pass),
        mistake("last_node", |search| {
            let last = search.puzzle.parts().network.nodes as u32 - 1;
            count(reached(
                &search.lists_reading(|edge| (edge.from.max(edge.to) < last).then_some(edge)),
            ))
        }),
        mistake("last_node", |search| {
            let lists = search.lists();
            count(reached(&lists).filter(|&node| node + 1 < lists.0.len()))
        }),
    ],
    special_inputs: &[SpecialInput {
        name: "no_spread",
        holds: |puzzle| puzzle.solve() == Some(0),
    }],
    ..Plan::EMPTY
};

fn reached(lists: &AdjacencyLists) -> impl Iterator<Item = usize> + use<> {
    lists.searches([0], Traversal::BreadthFirst).into_iter().flatten()
}

/// The first computer is not counted.
fn count(infected: impl Iterator<Item = usize>) -> Answer {
    Some(infected.filter(|&node| node > 0).count() as u32).into()
}

/// Each pair is looked at once, as it is read.
fn one_pass(search: FlawedSearch) -> Answer {
    let network = &search.puzzle.parts().network;
    let mut is_infected = Vec::from_iter((0..network.nodes).map(|node| node == 0));
    for (from, to) in network.edges.iter().flat_map(|edge| edge.directions()) {
        is_infected[to as usize] |= is_infected[from as usize];
    }
    count((0..network.nodes).filter(|&node| is_infected[node]))
}
