//! What sets the slices of a box apart: a frame and a name for each.

use mirrorbeam::map::Cell;

use super::placement::Placement;
use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Picture, Point};

const NAME: Font = Font::bold(12.0);
/// The room for the names of the top row, above the numbers of the columns.
pub const ABOVE: f32 = 18.0;

pub fn draw_frames(picture: &mut Picture, placement: Placement) {
    for area in areas(placement) {
        picture.stroke(Figure::Rounded(area.inset(-0.5), 0.5), picture.palette.border, 1.0);
    }
}

/// A name stands above its slice, or in its corner if the gap is too narrow. A small slice has only
/// its number, and a tiny one not even that.
pub fn draw_names(picture: &mut Picture, placement: Placement) {
    let (palette, gap) = (picture.palette, placement.plan.cell);
    let name = |slice: usize| tr!("map.slice", slice = slice);
    let last = placement.puzzle.parts().slices().count - 1;
    for (slice, area) in areas(placement).enumerate() {
        let fits = |text: &str| NAME.width(text) + 4.0 <= area.width + gap / 2.0;
        let text = if fits(&name(last)) { name(slice) } else { slice.to_string() };
        let y = match area.y - placement.area.y < gap {
            true => area.y - ABOVE - 10.0,
            false if gap >= NAME.size + 4.0 => area.y - (gap / 2.0).min(11.0),
            false => area.y + 0.6 * NAME.size,
        };
        if fits(&last.to_string()) && area.height + gap >= 1.5 * NAME.size {
            let tag = Area::new(
                Point::new(area.x, y - 0.6 * NAME.size),
                NAME.width(&text) + 4.0,
                1.2 * NAME.size,
            );
            picture.fill(Figure::Rounded(tag, 2.0), palette.background);
            picture.text_around(tag.centre(), NAME, palette.text, &text);
        }
    }
}

fn areas(placement: Placement) -> impl Iterator<Item = Area> {
    let slices = placement.puzzle.parts().slices();
    (0..slices.count).map(move |slice| {
        let first = placement.area_of(slices.cell(slice, Cell::new(0, 0)));
        let (width, height) =
            (slices.width as f32 * first.width, slices.height as f32 * first.height);
        Area { width, height, ..first }
    })
}
