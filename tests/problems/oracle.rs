//! Each problem's answer by the `pathfinding` crate, from the judge's text and with none of our code.
//! A problem's own part is the `oracle.rs` in its folder, and what those share is here.

use std::hash::Hash;
use std::ops::RangeInclusive;

use pathfinding::prelude::{connected_components, dijkstra};
use proptest::prelude::*;

// Declares a module for each folder's file, and `ORACLES`.
include!(concat!(env!("OUT_DIR"), "/oracles.rs"));

pub struct Oracle {
    /// Every number of the answer, line after line and case after case.
    pub answers: fn(&str) -> Vec<Option<u32>>,
    /// Small inputs in the judge's format. They need not keep its promises.
    pub any_input: fn() -> BoxedStrategy<String>,
    /// What scattering 9×5 cells with that seed gives in every release, with `/` for a line break.
    pub seed_6087: &'static str,
}

pub fn of(name: &str) -> &'static Oracle {
    ORACLES.iter().find(|(listed, _)| *listed == name).map(|(_, oracle)| oracle).expect(name)
}

type Place = (i32, i32);

const WAYS: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

struct Board(Vec<Vec<u8>>);

impl Board {
    fn new(text: &str) -> Self {
        Self(text.lines().skip(1).map(Vec::from).collect())
    }

    fn at(&self, (row, col): Place) -> Option<u8> {
        self.0.get(row as usize)?.get(col as usize).copied()
    }

    fn last(&self) -> Place {
        (self.0.len() as i32 - 1, self.0[0].len() as i32 - 1)
    }

    fn find(&self, symbol: u8) -> Vec<Place> {
        let (rows, cols) = self.last();
        let places = (0..=rows).flat_map(|row| (0..=cols).map(move |col| (row, col)));
        places.filter(|&place| self.at(place) == Some(symbol)).collect()
    }

    /// The moves from a place to the nearest cell with this symbol, not through walls.
    fn distance(&self, from: Place, wall: u8, is_goal: impl Fn(Place) -> bool) -> Option<u32> {
        let is_open = |&place: &Place| self.at(place).is_some_and(|symbol| symbol != wall);
        cheapest(from, |place| around(place).filter(is_open).map(|next| (next, 1)), is_goal)
    }
}

fn around((row, col): Place) -> impl Iterator<Item = Place> {
    WAYS.into_iter().map(move |way| (row + way.0, col + way.1))
}

fn cheapest<State: Copy + Eq + Hash, Moves: IntoIterator<Item = (State, u32)>>(
    start: State,
    moves: impl Fn(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Option<u32> {
    dijkstra(&start, |&state| moves(state), |&state| is_goal(state)).map(|(_, cost)| cost)
}

fn numbers(text: &str) -> Vec<i32> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Pairs of nodes as one-way edges, each of them two nodes and a weight.
fn both_ways(pairs: &[i32]) -> Vec<[i32; 3]> {
    pairs
        .as_chunks()
        .0
        .iter()
        .flat_map(|&[one, other]| [[one, other, 1], [other, one, 1]])
        .collect()
}

fn leaving(edges: &[[i32; 3]], node: i32) -> impl Iterator<Item = (i32, u32)> {
    edges.iter().filter(move |edge| edge[0] == node).map(|&[_, to, weight]| (to, weight as u32))
}

fn cost_along(edges: &[[i32; 3]], from: i32, to: i32) -> Option<u32> {
    cheapest(from, |node| leaving(edges, node), |node| node == to)
}

/// The sizes of the regions that these places make, rising.
fn region_sizes(places: &[Place]) -> Vec<usize> {
    let touching = |&place: &Place| around(place).filter(|next| places.contains(next));
    let mut sizes =
        Vec::from_iter(connected_components(places, touching).iter().map(|region| region.len()));
    sizes.sort_unstable();
    sizes
}

/// The line is far longer here than the library makes it.
fn cost_on_line(text: &str, doubling: u32) -> Option<u32> {
    let ends = numbers(text);
    let positions = &(0..=2 * (ends[0] + ends[1]) + 9);
    let moves = |x: i32| {
        let moves = [(x - 1, 1), (x + 1, 1), (2 * x, doubling)];
        moves.into_iter().filter(|(next, _)| positions.contains(next))
    };
    cheapest(ends[0], moves, |x| x == ends[1])
}

fn two_positions() -> BoxedStrategy<String> {
    (0..40, 0..40).prop_map(|(from, to)| format!("{from} {to}\n")).boxed()
}

/// Cells drawn from `symbols`, with one of each of `ends` among them.
fn grid(
    rows_first: bool,
    gap: &'static str,
    symbols: &'static [&'static str],
    ends: &'static [&'static str],
) -> BoxedStrategy<String> {
    (ends.len().max(1)..8, 1..8_usize)
        .prop_flat_map(move |(width, height)| {
            let cells = prop::collection::vec(prop::sample::select(symbols), width * height);
            let places = prop::sample::subsequence(Vec::from_iter(0..width * height), ends.len());
            (cells, places).prop_map(move |(mut cells, places)| {
                places.into_iter().zip(ends).for_each(|(place, end)| cells[place] = end);
                let (first, second) = if rows_first { (height, width) } else { (width, height) };
                format!("{first} {second}\n{}", rows_of(&cells, width, gap))
            })
        })
        .boxed()
}

/// A side, and then that many rows of as many cells.
fn square(gap: &'static str, symbols: &'static [&'static str]) -> BoxedStrategy<String> {
    let text = move |side: usize| {
        let cells = prop::collection::vec(prop::sample::select(symbols), side * side);
        cells.prop_map(move |cells| format!("{side}\n{}", rows_of(&cells, side, gap)))
    };
    (1..7_usize).prop_flat_map(text).boxed()
}

fn rows_of(cells: &[&str], width: usize, gap: &str) -> String {
    cells.chunks(width).map(|row| row.join(gap) + "\n").collect()
}

/// Any edges, repeats and loops too, under a header that is made from the numbers of nodes and of
/// edges and from a start. Weights that can only be 0 are not written.
fn edge_list(
    weights: RangeInclusive<u32>,
    header: fn(u32, usize, u32) -> String,
) -> BoxedStrategy<String> {
    let has_weights = *weights.end() > 0;
    let line = move |(from, to, weight): (u32, u32, u32)| match has_weights {
        true => format!("{from} {to} {weight}\n"),
        false => format!("{from} {to}\n"),
    };
    let text = move |nodes: u32| {
        let edge = (1..=nodes, 1..=nodes, weights.clone()).prop_map(line);
        let edges = prop::collection::vec(edge, 0..=2 * nodes as usize);
        (edges, 1..=nodes)
            .prop_map(move |(edges, start)| header(nodes, edges.len(), start) + &edges.concat())
    };
    (1..12_u32).prop_flat_map(text).boxed()
}
