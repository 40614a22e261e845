//! The minutes that a runner needs to leave a burning maze, the step out included.
//!
//! It takes two searches. The first spreads every fire at once, to learn when each cell burns. The
//! second is the runner's, who may enter a cell only before that minute.

use std::sync::{Arc, OnceLock};

use crate::problem::common::*;
use crate::solver::{CostTable, UNSEEN, unrecorded};

const FORMAT: Format =
    Format::Grid { header: Header::RowsFirst, gap: "", symbols: &[".", "#", "F", "J"] };

pub const FIRE: Tile = Tile(2);

pub const DEFINITION: Definition = Definition {
    topic: Topic::ManyStarts,
    no_answer: "IMPOSSIBLE",
    tiles: &[
        TileKind::FLOOR,
        TileKind::WALL,
        TileKind { name: "fire", letter: 'F', glyph: Some(Glyph::Flame), role: Role::Hazard },
    ],
    ends: Ends::Source,
    maps: bundle!("maps/fire": "escape", "pincer", "no-fire", "firewall", "same-minute", "doorstep"),
    kinds: &[Kind::Scatter, Kind::Maze, Kind::Rooms],
    adapt_generated: light_fires,
    ..Definition::of::<Escape>("fire", 4179, FORMAT, Judge::new(1..=1000, 1, 256), |parts| {
        Arc::new(Escape { spread: Spread(parts), minutes: OnceLock::new() })
    })
};

/// The first search.
#[derive(Debug)]
struct Spread(Arc<Parts>);

impl Space for Spread {
    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.nodes_with(FIRE).map(State::at)
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        walk(&self.0.walls, from, Obstacle::WALL, visit);
    }
}

/// The second search.
#[derive(Debug)]
struct Escape {
    spread: Spread,
    /// The minute at which each cell burns. It waits until it is needed, so that editing is quick.
    minutes: OnceLock<CostTable>,
}

impl Escape {
    fn minutes(&self) -> &CostTable {
        self.minutes.get_or_init(|| unrecorded::search(&self.spread).best)
    }
}

impl Space for Escape {
    fn starts(&self) -> impl Iterator<Item = State> {
        self.spread.0.start().into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, minute: u32, mut visit: impl FnMut(Move)) {
        let burns_at = self.minutes();
        let in_time = move |edge: Edge| {
            if minute + 1 < burns_at[edge.next] { Ok(edge) } else { Err(Obstacle("fire")) }
        };
        self.spread.for_each_move(
            from,
            minute,
            #[inline(always)]
            |tried| {
                visit(Move { edge: tried.edge.and_then(in_time), ..tried });
            },
        );
    }

    fn is_goal(&self, state: State) -> bool {
        let grid = &self.spread.0.walls;
        let (row, col) = (grid.cell(state.node).row(), grid.cell(state.node).col());
        row == 0 || col == 0 || row + 1 == grid.height() || col + 1 == grid.width()
    }

    fn answer(&self, found: &Findings) -> Answer {
        found.goal_cost.map(|minute| minute + 1).into()
    }

    fn closes_at(&self, node: Node) -> Option<u32> {
        Some(self.minutes()[State::at(node)]).filter(|&minute| minute != UNSEEN)
    }
}

/// Puts the runner on the open cell nearest the centre, and lights up to three fires.
fn light_fires(parts: &mut Parts, dice: &mut Dice) {
    let (row, col) = (parts.walls.height() / 2, parts.walls.width() / 2);
    let open = parts.walls.cells().filter(|&cell| !parts.walls.is_wall(cell));
    parts.source = open.min_by_key(|cell| cell.row().abs_diff(row) + cell.col().abs_diff(col));
    sprinkle(parts, dice, FIRE);
}
