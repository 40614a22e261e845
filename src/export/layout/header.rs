//! What stands above a board: the names, the step, the result and the timeline.

use super::{Column, Subject, layer_cost};
use crate::export::font::{self, Font};
use crate::export::scene::{Area, Figure, Point, Scene};
use crate::replay::Moment;
use crate::teach;

const NAME: Font = Font::bold(19.0);
const RESULT: Font = Font::bold(17.0);
const PLAIN: Font = Font::regular(15.0);
const GAP: f32 = 14.0;

pub fn title(scene: &mut Scene, top: f32, subject: Subject, step: usize) -> f32 {
    let (column, palette, y) = (Column::WHOLE, scene.palette, top + 8.0);
    let count = |step: usize| tr!("export.step", step = step, steps = subject.steps());
    let grid = subject.sides[0].map().grid();
    let mut about = format!("{}×{}", grid.width(), grid.height());
    let mut right = column.right_at(y);
    // The name has the room that the last step leaves, so that it is the same in every frame.
    let mut room = column.width - PLAIN.width(&count(subject.steps())) - 2.0 * GAP;
    if let [only] = subject.sides {
        about += &format!(" · {}", teach::title(only.algorithm()));
        right = result(scene, right, RESULT, only.at(step));
        room -= RESULT.width(&only.answer().to_string()) + GAP;
    }
    scene.text_before(right, PLAIN, palette.text, &count(step));

    let name = NAME.shorten(&font::drawable(subject.name), room - PLAIN.width(&about));
    let end = scene.text(column.left_at(y), NAME, palette.text, &name);
    scene.text(end.moved(GAP, 0.0), PLAIN, palette.faint, &about);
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
    scene.text_before(right, font, colour, &recording.answer().to_string()).moved(-GAP, 0.0)
}

/// The steps so far, in the colours of their layers. The column is `span` steps wide, so the
/// shorter of two searches has the shorter line.
pub fn timeline(scene: &mut Scene, column: Column, top: f32, moment: Moment, span: usize) -> f32 {
    let (recording, palette) = (moment.recording(), scene.palette);
    let along = |step: usize| column.width * step as f32 / span.max(1) as f32;
    let y = scene.scale.snap(top + 8.0);
    for (steps, reach, fade) in [(recording.steps(), 1.0, 0.55), (moment.step(), 2.5, 0.0)] {
        let parts = along(steps).ceil() as usize;
        let colours = (0..parts).map(|part| {
            let cost = layer_cost(recording, 1 + (part as f32 / along(1)) as usize);
            palette.layer(recording.band(cost)).bright.mix(palette.background, fade)
        });
        if parts > 0 {
            let bar = Area::new(column.left_at(y - reach), parts as f32, 2.0 * reach);
            scene.tiles(bar, parts, colours.collect());
        }
    }
    scene.fill(Figure::disc(Point::new(column.left + along(moment.step()), y), 5.0), palette.text);
    y + 12.0
}
