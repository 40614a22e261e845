//! The map in half blocks, each of which shows a cell or a square of cells.

use mirrorbeam::map::{Cell, Grid};
use ratatui::style::{Color, Modifier, Style};

use super::beam::Links;
use super::survey::{self, SHADES, Walls};
use super::{Scene, target_style};
use crate::look::Rgb;
use crate::replay::{Moment, Reach};
use crate::tui::camera::View;
use crate::tui::canvas::Canvas;
use crate::tui::ink::{Ink, Tone};

/// What a half block shows. Where one character must do for two, the later kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pixel {
    Unseen,
    /// With its layer.
    Settled(u32),
    Queued,
    Beam,
    Mirror,
    Popped,
}

impl Pixel {
    fn colour(self, ink: Ink) -> Rgb {
        let palette = ink.palette();
        match self {
            Self::Unseen => palette.floor[0],
            Self::Settled(band) => {
                palette.layer(band).tint[1].mix(palette.layer(band).bright, 0.25)
            }
            Self::Queued => palette.queued,
            Self::Beam => palette.beam,
            Self::Mirror => palette.mirror,
            Self::Popped => palette.text,
        }
    }

    fn glyph(self) -> char {
        match self {
            Self::Unseen => ' ',
            Self::Settled(band) => ['.', ':'][band as usize % 2],
            Self::Queued => 'o',
            Self::Beam => '*',
            Self::Mirror => '+',
            Self::Popped => '@',
        }
    }

    /// One whole character of it.
    pub fn sample(self, ink: Ink) -> (char, Style) {
        match self {
            _ if !ink.is_mono() && !ink.ascii => ('█', ink.fg(self.colour(ink))),
            Self::Unseen | Self::Settled(_) => {
                (self.glyph(), ink.tone(Tone::Faint).patch(ink.bg(self.colour(ink))))
            }
            Self::Queued => (self.glyph(), ink.fg(self.colour(ink))),
            Self::Beam | Self::Mirror | Self::Popped => {
                (self.glyph(), ink.fg(self.colour(ink)).bold())
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>, links: &Links) {
    let ink = canvas.ink;
    let popped =
        scene.running().and_then(Moment::popped).and_then(|entry| view.tile_of(entry.cell));
    let (down, across) = view.tiles();
    let mut wave = vec![vec![false; across]; down];
    for (down, across) in scene.running().into_iter().flat_map(|it| survey::wave(it, view)) {
        wave[down][across] = true;
    }
    let pixel = |tile: (usize, usize)| match links.at(tile) {
        _ if popped == Some(tile) => Pixel::Popped,
        [false, false, false, false] if wave[tile.0][tile.1] => Pixel::Queued,
        [false, false, false, false] => reach(scene, view, tile),
        [up, left, down, right] if view.zoom.scale() == 1 && (up != down) && (left != right) => {
            Pixel::Mirror
        }
        _ => Pixel::Beam,
    };
    paint(canvas, view, scene.map.grid(), pixel, |_| false);

    let mut mark = |cell: Cell, glyph: char, style: Style| {
        if let Some(area) = view.tile_of(cell).map(|tile| view.area_of(tile)) {
            canvas.glyph(
                area.x,
                area.y,
                glyph,
                Style::new().remove_modifier(Modifier::all()).patch(style),
            );
        }
    };
    scene.breakpoints.iter().for_each(|&cell| mark(cell, '◆', ink.chip(ink.palette().wrong)));
    scene.marks.iter().for_each(|&cell| mark(cell, '•', ink.chip(ink.palette().queued)));
    scene.cursor.into_iter().for_each(|cell| mark(cell, '+', ink.chip(ink.palette().accent)));
    mark(scene.map.source(), 'C', ink.chip(ink.palette().source));
    mark(scene.map.target(), 'C', target_style(ink));
}

/// The minimap: the walls and the layers, with all but a window on them dimmed.
pub fn draw_overview(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>, window: &View) {
    let corners = [
        Cell::new(window.rows.start, window.cols.start),
        Cell::new(window.rows.end - 1, window.cols.end - 1),
    ];
    let [Some(first), Some(last)] = corners.map(|corner| view.tile_of(corner)) else { return };
    let lit = |(down, across): (usize, usize)| {
        (first.0..=last.0).contains(&down) && (first.1..=last.1).contains(&across)
    };
    paint(canvas, view, scene.map.grid(), |tile| reach(scene, view, tile), lit);
}

/// One half block.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Half {
    pixel: Pixel,
    /// How much of it is wall, in [`SHADES`].
    walls: u8,
    lit: bool,
}

impl Half {
    fn colour(self, ink: Ink) -> Rgb {
        let (palette, share) = (ink.palette(), f32::from(self.walls) / f32::from(SHADES));
        let share = match self.pixel {
            Pixel::Unseen => share,
            Pixel::Settled(_) | Pixel::Queued => share * share,
            Pixel::Beam | Pixel::Mirror | Pixel::Popped => 0.0,
        };
        let colour = self.pixel.colour(ink).mix(palette.wall.mix(palette.floor[0], 0.2), share);
        if self.lit { colour.mix(palette.accent, 0.55) } else { colour }
    }

    fn is_solid(self) -> bool {
        self.walls > SHADES / 2 || (self.walls == SHADES / 2 && self.pixel == Pixel::Unseen)
    }
}

/// The colours of the halves met lately. A frame has thousands of halves, but few kinds, and mixing
/// a colour, then finding the nearest of 256, is slow.
struct Swatches([Option<(Half, Color)>; 64]);

impl Swatches {
    fn of(&mut self, half: Half, ink: Ink) -> Color {
        let kind = if let Pixel::Settled(band) = half.pixel { band as usize + 1 } else { 0 };
        let slot = &mut self.0[(8 * kind + usize::from(half.walls)) % self.0.len()];
        match *slot {
            Some((known, colour)) if known == half => colour,
            _ => slot.insert((half, ink.colour(half.colour(ink)).unwrap_or_default())).1,
        }
    }
}

fn paint(
    canvas: &mut Canvas<'_>,
    view: &View,
    grid: &Grid,
    pixel: impl Fn((usize, usize)) -> Pixel,
    lit: impl Fn((usize, usize)) -> bool,
) {
    let (ink, (rows, columns)) = (canvas.ink, view.tiles());
    let (walls, mut swatches) = (Walls::new(grid, view.zoom.scale()), Swatches([None; 64]));
    let half =
        |tile| Half { pixel: pixel(tile), walls: walls.shade(view.cell_of(tile)), lit: lit(tile) };
    let background = ink.colour(ink.palette().background).unwrap_or_default();
    for (y, down) in (view.area.y..).zip((0..rows).step_by(2)) {
        for (x, across) in (view.area.x..).zip(0..columns) {
            let (top, bottom) =
                (half((down, across)), (down + 1 < rows).then(|| half((down + 1, across))));
            let (glyph, style) = if ink.is_mono() || ink.ascii {
                as_one_character(top, bottom, ink)
            } else {
                match (swatches.of(top, ink), bottom.map_or(background, |it| swatches.of(it, ink)))
                {
                    // A space needs one colour sent to the terminal, and a half block two.
                    (top, bottom) if top == bottom => (' ', Style::new().bg(top)),
                    (top, bottom) => ('▀', Style::new().fg(top).bg(bottom)),
                }
            };
            canvas.glyph(x, y, glyph, style);
        }
    }
}

/// For where there are no half blocks, or no colours to fill them with.
fn as_one_character(top: Half, bottom: Option<Half>, ink: Ink) -> (char, Style) {
    let bottom = bottom.unwrap_or(Half { pixel: Pixel::Unseen, walls: 0, lit: false });
    let wall = |glyph: char| (glyph, ink.fg(ink.palette().wall));
    match (top.pixel.max(bottom.pixel), top.is_solid(), bottom.is_solid()) {
        _ if top.lit || bottom.lit => ('░', ink.chip(ink.palette().accent)),
        (pixel, ..) if pixel >= Pixel::Beam => pixel.sample(ink),
        (pixel, false, false) => pixel.sample(ink),
        (_, true, true) => wall('█'),
        (_, true, false) => wall(if ink.ascii { '"' } else { '▀' }),
        (_, false, true) => wall(if ink.ascii { '_' } else { '▄' }),
    }
}

/// What the search has made of a tile.
fn reach(scene: &Scene<'_>, view: &View, tile: (usize, usize)) -> Pixel {
    let Some(moment) = scene.moment else { return Pixel::Unseen };
    match survey::reach(moment, view, view.cell_of(tile)) {
        Reach::Settled(cost) => Pixel::Settled(moment.recording().band(cost)),
        Reach::Queued if !moment.is_last() => Pixel::Queued,
        Reach::Queued | Reach::Unseen => Pixel::Unseen,
    }
}
