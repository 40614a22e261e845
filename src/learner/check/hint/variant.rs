//! The ways that learners write each known mistake in the search for a beam.
//!
//! The answer of a wrong search depends on details, such as the order of its headings, as much as
//! on its mistake. So a program is compared with every combination of them.

use std::array;
use std::collections::VecDeque;

use mirrorbeam::Algorithm;
use mirrorbeam::map::{Cell, Heading, Map};
use mirrorbeam::problem::{Puzzle, Way, check};

use super::frontier::{Frontier, Queued};

const UNSEEN: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub method: Method,
    pub order: [Heading; 4],
    pub from_target: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Steps {
        frontier: Frontier,
        visited: Visited,
        finish: Finish,
        four_starts: bool,
    },
    /// Rays that stop at a cell already reached. A deque that marks pushed states, or popped
    /// cells, gives the same answers: there too, a beam ends where it meets an earlier one.
    ShortRays,
}

/// What a search remembers so that it does not visit the same place again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visited {
    CostPerCell,
    CostPerState,
    PushedCells,
    PoppedCells,
    /// A U-turn is never cheaper, so only here can it change an answer.
    PushedStates {
        u_turns: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    AtTarget,
    AtTargetSkippingStale,
    WhenEmpty,
}

impl Method {
    fn all() -> Vec<Self> {
        use Visited::{CostPerCell, CostPerState, PoppedCells, PushedCells, PushedStates};
        let mut all = vec![Self::ShortRays];
        let mut add = |frontier, visited, finish| {
            let method = |four_starts| Self::Steps { frontier, visited, finish, four_starts };
            all.extend([false, true].map(method));
        };
        // Where entries pop in order of cost, every finish gives the same answer.
        for frontier in Frontier::ALL {
            let [forward, turning] = [false, true].map(|u_turns| PushedStates { u_turns });
            for visited in [CostPerCell, PushedCells, PoppedCells, forward, turning] {
                add(frontier, visited, Finish::AtTarget);
            }
        }
        add(Frontier::Queue, CostPerState, Finish::AtTarget);
        add(Frontier::Queue, CostPerState, Finish::AtTargetSkippingStale);
        add(Frontier::Queue, CostPerCell, Finish::AtTargetSkippingStale);
        add(Frontier::Queue, CostPerCell, Finish::WhenEmpty);
        add(Frontier::Queue, PushedStates { u_turns: false }, Finish::WhenEmpty);
        all
    }

    /// Whether it has the flaw that this built-in algorithm shows. It may have several.
    pub fn has_mistake_of(self, mistake: Algorithm) -> bool {
        let Self::Steps { frontier, visited, finish, .. } = self else { return false };
        let stops_early = frontier == Frontier::Queue && finish != Finish::WhenEmpty;
        match mistake {
            Algorithm::Fifo => stops_early && visited.compares_costs(),
            Algorithm::Bfs => stops_early,
            Algorithm::CellStrict => !visited.keeps_headings(),
            Algorithm::VisitOnPush => {
                matches!(visited, Visited::PushedCells | Visited::PushedStates { .. })
            }
            _ => false,
        }
    }
}

impl Visited {
    fn keeps_headings(self) -> bool {
        matches!(self, Self::CostPerState | Self::PushedStates { .. })
    }

    fn compares_costs(self) -> bool {
        matches!(self, Self::CostPerCell | Self::CostPerState)
    }
}

impl Variant {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for method in Method::all() {
            for order in orders() {
                let variant = |from_target| Self { method, order, from_target };
                all.extend([false, true].map(variant));
            }
        }
        all
    }

    pub fn answer(self, puzzle: &Puzzle) -> Option<i64> {
        let map = &puzzle.beam_map()?;
        let ends = (map.source(), map.target());
        let (source, target) = if self.from_target { (ends.1, ends.0) } else { ends };
        let mirrors = match self.method {
            Method::Steps { frontier, visited, finish, four_starts } => {
                let ranks = if four_starts { Vec::from_iter((0..4).map(Some)) } else { vec![None] };
                let starts = ranks.into_iter().map(|rank| Queued { cost: 0, cell: source, rank });
                self.by_steps(map, starts.collect(), target, (frontier, visited, finish))
            }
            Method::ShortRays => self.by_short_rays(map, source, target),
        };
        mirrors.map(|mirrors| mirrors as i64)
    }

    fn by_steps(
        self,
        map: &Map,
        mut waiting: VecDeque<Queued>,
        target: Cell,
        (frontier, visited, finish): (Frontier, Visited, Finish),
    ) -> Option<usize> {
        let (grid, width) = (map.grid(), map.grid().width());
        let slot = |entry: Queued| {
            let rank = entry.rank.filter(|_| visited.keeps_headings());
            5 * (entry.cell.row() * width + entry.cell.col()) + rank.unwrap_or(4)
        };
        let marks_on_pop = visited == Visited::PoppedCells;
        let mut best = vec![UNSEEN; 5 * width * grid.height()];
        waiting.iter().filter(|_| !marks_on_pop).for_each(|&start| best[slot(start)] = 0);

        let mut fewest = UNSEEN;
        while let Some(now) = frontier.pop(&mut waiting) {
            let known = best[slot(now)];
            if finish == Finish::AtTargetSkippingStale && now.cost > known {
                continue;
            }
            if marks_on_pop {
                // Every start gets its turn, though they share a cell.
                if known != UNSEEN && now.cost > 0 {
                    continue;
                }
                best[slot(now)] = now.cost;
            }
            if now.cell == target {
                fewest = fewest.min(now.cost);
                if finish != Finish::WhenEmpty {
                    break;
                }
            }
            let back = now.rank.map(|rank| self.order[rank].opposite());
            for (rank, &way) in self.order.iter().enumerate() {
                if Some(way) == back && visited != (Visited::PushedStates { u_turns: true }) {
                    continue;
                }
                let Some(cell) = grid.advance(now.cell, way) else { continue };
                let turns = now.rank.is_some_and(|heading| heading != rank);
                let next = Queued { cost: now.cost + usize::from(turns), cell, rank: Some(rank) };
                let known = &mut best[slot(next)];
                if *known == UNSEEN || (visited.compares_costs() && next.cost < *known) {
                    if !marks_on_pop {
                        *known = next.cost;
                    }
                    frontier.push(&mut waiting, next, turns);
                }
            }
        }
        (fewest != UNSEEN).then_some(fewest)
    }

    fn by_short_rays(self, map: &Map, source: Cell, target: Cell) -> Option<usize> {
        let mut reached = map.grid().clone();
        reached.set_wall(source, true);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((cell, mirrors)) = queue.pop_front() {
            for way in self.order {
                let mut tip = cell;
                while let Some(next) = reached.advance(tip, way) {
                    if next == target {
                        return Some(mirrors);
                    }
                    reached.set_wall(next, true);
                    queue.push_back((next, mirrors + 1));
                    tip = next;
                }
            }
        }
        None
    }
}

/// The 24 orders of the headings.
fn orders() -> impl Iterator<Item = [Heading; 4]> {
    let headings = |ways: Vec<Way>| {
        array::from_fn(|rank| ways[rank].heading().expect("it is one of the four"))
    };
    check::orders(&Way::FOUR).into_iter().map(headings)
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;
    use crate::learner::check::random::small_puzzles;

    #[test]
    fn short_rays_answer_as_a_deque_that_marks_pushed_states_or_popped_cells() {
        for (puzzle, order) in
            small_puzzles(Problem::default(), 20).zip(orders().collect::<Vec<_>>().repeat(80))
        {
            let answer =
                |method, order| Variant { method, order, from_target: false }.answer(&puzzle);
            // The front of a deque gives back the first moves last to first.
            let rays = answer(Method::ShortRays, [3, 2, 1, 0].map(|rank| order[rank]));
            for visited in [Visited::PushedStates { u_turns: false }, Visited::PoppedCells] {
                let (frontier, finish) = (Frontier::Deque, Finish::AtTarget);
                let method = Method::Steps { frontier, visited, finish, four_starts: false };
                assert_eq!(answer(method, order), rays, "{visited:?} {order:?}\n{puzzle}");
            }
        }
    }
}
