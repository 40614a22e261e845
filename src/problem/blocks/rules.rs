//! The blocks of houses on a square map: how many there are, and then their sizes, rising.
//!
//! This is the flood fill. An outer loop reads the map, and searches from each house that no search
//! has reached.

use std::sync::Arc;

use crate::problem::common::*;

const FORMAT: Format = Format::Grid { header: Header::Side, gap: "", symbols: &["1", "0"] };
const JUDGE: Judge = Judge::new(5..=25, 1, 128);

pub const DEFINITION: Definition = Definition {
    topic: Topic::Regions,
    board: Board { outline: Outline::Square, ..Board::GRID },
    tiles: &[TileKind { name: "house", ..TileKind::FLOOR }, TileKind::WALL],
    ends: Ends::Neither,
    has_goal: false,
    finds_components: true,
    asks: Asks::Sizes,
    algorithms: FOR_REACHING,
    wrong: &[],
    maps: bundle!("maps/blocks": "village", "corners-only", "horseshoe"),
    scattered_walls: Some(55),
    ..Definition::of::<Regions>("blocks", 2667, FORMAT, JUDGE, |parts| {
        Arc::new(Regions { parts, answer: count_and_sizes })
    })
};

fn count_and_sizes(sizes: &[usize]) -> Answer {
    let mut numbers = sizes.to_vec();
    numbers.sort_unstable();
    numbers.insert(0, sizes.len());
    Answer(numbers.into_iter().map(|number| vec![Some(number as u32)]).collect())
}
