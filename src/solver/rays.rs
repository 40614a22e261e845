//! A plain BFS in which one move is a whole ray. Every move then costs one mirror, so a queue is
//! enough, and so is one cost per cell.

use super::best::{Best, UNSEEN};
use super::frontier::Frontier;
use super::{End, Outcome};
use crate::map::{Heading, Map};

pub fn step(map: &Map, queue: &mut Frontier, best: &mut Best) -> Option<Outcome> {
    let (cell, _, cost) = queue.pop()?;
    if cell == map.target() {
        return Some(Outcome::Target);
    }
    let price = cost + u32::from(cell != map.source());
    // A line that a ray has crossed holds nothing new, and walking it again would be quadratic.
    let fresh = Heading::ALL.map(|way| !best.is_swept(cell, way));
    for way in Heading::ALL.into_iter().filter(|&way| fresh[way as usize]) {
        let mut tip = cell;
        while let Some(next) = map.grid().advance(tip, way) {
            best.sweep(next, way);
            // A ray flies on through cells that are already reached.
            if best[next] == UNSEEN {
                best[next] = price;
                queue.push(End::Back, next, None, price);
            }
            tip = next;
        }
    }
    Some(Outcome::Expanded)
}
