//! The arrays that a program would keep: each node's cost and parent. Where they do not fit, the
//! table keeps the nodes that the search is busy with.

use std::sync::Arc;

use mirrorbeam::map::Node;
use ratatui::layout::Rect;

use super::styles::tone_of;
use crate::scene::graph::{GraphScene, NodeFacts};
use crate::scene::node_name;
use crate::viewer::draw::area::{indent, narrow, row, take_top};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::model::graph_view::GraphView;
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::width;

/// The nodes, their costs and their parents. A table too wide for its area goes on in another band.
pub const ROWS: usize = 3;
const LONGEST_NAME: usize = 10;
const NARROWEST: usize = 3;

struct Column {
    node: Node,
    facts: NodeFacts,
    texts: [String; ROWS],
    /// Its width, with the space before it.
    columns: usize,
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &GraphScene<'_>, focus: Node) {
    let most_bands = (usize::from(area.height) + 1) / (ROWS + 1);
    let headings = scene.headings();
    let gutter = headings.iter().map(|heading| width(heading)).max().unwrap_or(0);
    // The last column is kept for the sign that there is more.
    let room = usize::from(area.width).saturating_sub(gutter + 1);
    let shown = columns_that_fit(scene, focus, room, most_bands);
    let (mut rest, mut chips) = (area, Vec::new());
    for columns in bands(&shown, room) {
        let band = take_top(&mut rest, ROWS + 1);
        for (line, heading) in headings.iter().enumerate() {
            canvas.write(row(band, line), heading, Tone::Faint);
        }
        let mut free = indent(band, gutter);
        for Column { node, facts, texts, columns } in columns {
            let own = narrow(free, *columns);
            free = indent(free, *columns);
            let cell = |line| row(own, line);
            let tone = tone_of(facts);
            let plain = if tone == Tone::Strong { Tone::Plain } else { tone };
            for (line, text) in texts.iter().enumerate() {
                canvas.write_right(cell(line), text, if line == 0 { tone } else { plain });
            }
            chips.push((*node, cell(0)));
        }
    }
    if let Some((_, last)) = chips.last().filter(|_| shown.len() < scene.network.nodes) {
        canvas.write(Rect { x: last.right(), width: 1, ..*last }, "…", Tone::Faint);
    }
    let view = GraphView { nodes: scene.network.nodes, chips, ..GraphView::default() };
    let view = Arc::new(view);
    view.chips.iter().for_each(|&(_, cell)| canvas.spot(cell, Target::Graph(Arc::clone(&view))));
}

/// In the order of their nodes.
fn columns_that_fit(
    scene: &GraphScene<'_>,
    focus: Node,
    room: usize,
    most_bands: usize,
) -> Vec<Column> {
    let nodes = scene.network.nodes;
    // With room to spare, every column is wide enough for any name, so that none moves.
    let name_width = |node| width(&node_name(scene.network, node, LONGEST_NAME));
    let widest = || (0..nodes as Node).map(name_width).max().unwrap_or(0);
    let least = match room / nodes.div_ceil(most_bands.max(1)) {
        ..=NARROWEST => NARROWEST,
        each => each.min(widest().max(NARROWEST) + 1),
    };
    let mut shown = Vec::<Column>::new();
    for node in scene.busiest(focus, room / least * most_bands) {
        let place = shown.partition_point(|column| column.node < node);
        shown.insert(place, column(scene, node, least));
        if shown[place].columns > room || bands(&shown, room).count() > most_bands {
            shown.remove(place);
            break;
        }
    }
    shown
}

fn bands(columns: &[Column], room: usize) -> impl Iterator<Item = &[Column]> {
    let mut used = 0;
    columns.chunk_by(move |last, next| {
        let fits = used + last.columns + next.columns <= room;
        used = if fits { used + last.columns } else { 0 };
        fits
    })
}

fn column(scene: &GraphScene<'_>, node: Node, least: usize) -> Column {
    let facts = scene.node(node);
    let texts = scene.column(node, &facts, LONGEST_NAME);
    let columns = texts.iter().map(|text| width(text) + 1).fold(least, usize::max);
    Column { node, facts, texts, columns }
}
