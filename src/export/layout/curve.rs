//! A line that may bend, for an edge of a graph or a hop between slices.

use std::ops::Range;

use crate::export::picture::{Figure, Picture, Point};
use crate::scene::look::Rgb;

/// A bend is drawn as straight pieces this long. Every other one makes a dashed line.
pub const PIECE: f32 = 4.5;

/// A part of a cubic Bézier curve.
#[derive(Clone)]
pub struct Curve {
    controls: [Point; 4],
    is_straight: bool,
    /// The part that is drawn, where 0 is the first control point and 1 is the last.
    drawn: Range<f32>,
}

impl Curve {
    pub fn new(controls: [Point; 4]) -> Self {
        Self { controls, is_straight: false, drawn: 0.0..1.0 }
    }

    /// Its middle lies `bow` to the right of the straight line, as seen on the way.
    pub fn bowed(from: Point, to: Point, bow: f32) -> Self {
        let handle = |share| from.part_way(to, share).offset(from.angle_to(to), 0.0, bow / 0.75);
        let controls = [from, handle(1.0 / 3.0), handle(2.0 / 3.0), to];
        Self { is_straight: bow == 0.0, ..Self::new(controls) }
    }

    /// The same, less whatever lies inside something at its start, and at its end.
    pub fn trimmed(self, is_inside: [&dyn Fn(Point) -> bool; 2]) -> Self {
        let [start, end] = [0, 1].map(|end| {
            let (mut inside, mut outside) = (end as f32, 0.5);
            for _ in 0..12 {
                let between = inside.midpoint(outside);
                *if is_inside[end](self.at(between)) { &mut inside } else { &mut outside } =
                    between;
            }
            outside
        });
        Self { drawn: start..end, ..self }
    }

    /// The point that is this share of the way along.
    pub fn at(&self, share: f32) -> Point {
        let share = self.drawn.start + share * (self.drawn.end - self.drawn.start);
        let [a, b, c, d] = self.controls;
        let [a, b, c] = [(a, b), (b, c), (c, d)].map(|(from, to)| from.part_way(to, share));
        a.part_way(b, share).part_way(b.part_way(c, share), share)
    }

    /// Points all along it, a few units apart.
    pub fn points(&self) -> Vec<Point> {
        let stops = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| self.at(share));
        let length: f32 = stops.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        let pieces = (length / PIECE) as usize | 1;
        (0..=pieces).map(|piece| self.at(piece as f32 / pieces as f32)).collect()
    }

    pub fn draw(&self, picture: &mut Picture, pen: Pen) {
        let (mut points, tip) = (self.points(), self.at(1.0));
        let head = if pen.has_head { 6.5 + 1.4 * pen.thickness } else { 0.0 };
        let neck = points.iter().rposition(|point| point.distance(tip) >= head).unwrap_or(0);
        let backward = tip.angle_to(points[neck]);
        points.truncate(neck + 1);
        points.extend(pen.has_head.then(|| tip.offset(backward, 0.8 * head, 0.0)));
        if pen.is_dashed {
            for dash in points.chunks_exact(2) {
                picture.line(dash[0], dash[1], pen.ink, pen.thickness);
            }
        } else if self.is_straight {
            picture.line(points[0], points[points.len() - 1], pen.ink, pen.thickness);
        } else {
            picture.stroke(Figure::Line(points), pen.ink, pen.thickness);
        }
        if pen.has_head {
            let [left, right] = [-0.42, 0.42].map(|side| tip.offset(backward, head, side * head));
            picture.fill(Figure::Line(vec![tip, left, right]), pen.ink);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Rgb,
    pub thickness: f32,
    pub is_dashed: bool,
    /// Whether the line ends in an arrowhead.
    pub has_head: bool,
}

impl Pen {
    pub fn solid(ink: Rgb, thickness: f32) -> Self {
        Self { ink, thickness, is_dashed: false, has_head: false }
    }
}
