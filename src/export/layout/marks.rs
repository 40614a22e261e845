//! The small signs that the board, the strip and the legend share. Each differs from the rest in
//! shape as well as in colour, so that all survive in print.

use mirrorbeam::Mirror;
use mirrorbeam::map::Heading;

use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::Mark;
use crate::scene::look::Rgb;
use crate::timeline::Phase;

/// The characters that look most like [`source`] and [`target`].
pub const SOURCE_GLYPH: &str = "●";
pub const TARGET_GLYPH: &str = "◉";

/// Draws a solid plate for what was just popped, or a framed one for what was just pushed, and
/// returns the colour to write on it. Other phases have none.
pub fn plate(picture: &mut Picture, area: Area, phase: Phase) -> Option<Rgb> {
    let (palette, radius) = (picture.palette, (0.2 * area.height).min(5.0));
    match phase {
        Phase::Popped => {
            // The ring tells it from a wall in print.
            let ring = Figure::Rounded(area.inset(-2.0), radius + 2.0);
            picture.fill(ring.clone(), palette.background);
            picture.stroke(ring, palette.popped, 1.0);
            picture.fill(Figure::Rounded(area, radius), palette.popped);
            Some(palette.background)
        }
        Phase::Pushed => {
            let thickness = (0.06 * area.height).clamp(1.6, 3.0);
            let frame = Figure::Rounded(area.inset(thickness / 2.0), radius);
            picture.fill(frame.clone(), palette.background.mix(palette.pushed, 0.06));
            picture.stroke(frame, palette.pushed, thickness);
            Some(palette.pushed)
        }
        Phase::Waiting | Phase::Settled => None,
    }
}

/// An arrowhead, or a dot for a state with no heading.
pub fn state(picture: &mut Picture, centre: Point, heading: Option<Heading>, size: f32, ink: Rgb) {
    let arrowhead = |heading| {
        let corners = [(-0.8, -0.9), (0.9, 0.0), (-0.8, 0.9)];
        let place = |(forward, side)| ahead(centre, heading, forward * size, side * size);
        Figure::Line(corners.map(place).to_vec())
    };
    picture.fill(heading.map_or(Figure::disc(centre, 0.75 * size), arrowhead), ink);
}

/// A point so far ahead of another, and so far to its side.
pub fn ahead(from: Point, heading: Heading, forward: f32, sideways: f32) -> Point {
    match heading {
        Heading::Up => from.moved(sideways, -forward),
        Heading::Left => from.moved(-forward, -sideways),
        Heading::Down => from.moved(-sideways, forward),
        Heading::Right => from.moved(forward, sideways),
    }
}

/// Strikes out what is stale.
pub fn strike(picture: &mut Picture, left: Point, right: Point, ink: Rgb) {
    picture.stroke(Figure::Line(vec![left.moved(-1.5, 0.0), right.moved(1.5, 0.0)]), ink, 1.3);
}

/// A solid disc.
pub fn source(picture: &mut Picture, centre: Point, radius: f32) {
    picture.fill(Figure::disc(centre, radius + 1.0), picture.palette.background);
    picture.fill(Figure::disc(centre, radius), picture.palette.route);
}

/// A bull's-eye.
pub fn target(picture: &mut Picture, centre: Point, radius: f32) {
    source(picture, centre, radius);
    picture.stroke(Figure::disc(centre, 0.6 * radius), picture.palette.background, 0.3 * radius);
}

/// A ripe one is solid, with a stalk. An unripe one is an outline.
pub fn tomato(picture: &mut Picture, centre: Point, radius: f32, is_ripe: bool) {
    let palette = picture.palette;
    if is_ripe {
        source(picture, centre, radius);
    } else {
        picture.stroke(
            Figure::disc(centre, 0.93 * radius),
            palette.faint,
            (0.14 * radius).max(1.0),
        );
    }
    let stalk = [(-0.4, -1.15), (0.0, -0.7), (0.4, -1.15)];
    let leaves = stalk.map(|(right, down)| centre.moved(right * radius, down * radius));
    let ink = if is_ripe { palette.right } else { palette.faint };
    picture.stroke(Figure::Line(leaves.to_vec()), ink, (0.2 * radius).max(1.0));
}

pub fn flame(picture: &mut Picture, centre: Point, reach: f32) {
    #[rustfmt::skip]
    const OUTLINE: [(f32, f32); 14] = [
        (0.05, -1.0), (0.3, -0.55), (0.62, -0.15), (0.75, 0.25), (0.68, 0.6), (0.42, 0.9), (0.0, 1.0),
        (-0.42, 0.9), (-0.68, 0.6), (-0.75, 0.2), (-0.55, -0.35), (-0.3, 0.0), (-0.25, -0.35), (-0.15, -0.7),
    ];
    let outline = OUTLINE.map(|(right, down)| centre.moved(right * reach, down * reach));
    picture.fill(Figure::Line(outline.to_vec()), picture.palette.hazard);
}

/// A cross, where a route goes through a wall.
pub fn breach(picture: &mut Picture, centre: Point, radius: f32) {
    picture.fill(Figure::disc(centre, radius + 1.0), picture.palette.background);
    let reach = 0.5 * radius;
    for rise in [-reach, reach] {
        let ends = vec![centre.moved(-reach, rise), centre.moved(reach, -rise)];
        picture.stroke(Figure::Line(ends), picture.palette.hazard, (0.3 * radius).max(1.5));
    }
}

pub fn mirror(picture: &mut Picture, centre: Point, mirror: Mirror, reach: f32) {
    let rise = match mirror {
        Mirror::Slash => reach,
        Mirror::Backslash => -reach,
    };
    let glass = vec![centre.moved(-reach, rise), centre.moved(reach, -rise)];
    picture.stroke(Figure::Line(glass), picture.palette.mirror, (0.3 * reach).max(1.7));
}

/// Writes a line of a story, with its marked words in their colours and the rest in `plain`.
pub fn write_phrases(
    picture: &mut Picture,
    left: Point,
    font: Font,
    plain: Rgb,
    phrases: &[(String, Option<Mark>)],
) {
    phrases.iter().fold(left, |pen, (words, mark)| {
        picture.text(pen, font, mark.map_or(plain, |mark| mark.colour(picture.palette)), words)
    });
}
