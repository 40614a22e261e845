//! The moves that a step tried. They are not recorded: they follow from the algorithm's rules.

use std::iter;

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::{Algorithm, End, FrontierKind, Outcome, PushRule};

use super::{Entry, Moment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub way: Heading,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Edge,
    Wall,
    /// `best` is what the table held before.
    Pushed {
        cell: Cell,
        price: u32,
        end: End,
        best: Option<u32>,
    },
    Refused {
        cell: Cell,
        price: u32,
        best: u32,
    },
    /// A whole ray, which pushed this many cells.
    Ray {
        pushed: usize,
        price: u32,
    },
}

impl Moment<'_> {
    /// Each way on from the popped entry, in the order tried. Empty unless it was expanded.
    pub fn moves(self) -> Vec<Move> {
        let expanded = self.popped().filter(|_| self.outcome() == Some(Outcome::Expanded));
        let Some(from) = expanded else { return Vec::new() };
        let ways = Heading::ALL.into_iter().filter(|way| from.heading != Some(way.opposite()));
        ways.map(|way| Move { way, fate: self.before().fate(from, way) }).collect()
    }

    fn fate(self, from: Entry, way: Heading) -> Fate {
        let (algorithm, grid) = (self.recording().algorithm(), self.recording().map().grid());
        let Some(cell) = grid.neighbour(from.cell, way) else { return Fate::Edge };
        if grid.is_wall(cell) {
            return Fate::Wall;
        }
        let costs_one = match algorithm {
            Algorithm::Bfs => true,
            Algorithm::Rays => from.pushed_at > 0,
            _ => from.heading.is_some_and(|heading| heading != way),
        };
        let price = from.cost + u32::from(costs_one);
        if algorithm == Algorithm::Rays {
            let ray = iter::successors(Some(cell), |&tip| grid.advance(tip, way));
            let pushed = ray.filter(|&cell| self.entries(cell).next().is_none()).count();
            return Fate::Ray { pushed, price };
        }

        let best = self.best(cell, Some(way));
        let refused = |best: &u32| match algorithm.push_rule() {
            PushRule::Cheaper => price >= *best,
            PushRule::CheaperOrEqual => price > *best,
            _ => true,
        };
        let end = match algorithm.frontier() {
            FrontierKind::Heap => End::Heap,
            FrontierKind::Deque if !costs_one => End::Front,
            _ => End::Back,
        };
        match best.filter(refused) {
            Some(best) => Fate::Refused { cell, price, best },
            None => Fate::Pushed { cell, price, end, best },
        }
    }
}
