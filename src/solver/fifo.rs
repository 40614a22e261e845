//! A mistake: the 0-1 BFS with every push at the back.
//!
//! A plain queue pops in order of moves, not of mirrors, so the target can come out by a short,
//! dear route while a long, cheap one still waits.

use super::best::Best;
use super::frontier::Frontier;
use super::{End, Outcome, turns, way_on};
use crate::map::{Heading, Map};

pub fn step(map: &Map, queue: &mut Frontier, best: &mut Best) -> Option<Outcome> {
    let (cell, heading, cost) = queue.pop()?;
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
            queue.push(End::Back, next, Some(way), price);
        }
    }
    Some(Outcome::Expanded)
}
