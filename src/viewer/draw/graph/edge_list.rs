//! The edges of the inspected node, in words.

use mirrorbeam::map::Node;
use mirrorbeam::problem::Puzzle;
use ratatui::layout::Rect;

use super::chips::NAME_COLUMNS;
use crate::scene::node_name;
use crate::viewer::draw::area::{indent, take_top};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::tone::Tone;
use crate::words::text::{count, width};

/// Their number, and then as many as fit: such as `→b 7`, `←c 2`, or `↔d 1` for both ways.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, puzzle: &Puzzle, node: Node) {
    let network = &puzzle.parts().network;
    let mut edges = Vec::from_iter(puzzle.edges_at(node).map(|(_, edge)| edge));
    edges.sort_by_key(|edge| edge.is_one_way && edge.from != node);
    let heading = count("unit.edge", edges.len());
    let mut line = indent(canvas.write(take_top(&mut area, 1), &heading, Tone::Faint), 2);
    let both_ways = if canvas.ink.display.ascii { "=" } else { "↔" };
    for edge in edges {
        let (sign, other) = match (edge.is_one_way, edge.from == node) {
            (true, true) => ("→", edge.to),
            (true, false) => ("←", edge.from),
            (false, true) => (both_ways, edge.to),
            (false, false) => (both_ways, edge.from),
        };
        let name = node_name(network, other, NAME_COLUMNS[0]);
        let weight = if puzzle.has_weights() { format!(" {}", edge.weight) } else { String::new() };
        // The last two columns are kept for the sign that there are more.
        if 1 + width(&name) + weight.len() + 3 > line.width.into() {
            if area.is_empty() {
                canvas.write(line, "…", Tone::Faint);
                return;
            }
            line = take_top(&mut area, 1);
        }
        line = canvas.write(line, sign, Tone::Faint);
        line = canvas.write(line, &name, Tone::Strong);
        line = indent(canvas.write(line, &weight, Tone::Soft), 2);
    }
}
