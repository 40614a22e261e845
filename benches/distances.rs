//! Times `solve` on the largest input of `distances` against petgraph's Dijkstra.
//!
//!     cargo bench --bench distances

#[path = "common/largest.rs"]
mod largest;

use std::hint::black_box;
#[cfg(not(unix))]
use std::time::Instant as Clock;

// On a busy machine a wall clock would count the time of other programs.
#[cfg(unix)]
use cpu_time::ThreadTime as Clock;
use mirrorbeam::problem::{Problem, Puzzle};
use petgraph::graph::{DiGraph, NodeIndex};

const ROUNDS: usize = 15;

type Costs = Vec<Option<u32>>;
/// The graph and its start.
type PeerInput = (DiGraph<(), u32>, NodeIndex);

fn main() {
    let problem = Problem::from_name("distances").unwrap();
    let text = largest::largest(problem).to_string();
    let read = || problem.read(black_box(&text).as_bytes()).unwrap();
    let (ours, theirs) = (read(), peer_read(&text));

    println!("| Timed | `solve`, ms | petgraph, ms | × petgraph |");
    compare("The search", [&|| solve(&ours), &|| peer_solve(&theirs)]);
    compare("Reading and the search", [&|| solve(&read()), &|| peer_solve(&peer_read(&text))]);
}

/// The two take turns, and must agree.
fn compare(label: &str, programs: [&dyn Fn() -> Costs; 2]) {
    let (expected, mut best) = (programs[1](), [f64::INFINITY; 2]);
    for _ in 0..ROUNDS {
        for (program, best) in programs.iter().zip(&mut best) {
            let start = Clock::now();
            let costs = program();
            *best = best.min(start.elapsed().as_secs_f64() * 1e3);
            assert_eq!(costs, expected);
        }
    }
    let [ours, theirs] = best;
    println!("| {label} | {ours:.1} | {theirs:.1} | {:.2} |", theirs / ours);
}

fn solve(puzzle: &Puzzle) -> Costs {
    black_box(puzzle).answer().0.concat()
}

fn peer_read(text: &str) -> PeerInput {
    let numbers = black_box(text).split_ascii_whitespace().map(|word| word.parse().unwrap());
    let numbers: Vec<u32> = numbers.collect();
    let mut graph = DiGraph::with_capacity(numbers[0] as usize, numbers[1] as usize);
    for _ in 0..numbers[0] {
        graph.add_node(());
    }
    let edges = numbers[3..].as_chunks().0.iter();
    graph.extend_with_edges(edges.map(|&[from, to, weight]| (from - 1, to - 1, weight)));
    (graph, NodeIndex::from(numbers[2] - 1))
}

fn peer_solve((graph, start): &PeerInput) -> Costs {
    let costs = petgraph::algo::dijkstra(black_box(graph), *start, None, |edge| *edge.weight());
    graph.node_indices().map(|node| costs.get(&node).copied()).collect()
}
