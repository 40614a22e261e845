//! The ways that learners write each known mistake.
//!
//! What a wrong search answers turns on details, such as the order of its headings, as much as on
//! its mistake. So a program is compared with every mix of them.

use std::collections::VecDeque;

use mirrorbeam::Algorithm;
use mirrorbeam::map::{Cell, Heading, Map};

use super::frontier::{Entry, Frontier};

const UNSEEN: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub method: Method,
    pub order: [Heading; 4],
    pub from_second_laser: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Steps {
        frontier: Frontier,
        memory: Memory,
        finish: Finish,
        four_starts: bool,
    },
    /// Rays that stop at a cell already reached. A deque that marks pushed states, or popped
    /// cells, gives the same answers: there too, a beam ends where it meets an earlier one.
    ShortRays,
}

/// What keeps a search from going over the same ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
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
        use Memory::{CostPerCell, CostPerState, PoppedCells, PushedCells, PushedStates};
        let mut all = vec![Self::ShortRays];
        let mut add = |frontier, memory, finish| {
            let method = |four_starts| Self::Steps { frontier, memory, finish, four_starts };
            all.extend([false, true].map(method));
        };
        // Where entries pop in order of cost, every finish gives the same answer.
        for frontier in Frontier::ALL {
            let [forward, turning] = [false, true].map(|u_turns| PushedStates { u_turns });
            for memory in [CostPerCell, PushedCells, PoppedCells, forward, turning] {
                add(frontier, memory, Finish::AtTarget);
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
    pub fn shares(self, mistake: Algorithm) -> bool {
        let Self::Steps { frontier, memory, finish, .. } = self else { return false };
        let stops_early = frontier == Frontier::Queue && finish != Finish::WhenEmpty;
        match mistake {
            Algorithm::Fifo => stops_early && memory.compares_costs(),
            Algorithm::Bfs => stops_early,
            Algorithm::CellStrict => !memory.keeps_headings(),
            Algorithm::VisitOnPush => {
                matches!(memory, Memory::PushedCells | Memory::PushedStates { .. })
            }
            _ => false,
        }
    }
}

impl Memory {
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
                let variant = |from_second_laser| Self { method, order, from_second_laser };
                all.extend([false, true].map(variant));
            }
        }
        all
    }

    pub fn answer(self, map: &Map) -> Option<i64> {
        let ends = (map.source(), map.target());
        let (source, target) = if self.from_second_laser { (ends.1, ends.0) } else { ends };
        let mirrors = match self.method {
            Method::Steps { frontier, memory, finish, four_starts } => {
                let four = self.order.map(Some);
                let headings = if four_starts { &four[..] } else { &[None] };
                let starts = headings.iter().map(|&heading| self.entry(source, heading, 0));
                self.by_steps(map, starts.collect(), target, (frontier, memory, finish))
            }
            Method::ShortRays => self.by_short_rays(map, source, target),
        };
        mirrors.map(|mirrors| mirrors as i64)
    }

    fn entry(self, cell: Cell, heading: Option<Heading>, cost: usize) -> Entry {
        Entry { cost, cell, rank: self.order.iter().position(|&way| Some(way) == heading) }
    }

    fn by_steps(
        self,
        map: &Map,
        mut waiting: VecDeque<Entry>,
        target: Cell,
        (frontier, memory, finish): (Frontier, Memory, Finish),
    ) -> Option<usize> {
        let (grid, width) = (map.grid(), map.grid().width());
        let slot = |entry: Entry| {
            let rank = entry.rank.filter(|_| memory.keeps_headings());
            5 * (entry.cell.row() * width + entry.cell.col()) + rank.unwrap_or(4)
        };
        let marks_on_pop = memory == Memory::PoppedCells;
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
                if Some(way) == back && memory != (Memory::PushedStates { u_turns: true }) {
                    continue;
                }
                let Some(cell) = grid.advance(now.cell, way) else { continue };
                let turns = now.rank.is_some_and(|heading| heading != rank);
                let next = Entry { cost: now.cost + usize::from(turns), cell, rank: Some(rank) };
                let known = &mut best[slot(next)];
                if *known == UNSEEN || (memory.compares_costs() && next.cost < *known) {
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
    let spelled = |code: usize| [0, 2, 4, 6].map(|shift| Heading::ALL[(code >> shift) % 4]);
    (0..256).map(spelled).filter(|order| Heading::ALL.iter().all(|way| order.contains(way)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::suite::probes;

    #[test]
    fn short_rays_answer_as_a_deque_that_marks_pushed_states_or_popped_cells() {
        for (map, order) in probes().zip(orders().collect::<Vec<_>>().repeat(80)) {
            let answer =
                |method, order| Variant { method, order, from_second_laser: false }.answer(&map);
            // The front of a deque gives back the first moves last to first.
            let rays = answer(Method::ShortRays, [3, 2, 1, 0].map(|rank| order[rank]));
            for memory in [Memory::PushedStates { u_turns: false }, Memory::PoppedCells] {
                let (frontier, finish) = (Frontier::Deque, Finish::AtTarget);
                let method = Method::Steps { frontier, memory, finish, four_starts: false };
                assert_eq!(answer(method, order), rays, "{memory:?} {order:?}\n{map}");
            }
        }
    }
}
