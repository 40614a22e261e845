//! The plain breadth-first search. Its cost counts moves, so it finds the shortest route, which
//! need not be the one with the fewest mirrors.

use super::best::{Best, UNSEEN};
use super::frontier::Frontier;
use super::{End, Outcome};
use crate::map::{Heading, Map};

pub fn step(map: &Map, queue: &mut Frontier, best: &mut Best) -> Option<Outcome> {
    let (cell, _, moves) = queue.pop()?;
    if cell == map.target() {
        return Some(Outcome::Target);
    }
    for way in Heading::ALL {
        let Some(next) = map.grid().advance(cell, way) else { continue };
        if best[next] == UNSEEN {
            best[next] = moves + 1;
            queue.push(End::Back, next, None, moves + 1);
        }
    }
    Some(Outcome::Expanded)
}
