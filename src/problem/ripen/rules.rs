//! The days until every tomato in a box is ripe, when each ripens its neighbours in a day.
//!
//! All the ripe ones are starts of the same search. There is no goal: the answer is the cost of
//! the last tomato to be reached, provided that all of them are.

use std::sync::Arc;

use crate::map::Heading;
use crate::problem::common::*;

const FORMAT: Format =
    Format::Grid { header: Header::ColumnsFirst, gap: " ", symbols: &["0", "-1", "1"] };
const JUDGE: Judge = Judge::new(2..=1000, 1, 256);

/// A place with no tomato is a wall to the search.
const EMPTY: Tile = Tile::WALL;
pub const RIPE: Tile = Tile(2);

pub const DEFINITION: Definition = Definition {
    topic: Topic::ManyStarts,
    promise: |parts| parts.walls.open_count() > 0,
    tiles: &[
        TileKind { name: "unripe", glyph: Some(Glyph::Ring), ..TileKind::FLOOR },
        TileKind::WALL,
        TileKind { name: "ripe", letter: 'O', glyph: Some(Glyph::Disc), role: Role::Start },
    ],
    ends: Ends::Neither,
    has_goal: false,
    maps: bundle!("maps/ripen": "crate", "both-ends", "all-green", "all-ripe", "walled-off"),
    kinds: Kind::ALL,
    adapt_generated: ripen_some,
    ..Definition::of::<Ripen>("ripen", 7576, FORMAT, JUDGE, |parts| Arc::new(Ripen(parts)))
};

#[derive(Debug)]
struct Ripen(Arc<Parts>);

impl Space for Ripen {
    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.nodes_with(RIPE).map(State::at)
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        walk(&self.0.walls, from, Obstacle("empty"), visit);
    }

    fn answer(&self, found: &Findings) -> Answer {
        last_day(&self.0, found)
    }
}

/// The day on which the last tomato ripens, if all of them do.
pub fn last_day(parts: &Parts, found: &Findings) -> Answer {
    let (tomatoes, last_day) = (parts.walls.open_count(), found.best.reached().max());
    (found.best.reached().count() == tomatoes).then_some(last_day.unwrap_or(0)).into()
}

/// Empties the places that the source cannot reach, and ripens the source and up to three others.
fn ripen_some(parts: &mut Parts, dice: &mut Dice) {
    let Some(source) = parts.source else { return };
    let (mut unreached, mut stack) = (parts.walls.clone(), vec![source]);
    while let Some(cell) = stack.pop() {
        if !unreached.is_wall(cell) {
            unreached.set_wall(cell, true);
            stack.extend(Heading::ALL.into_iter().filter_map(|way| unreached.advance(cell, way)));
        }
    }
    for cell in unreached.cells().filter(|&cell| !unreached.is_wall(cell)) {
        parts.set_tile(cell, EMPTY);
    }
    parts.set_tile(source, RIPE);
    sprinkle(parts, dice, RIPE);
}
