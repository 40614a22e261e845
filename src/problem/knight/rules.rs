//! The fewest moves that take a knight from one square of a chessboard to another.
//!
//! It is the maze's BFS with other moves: a neighbour is whatever one move reaches, however far.

use std::fmt;
use std::sync::Arc;

use crate::map::{Grid, MAX_SIDE};
use crate::problem::common::*;

const FORMAT: Format = Format::Cases { list: CaseList::CountFirst, read, write };
const JUDGE: Judge = Judge::new(4..=300, 1, 256);

pub const DEFINITION: Definition = Definition {
    board: Board { outline: Outline::Square, route: RouteStyle::Hops },
    tiles: &[TileKind::FLOOR],
    ends: Ends::Both,
    ways: Moves::Knight.ways(),
    algorithms: FOR_ONE_TARGET,
    maps: bundle!("maps/knight": "chessboard", "next-door", "three-boards", "stay-put"),
    adapt_generated: pick_squares,
    ..Definition::of::<Knight>("knight", 7562, FORMAT, JUDGE, |parts| Arc::new(Knight(parts)))
};

#[derive(Debug)]
struct Knight(Arc<Parts>);

impl Space for Knight {
    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.start().into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        each_way(&self.0.walls, from, Moves::Knight.ways(), visit, |_| {
            Ok(Arrival { layer: 0, weight: 1 })
        });
    }

    fn estimate(&self, state: State) -> u32 {
        fewest_moves_left(&self.0, state, Moves::Knight)
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_target(state)
    }
}

/// The side of the board, the knight's square and the goal, on a line each.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let [side] = numbers.line([1..=MAX_SIDE])?;
    let mut square =
        || numbers.line([0..=side - 1, 0..=side - 1]).map(|[row, col]| Cell::new(row, col));
    let board = Grid::new(side, side).expect("the side is within the limit");
    Ok(Parts::between(board, square()?, square()?))
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(out, "{}", parts.walls.width())?;
    let mut ends = [parts.source, parts.target].into_iter().flatten();
    ends.try_for_each(|end| writeln!(out, "{} {}", end.row(), end.col()))
}

/// Clears the board, and picks any two squares.
fn pick_squares(parts: &mut Parts, dice: &mut Dice) {
    let side = parts.walls.width();
    let board = Grid::new(side, side).expect("a grid of this size was generated");
    let [source, target] = [(); 2].map(|()| board.cell(dice.below(side * side) as Node));
    *parts = Parts::between(board, source, target);
}
