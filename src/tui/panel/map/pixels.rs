//! The map in half blocks, each of which shows a cell or a square of cells.

use std::collections::HashSet;

use mirrorbeam::map::{Cell, Grid};
use ratatui::style::{Modifier, Style};

use super::beam::Links;
use super::{Scene, target_style};
use crate::look::Rgb;
use crate::replay::{Moment, Reach};
use crate::tui::camera::View;
use crate::tui::canvas::Canvas;
use crate::tui::ink::{Ink, Tone};

const SHADES: f32 = 6.0;
const THIN_FRONTIER: usize = 5000;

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

    /// For where there are no half blocks, or no colours to fill them with.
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
    let wave = wave(scene, view);
    let pixel = |tile| match links.at(tile) {
        _ if popped == Some(tile) => Pixel::Popped,
        [false, false, false, false] if wave.contains(&tile) => Pixel::Queued,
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

/// The tiles that hold a queued cell. A thin frontier would otherwise be lost in squares that also
/// hold a settled one; a thick one shows without help.
fn wave(scene: &Scene<'_>, view: &View) -> HashSet<(usize, usize)> {
    let thin = scene
        .running()
        .filter(|it| view.zoom.scale() > 1 && it.counters().frontier() <= THIN_FRONTIER);
    let queued = thin
        .into_iter()
        .flat_map(|it| it.frontier().filter(move |entry| it.reach(0, entry.cell) == Reach::Queued));
    queued.filter_map(|entry| view.tile_of(entry.cell)).collect()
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

fn paint(
    canvas: &mut Canvas<'_>,
    view: &View,
    grid: &Grid,
    pixel: impl Fn((usize, usize)) -> Pixel,
    lit: impl Fn((usize, usize)) -> bool,
) {
    let (ink, (down, across)) = (canvas.ink, view.tiles());
    let palette = ink.palette();
    let look = |tile: (usize, usize)| {
        (tile.0 < down).then(|| (pixel(tile), wall_share(grid, view, tile), lit(tile)))
    };
    let colour = |(pixel, walls, lit): (Pixel, f32, bool)| {
        let walls = if pixel >= Pixel::Beam {
            0.0
        } else if pixel == Pixel::Unseen {
            walls
        } else {
            walls * walls
        };
        let colour = pixel.colour(ink).mix(palette.wall.mix(palette.floor[0], 0.2), walls);
        if lit { colour.mix(palette.accent, 0.55) } else { colour }
    };
    for tile in (0..down).step_by(2).flat_map(|down| (0..across).map(move |across| (down, across)))
    {
        let (Some(top), bottom) = (look(tile), look((tile.0 + 1, tile.1))) else { continue };
        let (glyph, style) = if ink.is_mono() || ink.ascii {
            let bottom = bottom.unwrap_or((Pixel::Unseen, 0.0, false));
            let solid = |(pixel, walls, _): (Pixel, f32, bool)| {
                walls > 0.5 || (walls == 0.5 && pixel == Pixel::Unseen)
            };
            let (glyph, style) = match (top.0.max(bottom.0), solid(top), solid(bottom)) {
                (pixel, ..) if pixel >= Pixel::Beam => pixel.sample(ink),
                (pixel, false, false) => pixel.sample(ink),
                (_, true, true) => ('█', ink.fg(palette.wall)),
                (_, true, false) => (if ink.ascii { '"' } else { '▀' }, ink.fg(palette.wall)),
                (_, false, true) => (if ink.ascii { '_' } else { '▄' }, ink.fg(palette.wall)),
            };
            if top.2 || bottom.2 { ('░', ink.chip(palette.accent)) } else { (glyph, style) }
        } else {
            match (colour(top), bottom.map_or(palette.background, colour)) {
                // A space needs one colour sent to the terminal, and a half block two.
                (top, bottom) if top == bottom => (' ', ink.bg(top)),
                (top, bottom) => ('▀', ink.fg(top).patch(ink.bg(bottom))),
            }
        };
        let area = view.area_of(tile);
        canvas.glyph(area.x, area.y, glyph, style);
    }
}

/// The furthest that the search has got in a tile.
fn reach(scene: &Scene<'_>, view: &View, tile: (usize, usize)) -> Pixel {
    let Some(moment) = scene.moment else { return Pixel::Unseen };
    // The recording knows squares whose side is a power of two. A tile is one of those, or nine.
    let (scale, first) = (view.zoom.scale(), view.cell_of(tile));
    let level = scale.trailing_zeros();
    let parts = |start: usize, end: usize| (start..end.min(start + scale)).step_by(1 << level);
    let cells = parts(first.row(), view.rows.end)
        .flat_map(|row| parts(first.col(), view.cols.end).map(move |col| Cell::new(row, col)));
    let mut queued = false;
    for cell in cells {
        match moment.reach(level, cell) {
            Reach::Settled(cost) => return Pixel::Settled(moment.recording().band(cost)),
            Reach::Queued => queued = !moment.is_last(),
            Reach::Unseen => {}
        }
    }
    if queued { Pixel::Queued } else { Pixel::Unseen }
}

/// How much of a tile is wall. A large one is sampled once in each row and each column, which no
/// straight wall can slip between.
fn wall_share(grid: &Grid, view: &View, tile: (usize, usize)) -> f32 {
    let (scale, first) = (view.zoom.scale(), view.cell_of(tile));
    let samples = if scale <= 4 { scale * scale } else { scale };
    let sample = |n: usize| {
        let (row, col) = if scale <= 4 { (n / scale, n % scale) } else { (n, (5 * n + 2) % scale) };
        Cell::new(first.row() + row, first.col() + col)
    };
    let on_grid = (0..samples).map(sample).filter(|&cell| grid.contains(cell));
    let (walls, seen) = on_grid.fold((0_u16, 0_u16), |(walls, seen), cell| {
        (walls + u16::from(grid.is_wall(cell)), seen + 1)
    });
    // A few shades are calmer than many, and far fewer bytes to send. Any wall at all gets one.
    (f32::from(walls) * SHADES / f32::from(seen.max(1))).round().max(f32::from(walls.min(1)))
        / SHADES
}
