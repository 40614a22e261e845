//! Where the nodes go: each a chip with its name, on its pin or as near to it as there is room.

use mirrorbeam::map::{Network, Node, Pin};
use ratatui::layout::{Margin, Rect};
use unicode_segmentation::UnicodeSegmentation;

use super::sheet::{Holder, Sheet};
use crate::scene::graph::Figure;
use crate::viewer::model::graph_view::point_in;
use crate::words::text::{harmless, width};

/// The lengths that names are cut to, as room runs short.
pub const NAME_COLUMNS: [usize; 4] = [20, 12, SHORT_NAME, 5];
/// A name is cut to less than this only if something would be lost otherwise.
pub const SHORT_NAME: usize = 8;
/// How far a chip may be moved from its pin, in rows. It may go three times as many columns.
const FURTHEST_NUDGE: i32 = 2;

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
    sheet: &mut Sheet,
) -> (Rect, Vec<Chip>) {
    let names = Vec::from_iter(figure.nodes.iter().map(|&(node, _)| harmless(&network.name(node))));
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0).min(name_columns);
    let frame = frame_in(sheet.area, figure, widest);
    let chip = |(&(node, pin), whole): (&(Node, Pin), &String)| {
        let name = abridged(whole, name_columns);
        let (point, columns) = (point_in(frame, pin), width(&name).max(1) + 2);
        let (x, y) = (i32::from(point.x) - columns as i32 / 2, i32::from(point.y));
        let free = |(across, down)| {
            let area = sheet.free_span(x + across, y + down, columns)?;
            let is_apart = sheet.count_near(area, Margin::new(1, 1), Holder::Chip) == 0;
            is_apart.then_some((area, (across, down) != (0, 0)))
        };
        let (area, is_moved) = free((0, 0)).or_else(|| nudges().into_iter().find_map(free))?;
        sheet.hold(area, Holder::Chip);
        let is_cut = name != *whole && name_columns < NAME_COLUMNS[1];
        Some(Chip { node, area, name, is_cramped: is_moved || is_cut })
    };
    (frame, figure.nodes.iter().zip(&names).filter_map(chip).collect())
}

/// The middle of a room, with margins for the chips and their costs. It is never far from the shape
/// that the graph was laid out for, nor so large that the eye must travel.
fn frame_in(room: Rect, figure: &Figure, widest_name: usize) -> Rect {
    let for_costs = if figure.centre.is_some() {
        room.width / 8
    } else {
        (room.width / 16).saturating_sub(widest_name as u16 / 2)
    };
    let margin =
        Margin::new(widest_name as u16 / 2 + 1 + for_costs.clamp(1, 6), (room.height / 9).min(2));
    let Rect { width, height, .. } = room.inner(margin);
    let nodes = figure.nodes.len().max(15) as u16;
    let (width, height) = (width.min(6 * nodes + 1), height.min(2 * nodes - 5));
    let (width, height) = (width.min(6 * height.max(4)), height.min((width / 2).max(1)));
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

/// A long name loses its middle, since names that start alike often differ at the end.
pub fn abridged(name: &str, columns: usize) -> String {
    if width(name) <= columns {
        return name.to_owned();
    }
    let fitting = |columns: usize| {
        let mut used = 0;
        move |symbol: &&str| {
            used += width(symbol);
            used <= columns
        }
    };
    let tail = name.graphemes(true).rev().take_while(fitting(columns.saturating_sub(1) / 2));
    let tail = &name[name.len() - tail.map(str::len).sum::<usize>()..];
    let head = name.graphemes(true).take_while(fitting(columns.saturating_sub(1 + width(tail))));
    format!("{}…{tail}", head.collect::<String>())
}
