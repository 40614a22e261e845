//! Writes a picture as SVG.
//!
//! Text is drawn as outlines, so that it needs no font. An invisible `<text>` lies over each line,
//! to be selected, searched and read aloud.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use tiny_skia::{Path, PathSegment};

use super::font::{EM, FontGlyph};
use super::picture::{Area, Figure, Mosaic, Picture, Shape, Text};
use super::raster;
use crate::scene::look::Rgb;

/// More squares than this would take megabytes as shapes, so they go in as a bitmap.
const MOST_SQUARES: usize = 128 * 128;

pub fn write(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let (width, height) = picture.size();
    let [across, down] = [picture.width, picture.height].map(rounded);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {across} {down}" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(&picture.title))?;
    write_glyphs(out, picture)?;
    let background = hex(picture.palette.background);
    writeln!(out, r#"<rect width="{across}" height="{down}" fill="{background}"/>"#)?;
    for shape in &picture.shapes {
        match shape {
            Shape::Fill(figure, colour) => {
                writeln!(out, r#"<{} fill="{}"/>"#, element(figure), hex(*colour))?;
            }
            Shape::Stroke(figure, colour, width) => {
                let stroke =
                    format!(r#"stroke="{}" stroke-width="{}""#, hex(*colour), rounded(*width));
                writeln!(out, r#"<{} fill="none" {stroke}/>"#, element(figure))?;
            }
            Shape::Text(text) => write_text(out, text)?,
            Shape::Mosaic(mosaic) if mosaic.colours.len() > MOST_SQUARES => {
                write_bitmap(out, mosaic)?
            }
            Shape::Mosaic(mosaic) => write_mosaic(out, mosaic)?,
        }
    }
    writeln!(out, "</svg>")
}

/// Defines each glyph of the picture once.
fn write_glyphs(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let used = picture.texts().flat_map(|text| text.font.glyphs(&text.line));
    let glyphs: BTreeSet<FontGlyph> = used.map(|(glyph, _)| glyph).collect();
    writeln!(out, "<defs>")?;
    for glyph in glyphs {
        let outline = glyph.outline();
        let commands: String = outline.iter().flat_map(Path::segments).map(command).collect();
        writeln!(out, r#"<path id="{}" d="{commands}"/>"#, glyph.name())?;
    }
    writeln!(out, "</defs>")
}

fn write_text(out: &mut dyn Write, Text { start, font, colour, line }: &Text) -> io::Result<()> {
    let (x, y, zoom) = (rounded(start.x), rounded(start.y), rounded(font.size) / EM);
    write!(out, r#"<g fill="{}" transform="matrix({zoom} 0 0 -{zoom} {x} {y})">"#, hex(*colour))?;
    for (glyph, along) in font.glyphs(line) {
        write!(out, r##"<use xlink:href="#{}" x="{along}"/>"##, glyph.name())?;
    }
    let (size, length, line) = (rounded(font.size), rounded(font.width(line)), escaped(line));
    writeln!(
        out,
        r#"</g><text x="{x}" y="{y}" font-size="{size}" textLength="{length}" fill-opacity="0">{line}</text>"#
    )
}

/// One path for each colour, made of runs of squares.
fn write_mosaic(out: &mut dyn Write, mosaic: &Mosaic) -> io::Result<()> {
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    for (y, row) in mosaic.colours.chunks(mosaic.columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let length = run.len();
            *paths.entry(hex(run[0])).or_default() += &format!("M{x} {y}h{length}v1h-{length}z");
            x += length;
        }
    }
    let Area { x, y, width, height } = mosaic.area;
    let (width, height) = (width / mosaic.columns as f32, height / mosaic.rows() as f32);
    writeln!(
        out,
        r#"<g shape-rendering="crispEdges" transform="matrix({width} 0 0 {height} {x} {y})">"#
    )?;
    for (colour, path) in paths {
        writeln!(out, r#"<path fill="{colour}" d="{path}"/>"#)?;
    }
    writeln!(out, "</g>")
}

fn write_bitmap(out: &mut dyn Write, mosaic: &Mosaic) -> io::Result<()> {
    let (place, png) = (place(mosaic.area), BASE64_STANDARD.encode(raster::mosaic_png(mosaic)?));
    writeln!(
        out,
        r#"<image {place} preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{png}"/>"#
    )
}

/// The name of an element, and the attributes that give its shape.
fn element(figure: &Figure) -> String {
    match figure {
        Figure::Rounded(area, radius) => {
            format!(r#"rect {} rx="{}""#, place(*area), rounded(*radius))
        }
        Figure::Line(points) => {
            let pairs =
                points.iter().map(|point| format!("{},{}", rounded(point.x), rounded(point.y)));
            format!(r#"polyline points="{}""#, pairs.collect::<Vec<String>>().join(" "))
        }
    }
}

fn place(area: Area) -> String {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(rounded);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// To two decimals, which is finer than any screen.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// For the content of an element. No user's text goes into an attribute.
fn escaped(text: &str) -> String {
    // XML has no way to write these two.
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn command(segment: PathSegment) -> String {
    let (letter, points) = match segment {
        PathSegment::MoveTo(to) => ('M', vec![to]),
        PathSegment::LineTo(to) => ('L', vec![to]),
        PathSegment::QuadTo(handle, to) => ('Q', vec![handle, to]),
        PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
        PathSegment::Close => ('Z', vec![]),
    };
    let pairs: Vec<String> = points.iter().map(|it| format!("{} {}", it.x, it.y)).collect();
    format!("{letter}{}", pairs.join(" "))
}
