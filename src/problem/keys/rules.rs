//! The fewest moves to an exit of a maze, where each door needs its own key.
//!
//! Where a route can go depends on the keys that it has picked up, so they are part of the state: a
//! cell's layer has a bit for each. A route may have to cross a cell again with more keys.

use std::sync::Arc;

use crate::Algorithm::{Bfs, BfsPerCell, Dfs, Dijkstra, MarkOnPop, Recursion, ZeroOne};
use crate::problem::common::*;

const SYMBOLS: &[&str] =
    &[".", "#", "1", "a", "A", "b", "B", "c", "C", "d", "D", "e", "E", "f", "F", "0"];
const FORMAT: Format = Format::Grid { header: Header::RowsFirst, gap: "", symbols: SYMBOLS };
const JUDGE: Judge = Judge::new(1..=50, 2, 128);

const KEYS: u8 = 6;
pub const EXIT: Tile = Tile(2);

const TILES: &[TileKind] = &[
    TileKind::FLOOR,
    TileKind::WALL,
    TileKind::lettered("exit", b'1', Role::Goal),
    key(0),
    door(0),
    key(1),
    door(1),
    key(2),
    door(2),
    key(3),
    door(3),
    key(4),
    door(4),
    key(5),
    door(5),
];

const fn key(bit: u8) -> TileKind {
    TileKind::lettered("key", b'a' + bit, Role::Key(bit))
}

const fn door(bit: u8) -> TileKind {
    TileKind::lettered("door", b'A' + bit, Role::Door(bit))
}

pub const DEFINITION: Definition = Definition {
    topic: Topic::States,
    promise: |parts| parts.nodes_with(EXIT).next().is_some(),
    tiles: TILES,
    ends: Ends::Source,
    algorithms: &[Bfs, BfsPerCell, Dfs, MarkOnPop, ZeroOne, Dijkstra, Recursion],
    wrong: &[BfsPerCell, Dfs, Recursion],
    maps: bundle!("maps/keys": "fetch-it", "walk-back", "two-exits", "wrong-key", "vault"),
    kinds: &[Kind::Maze, Kind::Scatter, Kind::Rooms],
    adapt_generated: lock_the_way,
    ..Definition::of::<Keys>("keys", 1194, FORMAT, JUDGE, |parts| Arc::new(Keys(parts)))
};

#[derive(Debug)]
struct Keys(Arc<Parts>);

impl Keys {
    #[inline]
    fn role(&self, cell: Cell) -> Role {
        TILES.get(usize::from(self.0.tile(cell).0)).map_or(Role::Wall, |kind| kind.role)
    }
}

impl Space for Keys {
    const LAYERS: Layers = Layers { count: 1 << KEYS, label: keys_held, are_headings: false };

    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.start().into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        let held = from.layer;
        each_way(&self.0.walls, from, &Way::FOUR, visit, |next| match self.role(next) {
            Role::Wall => Err(Obstacle::WALL),
            Role::Door(bit) if held & 1 << bit == 0 => Err(Obstacle("locked")),
            Role::Key(bit) => Ok(Arrival { layer: held | 1 << bit, weight: 1 }),
            _ => Ok(Arrival { layer: held, weight: 1 }),
        });
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.tile(self.0.walls.cell(state.node)) == EXIT
    }
}

/// Such as "ac".
fn keys_held(held: u32) -> String {
    (0..KEYS).filter(|bit| held & 1 << bit != 0).map(|bit| key(bit).letter).collect()
}

/// Makes the target an exit, and scatters a few of the first keys and their doors.
fn lock_the_way(parts: &mut Parts, dice: &mut Dice) {
    parts.target.into_iter().for_each(|target| parts.set_tile(target, EXIT));
    let kinds = (parts.walls.open_count() / 20).clamp(1, KEYS.into()) as u8;
    (1..=2 * kinds).for_each(|place| sprinkle(parts, dice, Tile(EXIT.0 + place)));
}
