//! The arrays that a program would keep: each node's cost and parent. Where they do not fit, the
//! table turns to the page with the node in focus.

use std::sync::Arc;

use mirrorbeam::map::Node;
use ratatui::layout::Rect;

use super::chips::abridged;
use super::styles::tone_of;
use crate::scene::graph::{GraphScene, NodeFacts};
use crate::viewer::draw::area::{indent, narrow, row, take_top};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::model::graph_view::GraphView;
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::{harmless, width};

/// The nodes, their costs and their parents. A table too wide for its area goes on in another band.
pub const ROWS: usize = 3;
const LONGEST_NAME: usize = 10;
/// Columns are at least this far apart where there is room, so that they keep still as costs grow.
const ROOMY_COLUMN: usize = 4;

struct Column {
    node: Node,
    facts: NodeFacts,
    texts: [String; ROWS],
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &GraphScene<'_>, focus: Node) {
    let bands = (usize::from(area.height) + 1) / (ROWS + 1);
    let headings = [tr!("graph.table.node"), scene.measure_name(), tr!("graph.table.parent")];
    let gutter = headings.iter().map(|heading| width(heading)).max().unwrap_or(0) + 1;
    // The last column is kept for the sign that there is more.
    let room = usize::from(area.width).saturating_sub(gutter + 1);
    let (page, each) = page(scene, focus, room, bands);
    let (mut rest, mut chips) = (area, Vec::new());
    for columns in page.chunks((room / each).max(1)) {
        let band = take_top(&mut rest, ROWS + 1);
        for (line, heading) in headings.iter().enumerate() {
            canvas.write(row(band, line), heading, Tone::Faint);
        }
        for (place, Column { node, facts, texts }) in columns.iter().enumerate() {
            let cell = |line| narrow(indent(row(band, line), gutter + place * each), each);
            let tone = tone_of(facts);
            let plain = if tone == Tone::Strong { Tone::Plain } else { tone };
            for (line, text) in texts.iter().enumerate() {
                canvas.write_right(cell(line), text, if line == 0 { tone } else { plain });
            }
            chips.push((*node, cell(0)));
        }
    }
    if let Some((_, last)) = chips.last().filter(|_| page.len() < scene.network.nodes) {
        canvas.write(Rect { x: last.right(), width: 1, ..*last }, "…", Tone::Faint);
    }
    let view = GraphView { nodes: scene.network.nodes, chips, ..GraphView::default() };
    let view = Arc::new(view);
    view.chips.iter().for_each(|&(_, cell)| canvas.spot(cell, Target::Graph(Arc::clone(&view))));
}

/// The columns of the page that holds a node, and how wide each is.
fn page(scene: &GraphScene<'_>, focus: Node, room: usize, bands: usize) -> (Vec<Column>, usize) {
    let nodes = scene.network.nodes;
    let mut each = (room / nodes).clamp(3, ROOMY_COLUMN);
    loop {
        let length = room / each * bands;
        let first = (focus as usize).checked_div(length).map_or(0, |page| page * length);
        let page =
            Vec::from_iter((first..nodes.min(first + length)).map(|it| column(scene, it as Node)));
        let widest = page.iter().flat_map(|column| &column.texts).map(|text| width(text)).max();
        match widest {
            Some(widest) if widest >= each => each = widest + 1,
            _ => return (page, each),
        }
    }
}

fn column(scene: &GraphScene<'_>, node: Node) -> Column {
    let facts = scene.node(node);
    let name = |node| abridged(&harmless(&scene.network.name(node)), LONGEST_NAME);
    let texts = [name(node), scene.measure(&facts), facts.parent.map_or("–".to_owned(), name)];
    Column { node, facts, texts }
}
