//! The mistakes and the inputs that the problems with any weights share.

use std::collections::{BinaryHeap, HashMap};
use std::mem;

use super::*;
use crate::map::ListedEdge;

pub const FIRST_ROUTE: Mistake =
    mistake("first_route", |search| answer(search, &search.lists(), Pops::Oldest, Marks::OnPush))
        .made_by(Algorithm::Bfs);
/// This is right on a grid, where a cell costs the same from every side.
pub const FIRST_PRICE: Mistake =
    mistake("first_price", |search| answer(search, &search.lists(), Pops::Cheapest, Marks::OnPush));
pub const MAX_HEAP: Mistake =
    mistake("max_heap", |search| answer(search, &search.lists(), Pops::Dearest, Marks::OnPop));
/// This and the next go wrong only by stopping at a target.
pub const MAX_HEAP_TO_TARGET: Mistake =
    mistake("max_heap", |search| answer(search, &search.lists(), Pops::Dearest, Marks::Never));
pub const QUEUE_TO_TARGET: Mistake =
    mistake("queue_stops", |search| answer(search, &search.lists(), Pops::Oldest, Marks::Never));

pub const BOTH_WAYS: Mistake = mistake("both_ways", |search| {
    dijkstra(search, &search.lists_reading(|edge| Some(ListedEdge { is_one_way: false, ..edge })))
});
pub const LAST_EDGE: Mistake = mistake("last_edge", |search| {
    let overwritten = |list| HashMap::<usize, u32>::from_iter(list).into_iter().collect();
    dijkstra(search, &AdjacencyLists(search.lists().0.into_iter().map(overwritten).collect()))
});

pub const UNREACHED_NODE: SpecialInput =
    SpecialInput { name: "unreached_node", holds: |puzzle| !puzzle.case_answer().is_complete() };

pub const DIAMONDS: Ladder = Ladder {
    name: "diamonds",
    sizes: 2..=60,
    step: 2,
    rung: InputMaker::diamonds,
    algorithm: None,
};

/// Which of the waiting entries is popped. Ties fall as in a heap of (cost, node) pairs.
#[derive(Clone, Copy)]
enum Pops {
    Oldest,
    Cheapest,
    Dearest,
}

/// When a node is marked. Whatever the marks allow is pushed if it is cheaper than before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Marks {
    /// A marked node is not pushed again.
    OnPush,
    /// A marked node is skipped when it is popped again.
    OnPop,
    Never,
}

/// The answer of a right search over these lists.
pub fn dijkstra(search: FlawedSearch, lists: &AdjacencyLists) -> Answer {
    answer(search, lists, Pops::Cheapest, Marks::Never)
}

/// The cost at which the target is popped or, if there is none, the last cost of each node.
fn answer(search: FlawedSearch, lists: &AdjacencyLists, pops: Pops, marks: Marks) -> Answer {
    let (puzzle, start) = (search.puzzle, search.start());
    let target = puzzle.target().map(|cell| puzzle.parts().node_at(cell) as usize);
    let start_cost = puzzle.price(puzzle.source().as_slice());
    let (mut best, mut is_popped) = (vec![None; lists.0.len()], vec![false; lists.0.len()]);
    best[start] = Some(start_cost);

    let (mut waiting, mut pushes) = (BinaryHeap::from([((0, 0), start_cost, start)]), 0);
    while let Some((_, cost, node)) = waiting.pop() {
        let is_skipped = match marks {
            Marks::OnPop => mem::replace(&mut is_popped[node], true),
            _ => Some(cost) > best[node],
        };
        if is_skipped {
            continue;
        } else if Some(node) == target {
            return Some(cost).into();
        }
        for &(next, weight) in &lists.0[node] {
            let price = cost + weight;
            if best[next].is_none_or(|known| marks != Marks::OnPush && price < known) {
                best[next] = Some(price);
                pushes += 1;
                let priority = match pops {
                    Pops::Oldest => (-pushes, 0),
                    Pops::Cheapest => (-i64::from(price), -(next as i64)),
                    Pops::Dearest => (i64::from(price), next as i64),
                };
                waiting.push((priority, price, next));
            }
        }
    }
    if target.is_some() { None.into() } else { best.into_iter().map(Answer::from).collect() }
}
