//! What a problem puts in the cells of a small map, apart from the search: tomatoes and fire.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Glyph, Role};

use super::marks;
use super::placement::Placement;
use crate::export::font::Font;
use crate::export::picture::{Picture, Point};
use crate::scene::look::Rgb;
use crate::timeline::{Moment, Reach};

/// The reach of a flame that has a cell to itself, as a share of the cell.
const FLAME: f32 = 0.27;

/// What a cell holds before anything has happened: only what the input says.
pub fn draw_given(picture: &mut Picture, placement: Placement, cell: Cell) {
    let (map, area) = (placement.map, placement.area_of(cell));
    match map.tile_kind(cell).glyph {
        Some(Glyph::Flame) => marks::flame(picture, area.centre(), FLAME * area.width),
        Some(glyph) => draw_tomato(picture, placement, cell, glyph == Glyph::Disc),
        None => {}
    }
}

fn draw_tomato(picture: &mut Picture, placement: Placement, cell: Cell, is_ripe: bool) {
    let share = if placement.map.tile_kind(cell).role == Role::Start { 0.23 } else { 0.17 };
    marks::tomato(picture, placement.hub_of(cell), share * placement.area_of(cell).width, is_ripe);
}

/// On a plate, text must take the plate's own ink.
pub fn draw(
    picture: &mut Picture,
    placement: Placement,
    font: Font,
    moment: Moment,
    cell: Cell,
    plate_ink: Option<Rgb>,
) {
    let (map, area, hub) = (placement.map, placement.area_of(cell), placement.hub_of(cell));
    if map.grid().is_wall(cell) {
        return;
    }
    let is_reached = moment.reach(0, cell) != Reach::Unseen || map.source() == Some(cell);
    if map.problem().tile_with(Role::Start).is_some() {
        draw_tomato(picture, placement, cell, is_reached);
    }

    let Some(minute) = map.closes_at(cell) else { return };
    // Where the runner has been, the fire has only a corner, and in a small cell not even that.
    if is_reached && hub != area.centre() {
        return;
    }
    let corner = Point::new(area.x + 0.1 * area.width, area.y + 0.24 * area.height);
    match (moment.is_burning(cell), is_reached) {
        (true, true) => {
            marks::flame(picture, corner.moved(0.12 * area.width, 0.0), 0.15 * area.width)
        }
        (true, false) => marks::flame(picture, area.centre(), FLAME * area.width),
        (false, _) => {
            let minute = minute.to_string();
            let room = if is_reached { 0.33 } else { 0.8 } * area.width;
            picture.text(
                corner,
                font.shrunk(&minute, room),
                plate_ink.unwrap_or(picture.palette.hazard),
                &minute,
            );
        }
    }
}
