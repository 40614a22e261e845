//! Lines, arcs and loops in Braille dots, two across a character and four down, which makes them
//! about square.

use ratatui::layout::{Position, Rect};

/// The bit of each dot of a Braille character, by its row and its column.
const DOT_BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
const RING_RADIUS: f64 = 5.5;

/// In dots, across and down.
pub type Point = [f64; 2];

/// The part of a curve that lies in one character.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub at: Position,
    pub dots: u8,
    /// The way that the curve runs here.
    pub direction: Point,
}

#[derive(Clone, Debug, Default)]
pub struct Curve {
    /// In order along it.
    pub strokes: Vec<Stroke>,
    /// How many of its dots are left of the first column, or above the first row.
    pub dots_outside: usize,
}

/// The dot nearest to the middle of a character.
pub fn middle(at: Position) -> Point {
    [f64::from(2 * at.x) + 0.9, f64::from(4 * at.y) + 1.9]
}

pub fn braille(dots: u8) -> char {
    char::from_u32(BLANK_BRAILLE + u32::from(dots)).unwrap_or(' ')
}

impl Curve {
    /// From one point to another, and `bend` dots to the left of the straight line at its middle.
    pub fn arc(from: Point, to: Point, bend: f64) -> Self {
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let length = (across * across + down * down).sqrt().max(1.0);
        // A straight line gets one dot for each step along its longer axis, so that it is even.
        let steps = across.abs().max(down.abs()).round() + 3.0 * bend.abs();
        Self::through(steps as usize, |share| {
            // It swings out quickly, so that parallel edges part as soon as they leave a node.
            let from_middle = (2.0 * share - 1.0).abs();
            let aside =
                bend * (1.0 - from_middle * from_middle * (1.0 + from_middle) / 2.0) / length;
            [from[0] + across * share + down * aside, from[1] + down * share - across * aside]
        })
    }

    /// A ring that leaves a point and comes back to it. Its far side is `reach` away.
    pub fn ring(at: Point, reach: Point) -> Self {
        let length = (reach[0] * reach[0] + reach[1] * reach[1]).sqrt();
        Self::through(64, |share| {
            let (sin, cos) = (share * std::f64::consts::TAU).sin_cos();
            let (ahead, aside) = ((1.0 - cos) / 2.0, sin * RING_RADIUS / length);
            [
                at[0] + reach[0] * ahead + reach[1] * aside,
                at[1] + reach[1] * ahead - reach[0] * aside,
            ]
        })
    }

    fn through(steps: usize, point_at: impl Fn(f64) -> Point) -> Self {
        let (mut curve, steps) = (Self::default(), steps.max(1) as f64);
        let mut dots = Vec::<([i32; 2], Point)>::new();
        for step in 0..=steps as usize {
            let [here, next] = [0.0, 0.5].map(|more| point_at((step as f64 + more) / steps));
            let dot = here.map(|along| along.floor() as i32);
            let touches = |(other, _): &([i32; 2], Point)| {
                (other[0] - dot[0]).abs() <= 1 && (other[1] - dot[1]).abs() <= 1
            };
            // A dot in the corner between two that touch would only thicken the line.
            if dots.len() >= 2 && touches(&dots[dots.len() - 2]) {
                dots.pop();
            }
            dots.push((dot, [next[0] - here[0], next[1] - here[1]]));
        }
        for ([x, y], direction) in dots {
            let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) else {
                curve.dots_outside += 1;
                continue;
            };
            let (at, bit) = (Position::new(x / 2, y / 4), DOT_BITS[y as usize % 4][x as usize % 2]);
            match curve.strokes.last_mut().filter(|stroke| stroke.at == at) {
                Some(stroke) => stroke.dots |= bit,
                None => curve.strokes.push(Stroke { at, dots: bit, direction }),
            }
        }
        curve
    }

    /// The same, less what the chips of its ends hide.
    pub fn between(mut self, chips: [Rect; 2]) -> Self {
        self.strokes.retain(|stroke| !chips.iter().any(|chip| chip.contains(stroke.at)));
        self
    }
}

impl Stroke {
    /// The arrow that points along it, of eight. ASCII has four, and so points at the row of the chip.
    pub fn arrowhead(self, chip: Rect, is_ascii: bool) -> char {
        let [across, down] = self.direction;
        let is_slanted = across.abs() < 2.2 * down.abs() && down.abs() < 1.7 * across.abs();
        let is_level = if is_slanted { self.at.y == chip.y } else { across.abs() > down.abs() };
        match (across > 0.0, down > 0.0) {
            (true, true) if is_slanted && !is_ascii => '◢',
            (true, false) if is_slanted && !is_ascii => '◥',
            (false, true) if is_slanted && !is_ascii => '◣',
            (false, false) if is_slanted && !is_ascii => '◤',
            (true, _) if is_level => '▶',
            (false, _) if is_level => '◀',
            (_, true) => '▼',
            (_, false) => '▲',
        }
    }

    /// The ASCII character that is most like it. There is none where a steep line only clips a corner.
    pub fn in_ascii(self) -> Option<char> {
        let [across, down] = self.direction;
        let has_row = |row: usize| self.dots & (DOT_BITS[row][0] | DOT_BITS[row][1]) != 0;
        if down.abs() < 0.8 * across.abs() {
            return Some(match [0, 1, 2, 3].map(has_row) {
                [true, _, false, false] => '\'',
                [false, false, _, true] => '.',
                _ => '-',
            });
        }
        has_row(2).then_some(match across * down > 0.0 {
            _ if down.abs() > 4.0 * across.abs() => '|',
            true => '\\',
            false => '/',
        })
    }

    /// Its dots, each with a second beside it.
    pub fn thickened(self) -> u8 {
        let is_steep = self.direction[1].abs() > self.direction[0].abs();
        let places = (0..4).flat_map(|row| [(row, 0), (row, 1)]);
        let lit = places.filter(|&(row, col): &(usize, usize)| self.dots & DOT_BITS[row][col] != 0);
        let beside = |(row, col): (usize, usize)| match is_steep {
            true => DOT_BITS[row][1 - col],
            false => DOT_BITS[if row < 3 { row + 1 } else { 2 }][col],
        };
        lit.map(beside).fold(self.dots, |dots, bit| dots | bit)
    }
}
