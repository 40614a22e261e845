//! What stands below a board: the key to its colours, and the work done so far.

use mirrorbeam::Algorithm;

use super::plan::Detail;
use super::{Column, board, highest_cost};
use crate::export::font::Font;
use crate::export::scene::{Area, Figure, Scene};
use crate::replay::{Moment, Recording};
use crate::teach;

const FONT: Font = Font::regular(12.5);
const LINE: f32 = 22.0;
/// After this many, the colours come round again.
const SWATCHES: u32 = 5;

pub fn draw(scene: &mut Scene, column: Column, top: f32, moment: Moment, detail: Detail) -> f32 {
    let mut y = top + 19.0;
    let end = layers(scene, column, y, moment.recording(), detail);
    let longest = counters(moment.recording().at(usize::MAX));
    let (line, faint) = (counters(moment), scene.palette.faint);
    if column == Column::WHOLE && end + FONT.width(&longest) + 40.0 < column.right_at(y).x {
        scene.text_before(column.right_at(y), FONT, faint, &line);
    } else {
        y += LINE;
        scene.text(column.left_at(y), FONT.shrunk(&line, column.width), faint, &line);
    }
    y + LINE / 2.0
}

fn counters(moment: Moment) -> String {
    let counters = moment.counters();
    tr!(
        "export.counters",
        pops = counters.pops,
        pushes = counters.pushes,
        stale = counters.stale_pops,
        frontier = teach::frontier_word(moment.recording().algorithm()),
        largest = counters.largest_frontier
    )
}

/// The first few layers, each as its costs on its colour. Returns where they end.
fn layers(scene: &mut Scene, column: Column, y: f32, recording: &Recording, detail: Detail) -> f32 {
    let palette = scene.palette;
    let unit = match recording.algorithm() {
        Algorithm::Bfs => tr!("export.legend.moves"),
        _ => tr!("export.legend.mirrors"),
    };
    let mut pen = scene.text(column.left_at(y), FONT, palette.faint, &unit).moved(8.0, 0.0);
    let highest = highest_cost(recording);
    let first_of = |band: u32| (0..=highest).find(|&cost| recording.band(cost) == band);
    for band in 0.. {
        let Some(first) = first_of(band) else { break };
        let last = first_of(band + 1).map_or(highest, |next| next - 1);
        let costs = if first == last { first.to_string() } else { format!("{first}–{last}") };
        let swatch = Area::new(pen.moved(0.0, -9.0), FONT.width(&costs) + 14.0, 18.0);
        let rest = format!(" … {highest}");
        if band == SWATCHES || swatch.right() + FONT.width(&rest) > column.right_at(y).x {
            return scene.text(pen, FONT, palette.faint, &rest).x;
        }
        scene.fill(Figure::Rounded(swatch, 3.0), board::layer_colour(palette, detail, band, 1));
        scene.text_around(swatch.centre(), FONT, palette.text, &costs);
        pen.x = swatch.right() + 3.0;
    }
    pen.x
}
