//! What the problems on a number line share. A position is a node, and the line is wrapped into rows.

use std::iter;
use std::sync::Arc;

use super::{Board, Definition, Ends, Format, Judge, Outline, Parts};
use super::{PuzzleError, RouteStyle, TileKind};
use crate::map::{self, Cell, Dice, Grid, Node, Way};
use crate::solver::{Edge, Move, Obstacle, Space, State, Weights};

/// The largest start or target on a number line.
pub const MAX_POSITION: usize = 100_000;

/// A line takes the first of these widths that leaves it at most twice as high as it is wide.
const WIDTHS: [usize; 6] = [10, 20, 50, 100, 200, 300];

pub const WAYS: [Way; 3] =
    [Way::on_line("minus", 1, -1), Way::on_line("plus", 1, 1), Way::on_line("double", 2, 0)];

/// `N K`.
const FORMAT: Format = Format::Pair {
    read: |bytes| {
        let pairs = map::read_pairs(bytes, MAX_POSITION)?;
        pairs.into_iter().map(|(from, to)| Ok(between(from, to)?)).collect()
    },
    write: |parts, out| {
        let [from, to] = ends(parts);
        writeln!(out, "{from} {to}")
    },
};

/// The facts of a problem on a line, where doubling has the weight `DOUBLING`.
pub const fn definition<const DOUBLING: u32>(
    name: &'static str,
    number: u32,
    judge: Judge,
) -> Definition {
    Definition {
        board: Board { outline: Outline::Line, route: RouteStyle::Hops },
        tiles: &[TileKind::FLOOR],
        ends: Ends::Both,
        ways: &WAYS,
        adapt_generated: pick_positions,
        ..Definition::of::<NumberLine<DOUBLING>>(name, number, FORMAT, judge, |parts| {
            let [source, target] = ends(&parts);
            Arc::new(NumberLine::<DOUBLING> { source, target })
        })
    }
}

/// A route never needs to go more than one past the larger end, so the line stops there.
fn between(from: usize, to: usize) -> Result<Parts, PuzzleError> {
    if from.max(to) > MAX_POSITION {
        return Err(PuzzleError::PositionTooLarge);
    }
    let last = from.max(to) + 1;
    let width = WIDTHS.into_iter().find(|width| last < 2 * width * width).unwrap_or(1);
    let mut grid = Grid::new(width, last / width + 1)?;
    (last % width + 1..width).for_each(|col| grid.set_wall(Cell::new(last / width, col), true));
    let [source, target] = [from, to].map(|end| grid.cell(end as Node));
    Ok(Parts::between(grid, source, target))
}

/// The line between the ends of any grid, each standing for its place in reading order.
pub(super) fn wrapped_afresh(parts: &Parts) -> Result<Parts, PuzzleError> {
    let [from, to] = ends(parts);
    between(from as usize, to as usize)
}

fn ends(parts: &Parts) -> [Node; 2] {
    [parts.source, parts.target].map(|end| end.map_or(0, |cell| parts.walls.node(cell)))
}

/// x leads to x − 1 and x + 1 at weight 1, and to 2x at the weight `DOUBLING`.
#[derive(Debug)]
struct NumberLine<const DOUBLING: u32> {
    source: Node,
    target: Node,
}

impl<const DOUBLING: u32> Space for NumberLine<DOUBLING> {
    const WEIGHTS: Weights = if DOUBLING == 0 { Weights::ZeroOrOne } else { Weights::AllOne };

    fn starts(&self) -> impl Iterator<Item = State> {
        iter::once(State::at(self.source))
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, mut visit: impl FnMut(Move)) {
        let (x, last) = (from.node, self.source.max(self.target) + 1);
        let jump = |way: Way, to: Node, weight: u32| {
            let edge = (to <= last).then_some(Edge { next: State::at(to), weight });
            Move { way, edge: edge.ok_or(Obstacle::BORDER) }
        };
        visit(jump(WAYS[0], x.wrapping_sub(1), 1));
        visit(jump(WAYS[1], x + 1, 1));
        visit(jump(WAYS[2], 2 * x, DOUBLING));
    }

    fn is_goal(&self, state: State) -> bool {
        state.node == self.target
    }
}

/// Takes the cells for positions, and picks a start among the first and a target among the last.
fn pick_positions(parts: &mut Parts, dice: &mut Dice) {
    let length = (parts.walls.width() * parts.walls.height() - 1).min(MAX_POSITION + 1);
    let quarter = length.div_ceil(4);
    parts.source = Some(parts.walls.cell(dice.below(quarter) as Node));
    parts.target = Some(parts.walls.cell((length - 1 - dice.below(quarter)) as Node));
}
