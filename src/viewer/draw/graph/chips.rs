//! Where the nodes go: each a chip with its name, on its pin or as near to it as there is room.

use mirrorbeam::map::{Network, Node, Pin};
use ratatui::layout::{Margin, Rect};

use super::occupancy::{Holder, Occupancy};
use crate::scene::graph::Figure;
use crate::scene::node_name;
use crate::viewer::model::graph_view::point_in;
use crate::words::text::width;

/// The lengths that names are cut to, as room runs short.
pub const NAME_COLUMNS: [usize; 4] = [20, 12, SHORT_NAME, 5];
/// A name is cut to less than this only if something would be lost otherwise.
pub const SHORT_NAME: usize = 8;
/// How far a chip may be moved from its pin, in rows. It may go three times as many columns.
const FURTHEST_NUDGE: i32 = 2;

/// One column in this many is kept on each side for costs. An excerpt has all of its costs there.
const COST_SHARE_IN_EXCERPT: u16 = 8;
const COST_SHARE: u16 = 16;
const MOST_COST_COLUMNS: u16 = 6;
/// A row is kept free above and below the frame for each this many, up to a limit.
const ROWS_FOR_A_MARGIN: u16 = 9;
const MOST_MARGIN_ROWS: u16 = 2;
/// The most room that a frame takes for each node. A graph of fewer nodes gets as much as this many.
const COLUMNS_FOR_A_NODE: u16 = 6;
const ROWS_FOR_A_NODE: u16 = 2;
const FEWEST_NODES_COUNTED: usize = 15;
/// Those rows include the ones around the frame.
const ROWS_AROUND: u16 = 5;
/// How many columns a frame may have for each of its rows. One of very few rows may still be wide.
const FEWEST_COLUMNS_A_ROW: u16 = 2;
const MOST_COLUMNS_A_ROW: u16 = 6;
const FEWEST_ROWS_COUNTED: u16 = 4;

pub struct Chip {
    pub node: Node,
    /// Its name, and a column on each side.
    pub area: Rect,
    pub name: String,
    /// It had to be moved or its name cut.
    pub is_cramped: bool,
}

impl Chip {
    pub fn name_columns(&self) -> usize {
        usize::from(self.area.width) - 2
    }
}

/// Gives the frame that the pins are spread over, and the chips that there was room for.
pub fn place(
    network: &Network,
    figure: &Figure,
    name_columns: usize,
    occupancy: &mut Occupancy,
) -> (Rect, Vec<Chip>) {
    let names =
        Vec::from_iter(figure.nodes.iter().map(|&(node, _)| node_name(network, node, usize::MAX)));
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0).min(name_columns);
    let frame = frame_in(occupancy.area, figure, widest);
    let chip = |(&(node, pin), whole): (&(Node, Pin), &String)| {
        let name = node_name(network, node, name_columns);
        let (point, columns) = (point_in(frame, pin), width(&name).max(1) + 2);
        let (x, y) = (i32::from(point.x) - columns as i32 / 2, i32::from(point.y));
        let free = |(across, down)| {
            let area = occupancy.free_span(x + across, y + down, columns)?;
            let is_apart = occupancy.count_near(area, Margin::new(1, 1), Holder::Chip) == 0;
            is_apart.then_some((area, (across, down) != (0, 0)))
        };
        let (area, is_moved) = free((0, 0)).or_else(|| nudges().into_iter().find_map(free))?;
        occupancy.hold(area, Holder::Chip);
        let is_cut = name != *whole && name_columns < NAME_COLUMNS[1];
        Some(Chip { node, area, name, is_cramped: is_moved || is_cut })
    };
    (frame, figure.nodes.iter().zip(&names).filter_map(chip).collect())
}

/// The middle of a room, with margins for the chips and their costs. It is never far from the shape
/// that the graph was laid out for, nor so large that the eye must travel.
fn frame_in(room: Rect, figure: &Figure, widest_name: usize) -> Rect {
    let for_costs = if figure.centre.is_some() {
        room.width / COST_SHARE_IN_EXCERPT
    } else {
        (room.width / COST_SHARE).saturating_sub(widest_name as u16 / 2)
    };
    let margin = Margin::new(
        widest_name as u16 / 2 + 1 + for_costs.clamp(1, MOST_COST_COLUMNS),
        (room.height / ROWS_FOR_A_MARGIN).min(MOST_MARGIN_ROWS),
    );
    let Rect { width, height, .. } = room.inner(margin);
    let nodes = figure.nodes.len().max(FEWEST_NODES_COUNTED) as u16;
    let width = width.min(COLUMNS_FOR_A_NODE * nodes + 1);
    let height = height.min(ROWS_FOR_A_NODE * nodes - ROWS_AROUND);
    let widest = MOST_COLUMNS_A_ROW * height.max(FEWEST_ROWS_COUNTED);
    let highest = (width / FEWEST_COLUMNS_A_ROW).max(1);
    let (width, height) = (width.min(widest), height.min(highest));
    Rect::new((room.width - width) / 2, (room.height - height) / 2, width, height)
}

/// The shortest first.
fn nudges() -> Vec<(i32, i32)> {
    let rows = -FURTHEST_NUDGE..=FURTHEST_NUDGE;
    let row = |down| (-3 * FURTHEST_NUDGE..=3 * FURTHEST_NUDGE).map(move |across| (across, down));
    let mut nudges = Vec::from_iter(rows.flat_map(row));
    nudges.sort_by_key(|&(across, down)| across * across + 6 * down * down);
    nudges
}
