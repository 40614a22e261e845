//! Paints half blocks, or characters in their place where those cannot be shown.

use mirrorbeam::problem::Puzzle;
use ratatui::style::{Color, Style};

use super::contents::Change;
use super::survey::{SHADES, Surveyor, Terrain};
use crate::scene::look::Rgb;
use crate::scene::{Ground, HEAVY};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::{DownAcross, View};
use crate::viewer::tone::Tone;

/// What a half block shows. Where one character must do for two, the later kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pixel {
    /// Between the slices of a box.
    Gap,
    Unseen,
    /// A slice that has not been reached, which must show against the gaps.
    Slice,
    /// Ground that has not been reached, with its mean weight.
    Weighted(u32),
    /// What regions are made of, until one takes it in.
    Sought,
    /// Only states with other keys have been here.
    OtherLayer,
    /// With its number.
    Region(u32),
    /// With its band of colour.
    Settled(u32),
    Hazard,
    Waiting,
    /// The route before the last stroke, or a cell that a hop passes over.
    FaintRoute,
    Route,
    Change(Change),
    Pushed,
    Popped,
}

impl Pixel {
    fn colour(self, ink: Ink) -> Rgb {
        let palette = ink.palette();
        match self {
            Self::Gap => palette.background,
            Self::Unseen => palette.floor[0],
            Self::Weighted(weight) => Ground::Weighted(weight).colours(palette)[0],
            Self::Sought => Ground::Sought.colours(palette)[0],
            Self::Slice | Self::OtherLayer => palette.floor[0].mix(palette.wall, 0.3),
            Self::Region(number) => {
                palette.region(number).tint[0].mix(palette.region(number).bright, 0.4)
            }
            Self::Settled(band) => palette.band(band).tint[1].mix(palette.band(band).bright, 0.25),
            Self::Hazard => palette.floor[0].mix(palette.hazard, 0.7),
            Self::Waiting => palette.waiting,
            Self::FaintRoute => palette.route.mix(palette.floor[0], 0.55),
            Self::Route => palette.route,
            Self::Change(change) => change.colour(palette),
            Self::Pushed => palette.pushed,
            Self::Popped => palette.popped,
        }
    }

    fn glyph(self) -> char {
        match self {
            Self::Gap | Self::Unseen | Self::Weighted(..2) => ' ',
            Self::Weighted(HEAVY..) => '%',
            Self::Weighted(_) | Self::Slice | Self::OtherLayer => '-',
            Self::Sought => '#',
            Self::Region(number) => char::from(b'0' + (number % 10) as u8),
            Self::Settled(band) => ['.', ':'][band as usize % 2],
            Self::Hazard => '^',
            Self::Waiting => 'o',
            Self::FaintRoute => '~',
            Self::Route => '*',
            Self::Change(change) => change.sign(),
            Self::Pushed => '•',
            Self::Popped => '@',
        }
    }

    /// One whole character of it.
    pub fn sample(self, ink: Ink) -> (char, Style) {
        let (glyph, colour) = (self.glyph(), self.colour(ink));
        match self {
            _ if ink.has_half_blocks() => ('█', ink.fg(colour)),
            Self::Region(_) => (glyph, ink.tone(Tone::Plain).patch(ink.bg(colour))),
            _ if self < Self::Hazard => (glyph, ink.tone(Tone::Faint).patch(ink.bg(colour))),
            _ if self < Self::Route => (glyph, ink.fg(colour)),
            _ => (glyph, ink.fg(colour).bold()),
        }
    }
}

/// One half block.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Half {
    pixel: Pixel,
    /// How much of it is wall, in [`SHADES`].
    walls: u8,
    /// The weight that shows through the colour of a cost.
    weight: u32,
    /// It is part of the window that a minimap shows to be in view.
    lit: bool,
}

impl Half {
    #[inline]
    fn new(pixel: Pixel, Terrain { walls, ground }: Terrain, lit: bool) -> Self {
        let (pixel, weight) = match (pixel, ground) {
            (Pixel::Unseen, _) => (ground, 0),
            // From far out a gap takes some cells with it, which must not hide the frontier.
            (_, Pixel::Gap) if pixel < Pixel::Waiting => (ground, 0),
            (Pixel::Settled(_), Pixel::Weighted(weight)) => (pixel, weight),
            _ => (pixel, 0),
        };
        Self { pixel, walls, weight, lit }
    }

    fn colour(self, ink: Ink) -> Rgb {
        let (palette, share) = (ink.palette(), f32::from(self.walls) / f32::from(SHADES));
        let share = match self.pixel {
            Pixel::Unseen | Pixel::Slice | Pixel::Weighted(_) => share,
            Pixel::Route | Pixel::Change(_) | Pixel::Pushed | Pixel::Popped => 0.0,
            _ => (share * share).max(Ground::Weighted(self.weight).heaviness()),
        };
        let colour = self.pixel.colour(ink).mix(palette.wall, share);
        if self.lit { colour.mix(palette.accent, 0.55) } else { colour }
    }

    fn is_solid(self) -> bool {
        self.walls > SHADES / 2 || (self.walls == SHADES / 2 && self.pixel < Pixel::Sought)
    }
}

/// The colours of the halves met lately. A frame has thousands of halves, but few kinds, and mixing
/// a colour, then finding the nearest of 256, is slow.
struct ColourCache([Option<(Half, Color)>; 64]);

impl ColourCache {
    #[inline]
    fn of(&mut self, half: Half, ink: Ink) -> Color {
        let kind = match half.pixel {
            Pixel::Settled(number) | Pixel::Region(number) => number as usize + 1,
            Pixel::Weighted(weight) => weight as usize,
            _ => 0,
        };
        let shade = usize::from(half.walls) + half.weight as usize;
        let slot = &mut self.0[(8 * kind + shade) % self.0.len()];
        match *slot {
            Some((known, colour)) if known == half => colour,
            _ => slot.insert((half, ink.bg(half.colour(ink)).bg.unwrap_or_default())).1,
        }
    }
}

/// `pixel` and `lit` are asked about each half block.
pub fn paint(
    canvas: &mut Canvas<'_>,
    view: &View,
    puzzle: &Puzzle,
    pixel: impl Fn(DownAcross) -> Pixel,
    lit: impl Fn(DownAcross) -> bool,
) {
    let (ink, (rows, columns)) = (canvas.ink, view.blocks());
    let (surveyor, mut colours) =
        (Surveyor::new(puzzle, view.zoom.scale()), ColourCache([None; 64]));
    let half = |block| {
        let terrain = surveyor.terrain(&view.cells_of(view.square_with(block)));
        Half::new(pixel(block), terrain, lit(block))
    };
    let background = ink.page().bg.unwrap_or_default();
    for (y, down) in (view.area.y..).zip((0..rows).step_by(2)) {
        for (x, across) in (view.area.x..).zip(0..columns) {
            let top = half((down, across));
            let bottom = (down + 1 < rows).then(|| half((down + 1, across)));
            let (glyph, style) = if ink.has_half_blocks() {
                let bottom = bottom.map_or(background, |half| colours.of(half, ink));
                match colours.of(top, ink) {
                    // A space needs one colour sent to the terminal, and a half block two.
                    top if top == bottom => (' ', Style::new().bg(top)),
                    top => ('▀', Style::new().fg(top).bg(bottom)),
                }
            } else {
                as_one_character(top, bottom, ink)
            };
            canvas.glyph(x, y, glyph, style);
        }
    }
}

/// For where there are no half blocks, or no colours to fill them with.
fn as_one_character(top: Half, bottom: Option<Half>, ink: Ink) -> (char, Style) {
    let bottom = bottom.unwrap_or(Half { pixel: Pixel::Unseen, walls: 0, weight: 0, lit: false });
    let wall = |glyph: char| (glyph, ink.fg(ink.palette().wall));
    match (top.pixel.max(bottom.pixel), top.is_solid(), bottom.is_solid()) {
        _ if top.lit || bottom.lit => ('░', ink.chip(ink.palette().accent)),
        (pixel, ..) if pixel >= Pixel::Route => pixel.sample(ink),
        (pixel, false, false) => pixel.sample(ink),
        (_, true, true) => wall('█'),
        (_, true, false) => wall(if ink.display.ascii { '"' } else { '▀' }),
        (_, false, true) => wall(if ink.display.ascii { '_' } else { '▄' }),
    }
}
