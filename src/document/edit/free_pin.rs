//! Finds room for a new node in the drawing of a graph.

use std::cmp::Reverse;

use mirrorbeam::problem::{ListedEdge, Pin};

/// The places that are tried are this far apart, and so are the points of an edge that they avoid.
const SPACING: u16 = Pin::SIDE / 8;
/// More room than this round a node is no better.
const ENOUGH_ROOM: u32 = 2 * SPACING as u32;

/// The place with the most room, and of those with enough, the nearest to a node's.
pub fn free_pin(pins: &[Pin], edges: &[ListedEdge], near: Pin) -> Pin {
    let on_edges: Vec<Pin> = edges.iter().flat_map(|edge| points_of(edge, pins)).collect();
    let room = |place: Pin| {
        let from_nodes = pins.iter().map(|&pin| distance(place, pin));
        // An edge is thin, so it needs only half as much.
        let from_edges = on_edges.iter().map(|&point| 2 * distance(place, point));
        from_nodes.chain(from_edges).fold(ENOUGH_ROOM, u32::min)
    };
    let steps = || (0..=Pin::SIDE).step_by(SPACING.into());
    let places = steps().flat_map(|x| steps().map(move |y| Pin { x, y }));
    // The last of equals wins, so a new graph grows to the right.
    places.max_by_key(|&place| (room(place), Reverse(distance(place, near)))).unwrap_or(near)
}

fn points_of(edge: &ListedEdge, pins: &[Pin]) -> impl Iterator<Item = Pin> + use<> {
    let (from, to) = (pins[edge.from as usize], pins[edge.to as usize]);
    let parts = distance(from, to) / u32::from(SPACING) + 1;
    (1..parts).map(move |part| {
        let between =
            |a: u16, b: u16| (u32::from(a) * (parts - part) + u32::from(b) * part) / parts;
        Pin { x: between(from.x, to.x) as u16, y: between(from.y, to.y) as u16 }
    })
}

fn distance(one: Pin, other: Pin) -> u32 {
    let [across, down] = [one.x.abs_diff(other.x), one.y.abs_diff(other.y)].map(u32::from);
    (across * across + down * down).isqrt()
}
