//! What `solve` is measured against, written as a contestant who cares for speed would write it.

use std::collections::VecDeque;

use mirrorbeam::map::{Cell, Map};

/// A cell's index times four, plus a heading.
type State = u32;

/// A map as one array with a border of walls, so that a move needs no test for the edge.
pub struct FlatMap {
    open: Vec<bool>,
    /// What each heading adds to a cell's index.
    offsets: [i32; 4],
    source: u32,
    target: u32,
}

impl FlatMap {
    pub fn new(map: &Map) -> Self {
        let grid = map.grid();
        let stride = grid.width() + 2;
        let index = |cell: Cell| (cell.row() + 1) * stride + cell.col() + 1;
        let mut open = vec![false; stride * (grid.height() + 2)];
        grid.cells().for_each(|cell| open[index(cell)] = !grid.is_wall(cell));
        let [source, target] = [map.source(), map.target()].map(|end| index(end) as u32);
        Self { open, offsets: [-(stride as i32), -1, stride as i32, 1], source, target }
    }

    /// The textbook 0-1 BFS. It stops at the target, and does not even keep the beam.
    pub fn zero_one(&self) -> Option<usize> {
        let mut best = vec![u32::MAX; self.open.len() * 4];
        let mut deque = VecDeque::new();
        for state in self.starts() {
            best[state as usize] = 0;
            deque.push_back((state, 0));
        }
        while let Some((state, cost)) = deque.pop_front() {
            if cost > best[state as usize] {
                continue;
            }
            if state / 4 == self.target {
                return Some(cost as usize);
            }
            for (turn, turn_cost) in [(0, 0), (1, 1), (3, 1)] {
                let Some(next) = self.advance(state, turn) else { continue };
                if cost + turn_cost < best[next as usize] {
                    best[next as usize] = cost + turn_cost;
                    match turn_cost {
                        0 => deque.push_front((next, cost)),
                        _ => deque.push_back((next, cost + turn_cost)),
                    }
                }
            }
        }
        None
    }

    /// The `pathfinding` crate's Dijkstra, on the same states.
    pub fn dijkstra(&self) -> Option<usize> {
        let moves = |&state: &State| {
            // It takes a single start, so at the source every turn is free, even the way back.
            let at_source = state / 4 == self.source;
            (0..if at_source { 4 } else { 3 }).filter_map(move |choice| {
                let turn = [0, 1, 3, 2][choice];
                Some((self.advance(state, turn)?, u32::from(turn != 0 && !at_source)))
            })
        };
        let found = pathfinding::prelude::dijkstra(&(self.source * 4), moves, |state| {
            state / 4 == self.target
        });
        found.map(|(_, cost)| cost as usize)
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        self.source * 4..self.source * 4 + 4
    }

    /// The next state after so many quarter turns, unless a wall is there.
    fn advance(&self, state: State, turn: u32) -> Option<State> {
        let way = (state + turn) % 4;
        let cell = (state / 4).wrapping_add_signed(self.offsets[way as usize]);
        self.open[cell as usize].then_some(cell * 4 + way)
    }
}
