//! Paints a picture into pixels.

use std::collections::BTreeMap;
use std::io::{self, Write};

use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PremultipliedColorU8, Stroke, Transform,
};

use super::font::EM;
use super::picture::{Area, Figure, Mosaic, Picture, Scale, Shape};
use crate::scene::look::Rgb;

pub fn write_png(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    out.write_all(&paint(picture)?.encode_png()?)
}

/// A mosaic alone as a PNG, with a pixel for each square.
pub fn mosaic_png(mosaic: &Mosaic) -> io::Result<Vec<u8>> {
    let mut pixmap = blank(mosaic.columns as u32, mosaic.rows() as u32)?;
    for (pixel, &colour) in pixmap.pixels_mut().iter_mut().zip(&mosaic.colours) {
        *pixel = opaque(colour);
    }
    Ok(pixmap.encode_png()?)
}

pub fn paint(picture: &Picture) -> io::Result<Pixmap> {
    let (width, height) = picture.size();
    let mut pixmap = blank(width, height)?;
    pixmap.fill(colour(picture.palette.background));
    let to_pixels = Transform::from_scale(picture.scale.0, picture.scale.0);
    let mut outlines = BTreeMap::new();
    for shape in &picture.shapes {
        match shape {
            Shape::Fill(figure, colour) => {
                let Some(path) = path(figure) else { continue };
                pixmap.fill_path(&path, &ink(*colour), FillRule::Winding, to_pixels, None);
            }
            Shape::Stroke(figure, colour, width) => {
                let Some(path) = path(figure) else { continue };
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width: *width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(&path, &ink(*colour), &stroke, to_pixels, None);
            }
            Shape::Text(text) => {
                let (zoom, ink) = (text.font.size / EM, ink(text.colour));
                let line =
                    to_pixels.pre_translate(text.start.x, text.start.y).pre_scale(zoom, -zoom);
                for (glyph, along) in text.font.glyphs(&text.line) {
                    if let Some(path) = outlines.entry(glyph).or_insert_with(|| glyph.outline()) {
                        let place = line.pre_translate(along, 0.0);
                        pixmap.fill_path(path, &ink, FillRule::Winding, place, None);
                    }
                }
            }
            Shape::Mosaic(mosaic) => paint_mosaic(&mut pixmap, picture.scale, mosaic),
        }
    }
    Ok(pixmap)
}

/// Each pixel takes the square under its centre, so that no seam shows between squares.
fn paint_mosaic(pixmap: &mut Pixmap, scale: Scale, mosaic: &Mosaic) {
    let Mosaic { area, columns, colours } = mosaic;
    let [left, top, right, bottom] =
        [area.x, area.y, area.right(), area.bottom()].map(|edge| scale.pixels(edge) as usize);
    let under = |at: usize, pixels: usize, squares: usize| (2 * at + 1) * squares / (2 * pixels);
    let across: Vec<usize> = (0..right - left).map(|x| under(x, right - left, *columns)).collect();
    let width = pixmap.width() as usize;
    let (mut pixels, mut last_row) = (Vec::new(), None);
    for (y, line) in pixmap.pixels_mut().chunks_mut(width).take(bottom).skip(top).enumerate() {
        let row = under(y, bottom - top, mosaic.rows());
        if last_row.replace(row) != Some(row) {
            pixels = across.iter().map(|column| opaque(colours[row * columns + column])).collect();
        }
        line[left..right].copy_from_slice(&pixels);
    }
}

pub fn blank(width: u32, height: u32) -> io::Result<Pixmap> {
    Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput.into())
}

fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn opaque(Rgb(red, green, blue): Rgb) -> PremultipliedColorU8 {
    ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply()
}

fn ink(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

fn path(figure: &Figure) -> Option<Path> {
    let mut path = PathBuilder::new();
    match figure {
        Figure::Rounded(area, radius) => rounded(&mut path, *area, *radius),
        Figure::Line(points) => {
            let (first, rest) = points.split_first()?;
            path.move_to(first.x, first.y);
            rest.iter().for_each(|point| path.line_to(point.x, point.y));
        }
    }
    path.finish()
}

fn rounded(path: &mut PathBuilder, area: Area, radius: f32) {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    // With its handles this far from the corner, a cubic curve is all but a quarter circle.
    let handle = radius * 0.448;
    path.move_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.close();
}
