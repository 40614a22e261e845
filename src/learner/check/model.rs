//! One small search that can be given a learner's flaw. The table's mistakes are built from it.

use std::collections::{HashMap, VecDeque};

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::{Puzzle, Tile};

/// The order in which the ways are tried. On a line, ways 0 to 2 are x-1, x+1 and 2x.
pub type Order = [usize; 4];
/// The cost of each cell when it was first popped.
pub type Costs = HashMap<Cell, u32>;
/// The layer and the toll of a move, unless it is refused.
pub type Toll = Option<(usize, u32)>;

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

/// A cell as a program reaches it.
#[derive(Clone, Copy)]
struct Place {
    cell: Cell,
    /// Whether the index of its row, and that of its column, is below 0.
    is_negative: [bool; 2],
}

/// A move that is being tried, from an entry with this layer and this cost.
#[derive(Clone, Copy)]
pub struct Move {
    pub way: usize,
    pub to: Cell,
    pub is_wall: bool,
    pub layer: usize,
    pub cost: u32,
}

#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub puzzle: &'a Puzzle,
    pub order: Order,
}

impl Model<'_> {
    pub fn cells_of(self, tile: Tile) -> Vec<Cell> {
        self.puzzle.grid().cells().filter(|&cell| self.puzzle.tile(cell) == tile).collect()
    }

    pub fn cost_of_target(self, flaw: Flaw, toll: impl Fn(Move) -> Toll) -> Option<u32> {
        self.costs(flaw, &[self.puzzle.source()?], toll).get(&self.puzzle.target()?).copied()
    }

    pub fn costs(self, flaw: Flaw, starts: &[Cell], toll: impl Fn(Move) -> Toll) -> Costs {
        let compares = flaw.wraps() || flaw == Flaw::None;
        let start = |&cell| (Place { cell, is_negative: [false; 2] }, 0, 0);
        let mut waiting: VecDeque<_> = starts.iter().map(start).collect();
        if flaw == Flaw::MarkedStack {
            waiting.make_contiguous().reverse();
        }
        let mut best: HashMap<_, _> = starts.iter().map(|&cell| ((cell, 0), 0)).collect();
        let mut costs = Costs::new();
        while let Some((place, layer, cost)) = waiting.pop_front() {
            let cell = place.cell;
            if flaw != Flaw::WrapsPastTarget || place.is_negative == [false; 2] {
                costs.entry(cell).or_insert(cost);
            }
            for way in self.order {
                let Some(next) = self.neighbour(place, way, flaw) else { continue };
                let to = next.cell;
                let is_wall = self.puzzle.grid().is_wall(to);
                let Some((layer, toll)) = toll(Move { way, to, is_wall, layer, cost }) else {
                    continue;
                };
                let mark = (to, if flaw == Flaw::MarkPerCell { 0 } else { layer });
                if best.get(&mark).is_none_or(|&known| compares && cost + toll < known) {
                    best.insert(mark, cost + toll);
                    let goes_first = match flaw {
                        Flaw::MarkedQueue => false,
                        Flaw::MarkedStack => true,
                        _ => toll == 0,
                    };
                    let at = if goes_first { 0 } else { waiting.len() };
                    waiting.insert(at, (next, layer, cost + toll));
                }
            }
        }
        costs
    }

    fn neighbour(self, place: Place, way: usize, flaw: Flaw) -> Option<Place> {
        let Place { cell, mut is_negative } = place;
        if let Some(at) = self.puzzle.position(cell) {
            let ways = [at.checked_sub(1), Some(at + 1), Some(2 * at), None];
            return Some(Place { cell: self.puzzle.cell_at(ways[way]?)?, is_negative });
        }
        let (grid, heading) = (self.puzzle.grid(), Heading::ALL[way]);
        if let Some(cell) = grid.neighbour(cell, heading) {
            return Some(Place { cell, is_negative });
        }
        // The only steps over the border are from 0 to -1, and back.
        let (axis, goes_negative, cell) = match heading {
            Heading::Up => (0, true, Cell::new(grid.height() - 1, cell.col())),
            Heading::Down => (0, false, Cell::new(0, cell.col())),
            Heading::Left => (1, true, Cell::new(cell.row(), grid.width() - 1)),
            Heading::Right => (1, false, Cell::new(cell.row(), 0)),
        };
        let crosses = flaw.wraps() && is_negative[axis] != goes_negative;
        is_negative[axis] = goes_negative;
        crosses.then_some(Place { cell, is_negative })
    }
}

/// A step that costs 1, and never enters a wall.
pub fn walk(step: Move) -> Toll {
    (!step.is_wall).then_some((0, 1))
}

/// All 24 orders.
pub fn orders() -> impl Iterator<Item = Order> {
    let spelled = |code: usize| [0, 2, 4, 6].map(|shift| (code >> shift) % 4);
    (0..256).map(spelled).filter(|order| (0..4).all(|way| order.contains(&way)))
}
