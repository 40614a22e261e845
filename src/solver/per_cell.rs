//! A heap search that keeps one cost per cell, whatever the heading.
//!
//! Without ties it is wrong: an arrival at the same cost may face a better way. With them it is
//! right, but every route of equal cost is walked again, and there can be exponentially many.

use super::best::Best;
use super::frontier::Frontier;
use super::{End, Outcome, turns, way_on};
use crate::map::{Heading, Map};

pub fn step(map: &Map, heap: &mut Frontier, best: &mut Best, ties: bool) -> Option<Outcome> {
    let (cell, heading, cost) = heap.pop()?;
    if cost > best[cell] {
        return Some(Outcome::Stale);
    }
    if cell == map.target() {
        return Some(Outcome::Target);
    }
    for way in Heading::ALL {
        let Some(next) = way_on(map, cell, heading, way) else { continue };
        let price = cost + u32::from(turns(heading, way));
        if price < best[next] || (ties && price == best[next]) {
            best[next] = price;
            heap.push(End::Heap, next, Some(way), price);
        }
    }
    Some(Outcome::Expanded)
}
