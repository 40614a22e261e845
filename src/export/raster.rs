//! Paints a picture into pixels.

use std::collections::BTreeMap;
use std::io::{self, Write};

use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PremultipliedColorU8, Stroke, Transform,
};
use ttf_parser::OutlineBuilder;

use super::font::{EM, FontGlyph};
use super::picture::{Area, Figure, Mosaic, Picture, Scale, Shape, Text};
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
    let pixmap = blank(width, height)?;
    let mut canvas = Canvas { pixmap, scale: picture.scale, outlines: BTreeMap::new() };
    canvas.pixmap.fill(colour(picture.palette.background));
    for shape in &picture.shapes {
        match shape {
            Shape::Fill(figure, colour) => canvas.fill(figure, *colour),
            Shape::Stroke(figure, colour, thickness) => canvas.stroke(figure, *colour, *thickness),
            Shape::Text(text) => canvas.text(text),
            Shape::Mosaic(mosaic) => canvas.mosaic(mosaic),
        }
    }
    Ok(canvas.pixmap)
}

struct Canvas {
    pixmap: Pixmap,
    scale: Scale,
    /// The outline of each glyph so far. A space has none.
    outlines: BTreeMap<FontGlyph, Option<Path>>,
}

impl Canvas {
    fn to_pixels(&self) -> Transform {
        Transform::from_scale(self.scale.0, self.scale.0)
    }

    fn fill(&mut self, figure: &Figure, colour: Rgb) {
        let Some(path) = path(figure) else { return };
        self.pixmap.fill_path(&path, &ink(colour), FillRule::Winding, self.to_pixels(), None);
    }

    fn stroke(&mut self, figure: &Figure, colour: Rgb, width: f32) {
        let Some(path) = path(figure) else { return };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.pixmap.stroke_path(&path, &ink(colour), &stroke, self.to_pixels(), None);
    }

    fn text(&mut self, text: &Text) {
        let (zoom, ink) = (text.font.size / EM, ink(text.colour));
        let line =
            self.to_pixels().pre_translate(text.start.x, text.start.y).pre_scale(zoom, -zoom);
        for (glyph, along) in text.font.glyphs(&text.line) {
            if let Some(outline) = self.outlines.entry(glyph).or_insert_with(|| outline(glyph)) {
                let place = line.pre_translate(along, 0.0);
                self.pixmap.fill_path(outline, &ink, FillRule::Winding, place, None);
            }
        }
    }

    /// Each pixel takes the square under its centre, so that no seam shows between squares.
    fn mosaic(&mut self, mosaic: &Mosaic) {
        let Mosaic { area, columns, colours } = mosaic;
        let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()]
            .map(|edge| self.scale.pixels(edge) as usize);
        let under =
            |pixel: usize, pixels: usize, squares: usize| (2 * pixel + 1) * squares / (2 * pixels);
        let across: Vec<usize> =
            (0..right - left).map(|x| under(x, right - left, *columns)).collect();
        let width = self.pixmap.width() as usize;
        let lines = self.pixmap.pixels_mut().chunks_mut(width).take(bottom).skip(top);
        let (mut spread, mut spread_row) = (Vec::new(), None);
        for (y, line) in lines.enumerate() {
            let row = under(y, bottom - top, mosaic.rows());
            if spread_row.replace(row) != Some(row) {
                spread =
                    across.iter().map(|column| opaque(colours[row * columns + column])).collect();
            }
            line[left..right].copy_from_slice(&spread);
        }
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

fn outline(glyph: FontGlyph) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    glyph.trace(&mut pen);
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
