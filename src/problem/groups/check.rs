//! The inputs and the known mistakes of `groups`, for `check`.

use crate::problem::check::*;

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "2 1/1 2",
        "1 0",
        "3 0",
        "4 1/1 2",
        "2 1/2 1",
        "3 2/1 3/2 3",
        // The last pair joins two groups that both have members.
        "4 3/1 2/3 4/2 4",
        "6 4/1 2/2 3/3 1/5 6",
    ],
    wall_percent: 20..70,
    large_inputs: &[
        |make| make.drawn("1000 0"),
        |make| make.drawn("1000 1/1000 1"),
        |make| make.tangle(1000, 600),
        |make| make.chain(1000, 1),
        |make| make.complete(1000),
    ],
    mistakes: &[
        mistake("one_way", |search| count(&search.one_way_lists(), |_| true)),
        mistake("last_node", |search| {
            let lists = search.lists();
            count(&lists, |node| node + 1 < lists.0.len())
        }),
        mistake("lone_nodes", |search| {
            let lists = search.lists();
            count(&lists, |node| !lists.0[node].is_empty())
        }),
    ],
    special_inputs: &[SpecialInput {
        name: "no_edge",
        holds: |puzzle| puzzle.parts().network.edges.is_empty(),
    }],
    ..Plan::EMPTY
};

/// How many searches an outer loop starts, if it looks only at some of the nodes.
fn count(lists: &AdjacencyLists, is_looked_at: impl Fn(usize) -> bool) -> Answer {
    let starts = (0..lists.0.len()).filter(|&node| is_looked_at(node));
    Some(lists.searches(starts, Traversal::BreadthFirst).len() as u32).into()
}
