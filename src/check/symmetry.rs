//! The ways to turn a map that leave its answer alone.

use std::iter;

use mirrorbeam::map::Map;

use crate::edit::{mirrored, rotated};

/// The four turns of the map, each plain and mirrored. The map itself is first.
pub fn images(map: &Map) -> impl Iterator<Item = Map> + use<> {
    let turns = iter::successors(Some(map.clone()), |map| Some(rotated(map)));
    turns.take(4).flat_map(|map| {
        let image = mirrored(&map);
        [map, image]
    })
}

/// The map from the first `C`, as it is read from the judge's format, and from the second.
pub fn from_either_end(map: &Map) -> [Map; 2] {
    let (first, second) = (map.source().min(map.target()), map.source().max(map.target()));
    [(first, second), (second, first)].map(|(source, target)| {
        Map::new(map.grid().clone(), source, target).expect("the ends are those of a map")
    })
}

/// The map as a program reads it. Two maps with the same text are equal in this form.
pub fn as_read(map: &Map) -> Map {
    let [from_first, _] = from_either_end(map);
    from_first
}
