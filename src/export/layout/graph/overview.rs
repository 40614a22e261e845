//! What stands under the excerpt of a large graph: what was left out, and a square for every node.

use mirrorbeam::map::Node;

use super::Shown;
use crate::export::font::Font;
use crate::export::layout::column::Column;
use crate::export::picture::{Area, Picture};
use crate::timeline::Reach;

const FONT: Font = Font::regular(12.0);
const HEIGHT: f32 = 26.0;

pub(super) fn draw(picture: &mut Picture, shown: &Shown, column: Column, top: f32) -> f32 {
    if shown.figure.centre.is_none() {
        return top;
    }
    let (graph, palette, edges) = (&shown.graph, picture.palette, shown.figure.edges.len());
    let write = |picture: &mut Picture, y: f32, note: String| {
        picture.text(column.left_at(y), FONT.shrunk(&note, column.width), palette.faint, &note);
    };
    let all = edges + shown.figure.left_out;
    write(picture, top + 14.0, tr!("export.graph.excerpt", shown = edges, all = all));
    let Some(moment) = graph.moment else { return top + 24.0 };
    write(picture, top + 32.0, tr!("export.graph.every_node"));

    let (nodes, regions) = (graph.network.nodes, moment.regions());
    let side = (column.width * HEIGHT / nodes as f32).sqrt();
    let columns = nodes.div_ceil((HEIGHT / side).ceil() as usize);
    let colour = |node: usize| {
        let cell = graph.puzzle.parts().cell_of(node as Node);
        let region = || regions?.in_square(0, cell).map(|region| palette.region(region));
        match moment.reach(0, cell) {
            Reach::Settled(cost) => {
                let band = region().unwrap_or(palette.band(moment.recording().band(cost)));
                band.tint[0].mix(band.bright, 0.4)
            }
            Reach::Waiting => palette.waiting,
            Reach::Unseen => palette.floor[1],
        }
    };
    let mut colours = Vec::from_iter((0..nodes).map(colour));
    colours.resize(nodes.next_multiple_of(columns), palette.background);
    let area = Area::new(column.left_at(picture.scale.snap(top + 43.0)), column.width, HEIGHT);
    picture.mosaic(area, columns, colours);
    area.bottom() + 2.0
}
