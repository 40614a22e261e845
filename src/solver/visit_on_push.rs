//! A mistake: the 0-1 BFS with states marked visited when they are pushed.
//!
//! That is right in a plain BFS, where the first arrival is the best. Here a state may be pushed
//! first by a turn and reached later for less, and the mark throws the cheaper arrival away.

use super::best::{Best, UNSEEN};
use super::frontier::Frontier;
use super::{End, Outcome, turns, way_on};
use crate::map::{Heading, Map};

pub fn step(map: &Map, deque: &mut Frontier, best: &mut Best) -> Option<Outcome> {
    let (cell, heading, cost) = deque.pop()?;
    if cell == map.target() {
        return Some(Outcome::Target);
    }
    for way in Heading::ALL {
        let Some(next) = way_on(map, cell, heading, way) else { continue };
        let price = cost + u32::from(turns(heading, way));
        if best[(next, Some(way))] == UNSEEN {
            best[(next, Some(way))] = price;
            let end = if turns(heading, way) { End::Back } else { End::Front };
            deque.push(end, next, Some(way), price);
        }
    }
    Some(Outcome::Expanded)
}
