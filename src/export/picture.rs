//! The description of a picture: shapes in the order of painting, whatever the format.

use std::collections::HashSet;

use super::font::Font;
use crate::scene::look::{Palette, Rgb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Self) -> f32 {
        let (right, down) = (other.x - self.x, other.y - self.y);
        (right * right + down * down).sqrt()
    }

    /// In radians, clockwise from the right.
    pub fn angle_to(self, other: Self) -> f32 {
        (other.y - self.y).atan2(other.x - self.x)
    }

    /// The point so far ahead at an angle, and so far to the right of that line.
    pub fn offset(self, angle: f32, ahead: f32, aside: f32) -> Self {
        let (sine, cosine) = angle.sin_cos();
        self.moved(ahead * cosine - aside * sine, ahead * sine + aside * cosine)
    }

    /// The point that is a share of the way to another.
    pub fn part_way(self, to: Self, share: f32) -> Self {
        self.moved(share * (to.x - self.x), share * (to.y - self.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new(corner: Point, width: f32, height: f32) -> Self {
        Self { x: corner.x, y: corner.y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.moved(-width / 2.0, -height / 2.0), width, height)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point of this area that is nearest to another.
    pub fn nearest_to(self, point: Point) -> Point {
        Point::new(point.x.max(self.x).min(self.right()), point.y.max(self.y).min(self.bottom()))
    }

    /// How far outside a point is.
    pub fn distance(self, point: Point) -> f32 {
        self.nearest_to(point).distance(point)
    }

    pub fn holds(self, point: Point) -> bool {
        self.nearest_to(point) == point
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn inset(self, by: f32) -> Self {
        self.inset_sides(by, by)
    }

    /// By one length at the left and the right, and by another at the top and the bottom.
    pub fn inset_sides(self, across: f32, down: f32) -> Self {
        Self::around(self.centre(), self.width - 2.0 * across, self.height - 2.0 * down)
    }
}

#[derive(Clone, Debug)]
pub enum Figure {
    /// With the radius of its corners.
    Rounded(Area, f32),
    /// When filled, this is a polygon.
    Line(Vec<Point>),
}

impl Figure {
    pub fn disc(centre: Point, radius: f32) -> Self {
        Self::Rounded(Area::around(centre, 2.0 * radius, 2.0 * radius), radius)
    }
}

#[derive(Debug)]
pub struct Text {
    /// The left end of the baseline.
    pub start: Point,
    pub font: Font,
    pub colour: Rgb,
    pub line: String,
}

/// An area split evenly into squares of flat colour, row by row.
#[derive(Debug)]
pub struct Mosaic {
    pub area: Area,
    pub columns: usize,
    pub colours: Vec<Rgb>,
}

impl Mosaic {
    pub fn rows(&self) -> usize {
        self.colours.len() / self.columns
    }
}

#[derive(Debug)]
pub enum Shape {
    Fill(Figure, Rgb),
    /// With its thickness. Ends and bends are round.
    Stroke(Figure, Rgb, f32),
    Text(Text),
    Mosaic(Mosaic),
}

/// How many pixels make one of a picture's units.
#[derive(Clone, Copy, Debug)]
pub struct Scale(pub f32);

impl Scale {
    pub fn pixels(self, units: f32) -> u32 {
        (units * self.0).round() as u32
    }

    /// The nearest length that is whole pixels, which keeps an edge sharp.
    pub fn snap(self, units: f32) -> f32 {
        (units * self.0).round() / self.0
    }
}

#[derive(Debug)]
pub struct Picture {
    pub title: String,
    pub palette: &'static Palette,
    pub scale: Scale,
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// The width and the height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.scale.pixels(self.width), self.scale.pixels(self.height))
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text),
            _ => None,
        })
    }

    /// Every colour that is painted, before edges are smoothed.
    pub fn colours(&self) -> HashSet<Rgb> {
        let mut colours = HashSet::from([self.palette.background]);
        for shape in &self.shapes {
            match shape {
                Shape::Fill(_, colour)
                | Shape::Stroke(_, colour, _)
                | Shape::Text(Text { colour, .. }) => colours.extend([*colour]),
                Shape::Mosaic(mosaic) => {
                    colours.extend(mosaic.colours.chunk_by(PartialEq::eq).map(|run| run[0]));
                }
            }
        }
        colours
    }

    pub fn fill(&mut self, figure: Figure, colour: Rgb) {
        self.shapes.push(Shape::Fill(figure, colour));
    }

    pub fn stroke(&mut self, figure: Figure, colour: Rgb, thickness: f32) {
        self.shapes.push(Shape::Stroke(figure, colour, thickness));
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Rgb, thickness: f32) {
        self.stroke(Figure::Line(vec![from, to]), colour, thickness);
    }

    /// Clears a little more than a disc, so that a mark there stands out on any ground.
    pub fn clear_disc(&mut self, centre: Point, radius: f32) {
        self.fill(Figure::disc(centre, radius + 1.0), self.palette.background);
    }

    pub fn mosaic(&mut self, area: Area, columns: usize, colours: Vec<Rgb>) {
        self.shapes.push(Shape::Mosaic(Mosaic { area, columns, colours }));
    }

    /// Writes a line from the middle of its left edge, and returns the middle of its right edge.
    pub fn text(&mut self, left: Point, font: Font, colour: Rgb, line: &str) -> Point {
        const HALF_A_CAPITAL: f32 = 0.37;
        let start = Point::new(left.x, self.scale.snap(left.y + HALF_A_CAPITAL * font.size));
        if !line.is_empty() {
            self.shapes.push(Shape::Text(Text { start, font, colour, line: line.to_owned() }));
        }
        left.moved(font.width(line), 0.0)
    }

    /// Writes a line up to the middle of its right edge, and returns the middle of its left edge.
    pub fn text_before(&mut self, right: Point, font: Font, colour: Rgb, line: &str) -> Point {
        let left = right.moved(-font.width(line), 0.0);
        self.text(left, font, colour, line);
        left
    }

    pub fn text_around(&mut self, centre: Point, font: Font, colour: Rgb, line: &str) {
        self.text(centre.moved(-font.width(line) / 2.0, 0.0), font, colour, line);
    }
}
