//! The inputs and the known mistakes of `order`, for `check`.

use crate::problem::check::Traversal::{BreadthFirst, DepthFirst, MarkedStack};
use crate::problem::check::*;

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "2 1 1/1 2",
        "2 1 2/1 2",
        "3 2 3/3 2/3 1",
        // A stack that marks on push visits 3 before 4.
        "4 4 1/1 2/1 3/1 4/2 4",
        "3 1 1/2 3",
        "2 4 2/1 2/2 1/1 2/1 2",
        // As text, 10 comes before 2.
        "10 2 1/1 10/1 2",
        "4 3 1/1 2/1 3/2 4",
    ],
    // No search here goes as deep as Python's limit of 1,000 calls, which the judge's do not reach.
    large_inputs: &[
        |make| make.drawn("1000 1 1000/999 1000"),
        |make| make.tangle(30, 10_000),
        |make| make.chain(900, 1),
        |make| with_ends(&make.tangle(1000, 2000), 999, None),
        |make| make.tangle(1000, 10_000),
    ],
    mistakes: &[
        mistake("unsorted", |search| both(&search.lists(), &[search.start()], DepthFirst)),
        mistake("from_node_one", |search| both(&sorted(search.lists()), &[0], DepthFirst)),
        mistake("other_components", |search| {
            let lists = sorted(search.lists());
            let starts = Vec::from_iter([search.start()].into_iter().chain(0..lists.0.len()));
            both(&lists, &starts, DepthFirst)
        }),
        mistake("marked_stack", |search| {
            both(&sorted(search.lists()), &[search.start()], MarkedStack)
        }),
        mistake("highest_first", highest_first),
        mistake("one_way", |search| {
            both(&sorted(search.one_way_lists()), &[search.start()], DepthFirst)
        }),
    ],
    special_inputs: &[SpecialInput {
        name: "lone_start",
        holds: |puzzle| puzzle.case_answer().0[0].len() == 1,
    }],
    ..Plan::EMPTY
};

fn sorted(mut lists: AdjacencyLists) -> AdjacencyLists {
    lists.0.iter_mut().for_each(|list| list.sort_unstable());
    lists
}

fn line(lists: &AdjacencyLists, starts: &[usize], traversal: Traversal) -> Vec<Option<u32>> {
    let visits = lists.searches(starts.iter().copied(), traversal).into_iter().flatten();
    visits.map(|node| Some(node as u32 + 1)).collect()
}

/// The first line is made by this traversal, and the second by a queue.
fn both(lists: &AdjacencyLists, starts: &[usize], first: Traversal) -> Answer {
    Answer(vec![line(lists, starts, first), line(lists, starts, BreadthFirst)])
}

/// Neighbours that are pushed on a stack in rising order come off it in falling order.
fn highest_first(search: FlawedSearch) -> Answer {
    let (mut lists, starts) = (sorted(search.lists()), [search.start()]);
    let second = line(&lists, &starts, BreadthFirst);
    lists.0.iter_mut().for_each(|list| list.reverse());
    Answer(vec![line(&lists, &starts, DepthFirst), second])
}
