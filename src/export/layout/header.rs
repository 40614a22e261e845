//! What stands above a board: the names, the step, the result and the timeline.

use super::{Column, Subject, layer_cost};
use crate::export::font::{self, Font};
use crate::export::scene::{Figure, Point, Scene};
use crate::replay::Moment;
use crate::teach;

pub fn title(scene: &mut Scene, column: Column, top: f32, subject: Subject, step: usize) -> f32 {
    let (name_font, font, y) = (Font::bold(19.0), Font::regular(15.0), top + 8.0);
    let grid = subject.sides[0].map().grid();
    let mut about = format!("   {}×{}", grid.width(), grid.height());
    let mut right = column.right_at(y);
    if let [only] = subject.sides {
        about += &format!(" · {}", teach::title(only.algorithm()));
        right = result(scene, right, Font::bold(17.0), only.at(step));
    }
    let count = tr!("export.step", step = step, steps = subject.steps());
    scene.text_before(right, font, scene.palette.text, &count);

    // The room is what the last step leaves, so that the name is the same in every frame.
    let mut taken =
        font.width(&tr!("export.step", step = subject.steps(), steps = subject.steps()));
    if let [only] = subject.sides {
        taken += Font::bold(17.0).width(&only.answer().to_string()) + RESULT_GAP;
    }
    let room = column.width - taken - font.width(&about) - 16.0;
    let name = name_font.shorten(&font::drawable(subject.name), room);
    let end = scene.text(column.left_at(y), name_font, scene.palette.text, &name);
    scene.text(end, font, scene.palette.faint, &about);
    y + 14.0
}

/// The line above each of two searches.
pub fn side_title(scene: &mut Scene, column: Column, top: f32, moment: Moment) -> f32 {
    let (font, y) = (Font::bold(15.0), top + 20.0);
    let right = result(scene, column.right_at(y), font, moment);
    let title = font.shorten(&teach::title(moment.recording().algorithm()), right.x - column.left);
    scene.text(column.left_at(y), font, scene.palette.accent, &title);
    y + 10.0
}

const RESULT_GAP: f32 = 14.0;

/// Writes the answer once there is one, and returns where the room to its left ends.
fn result(scene: &mut Scene, right: Point, font: Font, moment: Moment) -> Point {
    if !moment.is_last() {
        return right;
    }
    let (recording, palette) = (moment.recording(), scene.palette);
    let colour = match (recording.correction(), recording.beam()) {
        (Some(_), _) => palette.wrong,
        (None, Some(_)) => palette.right,
        (None, None) => palette.text,
    };
    scene.text_before(right, font, colour, &recording.answer().to_string()).moved(-RESULT_GAP, 0.0)
}

/// The steps so far, in the colours of their layers. The column is `span` steps wide, so the
/// shorter of two searches has the shorter line.
pub fn timeline(scene: &mut Scene, column: Column, top: f32, moment: Moment, span: usize) -> f32 {
    let (recording, palette) = (moment.recording(), scene.palette);
    let mut bar = column.row(scene.scale.snap(top + 6.0), scene.scale.snap(4.0));
    let along = |step: usize| column.width * step as f32 / span.max(1) as f32;
    bar.width = along(recording.steps()).max(1.0);
    let parts = bar.width.ceil() as usize;
    let colours = (0..parts).map(|part| {
        let step = 1 + part * recording.steps() / parts;
        let bright = palette.layer(recording.band(layer_cost(recording, step))).bright;
        if step <= moment.step() { bright } else { bright.mix(palette.background, 0.75) }
    });
    scene.tiles(bar, parts, colours.collect());
    let now = Point::new(column.left + along(moment.step()), bar.centre().y);
    scene.fill(Figure::disc(now, 4.5), palette.text);
    bar.bottom() + 10.0
}
