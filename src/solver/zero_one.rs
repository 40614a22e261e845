//! The 0-1 BFS. Going straight costs 0 and turning costs 1, so a deque can do a heap's work.
//!
//! The deque starts as the source with each heading, at cost 0. From then on it holds at most two
//! costs, which differ by one, with the cheaper at the front: a free move goes to the front, and a
//! move that costs 1 to the back. So entries are popped in order of cost, and the first time that
//! the target is popped, no cheaper beam can be left.

use super::best::Best;
use super::frontier::Frontier;
use super::{End, Outcome, turns, way_on};
use crate::map::{Heading, Map};

/// One turn of `while the deque is not empty`.
#[inline]
pub fn step(map: &Map, deque: &mut Frontier, best: &mut Best) -> Option<Outcome> {
    let (cell, heading, cost) = deque.pop()?;
    if cost > best[(cell, heading)] {
        return Some(Outcome::Stale);
    }
    if cell == map.target() {
        return Some(Outcome::Target);
    }
    for way in Heading::ALL {
        let Some(next) = way_on(map, cell, heading, way) else { continue };
        let price = cost + u32::from(turns(heading, way));
        if price < best[(next, Some(way))] {
            best[(next, Some(way))] = price;
            let end = if turns(heading, way) { End::Back } else { End::Front };
            deque.push(end, next, Some(way), price);
        }
    }
    Some(Outcome::Expanded)
}
