//! Dijkstra's algorithm as people most often write it for this problem: one start with no
//! heading, and no early exit. The first pop of the target gives the answer.

use super::best::Best;
use super::frontier::Frontier;
use super::{End, Outcome, turns, way_on};
use crate::map::{Heading, Map};

pub fn step(map: &Map, heap: &mut Frontier, best: &mut Best) -> Option<Outcome> {
    let (cell, heading, cost) = heap.pop()?;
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
            heap.push(End::Heap, next, Some(way), price);
        }
    }
    Some(Outcome::Expanded)
}
