//! The line under a board that says what has been gathered so far: its regions, the keys in hand,
//! or the order of its visits.

use mirrorbeam::problem::Problem;

use super::column::Column;
use super::marks;
use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Picture};
use crate::scene::{self, HeldKeys};
use crate::timeline::{Moment, Regions};

const FONT: Font = Font::regular(12.5);
const NUMBER: Font = Font::bold(12.0);

/// Each region's number on its colour, and its size. If they do not all fit, the latest are shown.
pub fn draw_regions(
    picture: &mut Picture,
    column: Column,
    top: f32,
    problem: Problem,
    regions: Regions,
) -> f32 {
    let (palette, y) = (picture.palette, top + 19.0);
    let name = say!(problem, "map.regions", count = regions.count());
    let mut pen = picture.text(column.left_at(y), FONT, palette.text, &name).moved(14.0, 0.0);
    if regions.count() > 0 {
        pen = picture.text(pen, FONT, palette.faint, &tr!("map.sizes")).moved(8.0, 0.0);
    }
    let texts =
        |(place, size): (usize, usize)| (place + 1, format!("#{}", place + 1), size.to_string());
    let mut room = column.right() - pen.x - FONT.width("… ");
    let latest = regions.sizes().enumerate().rev().map(texts).take_while(|(_, number, size)| {
        room -= NUMBER.width(number) + FONT.width(size) + 24.0;
        room >= 0.0
    });
    let latest = Vec::from_iter(latest);
    if latest.len() < regions.count() {
        pen = picture.text(pen, FONT, palette.faint, "… ");
    }
    for (region, number, size) in latest.into_iter().rev() {
        let swatch = Area::new(pen.moved(0.0, -9.0), NUMBER.width(&number) + 10.0, 18.0);
        picture.fill(Figure::Rounded(swatch, 3.0), palette.region(region as u32).tint[1]);
        picture.text_around(swatch.centre(), NUMBER, palette.text, &number);
        pen = picture
            .text(pen.moved(swatch.width + 4.0, 0.0), FONT, palette.text, &size)
            .moved(10.0, 0.0);
    }
    y + 11.0
}

/// The nodes in the order that they were visited. If they do not all fit, the latest are shown.
pub fn draw_visits(picture: &mut Picture, column: Column, top: f32, moment: Moment) -> f32 {
    let (palette, recording, y) = (picture.palette, moment.recording(), top + 13.0);
    let name = tr!("export.graph.visits");
    let pen = picture.text(column.left_at(y), FONT, palette.text, &name).moved(8.0, 0.0);
    let popped = (1..=moment.step()).rev().filter_map(|step| recording.at(step).popped_on_map());
    let mut visits = String::new();
    for entry in popped.filter(|&entry| moment.settler(entry.cell) == Some(entry)) {
        let longer = format!("{}  {visits}", scene::place(recording.puzzle(), entry.cell));
        if pen.x + NUMBER.width(&longer) + NUMBER.width("… ") > column.right() {
            visits.insert_str(0, "… ");
            break;
        }
        visits = longer;
    }
    picture.text(pen, NUMBER, palette.text, visits.trim_end());
    y + 11.0
}

pub fn draw_keys(picture: &mut Picture, column: Column, top: f32, moment: Moment) -> f32 {
    let (palette, y) = (picture.palette, top + 13.0);
    if let Some(held) = HeldKeys::at(moment) {
        let name = tr!("map.keys");
        let mut pen = picture.text(column.left_at(y), FONT, palette.text, &name).moved(8.0, 0.0);
        if held.layer == 0 {
            picture.text(pen, FONT, palette.faint, &tr!("map.no_keys"));
        }
        for key in held.kinds(moment.recording().problem()) {
            marks::token(picture, pen.moved(9.0, 0.0), 9.0, key, false);
            pen.x += 22.0;
        }
    }
    y + 11.0
}
