//! One small search that can be given a learner's flaw. The known mistakes are built from it.

use std::collections::{HashMap, VecDeque};

use crate::map::{Cell, Moves, Shift, Way};
use crate::problem::common::{Arrival, Puzzle, Tile};

/// With more ways than this, there are too many orders to try them all.
const MOST_WAYS_TO_SHUFFLE: usize = 4;

/// The cost of each cell when it was first popped.
pub type Costs = HashMap<Cell, u32>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    None,
    /// An index may go below 0, where it reads the far side, as -1 does in Python.
    Wraps,
    /// The same, but the target is known by its coordinates, so it is missed at an index below 0.
    WrapsPastTarget,
    /// In this and the next three, a mark is set on push, and costs are never compared.
    MarkedQueue,
    MarkedDeque,
    MarkedStack,
    MarkPerCell,
}

impl Flaw {
    fn wraps(self) -> bool {
        matches!(self, Self::Wraps | Self::WrapsPastTarget)
    }
}

/// A row and a column as a program holds them, which may be below 0.
type Indexes = (isize, isize);

/// A move that is being tried, from an entry with this layer and this cost.
#[derive(Clone, Copy)]
pub struct TriedMove {
    pub way: Way,
    pub to: Cell,
    pub is_wall: bool,
    pub layer: u32,
    pub cost: u32,
}

/// A search of one case. Its methods take a flaw, and a rule that says how a move arrives, unless
/// the move is refused.
#[derive(Clone, Copy)]
pub struct FlawedSearch<'a> {
    pub puzzle: &'a Puzzle,
    /// The moves that it tries, in order.
    pub ways: &'a [Way],
}

impl FlawedSearch<'_> {
    pub(in crate::problem) fn with_diagonals(self) -> Self {
        Self { ways: Moves::Eight.ways(), ..self }
    }

    pub(in crate::problem) fn only_right_and_down(self) -> Self {
        const WAYS: [Way; 2] = [Way::FOUR[3], Way::FOUR[2]];
        Self { ways: &WAYS, ..self }
    }

    pub(in crate::problem) fn cells_of(self, tile: Tile) -> Vec<Cell> {
        self.puzzle
            .parts()
            .slices()
            .cells()
            .filter(|&cell| self.puzzle.tile(cell) == tile)
            .collect()
    }

    /// The rule where a move weighs what the tile that it enters says, and never enters a wall.
    pub(in crate::problem) fn pay(self, tried: TriedMove) -> Option<Arrival> {
        let weight = self.puzzle.tile_kind(tried.to).weight().unwrap_or(1);
        (!tried.is_wall).then_some(Arrival { layer: 0, weight })
    }

    pub(in crate::problem) fn cost_of_target(
        self,
        flaw: Flaw,
        rule: impl Fn(TriedMove) -> Option<Arrival>,
    ) -> Option<u32> {
        self.costs(flaw, &[self.puzzle.source()?], rule).get(&self.puzzle.target()?).copied()
    }

    pub(in crate::problem) fn costs(
        self,
        flaw: Flaw,
        starts: &[Cell],
        rule: impl Fn(TriedMove) -> Option<Arrival>,
    ) -> Costs {
        let compares_costs = flaw.wraps() || flaw == Flaw::None;
        let mut waiting: VecDeque<_> = starts.iter().map(|&cell| (indexes(cell), 0, 0)).collect();
        if flaw == Flaw::MarkedStack {
            waiting.make_contiguous().reverse();
        }
        let mut best: HashMap<_, _> = starts.iter().map(|&cell| ((cell, 0), 0)).collect();
        let mut costs = Costs::new();
        while let Some((at, layer, cost)) = waiting.pop_front() {
            if flaw != Flaw::WrapsPastTarget || at == indexes(self.cell(at)) {
                let least = costs.entry(self.cell(at)).or_insert(cost);
                if compares_costs {
                    *least = cost.min(*least);
                }
            }
            for &way in self.ways {
                let Some(next) = self.neighbour(at, way, flaw) else { continue };
                let to = self.cell(next);
                let is_wall = self.puzzle.grid().is_wall(to);
                let tried = TriedMove { way, to, is_wall, layer, cost };
                let Some(Arrival { layer, weight }) = rule(tried) else { continue };
                let mark = (to, if flaw == Flaw::MarkPerCell { 0 } else { layer });
                if best.get(&mark).is_none_or(|&known| compares_costs && cost + weight < known) {
                    best.insert(mark, cost + weight);
                    let goes_first = match flaw {
                        Flaw::MarkedQueue => false,
                        Flaw::MarkedStack => true,
                        _ => weight == 0,
                    };
                    let place = if goes_first { 0 } else { waiting.len() };
                    waiting.insert(place, (next, layer, cost + weight));
                }
            }
        }
        costs
    }

    fn neighbour(self, at: Indexes, way: Way, flaw: Flaw) -> Option<Indexes> {
        match way.shift {
            Shift::OnGrid(down, right) if flaw.wraps() => {
                let (row, col) = (at.0 + isize::from(down), at.1 + isize::from(right));
                let (height, width) = self.rows_and_columns();
                let is_readable =
                    (-height..height).contains(&row) && (-width..width).contains(&col);
                is_readable.then_some((row, col))
            }
            _ => self.puzzle.parts().leads_to(self.cell(at), way).map(indexes),
        }
    }

    /// An index below 0 counts from the far side.
    fn cell(self, (row, col): Indexes) -> Cell {
        let (height, width) = self.rows_and_columns();
        Cell::new(row.rem_euclid(height) as usize, col.rem_euclid(width) as usize)
    }

    fn rows_and_columns(self) -> Indexes {
        (self.puzzle.grid().height() as isize, self.puzzle.grid().width() as isize)
    }
}

fn indexes(cell: Cell) -> Indexes {
    (cell.row() as isize, cell.col() as isize)
}

/// The usual rule: a move has weight 1, and never enters a wall.
pub fn walk(tried: TriedMove) -> Option<Arrival> {
    (!tried.is_wall).then_some(Arrival { layer: 0, weight: 1 })
}

/// The orders in which a program may try some ways: all of them if the ways are few, and otherwise
/// those that go round the list from any way, forwards or backwards.
pub fn orders(ways: &[Way]) -> Vec<Vec<Way>> {
    if ways.is_empty() {
        return vec![Vec::new()];
    }
    let starting_at = |first: usize| {
        let rest = [&ways[first + 1..], &ways[..first]].concat();
        let rests = match ways.len() <= MOST_WAYS_TO_SHUFFLE {
            true => orders(&rest),
            false => vec![rest.clone(), rest.into_iter().rev().collect()],
        };
        rests.into_iter().map(move |rest| [vec![ways[first]], rest].concat())
    };
    (0..ways.len()).flat_map(starting_at).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn few_ways_come_in_every_order_and_each_of_many_comes_first() {
        let ways: Vec<Way> = (0..8).map(|cols| Way::on_grid("right", 0, cols)).collect();
        for (count, expected) in [(3, 6), (4, 24), (8, 16)] {
            let orders = orders(&ways[..count]);
            assert_eq!(orders[0], ways[..count]);
            assert_eq!(HashSet::<_>::from_iter(&orders).len(), expected);
            assert_eq!(HashSet::<_>::from_iter(orders.iter().map(|order| order[0])).len(), count);
            assert!(orders.iter().all(|order| HashSet::<_>::from_iter(order).len() == count));
        }
    }
}
