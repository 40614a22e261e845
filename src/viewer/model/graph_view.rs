//! Where a graph was drawn, for the mouse and the arrow keys.

use std::sync::Arc;

use mirrorbeam::map::{Heading, Node, Pin};
use ratatui::layout::{Margin, Position, Rect};

use super::spot::{Target, rescale};
use super::workspace::Workspace;

/// In a graph that is not drawn whole, up and down move by this many numbers.
const NUMBERS_IN_A_LEAP: Node = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GraphView {
    /// The pins are spread over this area.
    pub frame: Rect,
    /// If not, it shows one node with its neighbours, and pins mean nothing.
    pub is_whole: bool,
    /// How many nodes the whole graph has.
    pub nodes: usize,
    pub chips: Vec<(Node, Rect)>,
    /// Each edge's place in the network's list, and the characters that show it.
    pub edges: Vec<(usize, Vec<Position>)>,
}

impl Workspace {
    /// The graph in the frame last drawn, or the left one of two.
    pub fn graph_view(&self) -> Option<Arc<GraphView>> {
        self.drawn.spots.iter().find_map(|spot| match &spot.target {
            Target::Graph(view) => Some(Arc::clone(view)),
            _ => None,
        })
    }
}

impl GraphView {
    /// The node under a point, or right beside it.
    pub fn node_at(&self, point: Position) -> Option<Node> {
        let within =
            |margin: Margin| self.chips.iter().find(|(_, chip)| chip.outer(margin).contains(point));
        within(Margin::new(0, 0)).or_else(|| within(Margin::new(1, 0))).map(|&(node, _)| node)
    }

    /// The edge under a point, or right beside it.
    pub fn edge_at(&self, point: Position) -> Option<usize> {
        let cells = self.edges.iter().flat_map(|(edge, cells)| cells.iter().map(|at| (*edge, at)));
        let distance = |at: &Position| at.x.abs_diff(point.x) + 2 * at.y.abs_diff(point.y);
        let nearest = cells.map(|(edge, at)| (distance(at), edge)).min();
        nearest.filter(|&(distance, _)| distance <= 1).map(|(_, edge)| edge)
    }

    /// The pin at a point, or at the nearest point of the frame.
    pub fn pin_at(&self, point: Position) -> Pin {
        let along = |at: u16, first: u16, length: u16| {
            let last = length.saturating_sub(1);
            rescale(at.saturating_sub(first).min(last).into(), last.into(), Pin::SIDE.into()) as u16
        };
        let Rect { x, y, width, height } = self.frame;
        Pin { x: along(point.x, x, width), y: along(point.y, y, height) }
    }

    pub fn point_of(&self, pin: Pin) -> Position {
        point_in(self.frame, pin)
    }

    /// The pin one press of an arrow away, which is a row or two columns.
    pub fn pin_beside(&self, pin: Pin, heading: Heading) -> Pin {
        let Position { x, y } = self.point_of(pin);
        match heading {
            Heading::Up => Pin { x: pin.x, ..self.pin_at(Position::new(x, y.saturating_sub(1))) },
            Heading::Down => Pin { x: pin.x, ..self.pin_at(Position::new(x, y + 1)) },
            Heading::Left => Pin { y: pin.y, ..self.pin_at(Position::new(x.saturating_sub(2), y)) },
            Heading::Right => Pin { y: pin.y, ..self.pin_at(Position::new(x + 2, y)) },
        }
    }

    /// The node that an arrow leads to: the nearest that way or, in a large graph, the next by number.
    pub fn next_node(&self, from: Node, heading: Heading) -> Node {
        let centre = |chip: &Rect| [2 * chip.x + chip.width, 4 * chip.y].map(i32::from);
        let here = self.chips.iter().find(|&&(node, _)| node == from && self.is_whole);
        let Some([x, y]) = here.map(|(_, chip)| centre(chip)) else {
            let next = match heading {
                Heading::Up => from.saturating_sub(NUMBERS_IN_A_LEAP),
                Heading::Left => from.saturating_sub(1),
                Heading::Down => from + NUMBERS_IN_A_LEAP,
                Heading::Right => from + 1,
            };
            return next.min(self.nodes.saturating_sub(1) as Node);
        };
        let rank = |(node, chip): &(Node, Rect)| {
            let [across, down] = [centre(chip)[0] - x, centre(chip)[1] - y];
            let (ahead, aside) = match heading {
                Heading::Up => (-down, across.abs()),
                Heading::Left => (-across, down.abs()),
                Heading::Down => (down, across.abs()),
                Heading::Right => (across, down.abs()),
            };
            // One that lies more to the side than ahead is for another arrow, unless there is no other.
            (ahead > 1).then_some((aside > ahead, ahead + 3 * aside / 2, *node))
        };
        self.chips.iter().filter_map(rank).min().map_or(from, |(.., node)| node)
    }
}

/// Where a pin is when the pins are spread over a frame.
pub fn point_in(Rect { x, y, width, height }: Rect, pin: Pin) -> Position {
    let along = |at: u16, length: u16| {
        rescale(at.min(Pin::SIDE).into(), Pin::SIDE.into(), length.saturating_sub(1).into()) as u16
    };
    Position::new(x + along(pin.x, width), y + along(pin.y, height))
}
