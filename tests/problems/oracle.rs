//! Each problem's answer by the `pathfinding` crate, from the judge's text and with none of our code.
//! A problem's own part is the `oracle.rs` in its folder, and what those share is here.

use std::hash::Hash;

use pathfinding::prelude::dijkstra;
use proptest::prelude::*;

// Declares a module for each folder's file, and `ORACLES`.
include!(concat!(env!("OUT_DIR"), "/oracles.rs"));

pub struct Oracle {
    /// The answer to each case of an input.
    pub answers: fn(&str) -> Vec<Option<u32>>,
    /// Small inputs in the judge's format. They need not keep its promises.
    pub any_input: fn() -> BoxedStrategy<String>,
    /// What scattering 9×5 cells with that seed gives in every release, with `/` for a line break.
    pub seed_6087: &'static str,
}

pub fn of(name: &str) -> &'static Oracle {
    ORACLES.iter().find(|(listed, _)| *listed == name).map(|(_, oracle)| oracle).expect(name)
}

/// The answer to an input's first case.
pub fn answer(name: &str, text: &str) -> Option<u32> {
    (of(name).answers)(text)[0]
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

/// The line is far longer here than the library makes it.
fn cost_on_line(text: &str, doubling: u32) -> Option<u32> {
    let ends: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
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
                let rows: String = cells.chunks(width).map(|row| row.join(gap) + "\n").collect();
                format!("{first} {second}\n{rows}")
            })
        })
        .boxed()
}
