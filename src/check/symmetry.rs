//! The ways to turn a map that leave its answer alone.

use std::iter;

use mirrorbeam::map::Map;

use crate::edit::{mirrored, rotated, swapped};

/// The four turns of the map, each plain and mirrored. The map itself is first.
pub fn images(map: &Map) -> impl Iterator<Item = Map> + use<> {
    let turns = iter::successors(Some(map.clone()), |map| Some(rotated(map)));
    turns.take(4).flat_map(|map| {
        let image = mirrored(&map);
        [map, image]
    })
}

/// The map as a program reads it, from its first `C`. Maps with one text are equal in this form.
pub fn as_read(map: &Map) -> Map {
    if map.source() < map.target() { map.clone() } else { swapped(map) }
}
